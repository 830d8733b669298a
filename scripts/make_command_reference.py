"""Rewrite the reference at the end of docs/commands.md from the commands' own help."""

from collections.abc import Iterator
from pathlib import Path

from typer import Context
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption
from typer.main import get_command

from citebox.cli.main import app

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
HEADING = "## Reference\n"


def _sections(command: TyperCommand | TyperGroup, name: str) -> Iterator[str]:
    """A section for the command, or for each command of a group."""
    for word, inner in getattr(command, "commands", {}).items():
        yield from _sections(inner, f"{name} {word}")
    if not hasattr(command, "commands"):
        parameters = sorted(command.params, key=lambda parameter: parameter.param_type_name != "argument")
        lines = "".join(_line(parameter, Context(command)) for parameter in parameters)
        yield f"\n### `{name}`\n\n{' '.join(command.help.split())}\n" + (lines and f"\n{lines}")


def _line(parameter: TyperArgument | TyperOption, context: Context) -> str:
    """A list item for one argument or option, without the Python type that `--help` gives an argument."""
    usage, meaning = parameter.get_help_record(context)
    if parameter.param_type_name == "argument":
        usage = parameter.metavar.removesuffix("...") + "..." * (parameter.nargs == -1)
        meaning = meaning.removesuffix("[required]")
    return f"- `{usage}`: {' '.join(meaning.split())}\n"


def reference() -> str:
    return HEADING + "".join(_sections(get_command(app), "citebox"))


if __name__ == "__main__":
    PAGE.write_text(PAGE.read_text(encoding="utf-8").partition(HEADING)[0] + reference(), encoding="utf-8")
