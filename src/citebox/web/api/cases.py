"""Listing, getting and deleting cases."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from citebox.db.case_list import count_unindexed, count_unread
from citebox.model.case import Case
from citebox.model.case_filter import CaseFilter, CaseState
from citebox.model.queue import Stage
from citebox.review import service
from citebox.web.api.replies import ETAG, Reply, etag, reply
from citebox.web.site import CaseId, CurrentSite, CurrentUser

router = APIRouter()


class CaseQuery(BaseModel):
    """The query of the case list. A misspelt filter is refused, since it would otherwise list every case."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    search: str = Field("", max_length=200)
    """Words that must each be in the case's name, a file's name, a value or a document's text."""
    form: str = ""
    """The name of a form."""
    state: CaseState = ""
    """`open` or `done`; with `unread` pages or a `failed_check`; under `dual` review; or with `no_form`."""
    upload: str = ""
    """The id of a batch."""
    only_open: bool = False
    """Only the cases that wait for a person. It takes the place of `state`."""
    after: str = Field("", pattern="^[0-9]{0,18}$")
    """The `next` of the page before."""
    limit: int = Field(50, ge=1, le=500)


class ListedCase(Reply):
    """One case in the list."""

    id: int
    case: str
    form: str | None
    """Null if it was sorted into none."""
    documents: tuple[str, ...]
    """Their names."""
    started: datetime
    """When its latest run began."""
    stage: Stage
    """`single`, unless it is under dual review."""
    open: bool
    """Whether any of it waits for a person."""
    namesake: str | None
    """Another case of its form that was made from a file or folder of the same name, as after an edit."""


class CaseList(Reply):
    """One page of the list of cases."""

    cases: list[ListedCase]
    next: str | None
    """Give it as `after` for the next page. Null on the last."""
    unread: int
    """With `search`, how many cases of that form and upload have unread pages, in which it finds nothing."""
    unindexed: int
    """With `search`, how many cases it finds only by name as yet. It falls to 0 soon after an upgrade."""


@router.get("/cases", response_model=CaseList)
def list_cases(site: CurrentSite, user: CurrentUser, filters: Annotated[CaseQuery, Query()]) -> Response:
    """The latest run first, a page at a time."""
    after = int(filters.after) if filters.after else None
    state = "open" if filters.only_open else filters.state
    only = CaseFilter(search=filters.search, form=filters.form, state=state, upload=filters.upload)
    database = site.service.database  # counted first, as the index grows meanwhile
    unread, unindexed = (count_unread(database, only), count_unindexed(database)) if only.search else (0, 0)
    found = service.list_cases(site.service, user, only, after, filters.limit + 1)
    shown = found[: filters.limit]
    cases = [ListedCase(id=one.case_id, **dict(one)) for one in shown]
    following = str(shown[-1].cursor) if found[filters.limit :] else None
    return reply(CaseList(cases=cases, next=following, unread=unread, unindexed=unindexed))


@router.get("/cases/{case_id}", response_model=Case, responses={200: {"headers": ETAG}})
def get_case(site: CurrentSite, user: CurrentUser, case_id: CaseId) -> Response:
    """The case as `result.json` has it, with the decisions that this account may see."""
    overview = service.overview(site.service, user, case_id)
    return reply(overview.case, headers=etag(overview))


@router.delete("/cases/{case_id}", status_code=204)
def delete_case(site: CurrentSite, user: CurrentUser, case_id: CaseId) -> None:
    """For admins. The case's runs and decisions go too, and its documents unless another case has them."""
    service.delete_case(site.service, user, case_id)
