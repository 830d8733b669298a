"""Routes for the files that could not be read: listing them, trying one again, and dismissing one."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel, Field, SecretStr

from citebox.jobs import failures
from citebox.messages import worded
from citebox.model.user import User
from citebox.review.service.documents import record_to_change
from citebox.run.changes import short_list
from citebox.web import responses
from citebox.web.documents import queue_change
from citebox.web.site import LARGEST_ID, CurrentSite, CurrentUser, Site
from citebox.web.urls import case_url

router = APIRouter(prefix="/failures")

FailureId = Annotated[int, Path(ge=1, le=LARGEST_ID)]
Position = Annotated[int | None, Query(ge=0, le=10**9)]


class Retry(BaseModel):
    """The password opens the file at once, and is then forgotten."""

    password: SecretStr = Field(default=SecretStr(""))


@router.get("")
def list_failures(site: CurrentSite, upload: Annotated[str | None, Query(max_length=64)] = None) -> Response:
    """Everyone's failures, or those of one upload."""
    return responses.data([_shown(failed) for failed in failures.list_failed(site.service.database, upload)])


def _shown(failed: failures.Failed) -> dict[str, object]:
    query = "" if failed.position is None else f"?position={failed.position}"
    return {
        "retry": f"/failures/{failed.job}/retry{query}",
        "dismiss": f"/failures/{failed.job}/dismiss{query}",
        "kind": failed.kind,
        "name": short_list(failed.files) or failed.label,
        "problems": [worded(problem, "app") for problem in failed.problems],
        "locked": failed.is_locked,
        "who": failed.who,
        "when": failed.when,
        "case": failed.case_id and {"name": failed.case, "url": case_url(failed.case_id)},
        "later": failed.later_case_id and {"name": failed.later_case, "url": case_url(failed.later_case_id)},
    }


@router.post("/{job_id}/retry")
def retry(site: CurrentSite, user: CurrentUser, job_id: FailureId, sent: Retry, position: Position = None) -> Response:
    """Queues the kept files again, and answers with the id of the upload that now has them."""
    return responses.data({"upload": queue_again(site, user, job_id, position, sent)})


def queue_again(site: Site, user: User, job_id: int, position: int | None, sent: Retry) -> str:
    """Queues a failure's kept files, and returns the id of the batch that now has them."""
    database = site.service.database
    failed = failures.find_failed(database, job_id, position)
    record = None if failed.case_id is None else record_to_change(site.service, user, failed.case_id)
    files = failures.kept_files(database, site.settings, failed, sent.password.get_secret_value())
    if record is None or failed.kind in ("failed", "waiting"):
        failures.requeue(database, failed, files)
        return failed.batch
    batch = queue_change(site, user, record, files)
    failures.hand_over(database, failed)
    return batch


@router.post("/{job_id}/dismiss")
def dismiss(site: CurrentSite, user: CurrentUser, job_id: FailureId, position: Position = None) -> Response:
    """Takes a failure off the list. One that belongs to a case is only for those who may change that case."""
    failed = failures.find_failed(site.service.database, job_id, position)
    if failed.case_id is not None:
        record_to_change(site.service, user, failed.case_id)
    failures.dismiss(site.service.database, failed)
    return responses.data({})
