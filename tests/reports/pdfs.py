"""Reads a case's PDF report back."""

import io
import re
from unittest.mock import patch

from pypdf import PdfReader

from citebox.reports import pdf


def read_pdf(dossier, page_image):
    """Fails if a link leads nowhere. The typesetter drops such a link, so they are taken from what it was given."""
    with patch.object(pdf, "laid_out", wraps=pdf.laid_out) as laid_out:
        read = PdfReader(io.BytesIO(pdf.render_pdf(dossier, page_image)))
    html, pictures, _ = laid_out.call_args.args
    spots = (spot.target for picture in pictures.values() for spot in picture.spots)
    assert {*re.findall(r'href="#([^"]*)"', html), *spots} - set(read.named_destinations) == set()
    return read
