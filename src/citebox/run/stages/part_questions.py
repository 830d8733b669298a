"""A table with `row_per`, whose columns are plain questions that are put to each document or part by itself."""

from collections.abc import Mapping, Sequence

from citebox.model.claim import Answer, Claim
from citebox.model.form import Field, Form


def column_form(form: Form, table: Field) -> Form:
    """A form whose fields are the table's columns."""
    return form.model_copy(update={"fields": table.columns})


def as_row(answers: Mapping[str, Answer]) -> Answer:
    """A table's answer for one part, from an answer for each of its columns. A part that gives nothing has no row."""
    row = {column: only_claim(answer.claims) for column, answer in answers.items() if answer.claims}
    lacking = [answer for answer in answers.values() if not answer.claims and not answer.is_exhaustive]
    return Answer(
        rows=(row,) if row else (),
        gaps=tuple(dict.fromkeys(gap for answer in answers.values() for gap in answer.gaps)),
        is_exhaustive=not lacking,
        likeliest=next((answer.likeliest for answer in lacking if answer.likeliest), None),
    )


def only_claim(claims: Sequence[Claim]) -> Claim:
    """The first of the claims for one cell. If another states a different value, nothing vouches for it."""
    is_agreed = all(claim.value == claims[0].value for claim in claims)
    return claims[0] if is_agreed else claims[0].doubted("The document gives another value too.")
