"""Cases whose stored cells, seats, queue and agreement were worked out by an earlier release's rules."""

import logging
from contextlib import suppress

from citebox.db.case_rows import write_settled
from citebox.db.connection import Database
from citebox.db.records import Settle, open_case
from citebox.errors import NotFoundError

logger = logging.getLogger(__name__)


def settle_again(db: Database, settle: Settle) -> None:
    """Applies the decisions again to each case that a migration has marked. No run and no decision is changed."""
    with db.snapshot() as transaction:
        ids = [row["id"] for row in transaction.rows("list_unsettled_cases")]
    if ids:
        logger.warning("Bringing %d cases up to date after the upgrade. This is done once.", len(ids))
    for case_id in ids:
        with suppress(NotFoundError), open_case(db, case_id, to_decide=True) as case:  # it may just have been deleted
            write_settled(case.transaction, case_id, case.record.run, settle(case.record, case.pages))
            case.transaction.run("mark_settled", case_id=case_id)
