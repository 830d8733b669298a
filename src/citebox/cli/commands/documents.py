"""`citebox add`, `citebox remove`, `citebox documents` and `citebox rename`."""

from pathlib import Path
from typing import Annotated

import typer

from citebox.cli.commands import DEFAULT_OUT, Files, Password
from citebox.model.engines import EngineName
from citebox.system.paths import named_path

CaseName = Annotated[str, typer.Argument(metavar="CASE", help="A stored case's name.")]
Engine = Annotated[EngineName | None, typer.Option(help="Default: that of the case's last run.")]
Answers = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Only verify and cite the values in this JSON file.")
]
Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help=f"Gets the case's folder. Default without --json: {DEFAULT_OUT}.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the case as one line of JSON.")]


def add(
    case: CaseName,
    files: Files,
    replace: Annotated[
        bool, typer.Option("--replace", help="Let a file take the place of the document of its name.")
    ] = False,
    engine: Engine = None,
    answers: Answers = None,
    password: Password = None,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Add documents to a stored case, and run it again. It keeps its form, inputs and decisions."""
    from citebox.cli import case_documents
    from citebox.cli.extract_options import ExtractOptions

    out = out or (None if as_json else DEFAULT_OUT)
    options = ExtractOptions(
        files, [], out, replace=replace, engine=engine, answers=answers, password=password, as_json=as_json
    )
    raise typer.Exit(case_documents.change(case, options))


def remove(
    case: CaseName,
    names: Annotated[list[str], typer.Argument(metavar="DOCUMENT", help="A name or id from `citebox documents`.")],
    engine: Engine = None,
    answers: Answers = None,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Remove documents from a stored case, and run it again. It keeps its form, inputs and decisions."""
    from citebox.cli import case_documents
    from citebox.cli.extract_options import ExtractOptions

    out = out or (None if as_json else DEFAULT_OUT)
    options = ExtractOptions([], [], out, engine=engine, answers=answers, as_json=as_json)
    raise typer.Exit(case_documents.change(case, options, names))


def documents(
    case: CaseName,
    to: Annotated[
        Path | None, typer.Option(metavar="DIR", parser=named_path, help="Save the original files in this folder.")
    ] = None,
) -> None:
    """List a stored case's documents, or save the originals."""
    from citebox.cli import case_documents

    raise typer.Exit(case_documents.save(case, to) if to else case_documents.show(case))


def rename(case: CaseName, name: Annotated[str, typer.Argument(metavar="NAME", help="Its new name.")]) -> None:
    """Give a stored case another name. It keeps its documents, decisions and jobs."""
    from citebox.cli import case_documents

    case_documents.rename(case, name)
