"""What to call a form on screen, since two forms may have one title."""

from collections import Counter
from collections.abc import Iterable

from citebox.forms import built_in_forms
from citebox.forms.json_schema import snake_case
from citebox.model.form import Form


def distinct_headings(forms: Iterable[Form]) -> dict[str, str]:
    """The headings of forms that are shown together, by name. Those that share one have their names after it."""
    headings = {form.form: form.heading for form in forms}
    counts = Counter(heading.casefold() for heading in headings.values())
    return {name: f"{text} ({name})" if counts[text.casefold()] > 1 else text for name, text in headings.items()}


def full_heading(form: Form) -> str:
    """The heading of a form that is shown by itself. A user's own has its name after it, unless that says the same."""
    is_plain = not form.title or form.form in ("", snake_case(form.title), *built_in_forms())
    return form.heading if is_plain else f"{form.heading} ({form.form})"
