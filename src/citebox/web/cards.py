"""An item with all that its screen shows, so that the browser can show the next one without asking."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from citebox.learning.messages import meaning, percent
from citebox.model.base import Value
from citebox.model.calibration import Calibration
from citebox.model.case import Evidence, Table
from citebox.model.decision import Action
from citebox.model.form import Field, Form
from citebox.model.queue import Cursor, ItemKind, Stage
from citebox.review import service
from citebox.review.service import Item, Overview
from citebox.rules.dependencies import asked_behind, needs_of, steps_of
from citebox.rules.links import links_of
from citebox.verify import options
from citebox.web import decision_text, lines
from citebox.web.choices import Choice, choices, rows_to_choose
from citebox.web.links import case_url, document_url
from citebox.web.places import Place, Places

_MOST_PLACES = 12
_MAIN: dict[Action, str] = {
    "accept": "Accept",
    "complete": "Nothing is missing",
    "looked": "I have read the page",
    "hand_in": "Hand in",
}


@dataclass(frozen=True)
class Main:
    """What the Accept key does."""

    action: Action
    text: str


@dataclass(frozen=True)
class Question:
    """What the editor asks for."""

    path: str
    column: str | None
    adds: bool
    prompt: str
    hint: str
    options: Sequence[str]
    is_sentence: bool = False
    """Pointing adds a quote to what is typed, and does not replace it."""


@dataclass(frozen=True)
class Past:
    who: str
    when: datetime
    text: str
    undone: bool


@dataclass(frozen=True)
class Shelved:
    id: str
    name: str
    pages: int
    url: str


@dataclass(frozen=True)
class Card:
    case: str
    url: str
    form: str
    path: str
    identity: int
    version: str
    cursor: str | None
    kind: ItemKind
    stage: Stage
    waits: bool
    applies: bool
    governs: bool
    """Deciding on it can take other items out of the queue, so the browser waits to hear what comes next."""
    heading: str
    ask: str | None
    rules: Sequence[str]
    text: str | None
    editable: str | None
    absence: str | None
    mark: str | None
    reason: str | None
    notes: Sequence[str]
    confidence: str | None
    refusal: str | None
    places: Sequence[Place]
    opening: Place | None
    """The page to show where nothing is cited."""
    choices: Sequence[Choice]
    related_title: str
    related: Sequence[lines.Line]
    actions: Sequence[Action]
    main: Main | None
    noun: str | None
    correction: Question | None
    addition: Question | None
    history: Sequence[Past]
    documents: Sequence[Shelved]


def card(at: service.Desk, item: Item, overview: Overview, cursor: Cursor | None = None) -> Card:
    """`overview` must be of the item's version, as paths move."""
    places, cell, field = Places(at, item.case_id, item.documents), item.cell, item.field or Field()
    whole = overview.form.fields.get(item.field_name or "", Field())
    result = overview.case.fields[item.path] if item.kind == "list" else cell
    title, related = _related(item, overview, result)
    return Card(
        case=item.case,
        url=case_url(item.case_id),
        form=overview.form.heading,
        path=item.path,
        identity=item.position,
        version=item.version,
        cursor=cursor and ".".join(map(str, cursor)),
        kind=item.kind,
        stage=item.stage,
        waits=item.open,
        applies=result is None or result.status != "not_applicable",
        governs=_governs(item, overview.form),
        heading=item.heading,
        ask=field.ask or whole.ask,
        rules=field.rules,
        text=_text(item, field, overview),
        editable=editable(cell.proposed if cell.value is None else cell.stated) if cell else None,
        absence=lines.absence(result) if result and (cell or not related) else None,
        mark=decision_text.mark(result.review, item.stage) if result and result.review else None,
        reason=_reason(item),
        notes=[*_notes(item, field), *_judged(item, overview), *_dependants(item, overview)],
        confidence=_confidence(item, overview.case.run.calibration),
        refusal=item.refusal,
        places=[places.of(one) for one in (_evidence(item) or _leads(at, item))[:_MOST_PLACES]],
        opening=places.whole(*item.page) if item.page else None,
        choices=rows_to_choose(item, overview, places) if field.row_of else choices(item, places),
        related_title=title,
        related=[line for path in related if (line := lines.line_at(overview, path))],
        actions=item.actions,
        main=_main(item),
        noun="row" if whole.columns else "sentence" if whole.type == "summary" else "item" if whole.many else None,
        correction=_question(item.path, None, False, item.heading, field) if "correct" in item.actions else None,
        addition=_addition(item, whole),
        history=[
            Past(one.who, one.when, decision_text.told(one, item.field, item.locale), one.undone)
            for one in item.history
        ],
        documents=[Shelved(one.id, one.name, one.pages, document_url(item.case_id, one.id)) for one in item.documents],
    )


def editable(value: Value | None) -> str | None:
    """As it would be typed."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return None if value is None else str(value)


def _text(item: Item, field: Field, overview: Overview) -> str | None:
    if item.cell is None:
        return _prose(item, field)
    if field.row_of and item.cell.value is not None:
        return lines.linked_row(overview, field, item.cell.value)
    return lines.written(field, item.cell.value, item.locale)


def _governs(item: Item, form: Form) -> bool:
    """Whether a `when` or the scope rests on the item, or it holds its row's last value, without which the row goes."""
    steps = ((name if column else None, field.when) for (name, column), field in steps_of(form))
    conditions = (needs_of(when, form, table) for table, when in (*steps, (None, form.scope)) if when)
    others = (cell for path, cell in item.neighbours.items() if path != item.path and cell.inputs is None)
    is_last = bool(item.neighbours) and all(cell.stated is None for cell in others)
    return is_last or any(item.field_name in asked_behind(form, needs) for needs in conditions)


def _prose(item: Item, field: Field) -> str | None:
    """A summary is accepted as a whole only once it has been shown whole."""
    sentences = (str(cell.value) for cell in item.neighbours.values() if cell.value is not None)
    return (" ".join(sentences) or None) if field.type == "summary" else None


def _reason(item: Item) -> str | None:
    if item.audit:
        stated = item.cell is not None and item.cell.status == "found"
        task = "Check it against the page" if stated else "Look whether the documents give it after all"
        return f"Random audit: this is not in doubt. {task}, so that errors which pass unseen can be counted."
    return item.reasons[0].text if item.open and item.reasons else None


def _confidence(item: Item, calibration: Calibration) -> str | None:
    """An auditor is not told how sure the engine is, lest that decide for them."""
    cell = item.cell
    if (
        not cell
        or cell.status != "found"
        or cell.review
        or cell.inputs is not None
        or item.audit
        or (item.field and item.field.row_of)
    ):
        return None
    if not calibration.covers(item.path):
        return meaning(Calibration())
    return f"Chance of being right: {percent(cell.confidence)}. {meaning(calibration)}"


def _evidence(item: Item) -> list[Evidence]:
    if item.cell:
        return list(item.cell.evidence)
    return [cell.evidence[0] for cell in item.neighbours.values() if cell.evidence]


def _leads(at: service.Desk, item: Item) -> list[Evidence]:
    """For a value that could not be read: where the label stands that its reason quotes, on the page that it names."""
    if not (item.cell and item.cell.status == "unread" and item.reasons):
        return []
    reason = item.reasons[0].text
    quoted = re.match("“([^”…]+)", reason)
    found = service.find(at, item.case_id, quoted[1]) if quoted else []
    return [place for place in found if f"page {place.page} " in reason]


def _main(item: Item) -> Main | None:
    """A value that could not be read is never accepted as absent: that takes its own key."""
    for action, text in _MAIN.items():
        if action in item.actions:
            is_summary = action == "complete" and item.field is not None and item.field.type == "summary"
            return Main(action, "Accept as a whole" if is_summary else text)
    is_listed = item.field is not None and item.field.many  # for which it would mean removing
    if "absent" in item.actions and item.cell and item.cell.status == "not_found" and not is_listed:
        return Main("absent", "Not in the document")
    return None


def _related(item: Item, overview: Overview, result: lines.Result | None) -> tuple[str, Sequence[str]]:
    if result and result.inputs is not None:
        own = lines.parts(overview, item.path) if item.kind == "list" else []
        return "Computed from", [*own, *result.inputs]
    if item.kind == "list":
        return "So far" if item.open else "", lines.parts(overview, item.path)
    in_table = item.field_name and isinstance(overview.case.fields[item.field_name], Table)
    whole = "The whole summary" if item.field and item.field.type == "summary" else "The whole list"
    return "This row" if in_table else whole, list(item.neighbours) if len(item.neighbours) > 1 else []


def _notes(item: Item, field: Field) -> Iterator[str]:
    if field.row_of and (
        own := [one.value for path, one in item.neighbours.items() if one.value and path != item.path]
    ):
        yield f"This is the row of “{own[0]}”."
    if item.kind == "page":
        yield "If the page gives any of the values below, open that field and point at it."
    if item.kind == "hand_in" and item.open:
        yield "Look over your answers below. Once the other reviewer has handed in too, they cannot be changed."
    if item.audit or not item.open:
        yield from (reason.text for reason in item.reasons[:1])
    if cell := item.cell:
        if cell.proposed is not None:
            quote = f", quoting “{cell.proposed_quote[:200]}”" if cell.proposed_quote else ""
            yield f"Offered without evidence: “{str(editable(cell.proposed))[:400]}”{quote}."
        if cell.review and cell.review.rerun:
            yield f"The latest run says {decision_text.said(cell.review.rerun, field, item.locale)}. The decision stands."
        if cell.inputs is not None:
            yield "This value is computed. To change it, open what it is computed from."
    if item.compared and item.compared.engine.status not in ("found", "not_found"):
        yield f"The engine gave no value: {str(lines.absence(item.compared.engine)).lower()}."


def _judged(item: Item, overview: Overview) -> Iterator[str]:
    """On a summary as a whole: each round's scores, and why the judge found fault with the draft that was kept."""
    writing = overview.case.run.summaries.get(item.path) if item.stage != "answering" else None
    for number, one in enumerate(writing.rounds if writing else (), 1):
        scores = ", ".join(f"{criterion} {mark.score}" for criterion, mark in one.marks.items()) or "not judged"
        yield f"Draft {number}{', kept' * one.kept}: {scores}."
        yield from (f"The judge on {name}: {mark.reason}" for name, mark in one.faults.items() if one.kept)


def _dependants(item: Item, overview: Overview) -> Iterator[str]:
    """What would go with this row if it were removed."""
    counts = []
    for name, column, parent in links_of(overview.form):
        table = overview.case.fields[name]
        if parent == item.field_name and "remove" in item.actions and isinstance(table, Table):
            number = int(item.path.split(".")[1]) + 1
            if count := sum(row[column].value == number for row in table.rows):
                counts.append(f"{count} of “{overview.form.fields[name].heading(name)}”")
    if counts:
        yield f"Removing this row also removes the rows that belong to it: {', '.join(counts)}."


def _addition(item: Item, whole: Field) -> Question | None:
    """Offered on a list's cells too, since that is where a missing neighbour is noticed."""
    if item.field_name is None or not ("add" in item.actions or "remove" in item.actions):
        return None
    heading = whole.heading(item.field_name)
    for name, column in whole.columns.items():
        if column.is_asked:
            return _question(item.field_name, name, True, f"New row of {heading}: {column.heading(name)}", column)
    return _question(item.field_name, None, True, f"Add to {heading}", whole)


def _question(path: str, column: str | None, adds: bool, prompt: str, field: Field) -> Question:
    allowed = list(options.choices(field))
    hint = "Type the value, or point at it on the page. If the print was misread, type it and press Shift+Enter."
    if field.type == "summary":
        hint = "Word the sentence, and point at the words that it rests on. The quotes that it has are kept."
        return Question(path, column, adds, prompt, hint, (), is_sentence=True)
    if field.row_of:
        hint = "Type the number of the row, or point at any words within it."
    if allowed:
        hint = "Choose an answer, and point at the words that it rests on."
    return Question(path, column, adds, prompt, hint + " Leave it empty if the row has none." * bool(column), allowed)
