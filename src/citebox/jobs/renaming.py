"""Renames a case. It stands here because the case's jobs know it by its name, and must follow."""

from citebox.db import Database
from citebox.db.lists import search_keys
from citebox.db.names import reserve_name
from citebox.db.records import case_in
from citebox.errors import StaleError
from citebox.jobs.tickets import install, open_tickets
from citebox.system.case_names import tidy_name
from citebox.system.paths import case_identity, check_name


def rename_case(database: Database, case_id: int, wanted: str) -> str:
    """Gives the case another name, and returns it as stored. Raises `StaleError` if it is taken."""
    check_name(name := tidy_name(wanted))
    install(database)
    with open_tickets(database) as tickets:
        transaction = tickets.transaction
        transaction.run("hold_off_saving")
        record = case_in(transaction, case_id).record
        case = record.result
        if name == case.case:
            return name
        reserve_name(transaction, name)
        if holders := transaction.rows("find_other_holder", name=name, old=case.case):
            raise StaleError(
                f'There is a case "{holders[0]["name"]}" already. Give another name.'
                if holders[0]["is_case"]
                else f'An upload that has not been read yet is called "{name}". Give another name.'
            )
        # A worker would save its run under the name that it began with, so it begins again.
        for job in transaction.rows("list_running_jobs_of_case", case_id=case_id):
            tickets.issue(job["id"], job["queue"], urgent=True)
        transaction.run("rename_in_jobs", old=case.case, name=name)
        keys = search_keys(case.model_copy(update={"case": name}))
        content = case_identity(record.form.form, [document.id for document in record.documents], case.inputs)
        transaction.run("rename_case", case_id=case_id, name=name, content=content, **keys)
    return name
