"""Typesets a text as PDF pages, and finds the boxes at which its cited spans have landed."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from citebox.model.geometry import Box, Span, hull
from citebox.reports.environment import html_environment, printable
from citebox.system.typesetter import load_weasyprint


class Typeset(NamedTuple):
    """A text as a PDF, with the places of its cited spans."""

    pdf: bytes
    boxes: dict[Span, dict[int, tuple[Box, ...]]]
    """For each span and each page that it touches, a box a line."""


def typeset(text: str, name: str, spans: Collection[Span]) -> Typeset:
    """Lays `text` out under the running head `name`. Each span is set as a link, only to learn where it lands."""
    weasyprint = load_weasyprint()
    template = html_environment().get_template("export/text.html.j2")
    html = printable(template.render(name=name, lines=_lines(text, spans)))
    document = weasyprint.HTML(string=html, url_fetcher=weasyprint.URLFetcher(allowed_protocols={"data"})).render()
    landed: list[tuple[int, int, Box]] = []
    for number, page in enumerate(document.pages, 1):
        for _, link, (x0, y0, x1, y1), _ in page.links:
            box = Box(x0 / page.width, y0 / page.height, x1 / page.width, y1 / page.height)
            landed.append((int(link.partition(":")[2]), number, box))
        page.links.clear()
    return Typeset(document.write_pdf(), {span: _boxes(span, landed) for span in spans})


def _lines(text: str, spans: Collection[Span]) -> Iterator[list[tuple[str | None, str]]]:
    """Yields each line, cut at the edges of the spans. A cited piece has a link that holds its offset."""
    start = 0
    for ending in re.finditer(r"\r\n|[\n\r\v\f]|\Z", text):
        line = Span(start, ending.start())
        cited = [span for span in spans if span.overlaps(line)]
        edges = sorted({*line, *(edge for span in cited for edge in span if line.start < edge < line.end)})
        yield [
            (f"at:{first}" if any(span.covers(Span(first, last)) for span in cited) else None, text[first:last])
            for first, last in pairwise(edges)
        ]
        start = ending.end()


def _boxes(span: Span, landed: list[tuple[int, int, Box]]) -> dict[int, tuple[Box, ...]]:
    lines: dict[int, dict[float, list[Box]]] = defaultdict(lambda: defaultdict(list))
    for offset, number, box in landed:
        if span.start <= offset < span.end and box.width:
            lines[number][round(box.y0, 3)].append(box)
    return {number: tuple(map(hull, boxes.values())) for number, boxes in lines.items()}
