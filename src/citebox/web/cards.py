"""Cards: each review item with all that its screen shows, so that the browser can show the next without asking."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from citebox.forms.headings import full_heading
from citebox.model.cell import Evidence, Table
from citebox.model.decision import Action
from citebox.model.form import Field, Form
from citebox.model.nesting import is_hidden
from citebox.model.queue import Cursor, ItemKind, Stage
from citebox.review import service
from citebox.review.service import Overview, ReviewItem
from citebox.rules.dependencies import asked_behind, needs_of, steps_of
from citebox.web import card_actions, cell_text, decision_text
from citebox.web.card_actions import EditorPrompt, PrimaryAction
from citebox.web.card_notes import (
    check_notes,
    confidence_text,
    item_notes,
    judge_notes,
    page_note,
    reason_of,
    removal_notes,
)
from citebox.web.cell_text import editable
from citebox.web.choices import ValueChoice, choices, likeliest_place, rows_to_choose
from citebox.web.grids import Grid, grid_of
from citebox.web.places import PagePlace, Places, shown_name, whole_evidence
from citebox.web.urls import case_url, document_url

_MOST_PLACES = 12
_CHECKS = {"failed": "A check failed", "passed": "This check passes", "unknown": "This cannot be checked"}


@dataclass(frozen=True)
class HistoryLine:
    """One past decision on the item, in words."""

    who: str
    when: datetime
    text: str
    undone: bool


@dataclass(frozen=True)
class DocumentLink:
    """One of the case's documents, as the page viewer lists it."""

    id: str
    name: str
    pages: int
    url: str


@dataclass(frozen=True)
class Card:
    """A review item as the browser gets it. Its attributes are the JSON keys that the scripts read."""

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
    places: Sequence[PagePlace]
    has_lead: bool
    """The first place is the likeliest for what may have been missed, and no evidence of a value."""
    opening: PagePlace | None
    """The page to show where nothing is cited."""
    choices: Sequence[ValueChoice]
    related_title: str
    related: Sequence[cell_text.OutlineLine]
    actions: Sequence[Action]
    main: PrimaryAction | None
    noun: str | None
    correction: EditorPrompt | None
    addition: EditorPrompt | None
    history: Sequence[HistoryLine]
    documents: Sequence[DocumentLink]
    grid: Grid | None


def card(reviews: service.ReviewService, item: ReviewItem, overview: Overview, cursor: Cursor | None = None) -> Card:
    """The card of an item. `overview` must be of the item's version, as paths move."""
    places, cell, field = Places(reviews, item.case_id, item.documents), item.cell, item.field or Field()
    whole = overview.form.fields.get(item.field_name or "", Field())
    result = overview.case.fields[str(item.field_name)] if item.kind == "list" else cell
    title, related = ("", ()) if item.grid else _related(item, overview, result)
    leads = _leads(reviews, item)
    evidence = [*leads, *_evidence(item)]
    can_show = not item.page or places.can_show(*item.page)
    return Card(
        case=item.case,
        url=case_url(item.case_id),
        form=full_heading(overview.form),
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
        absence=cell_text.absence(result) if result and (cell or not related) else None,
        mark=_mark(item, result),
        reason=reason_of(item),
        notes=[
            *([page_note(can_show)] if item.kind == "page" else ()),
            *item_notes(item, field),
            *check_notes(item),
            *judge_notes(item, overview),
            *removal_notes(item, overview),
        ],
        confidence=confidence_text(item, overview.case.run.calibration),
        refusal=item.refusal,
        places=[places.of(one) for one in evidence[:_MOST_PLACES]],
        has_lead=bool(leads or likeliest_place(item)),
        opening=places.whole(*item.page) if item.page else None,
        choices=rows_to_choose(item, overview, places) if field.row_of else choices(item, places),
        related_title=title,
        related=[line for path in related if (line := cell_text.line_at(overview, path))],
        actions=item.actions,
        main=card_actions.primary_action(item, can_show),
        noun=card_actions.noun(whole),
        correction=card_actions.correction(item, field),
        addition=card_actions.addition(item, whole),
        history=[
            HistoryLine(one.who, one.when, decision_text.describe(one, item.field, item.locale), one.undone)
            for one in item.history
        ],
        documents=[
            DocumentLink(one.id, shown_name(one), one.pages, document_url(item.case_id, one.id))
            for one in item.documents
        ],
        grid=grid_of(item, overview, places),
    )


def _mark(item: ReviewItem, result: cell_text.Result | None) -> str | None:
    if item.check and item.check.review:
        return f"Looked at by {item.check.review.who}"
    return decision_text.mark(result.review, item.stage) if result and result.review else None


def _text(item: ReviewItem, field: Field, overview: Overview) -> str | None:
    if item.check:
        return _CHECKS[item.check.result]
    if item.cell is None:
        return _prose(item, field)
    if field.row_of and item.cell.value is not None:
        return cell_text.linked_row(overview, field, item.cell.value)
    return cell_text.written(field, item.cell.value, item.locale)


def _governs(item: ReviewItem, form: Form) -> bool:
    """Whether a `when` or the scope rests on the item, or it holds its row's last value, without which the row goes."""
    steps = ((name if column else None, field.when) for (name, column), field in steps_of(form))
    conditions = (needs_of(when, form, table) for table, when in (*steps, (None, form.scope)) if when)
    others = (
        cell
        for path, cell in item.neighbours.items()
        if path != item.path and cell.inputs is None and not is_hidden(path)
    )
    is_last = bool(item.neighbours) and all(cell.stated is None for cell in others)
    return is_last or any(item.field_name in asked_behind(form, needs) for needs in conditions)


def _prose(item: ReviewItem, field: Field) -> str | None:
    """A summary's whole text, or None for any other list. It is accepted as a whole only once it is shown whole."""
    sentences = (str(cell.value) for cell in item.neighbours.values() if cell.value is not None)
    return (" ".join(sentences) or None) if field.type == "summary" else None


def _evidence(item: ReviewItem) -> list[Evidence]:
    if item.cell:
        return whole_evidence(item.cell)
    return [cell.evidence[0] for cell in item.neighbours.values() if cell.evidence]


def _leads(reviews: service.ReviewService, item: ReviewItem) -> list[Evidence]:
    """Where to look for an unread or missed value: the words that its reason quotes, on the page that it names."""
    is_unread = item.cell and item.cell.status == "unread"
    if not item.reasons or not (is_unread or item.reasons[0].code == "may_be_missed"):
        return []
    if item.cell and item.cell.evidence:
        return []
    reason = item.reasons[0].text
    quoted = re.search("(?:^|See )“([^”…]+)", reason)
    found = service.find(reviews, item.case_id, quoted[1]) if quoted else []
    return [place for place in found if f"page {place.page} " in reason]


def _related(item: ReviewItem, overview: Overview, result: cell_text.Result | None) -> tuple[str, Sequence[str]]:
    """The title and the paths of what is listed under the item: its inputs, its row or its list."""
    if result and result.inputs is not None:
        own = cell_text.parts(overview, item.path) if item.kind == "list" else []
        return "Computed from", [*own, *result.inputs]
    if item.kind == "list":
        return "So far" if item.open else "", cell_text.parts(overview, item.path)
    in_table = item.field_name and isinstance(overview.case.fields[item.field_name], Table)
    whole = "The whole summary" if item.field and item.field.type == "summary" else "The whole list"
    applying = (path for path, cell in item.neighbours.items() if cell.status != "not_applicable" or path == item.path)
    beside = [*applying, *cell_text.lists_beside(overview, item.path)]
    return "This row" if in_table else whole, beside if len(beside) > 1 else []
