"""Rewrite the reference at the end of docs/commands.md from the commands' own --help."""

from pathlib import Path

from typer.main import get_command
from typer.testing import CliRunner

from citebox.cli import app

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
HEADING = "## Reference\n"


def reference() -> str:
    names = getattr(get_command(app), "commands", {})
    helps = {name: CliRunner().invoke(app, [name, "--help"], terminal_width=110).output for name in names}
    return HEADING + "".join(f"\n### `citebox {name}`\n\n```\n{text}```\n" for name, text in helps.items())


if __name__ == "__main__":
    PAGE.write_text(PAGE.read_text(encoding="utf-8").partition(HEADING)[0] + reference(), encoding="utf-8")
