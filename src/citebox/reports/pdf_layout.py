"""Has a report's markup laid out in a child process, a long one piece by piece, and says why if that is stopped."""

import re
import time
from collections.abc import Callable, Mapping
from typing import TypeVar

from citebox.config import load_settings
from citebox.errors import CiteboxError, FormError, UnavailableError
from citebox.reports.lean_markup import lean
from citebox.reports.pieces import Piece, Pieces
from citebox.system.processes import CallLimits, LateError, StoppedError, call_in_child
from citebox.system.typesetter import SCHEME, LaidOut, Picture, typeset, typeset_piece

LONG = 2_500
"""A report of more elements is set more plainly."""

_Result = TypeVar("_Result")
_MASTHEAD = re.compile(r'<header class="masthead.*?</header>', re.DOTALL)
_MARGINS = (f"{side}-{place}" for side in ("top", "bottom") for place in ("left", "center", "right"))
_NO_MARGINS = "<style>@page { " + "".join(f"@{box} {{ content: none !important }} " for box in _MARGINS) + "}</style>"
_AMPLE_SECONDS, _AMPLE_MEGABYTES, _BASE_MEGABYTES = 0.002, 0.1, 500
"""More than an element of ordinary markup takes, and than the typesetter needs by itself."""


def laid_out(html: str, pictures: Mapping[str, Picture], template: str | None) -> bytes:
    """Returns the PDF of a report's page. `template` names the form's own, if the body came from one."""
    html = lean(html) if html.count("</") > LONG else html
    pieces, layout = Pieces(html), _Layout(template)
    piece = pieces.piece_from(None)
    if piece.next is None:
        return layout.call(piece, typeset, html, pictures)

    from citebox.system.binder import bind  # few reports need pypdf

    done: list[LaidOut] = []
    while True:
        shown = {
            name: pictures[name] for name in re.findall(rf'src="{SCHEME}([\w-]+)"', piece.html) if name in pictures
        }
        bare = piece.html.replace("</head>", f"{_NO_MARGINS}</head>", 1)
        done.append(layout.call(piece, typeset_piece, bare, shown, piece.seams))
        layout.pages += len(done[-1].pages)
        for page in done[-1].pages:
            for name in [name for name in page.anchors if name.startswith(pieces.marker)]:
                del page.anchors[name]
        if piece.next is None:
            return layout.call(None, bind, done, _margins_html(pieces.head, html, layout.pages))
        piece = pieces.piece_from(done[-1].resume or piece.next)


def _margins_html(head: str, html: str, pages: int) -> str:
    """Returns blank pages with the report's running heads, which take their words from its masthead."""
    masthead = "".join(_MASTHEAD.findall(html)[:1])
    breaks = '<div style="break-before: page"></div>' * (pages - 1)
    return f'{head}<div style="height: 0; overflow: hidden; visibility: hidden">{masthead}</div>{breaks}'


class _Layout:
    """The calls that make one PDF, which share one limit of time."""

    def __init__(self, template: str | None) -> None:
        self._template, self._allowed = template, CallLimits.for_report(load_settings())
        self._left = self._allowed.seconds
        self.pages = 0

    def call(self, piece: Piece | None, function: Callable[..., _Result], *arguments: object) -> _Result:
        """Returns the function's result for `piece`, run in a child with the time that is left."""
        started = time.monotonic()
        try:
            return call_in_child(self._allowed._replace(seconds=max(self._left, 0.01)), function, *arguments)
        except StoppedError as error:
            raise self._explained(error, piece) from None
        finally:
            self._left -= time.monotonic() - started

    def _explained(self, error: StoppedError, piece: Piece | None) -> CiteboxError:
        """Returns the error for the user. It blames a template only if ordinary markup of that size had ample room."""
        seconds, setting, megabytes = self._allowed
        weight = piece.weight if piece else 0
        if isinstance(error, LateError):
            cause = f"took longer than the limit of {seconds:g} seconds ({setting})"
            was_ample = self._left > max(seconds / 2, weight * _AMPLE_SECONDS)
        else:
            cause, was_ample = str(error), megabytes > _BASE_MEGABYTES + weight * _AMPLE_MEGABYTES
        if self._template and piece and 'class="own"' in piece.html and was_ample:
            advice = "Simplify the template's markup and style, or raise the limit. The HTML report is not affected."
            return FormError(f"{self._template}: Laying out the PDF report {cause}. {advice}")
        reached = f" The report is long, and {self.pages:,} pages were done by then." if self.pages else ""
        return UnavailableError(f"Laying out the PDF report {cause}.{reached} Raise the limit, or use the HTML report.")
