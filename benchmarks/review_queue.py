"""Time the case list, its filters, search and the next queue item with 100 and with 10,000 cases.    review_queue.py

The cases go into two databases of a private server that is deleted afterwards. The two are timed in turn, and each
figure is a median. A list is timed whole: its rows with their values and passages, its counts and its HTML. Exits
with 1 if anything takes more than twice as long with the larger number and over a quarter of a second, if the next item
takes more than twice as long at all, or if a search does not use its indexes.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

import psycopg
from psycopg.conninfo import make_conninfo
from stored_cases import fill, rare_word

from citebox import db
from citebox.config import Settings
from citebox.db.case_list import count_by_form, list_stamp
from citebox.db.search.query import filter_argument
from citebox.db.server import private_server
from citebox.model.case_filter import CaseFilter
from citebox.model.user import User
from citebox.review import service
from citebox.review.service.shared_queue import ScreenState, count_left, hand_out
from citebox.web.case_list import render_list

SIZES = (100, 10_000)
ROUNDS = 15
OTHERS = 10
"""Reviewers who hold cases meanwhile."""
ANA = User(name="ana", role="reviewer")
FOR_ONE = {
    "search for a name": CaseFilter(search="slip-00042"),
    "search for an amount": CaseFilter(search="1,042.50"),
    "search for a date": CaseFilter(search="12 February 2031"),
    "search for a rare word": CaseFilter(search=rare_word(42)),
    "search, common and rare word": CaseFilter(search=f"harbour {rare_word(42)}"),
}
FOR_MANY = {
    "case list": CaseFilter(),
    "one form": CaseFilter(form="single"),
    "unfinished cases": CaseFilter(state="open"),
    "one upload": CaseFilter(upload="first"),
    "search that fits all": CaseFilter(search="harbour"),
    "search and filters that fit many": CaseFilter(search="har", form="single", state="done"),
    "state that fits none": CaseFilter(state="failed_check"),
}


def tasks(at: service.ReviewService) -> dict[str, Callable[[], object]]:
    """Returns the calls to time, by name."""
    if any(count_by_form(at.database, only) != {"single": 1} for only in FOR_ONE.values()):
        raise SystemExit("A search for one case did not find exactly that one.")
    late = service.list_cases(at, ANA, CaseFilter(search="slip-00060"))[0].cursor
    alone = ScreenState(screen="ana")
    for other in range(OTHERS):
        hand_out(at, User(name=f"clerk{other}", role="reviewer"), alone, moves_on=True)

    def next_item(only: CaseFilter) -> service.ReviewItem:
        waiting = hand_out(at, ANA, alone, only, moves_on=True).items[0]
        return service.item(at, ANA, waiting.case_id, waiting.path)

    return {name: partial(render_list, at, ANA, only) for name, only in (FOR_MANY | FOR_ONE).items()} | {
        "case list, last full page": partial(render_list, at, ANA, CaseFilter(), late),
        "asking whether it changed": partial(render_list, at, ANA, CaseFilter(), since=list_stamp(at.database)),
        "counting what is left": partial(count_left, at, ANA, alone),
        "next item": partial(next_item, CaseFilter()),
        "next item of one form": partial(next_item, CaseFilter(form="single")),
    }


def uses_indexes(url: str, only: CaseFilter) -> bool:
    """Returns whether Postgres plans a search with the indexes of terms and of names."""
    with psycopg.connect(url) as connection:
        rows = connection.execute("EXPLAIN SELECT id FROM citebox.filtered_cases(%s)", [filter_argument(only)])
        plan = "\n".join(line for (line,) in rows)
    return "search_terms_terms_idx" in plan and "cases_grams_idx" in plan and "Seq Scan" not in plan


def main() -> int:
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(private_server(home)).parameters
        filled = []
        for size in SIZES:
            with psycopg.connect(**server, autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE cases_{size}")
            url = make_conninfo(**server | {"dbname": f"cases_{size}", "options": "-c synchronous_commit=off"})
            database = stack.enter_context(db.connect(Settings(home=home, database_url=url)))
            fill(database, url, size)
            filled.append(service.ReviewService(database))
        timed = [tasks(at) for at in filled]
        is_slow = False
        print(f"{'':34}{SIZES[0]:>10,}{SIZES[1]:>10,}  ratio")
        for name in timed[0]:
            rounds = [[seconds(each[name]) for each in timed] for _ in range(ROUNDS)]
            few, many = map(median, zip(*rounds, strict=True))
            is_slow |= many > max(2 * few, 0 if name.startswith("next item") else 0.25)
            print(f"{name:34}{few * 1000:7.1f} ms{many * 1000:7.1f} ms  {many / few:5.2f}")
        is_indexed = all(uses_indexes(url, only) for only in FOR_ONE.values())
        print(f"Every search uses the indexes, with {SIZES[1]:,} cases: {'yes' if is_indexed else 'NO'}")
    return int(is_slow or not is_indexed)


def seconds(task: Callable[[], object]) -> float:
    start = time.perf_counter()
    task()
    return time.perf_counter() - start


if __name__ == "__main__":
    sys.exit(main())
