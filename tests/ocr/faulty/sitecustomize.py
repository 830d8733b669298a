"""On a process's path, this makes pdfium crash or hang, in native code, on a PDF whose title asks for it."""

import ctypes
import re

import pypdfium2 as pdfium

_real_open, _real_page = pdfium.PdfDocument.__init__, pdfium.PdfDocument.get_page


def _obey(title, occasion):
    if re.search(f"crash on {occasion}", title):
        ctypes.string_at(0)
    if re.search(f"hang on {occasion}", title):
        ctypes.PyDLL(None).pause()


def _open(self, *arguments, **options):
    _real_open(self, *arguments, **options)
    _obey(self.get_metadata_value("Title"), "opening")


def _page(self, index):
    _obey(self.get_metadata_value("Title"), f"(page {index + 1}|every page)")
    return _real_page(self, index)


pdfium.PdfDocument.__init__, pdfium.PdfDocument.get_page = _open, _page
