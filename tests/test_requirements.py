from pathlib import Path
from tomllib import loads

import pytest
from packaging.requirements import Requirement

PROJECT = loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
ALLOWED = {one.name: one.specifier for one in map(Requirement, PROJECT["dependencies"])}


@pytest.mark.parametrize(
    ("name", "last_faulty", "first_sound"),
    [("opencv-python-headless", "4.10.0.82", "4.10.0.84"), ("xlsxwriter", "3.3.4", "3.3.5")],
)
def test_a_release_that_citebox_fails_with_is_not_allowed(name, last_faulty, first_sound):
    assert [*ALLOWED[name].filter([last_faulty, first_sound])] == [first_sound]
