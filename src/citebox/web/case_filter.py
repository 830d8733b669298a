"""The query parameters by which the list, the queue and exports are kept to some cases."""

from typing import Annotated

from fastapi import Depends, Query

from citebox.model.case_filter import CaseFilter, CaseState


async def _case_filter(
    q: Annotated[str, Query(max_length=200)] = "", form: str = "", state: CaseState = "", upload: str = ""
) -> CaseFilter:
    return CaseFilter(search=q.strip(), form=form, state=state, upload=upload)


CurrentFilter = Annotated[CaseFilter, Depends(_case_filter)]
