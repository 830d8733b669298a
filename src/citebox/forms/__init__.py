"""Load a form, built in or the user's own."""

from pathlib import Path

from pydantic import ValidationError

from citebox.decoding import decode_text
from citebox.errors import FormError
from citebox.forms.mistakes import explain, mistakes_in
from citebox.forms.source import parse_source
from citebox.model.form import Form
from citebox.suggesting import did_you_mean

_BUILT_IN = Path(__file__).parent


def built_in_forms() -> list[str]:
    return sorted(path.stem for path in _BUILT_IN.glob("*.yaml"))


def load_form(name_or_path: str | Path) -> Form:
    """A built-in form's name wins over a file of that name, which `./receipt` still reaches."""
    built_in = isinstance(name_or_path, str) and name_or_path in built_in_forms()
    path = _BUILT_IN / f"{name_or_path}.yaml" if built_in else Path(name_or_path)
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        raise FormError(
            f'There is no form "{name_or_path}"{did_you_mean(str(name_or_path), built_in_forms()) or "."} '
            f"Give the path of a YAML file, or one of: {', '.join(built_in_forms())}."
        ) from None
    except OSError as error:
        raise FormError(f"The form {path} cannot be opened: {error.strerror}. Give the path of a YAML file.") from None
    return parse_form(decode_text(data), path)


def parse_form(text: str, path: Path) -> Form:
    """The form that `text` holds. It takes its name from `path` unless it gives one."""
    source = parse_source(text, path)
    try:
        form = Form.model_validate({"form": path.stem} | source.data)
    except ValidationError as error:
        raise source.error(map(explain, error.errors())) from None
    if mistakes := list(mistakes_in(form)):
        raise source.error(mistakes)
    return form
