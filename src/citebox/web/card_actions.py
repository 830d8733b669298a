"""What the review screen's keys do with an item: what Accept means for it, and what its editor asks for."""

from dataclasses import dataclass, replace

from citebox.model.decision import Action
from citebox.model.form import Field
from citebox.model.nesting import VALUE
from citebox.review.service import ReviewItem
from citebox.verify import options

_PRIMARY: dict[Action, str] = {
    "accept": "Accept",
    "complete": "Nothing is missing",
    "looked": "I have read the page",
    "hand_in": "Hand in",
}


@dataclass(frozen=True)
class PrimaryAction:
    """The action of the Accept key, and its button's text."""

    action: Action
    text: str


@dataclass(frozen=True)
class EditorPrompt:
    """What the editor asks for when a value is corrected or added."""

    path: str
    column: str | None
    adds: bool
    prompt: str
    hint: str
    options: tuple[str, ...]
    is_sentence: bool = False
    """Pointing adds a quote to what is typed, and does not replace it."""
    opens: bool = False
    """The editor opens with the item, since there is nothing to do but type what the crop shows."""


def noun(whole: Field) -> str | None:
    """What one part of a list or a table is called."""
    if whole.columns and VALUE not in whole.columns:
        return "row"
    return "sentence" if whole.type == "summary" else "item" if whole.many or whole.columns else None


def primary_action(item: ReviewItem, can_show: bool = True) -> PrimaryAction | None:
    """What the Accept key does. A value that could not be read is never accepted as absent: that takes its own key."""
    if item.kind == "check":
        return None
    if not can_show and "looked" in item.actions:
        return PrimaryAction("looked", "I have read the original elsewhere")
    for action, text in _PRIMARY.items():
        if action in item.actions:
            is_summary = action == "complete" and item.field is not None and item.field.type == "summary"
            return PrimaryAction(action, "Accept as a whole" if is_summary else text)
    is_listed = item.field is not None and item.field.many  # for which it would mean removing
    if "absent" in item.actions and item.cell and item.cell.status == "not_found" and not is_listed:
        return PrimaryAction("absent", "Not in the document")
    return None


def correction(item: ReviewItem, field: Field) -> EditorPrompt | None:
    """The prompt for correcting the item, if it can be."""
    if "correct" not in item.actions:
        return None
    prompt = _editor_prompt(item.path, None, False, item.heading, field)
    if item.open and item.cell and item.cell.awaits_reading:
        hint = "Type what the outlined ink says, or point at another place. If it gives no value, say so below."
        return replace(prompt, hint=hint, opens=True)
    return prompt


def addition(item: ReviewItem, whole: Field) -> EditorPrompt | None:
    """The prompt for adding to the item's list or table. Its cells offer it too, as a gap is noticed there."""
    if item.field_name is None or not ("add" in item.actions or "remove" in item.actions):
        return None
    heading, path = whole.heading(item.field_name), item.list_path or item.field_name
    for name, column in whole.columns.items():
        if column.is_asked and name != VALUE:
            return _editor_prompt(path, name, True, f"New row of {heading}: {column.heading(name)}", column)
    return _editor_prompt(path, None, True, f"Add to {heading}", whole.columns.get(VALUE, whole))


def _editor_prompt(path: str, column: str | None, adds: bool, prompt: str, field: Field) -> EditorPrompt:
    allowed = tuple(options.choices(field))
    hint = "Type the value, or point at it on the page. If the print was misread, type it and press Shift+Enter."
    if field.type == "summary":
        hint = "Word the sentence, and point at the words that it rests on. The quotes that it has are kept."
        return EditorPrompt(path, column, adds, prompt, hint, (), is_sentence=True)
    if field.row_of:
        hint = "Type the number of the row, or point at any words within it."
    if allowed:
        hint = "Choose an answer, and point at the words that it rests on."
    return EditorPrompt(
        path, column, adds, prompt, hint + " Leave it empty if the row has none." * bool(column), allowed
    )
