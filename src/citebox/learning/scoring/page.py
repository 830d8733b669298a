"""Renders a score as one page that needs no other file: the tables, two plots, and each miss with its citation."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image

from citebox import db, ocr, values
from citebox.db import results
from citebox.learning.scoring import plots, tables
from citebox.learning.scoring.evaluation import Evaluation
from citebox.learning.scoring.figures import is_miss, name_of, named_fields, outcomes_of
from citebox.learning.scoring.outcomes import SEVERITIES, VERDICTS, Severity, missing_value_text, severity_of
from citebox.model.base import Value
from citebox.model.cell import Cell, Evidence
from citebox.model.document import Document
from citebox.model.form import Field
from citebox.reports.crops import crop_of, cut
from citebox.reports.environment import html_environment, printable
from citebox.reports.html import csp_hash
from citebox.reports.passages import PassagePiece, passage
from citebox.reports.pictures import COARSEST, PageView, data_url, picture_of, turn_of

MOST_IN_CONTEXT = 150
"""Further misses are cited by their quote alone, so that the page stays quick to make and small enough to mail."""
_LINE_PIXELS, _CONTEXT = 18, 120


class MissRow(NamedTuple):
    """A miss as the page lists it."""

    severity: Severity
    run: int
    case: str
    path: str
    verdict: str
    value: str
    expected: str
    cell: Cell | None
    evidence: Evidence | None
    document: str


class MissEvidence(NamedTuple):
    """The crop, if there is one, and the passage that a miss cites."""

    picture: str | None
    pieces: list[PassagePiece]


def render_page(scored: Evaluation, database: db.Database) -> str:
    """Returns the score as HTML. The cited documents are loaded from `database`."""
    environment = html_environment()
    misses = sorted(_misses(scored), key=lambda miss: SEVERITIES.index(miss.severity))
    found = plots.found_in(outcomes_of(scored.cases))
    style = environment.get_template("score/score.css").render(severities=SEVERITIES)
    script = environment.get_template("web/static/stacked_tables.js").render()
    html = environment.get_template("score/score.html.j2").render(
        form=scored.form,
        score=scored.score,
        max_error=scored.max_error,
        calibrated=all(case.result.run.calibration.calibrated for case in scored.cases),
        tables=tables,
        curve=plots.error_curve(found),
        bins=plots.reliability(found),
        misses=misses,
        exhibits=_exhibits(misses, database),
        style=style,
        script=script,
        policy=f"default-src 'none'; img-src data:; style-src {csp_hash(style)}; script-src {csp_hash(script)}; "
        "base-uri 'none'; form-action 'none'",
    )
    return printable(html)


def _misses(scored: Evaluation) -> Iterator[MissRow]:
    fields = dict(named_fields(scored.form))

    def written(field: Field, value: Value | None, lack: str) -> str:
        return lack if value is None else values.written(field, value, scored.form.locale)

    for case in scored.cases:
        names = {document.id: document.name for document in case.result.documents}
        for outcome in filter(is_miss, case.outcomes):
            field, cell = fields[name_of(outcome)], outcome.cell
            rivals = (*cell.rivals, *cell.alternatives) if cell else ()
            places = [*(cell.evidence if cell else ()), *(place for rival in rivals for place in rival.evidence)]
            yield MissRow(
                severity=severity_of(case, outcome),
                run=case.run,
                case=case.result.case,
                path=outcome.path or name_of(outcome),
                verdict=VERDICTS[outcome.verdict],
                value=written(field, cell.stated if cell else None, missing_value_text(outcome)),
                expected=written(field, outcome.expected, "(none)"),
                cell=cell,
                evidence=places[0] if places else None,
                document=names[places[0].document] if places else "",
            )


def _exhibits(misses: list[MissRow], database: db.Database) -> dict[int, MissEvidence]:
    """Returns each miss's evidence by its index.

    It goes page by page, to hold one document and one picture at a time.
    """
    document_of = lru_cache(1)(partial(results.load_document, database))

    @lru_cache(1)
    def picture(run: int, view: PageView) -> Image.Image | None:
        return picture_of(document_of(run, view.document), view, COARSEST, ocr.page_image)

    cited = [(at, miss.run, miss.evidence) for at, miss in enumerate(misses) if miss.evidence]
    exhibits = {at: MissEvidence(None, [PassagePiece(place.quote[:600], "quote")]) for at, _, place in cited}
    for at, run, place in sorted(cited[:MOST_IN_CONTEXT], key=lambda one: (one[1], one[2].document, one[2].page)):
        exhibits[at] = _exhibit(document_of(run, place.document), place, partial(picture, run))
    return exhibits


def _exhibit(document: Document, place: Evidence, picture: Callable[[PageView], Image.Image | None]) -> MissEvidence:
    page = document.page(place.page)
    view = PageView(place.document, place.page, turn_of(page, place.value_span or place.span))
    if place.boxes and (whole := picture(view)):
        piece = cut(whole, crop_of(place, page, view.turn, whole.size), _LINE_PIXELS)
        return MissEvidence(data_url(piece, "webp", quality=55), passage(page.text, place))
    return MissEvidence(None, passage(page.text, place, _CONTEXT))
