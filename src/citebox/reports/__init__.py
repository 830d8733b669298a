"""Reports of a case, in HTML and PDF, in which every value links to its place in the documents."""

from citebox.reports.html import render_html
from citebox.reports.pdf import render_pdf
from citebox.reports.pictures import PageImage

__all__ = ["PageImage", "render_html", "render_pdf"]
