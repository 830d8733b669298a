"""Title studies that 0.1.0 stored have no links. The backup was made by that release, and is never made again.

Each study but `shared` is of the three entries in tests/review/test_links.py.
"""

from pathlib import Path

import pytest

from citebox.db.backup import restore_backup
from citebox.review import service
from tests.forms.title_study.studying import concluded
from tests.review.office import JUDGE, Office, Slip
from tests.review.test_links import GRANTEES, owners, parties

BACKUP = Path(__file__).with_name("title_studies_0.1.0.backup")


@pytest.fixture
def stored(db):
    restore_backup(db, BACKUP)
    office = Office(service.ReviewService(db))
    return lambda name: Slip(office, service.case_id(office.service, name), name)


def shown(slip):
    """As the app has it, which lays the stored decisions on the stored result again."""
    return service.overview(slip.office.service, JUDGE, slip.id)


def test_old_studies_keep_their_parties_also_through_later_corrections(stored):
    untouched = stored("untouched")
    assert parties(untouched) == parties(shown(untouched)) == GRANTEES
    untouched.do("remove", "instruments.1")
    assert (parties(untouched), owners(untouched)) == ([("Greta Sims", 1), ("Hal Frey", 2)], ["Hal Frey"])

    # Ida Moss was added by one person, and in `dual` by both reviewers.
    for slip in (stored("added"), stored("dual")):
        assert parties(slip) == parties(shown(slip)) == [*GRANTEES, ("Ida Moss", 3)]
        assert not shown(slip).case.cell("grantees.3.instrument").needs_review
        [name] = slip.case.cell("grantors.0.name").evidence
        slip.do(
            "correct",
            "grantees.3.name",
            JUDGE,
            selection=service.Selection(**name.model_dump(include={"document", "page"}), span=name.value_span),
        )
        slip.do("remove", "instruments.1", JUDGE)
        assert sorted(owners(slip)) == ["Hal Frey", "Ivan Petrov"]

    # One row named the bank for two releases, and its name was corrected.
    shared = stored("shared")
    assert parties(shown(shared), "grantors")[-2:] == [("Tern Bank N.A.", 4), ("Tern Bank N.A.", 5)]
    assert concluded(shown(shared).case)["liens"] == []

    # The mortgage's row was removed, which made its lender a buyer in the deed before it.
    removed = stored("removed")
    assert parties(removed) == parties(shown(removed)) == [("Greta Sims", 1), ("Tern Bank", 1), ("Hal Frey", 2)]
    assert "moved this" in removed.item("grantees.1.instrument").reasons[0].text
    assert shown(removed).case.fields["owners"].needs_review
    removed.undo()
    assert parties(removed) == GRANTEES
