"""Rewrite the reference at the end of docs/commands.md from the commands' own --help."""

from pathlib import Path

from typer.main import get_command
from typer.testing import CliRunner

from citebox.cli.main import app

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
HEADING = "## Reference\n"


def _names(group: object) -> list[str]:
    """Each command, and in place of a group of commands each of those."""
    commands = getattr(group, "commands", {})
    return [f"{name} {inner}".strip() for name, command in commands.items() for inner in _names(command) or [""]]


def reference() -> str:
    names = _names(get_command(app))
    helps = {name: CliRunner().invoke(app, [*name.split(), "--help"], terminal_width=110).output for name in names}
    return HEADING + "".join(f"\n### `citebox {name}`\n\n```\n{text}```\n" for name, text in helps.items())


if __name__ == "__main__":
    PAGE.write_text(PAGE.read_text(encoding="utf-8").partition(HEADING)[0] + reference(), encoding="utf-8")
