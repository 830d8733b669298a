"""`citebox read`."""

from pathlib import Path

from pydantic_core import to_json

from citebox.cli import summary, terminal
from citebox.cli.progress import progress_bar
from citebox.model.document import Document, Page
from citebox.model.page_structure import PageMark, TableCell
from citebox.run.documents import read_documents
from citebox.run.workspace import open_workspace
from citebox.system.paths import gather


def run_read(paths: list[Path], password: str | None, as_json: bool, store: bool) -> int:
    """Prints each document's text. Returns the exit status: 1 if a page could not be read."""
    settings = terminal.start()
    files = gather(paths, skip=[settings.home]).files
    status = 0
    with progress_bar() as bar, open_workspace(settings, store, bar, (file.name for file in files)) as workspace:
        for document in read_documents(workspace, files, password):
            with bar.hidden():
                if document.file.kind != "unknown":
                    terminal.print_line(_as_json(document) if as_json else _as_text(document))
                summary.show_unread(document)
            if any(page.unread for page in document.pages):
                status = 1
    return status


def _as_json(document: Document) -> bytes:
    """A document as one line of JSON. It is made page by page, since its words as dictionaries take much memory."""
    pages = b",".join(map(_page_json, document.pages))
    return b'{"name":%b,"pages":[%b]}' % (to_json(document.name, ensure_ascii=True), pages)


def _page_json(page: Page) -> bytes:
    """A page as JSON. Boxes are plain tuples, which are written in half the time of named ones."""
    words = [{"text": word.text, "box": tuple(word.box or ()), "confidence": word.confidence} for word in page.words]
    facts = {key: getattr(page, key) for key in ("number", "source", "text", "unread", "figures_left")}
    tables = [{"box": table.box, "cells": list(map(_cell_json, table.cells))} for table in page.tables]
    return to_json(
        facts | {"words": words, "tables": tables, "marks": list(map(_mark_json, page.marks))}, ensure_ascii=True
    )


def _cell_json(cell: TableCell) -> dict[str, object]:
    keys = ("row", "column", "row_span", "column_span", "header", "text", "box")
    return {key: getattr(cell, key) for key in keys}


def _mark_json(mark: PageMark) -> dict[str, object]:
    details: dict[str, dict[str, object]] = {"tick_box": {"ticked": mark.ticked}, "unread_ink": {"shape": mark.shape}}
    return {"kind": mark.kind, "box": mark.box, "span": mark.span, **details.get(mark.kind, {"text": mark.text})}


def _as_text(document: Document) -> bytes:
    pages = (f"── {document.name}, page {page.number} ({page.source}) ──\n{page.text}\n" for page in document.pages)
    return terminal.harmless("\n".join(pages)).encode()
