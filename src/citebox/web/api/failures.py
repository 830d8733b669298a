"""Listing the files that could not be read, and retrying or dismissing them."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from citebox.jobs.failures import list_failed
from citebox.messages import worded
from citebox.web import failures
from citebox.web.api.replies import Reply, reply
from citebox.web.failures import FailureId, Position, Retry
from citebox.web.site import CurrentSite, CurrentUser

router = APIRouter(prefix="/failures")


class Failure(Reply):
    """Files that could not be read, or a case that was read in part."""

    id: int
    position: int | None
    """Of an `unopened` file. It is given together with the `id`."""
    kind: Literal["failed", "waiting", "unopened", "unfinished"]
    """No case was made or changed; it will be tried again; its case lacks this file; its case was read in part."""
    label: str
    problems: tuple[str, ...]
    locked: bool
    """Whether a password may mend it."""
    job: str
    case_id: int | None


class FailureList(Reply):
    """Everyone's failures, the latest first."""

    failures: list[Failure]


class Retried(Reply):
    """Where the files are now."""

    job: str
    """It stays its submitter's if it had made no case."""


@router.get("", response_model=FailureList)
def list_failures(site: CurrentSite, job: Annotated[str | None, Query(max_length=64)] = None) -> Response:
    """What the app lists as not read, or only that of one job."""
    listed = [
        Failure(
            id=one.job,
            position=one.position,
            kind=one.kind,
            label=one.label,
            problems=tuple(worded(problem, "api") for problem in one.problems),
            locked=one.is_locked,
            job=one.batch,
            case_id=one.case_id,
        )
        for one in list_failed(site.service.database, job)
    ]
    return reply(FailureList(failures=listed))


@router.post("/{failure_id}/retry", response_model=Retried, status_code=202)
def retry_failure(
    site: CurrentSite, user: CurrentUser, failure_id: FailureId, sent: Retry | None = None, position: Position = None
) -> Response:
    """Queues the kept files again."""
    return reply(Retried(job=failures.queue_again(site, user, failure_id, position, sent or Retry())), 202)


@router.delete("/{failure_id}", status_code=204)
def dismiss_failure(site: CurrentSite, user: CurrentUser, failure_id: FailureId, position: Position = None) -> Response:
    """Takes a failure off the list, and deletes the files that were kept for it."""
    failures.dismiss(site, user, failure_id, position)
    return Response(status_code=204)
