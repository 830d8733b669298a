from pathlib import Path

from citebox.db.results import StoredRun
from citebox.learning.scoring.pairs import pair
from citebox.model.label import Label
from citebox.system.paths import from_bytes


def test_a_label_on_an_e_mail_finds_the_run_that_also_has_its_attachments():
    Path("post.eml").write_bytes(b"Subject: Rent")
    run = StoredRun(1, "Lot 4", False, [from_bytes("", b"Subject: Rent").id, "a"], ["post.eml", "post.eml/bill.pdf"])

    [paired] = pair([Label.model_construct(file=Path("post.eml"), case=None)], [run])

    assert ([one.id for one in paired.runs], paired.by_name) == ([1], False)
