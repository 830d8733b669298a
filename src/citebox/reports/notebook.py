"""A case as a notebook shows it: a table of its values, each with its crop. It has no script and no link."""

from itertools import islice

from citebox.model.case import Dossier
from citebox.reports.citations import Citation
from citebox.reports.crops import crop_of, cut
from citebox.reports.findings import CellEntry
from citebox.reports.pictures import PageImage, by_view, data_url, picture_of
from citebox.reports.report import report_of

_MOST_OF_A_FIELD, _MOST_PAGES = 24, 12
"""A notebook is saved with all that it shows. Past these, cells are counted, and quotes stand in for crops."""
_PIXELS, _LINE = 2_500_000, 26


def render_notebook(dossier: Dossier, page_image: PageImage) -> str:
    """Returns the case as a fragment of HTML."""
    report = report_of(dossier)
    filled = {finding.name: _worth_showing([*finding.entries]) for finding in report.findings}
    shown = {name: _first_entries(entries) for name, entries in filled.items()}
    cited = [entry.citations[0] for entries in shown.values() for entry in entries if entry.citations]
    return report.render("notebook.html.j2", filled=filled, shown=shown, crops=_crops(cited, page_image))


def _worth_showing(entries: list[CellEntry]) -> list[CellEntry]:
    """A field's cells without a table's empty ones, which would crowd out the rest."""
    return [one for one in entries if one.cell.value is not None or one.cell.needs_review] or entries


def _first_entries(entries: list[CellEntry]) -> list[CellEntry]:
    """As many of a field's cells as are shown, in order. Those that need review are the last to be left out."""
    kept = sorted(range(len(entries)), key=lambda at: not entries[at].cell.needs_review)[:_MOST_OF_A_FIELD]
    return [entries[at] for at in sorted(kept)]


def _crops(citations: list[Citation], page_image: PageImage) -> dict[int, tuple[str, int]]:
    """The data URL of each citation's crop and the width at which to show it, by the citation's number."""
    crops = {}
    for view, on_page in islice(by_view(one for one in citations if one.evidence.boxes).items(), _MOST_PAGES):
        if picture := picture_of(on_page[0].document, view, _PIXELS, page_image):
            for citation in on_page:
                piece = cut(picture, crop_of(citation.evidence, citation.page, view.turn, picture.size), _LINE)
                crops[citation.number] = data_url(piece, "jpeg", quality=70), piece.width // 2
    return crops
