"""Does a case's cost grow in step with its size?

    python benchmarks/growth.py title [--few 20]     a title study of some deeds, beside ten times as many
    python benchmarks/growth.py fields [--few 75]    a form of some fields, beside four times as many

The documents are invented here. Each run is `citebox extract` in a new CITEBOX_HOME, so it includes loading the
readers, storing the case and writing both reports. Prints the CPU time of the command and its children, and how many
answers are right. With CITEBOX_USE_READERS=false it shows the growth of all but the pretrained readers.
"""

import argparse
import json
import random
import resource
import sys
import tempfile
from collections.abc import Callable
from datetime import date, timedelta
from itertools import product
from pathlib import Path

import yaml
from long_documents import CITEBOX, run

GIVEN_NAMES = (
    "Amos Bettina Colm Dora Ezra Freya Gideon Hester Ivo Junia Kasper Lorna Milo Nadia Osric Priya Quentin Rosalind"
)
SURNAMES = "Ashgrove Brandvold Corliss Dunmore Eastwick Fennimore Garrow Halloran Ingleby Jessop Kestrel Lindqvist"
DEED = """WARRANTY DEED
Book {book} Page {page}

This deed is made on {day:%B} {day.day}, {day.year} between {seller}, Grantor, and {buyer}, Grantee.

For {price:,} dollars paid, the Grantor grants and conveys to the Grantee all that certain parcel of land situated in
the Township of Wexcombe, Tarn County, being Lot 14 of the Harrow Lane Addition, containing 2.5 acres, more or less.

To have and to hold the same to the Grantee and the Grantee's heirs and assigns forever. The Grantor will warrant and
defend the title against the lawful claims of all persons.

Witness the hand and seal of the Grantor.
{seller} (Seal)
"""
PLACES = "north south east west upper lower inner outer front rear main spare old new first second third side top deep"
THINGS = "boiler pump roof gate cellar stair window fence drain porch attic garage chimney tank shed lift door vent"
DETAILS = {"cost": "money", "inspection date": "date", "inspector": "name", "serial number": "id", "count": "int"}

Work = Callable[[int, Path], tuple[list[str | Path], Callable[[dict], str]]]
"""Writes the files for a size, and gives the command's arguments and a function that judges its result."""


def people(count: int) -> list[str]:
    names = [f"{given} {surname}" for given, surname in product(GIVEN_NAMES.split(), SURNAMES.split())]
    return random.Random(1).sample(names, len(names))[:count]


def title(deeds: int, folder: Path) -> tuple[list[str | Path], Callable[[dict], str]]:
    """One lot, sold from hand to hand."""
    owners = people(deeds + 1)
    for number in range(deeds):
        facts = {"book": 100 + number, "page": 11 + number * 7 % 400, "price": 900 + 350 * number}
        day = date(1900, 3, 4) + timedelta(days=217 * number)
        text = DEED.format(day=day, seller=owners[number], buyer=owners[number + 1], **facts)
        (folder / f"deed-{number:03}.txt").write_text(text)

    def judge(data: dict) -> str:
        is_right = [row["name"] for row in data["owners"]] == owners[-1:]
        return f"{len(data['instruments'])} instruments, and the {'right' if is_right else 'WRONG'} owner"

    return [folder, "--form", "title_study"], judge


def fields(count: int, folder: Path) -> tuple[list[str | Path], Callable[[dict], str]]:
    """A survey with a line for each field. Half of the fields name their caption, and half ask a question."""
    chance, names = random.Random(1), people(100)
    subjects = chance.sample(list(product(PLACES.split(), THINGS.split())), count)
    specs, printed, lines = {}, {}, ["BUILDING SURVEY", ""]
    for number, (place, thing) in enumerate(subjects):
        detail, type = list(DETAILS.items())[number % len(DETAILS)]
        caption = f"{place} {thing} {detail}"
        name = caption.replace(" ", "_")
        printed[name] = {
            "money": f"{chance.randrange(100, 999)}.50",
            "date": str(date(2031, 1, 1) + timedelta(days=number)),
            "name": chance.choice(names),
            "id": f"KX-{chance.randrange(10_000, 99_999)}",
            "int": str(chance.randrange(2, 90)),
        }[type]
        specs[name] = {"type": type} | ({"labels": [caption]} if number % 2 else {"ask": f"What is the {caption}?"})
        lines.append(f"{caption.capitalize()}: {'$' * (type == 'money')}{printed[name]}")
    (folder / "survey.txt").write_text("\n".join(lines))
    (folder / "form.yaml").write_text(yaml.safe_dump({"form": "survey", "locale": "en-US", "fields": specs}))

    def judge(data: dict) -> str:
        return f"{sum(str(data[name]) == value for name, value in printed.items())} of {count} values right"

    return [folder / "survey.txt", "--form", folder / "form.yaml"], judge


def cpu_seconds(work: Work, size: int) -> float:
    """Does the work at one size, and prints what it cost and gave."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as reports:
        arguments, judge = work(size, Path(folder))
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        done = run(CITEBOX, "extract", *arguments, "--json", "--out", reports)
        seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    print(f"{size:4}: {seconds:6.1f} CPU s, {done.largest_gb:.2f} GB, {judge(json.loads(done.output)['data'])}")
    return seconds


def main() -> int:
    works = {"title": (title, 20, 10), "fields": (fields, 75, 4)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", choices=works)
    parser.add_argument("--few", type=int)
    given = parser.parse_args()
    work, few, times = works[given.work]
    small, large = (cpu_seconds(work, size * (given.few or few)) for size in (1, times))
    print(f"{times} times the size takes {large / small:.1f} times the CPU time.")
    return int(large / small > times)


if __name__ == "__main__":
    sys.exit(main())
