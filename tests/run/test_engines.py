"""An engine's name is known in every place that needs it."""

from typing import get_args

import pytest
import yaml

from citebox.model.engines import EngineName
from citebox.reports.translations import CATALOGUES
from citebox.run import engines


@pytest.mark.parametrize("name", get_args(EngineName))
def test_every_engine_can_be_started_and_is_named_in_each_language_of_the_report(name):
    assert name in engines._STARTERS
    lacking = [one.name for one in CATALOGUES.iterdir() if f"engine.{name}" not in yaml.safe_load(one.read_bytes())]
    assert lacking == []
