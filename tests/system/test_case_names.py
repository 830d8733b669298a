import pytest

from citebox.system.case_names import uploaded_case, uploaded_cases
from citebox.system.paths import check_name, from_bytes


def files(*names):
    return [from_bytes(name, name.encode()) for name in names]


@pytest.mark.parametrize(
    ("names", "titles"),
    [
        (["test/lunch.pdf", "test/taxi.JPG"], ["lunch", "taxi"]),
        (["in/2030/scan.pdf", "in/2031/scan.pdf", "in/2031/fee.pdf"], ["2030/scan", "2031/scan", "fee"]),
        (["in/Scan.pdf", "in/scan.jpg"], ["Scan.pdf", "scan.jpg"]),
        (["image.jpg", "image.jpg"], ["image", "image"]),
        (["C:\\Users\\Ione\\Fee - Copy (2).PDF", "Fee 12.03.2031"], ["Fee - Copy (2)", "Fee 12.03.2031"]),
        (["Shot at 9.41.07\u202fAM.png", "An\u0303o\u200e.pdf"], ["Shot at 9.41.07 AM", "Año"]),
        ([".pdf", "\u202e\n", "../..", "x" * 251 + ".pdf"], [".pdf", "case", "case", "x" * 190]),
    ],
)
def test_each_files_case_gets_the_least_of_its_name_that_sets_it_apart(names, titles):
    assert [case.title for case in uploaded_cases(files(*names))] == titles
    for title in titles:
        check_name(f"{title} (1000000)")


def test_one_case_of_several_files_is_called_after_their_folder_or_the_first():
    assert uploaded_case(files("Renn v. Vale/deed.pdf", "Renn v. Vale/lien.pdf")).title == "Renn v. Vale"
    assert uploaded_case(files("deed.pdf", "lien.pdf")).title == "deed"
