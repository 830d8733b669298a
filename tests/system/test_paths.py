from pathlib import Path

import pytest

from citebox.errors import UsageError
from citebox.system.paths import case_folder, case_identity, case_name, gather, gather_each, named_path


def make(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("x")


def test_a_folder_gives_its_documents_in_natural_order_without_litter(tmp_path):
    make(tmp_path, "p10.png", "p2.png", "año/p2.png", ".DS_Store", "Thumbs.db", "~$note.docx", "out/a/report.pdf")
    files = gather([tmp_path], skip=[tmp_path / "out"]).files
    assert [file.name for file in files] == ["año/p2.png", "p2.png", "p10.png"]


def test_a_link_to_a_folder_above_is_not_followed_round(tmp_path):
    make(tmp_path, "box/inner/a.txt")
    (tmp_path / "box/inner/up").symlink_to(tmp_path / "box")
    assert [file.name for file in gather([tmp_path / "box"]).files] == ["inner/a.txt"]


def test_a_missing_path_and_an_empty_folder_are_named(tmp_path):
    with pytest.raises(UsageError, match=r"nothing\.pdf does not exist"):
        gather([tmp_path / "nothing.pdf"])
    with pytest.raises(UsageError, match="holds no documents"):
        gather([tmp_path])


def test_a_cases_name_follows_from_its_content_and_form(tmp_path):
    make(tmp_path, "Team lunch.jpg")
    files = gather([tmp_path / "Team lunch.jpg"])
    identity = case_identity("receipt", ["a", "b"], {})
    assert case_name(files, identity) == f"Team-lunch-{identity[:10]}"
    assert identity == case_identity("receipt", ["b", "a", "b"], {})
    others = ("invoice", ["a", "b"], {}), ("receipt", ["a"], {}), ("receipt", ["a", "b"], {"since": "2031"})
    assert len({identity, *(case_identity(*other) for other in others)}) == 4


def test_litter_that_a_pattern_took_along_makes_no_case(tmp_path):
    make(tmp_path, "a.txt", "Thumbs.db", "~$a.docx", "._a.txt", "__MACOSX/._a.txt", "box/b.txt")
    assert [case.stem for case in gather_each(sorted(tmp_path.iterdir()))] == ["a", "box"]


def test_every_case_name_gets_its_own_folder_inside_out():
    names = ["Lot 4", "Lot/4", "Lot:4", "../Lot 4", "..", "/etc", "ñ" * 200]
    folders = {case_folder(Path("out"), name) for name in names}
    assert len(folders) == len(names)
    assert all(folder.parent == Path("out") and folder.name != ".." for folder in folders)
    assert Path("out/Lot 4") in folders


def test_a_link_to_itself_is_kept_as_a_file_that_will_fail(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    assert [file.name for file in gather([tmp_path]).files] == ["loop"]


def test_an_empty_name_does_not_stand_for_the_working_folder():
    with pytest.raises(UsageError, match="empty name"):
        named_path("")
