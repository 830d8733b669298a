import json
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from citebox.cli.main import main

FORM = """\
form: bill
locale: en-US
fields:
  customer: {type: name, labels: [Customer]}
  total: {type: money, labels: [Amount due]}
"""
BILL = "Harrow Lane Joinery\n\nCustomer: Odile Marchetti\nSubtotal: 400.00\nAmount due: $432.00\n"


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def citebox(monkeypatch, capfd, database_url):
    """Runs the command in this process, in a folder that holds bill.txt and bill.yaml, on a fresh database."""
    monkeypatch.setenv("CITEBOX_DATABASE_URL", database_url)
    Path("bill.yaml").write_text(FORM)
    Path("bill.txt").write_text(BILL)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["citebox", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return Outcome(stopped.value.code or 0, *capfd.readouterr())

    return run
