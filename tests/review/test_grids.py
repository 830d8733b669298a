"""A table is one question, and one decision accepts what can stand in it."""

import json

import pytest

from citebox.errors import StaleError, UsageError
from citebox.learning.reviews import reviewed_training_cases
from citebox.model.cell import Reason
from citebox.model.claim import Answer
from citebox.model.decision import RequestKey
from citebox.reports.exports.citations import citations_of
from citebox.reports.exports.json_lines import case_line
from citebox.reports.exports.review_state import ExportedCase
from citebox.reports.html import render_linked_html
from citebox.review import service
from tests.review.office import ANA, BO, JUDGE, lines, said, stating

ROWS = ("Rope 12.50", "Tar 7.00", "Twine 3.25")
COLUMNS = {"what": {}, "amount": {"type": "money", "review": "always"}}
FIELDS = {"lines": {"columns": COLUMNS}}


def reviewed(slip):
    return [path for path, cell in slip.case.cells() if cell.review]


def test_a_table_is_one_question_and_one_decision_which_one_undo_takes_back(office):
    slip = office.run(fields=FIELDS, lines=lines(*ROWS))
    assert (slip.queue(), service.list_cases(office.service, ANA)[0].needs) == (["lines"], {"list": 1})
    slip.do("correct", "lines.1.amount", typed="7.10", overrule=True)
    before = slip.case

    asked = service.DecisionInput(path="lines", action="accept_rest", version=slip.item("lines").version)
    for _ in range(2):  # the first reply was lost
        outcome = service.decide(office.service, ANA, slip.id, asked, RequestKey(key="k", digest="d"))
    assert (outcome.decision.cells, outcome.decision.completes, len(slip.history())) == (2, False, 2)
    assert reviewed(slip) == ["lines.0.amount", "lines.1.amount", "lines.2.amount"]
    assert (slip.queue(), slip.case.needs_review, slip.case.fields["lines"].review) == ([], False, None)
    assert [(one.action, one.value) for one in slip.item("lines.2.amount").history] == [("accept", "3.25")]

    slip.undo()
    assert (slip.case, slip.queue()) == (before, ["lines"])


def test_what_was_not_read_not_verified_or_disputed_is_left_to_be_asked(office):
    amounts = (said("12.50", "Rope 12.50"), said("99.00", "Tar 99.00"))
    rows = tuple({"what": said(what), "amount": amount} for what, amount in zip(("Rope", "Tar"), amounts, strict=True))
    slip = office.run(fields=FIELDS, lines=Answer(rows=rows, gaps=(Reason(code="unanswered", text="No reply."),)))
    slip.do("add", "lines", typed="Twine", column="what")
    slip.do("add", "lines", typed="Subtotal", column="what")
    version = slip.item("lines").version
    slip.do("correct", "lines.3.amount", typed="22.75")
    slip.do("correct", "lines.3.amount", BO, typed="25.00", version=version)

    assert slip.do("accept_rest", "lines").decision.cells == 1
    left = [(cell.status, cell.needs_review) for path, cell in slip.case.cells() if path.endswith("amount")]
    assert left == [("found", False), ("unsupported", True), ("unread", True), ("found", True)]
    assert (slip.case.fields["lines"].review, slip.queue()) == (None, ["lines"])
    with pytest.raises(UsageError, match="Decide on each"):
        slip.do("accept_rest", "lines")


def test_the_rest_is_refused_once_the_table_has_changed_but_not_for_another_field(office):
    slip = office.run(fields=FIELDS | {"total": {"type": "money"}}, lines=lines(*ROWS), total=stating(said("25.00")))
    version = slip.item("lines").version
    slip.do("correct", "lines.0.what", BO, typed="Cord", overrule=True)
    with pytest.raises(StaleError, match="has changed"):
        slip.do("accept_rest", "lines", version=version)
    slip.undo(BO)
    slip.do("accept", "total", BO)
    slip.do("accept_rest", "lines", version=version)

    assert slip.do("correct", "lines.1.amount", BO, typed="8", overrule=True, version=version).clash.who == "ana"
    slip.do("correct", "lines.2.amount", BO, typed="8", overrule=True)
    with pytest.raises(StaleError, match="bo has decided"):
        slip.undo()


def test_accepted_rows_keep_their_decisions_when_a_rerun_moves_them(office):
    office.run(fields=FIELDS, lines=lines(*ROWS[1:])).do("accept_rest", "lines")
    slip = office.run(fields=FIELDS, lines=lines(*ROWS))
    assert (reviewed(slip), slip.item("lines").grid.rest) == (["lines.1.amount", "lines.2.amount"], {"lines.0.amount"})


def test_a_computed_column_is_accepted_only_once_its_inputs_are(office):
    double = {"double": {"compute": "amount * 2", "type": "money", "review": "always"}}
    slip = office.run(fields={"lines": {"columns": COLUMNS | double}}, lines=lines(*ROWS[:1]))
    slip.do("accept_rest", "lines")
    assert reviewed(slip) == ["lines.0.amount"]
    slip.do("accept_rest", "lines")
    assert (reviewed(slip), slip.queue()) == (["lines.0.amount", "lines.0.double"], [])


def test_an_audits_sample_is_asked_by_itself(office):
    slip = office.run(fields=FIELDS, audit=1, lines=lines(*ROWS[:2]))
    slip.do("accept_rest", "lines")
    assert slip.queue() == ["lines.0.what", "lines.1.what"] and slip.item("lines.0.what").audit


def test_each_of_two_reviewers_answers_a_table_at_one_go_and_a_dispute_is_never_part_of_the_rest(office):
    slip = office.run(fields=FIELDS, form={"review": "dual"}, lines=lines(*ROWS))
    slip.do("correct", "lines.1.amount", BO, typed="7.10", overrule=True)
    for user in (ANA, BO):
        assert slip.do("accept_rest", "lines", user).decision.completes
        assert slip.queue(user) == [service.HAND_IN]
        slip.do("hand_in", service.HAND_IN, user)
    item = slip.item("lines", JUDGE)
    assert (item.grid.doubted, item.grid.rest, slip.queue(JUDGE)) == ({"lines.1.amount"}, set(), ["lines"])


def test_a_blind_reviewers_grid_holds_only_their_own_rows(office):
    slip = office.run(fields=FIELDS, form={"review": "dual_blind"}, lines=lines(*ROWS))
    slip.do("add", "lines", typed="Tar", column="what")
    assert slip.item("lines", BO).grid is None
    item = slip.item("lines")
    assert ([one.cell.value for one in item.grid.cells], item.grid.rest) == (["Tar", None], set())


def test_a_list_is_a_grid_from_three_items(office):
    fields, names = {"payers": {"many": True, "review": "always"}}, ("Ines Okoro", "Tom Vale", "Harbour Chandlery")
    assert office.run("two", fields=fields, payers=stating(*map(said, names[:2]))).queue() == ["payers.0", "payers.1"]
    slip = office.run(fields=fields, payers=stating(*map(said, names)))
    assert slip.queue() == ["payers"]
    slip.do("accept_rest", "payers")
    assert (slip.queue(), len(reviewed(slip))) == ([], 3)


def test_a_column_that_the_document_lacks_is_one_decision_of_its_own(office):
    slip = office.run(fields=FIELDS, lines=lines(ROWS[0]))
    for what in ("Tar", "Twine"):
        slip.do("add", "lines", typed=what, column="what")
    with pytest.raises(UsageError, match="neither a value"):
        slip.do("absent_column", "lines.0.amount")
    assert slip.do("absent_column", "lines.1.amount").decision.cells == 2
    assert [row["amount"].status for row in slip.case.fields["lines"].rows] == ["found", "not_found", "not_found"]
    assert slip.doubts() == ["lines.0.amount"]
    slip.undo()
    assert slip.doubts() == ["lines.0.amount", "lines.1.amount", "lines.2.amount"]


def test_a_value_that_a_rerun_speaks_against_needs_its_own_answer_but_a_new_row_does_not(office):
    slip = office.run(fields=FIELDS, lines=lines(*ROWS[:2]))
    slip.do("accept", "lines.1.what")
    slip.do("complete", "lines")
    grid = office.run(fields=FIELDS, lines=lines(ROWS[0], ROWS[2])).item("lines").grid
    assert (grid.doubted - grid.rest, len(grid.rest)) == ({"lines.1.amount"}, 3)


def test_an_audits_sample_stays_out_of_the_rest_when_it_falls_into_doubt(office):
    columns = {"what": {}, "amount": {"type": "money"}}
    form = {"checks": [{"name": "adds_up", "assert": "sum(lines.amount) == 22.75"}]}
    slip = office.run(fields={"lines": {"columns": columns}}, form=form, audit=1, lines=lines(*ROWS), reread=None)
    slip.do("correct", "lines.0.amount", typed="12.60", overrule=True)
    grid = slip.item("lines").grid
    assert grid.doubted - grid.rest == {"lines.1.amount", "lines.2.amount"}


def test_what_was_accepted_at_once_is_marked_so_and_is_no_fair_sample_to_learn_from(office):
    fields = {"lines": {"columns": COLUMNS, "review": "always"}, "total": {"type": "money"}}
    slip = office.run(fields=fields, lines=lines(*ROWS), total=stating(said("25.00")))
    slip.do("accept", "lines.0.what")
    slip.do("accept_rest", "lines")
    slip.do("accept", "total")
    dossier = slip.dossier
    assert [path for path, cell in dossier.case.cells() if not cell.review.at_once] == ["lines.0.what", "total"]
    assert "5 of them were accepted together" in render_linked_html(dossier, str)
    exported = ExportedCase(dossier.case, dossier.form)
    together = json.loads(case_line(exported))["at_once"]
    assert together == [row.path for row, _ in citations_of(exported) if row.at_once]
    assert (len(together), "lines.0.what" in together) == (5, False)
    [learned] = reviewed_training_cases(office.db, dossier.form, lambda files: dossier.documents)
    assert (len(learned.label.rows["lines"]), learned.fair) == (3, {"total"})
