"""Names the containers that citebox does not read. Many would pass for text or for a PDF, and be misread."""

import re

from citebox.ocr.formats.base import zip_members
from citebox.ocr.formats.mail import header_names
from citebox.ocr.formats.text import OLD_OFFICE_SIGNATURE

_UNPACK, _AS_PDF = "Unpack it, and give the files in it.", "Save it as a PDF."
_AS_DOCX, _AS_XLSX = "Save it as a DOCX or a PDF.", "Save it as an xlsx or a PDF."
_AS_EML = "Save each message as an .eml file."
_XML = rb"(?:\xef\xbb\xbf)?\s*<\?xml.{0,2000}?"

_BY_START = {
    rb"\x1f\x8b\x08": ("a gzip archive", _UNPACK),
    rb"BZh[1-9]1AY": ("a bzip2 archive", _UNPACK),
    rb"\xfd7zXZ\0": ("an xz archive", _UNPACK),
    rb"\x28\xb5\x2f\xfd": ("a Zstandard archive", _UNPACK),
    rb"7z\xbc\xaf\x27\x1c": ("a 7z archive", _UNPACK),
    rb"Rar!\x1a\x07": ("a RAR archive", _UNPACK),
    rb"MSCF\0\0\0\0": ("a CAB archive", _UNPACK),
    rb"PK\x05\x06": ("an empty ZIP archive", "Give the files themselves."),
    rb".{257}ustar(?:\0|  \0)": ("a tar archive", _UNPACK),
    rb"!BDN.{4}S[MO]": ("an Outlook mailbox (pst)", _AS_EML),
    rb"\x78\x9f\x3e\x22": ("an Outlook attachment bundle (winmail.dat)", "Ask for the files themselves."),
    rb"\d+ *\n[A-Z][\w-]+:.*\n(?i:mime-version|message-id):": ("an Apple Mail message (emlx)", _AS_EML),
    rb"bplist00.*WebMainResource": ("a Safari web archive", _AS_PDF),
    rb"\x30[\x80-\x84].{0,4}\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07": ("an S/MIME envelope (p7m)", _UNPACK),
    rb"\s*-----BEGIN PGP MESSAGE-----": ("a PGP message", "Decrypt it first."),
    rb"\s*\{\\rtf": ("an RTF file", _AS_DOCX),
    rb"\s*%!PS": ("a PostScript file", _AS_PDF),
    _XML + rb"urn:schemas-microsoft-com:office:spreadsheet": ("an Excel 2003 XML workbook", _AS_XLSX),
    _XML + rb"<(w:wordDocument|pkg:package)\b": ("an Office XML document", _AS_DOCX),
    _XML + rb"<office:document\b": ("a flat OpenDocument file", _AS_PDF),
}
_BY_STREAM = {
    "__substg1.0_": ("an Outlook message (msg)", "Save it as an .eml file, or save its attachments."),
    "EncryptedPackage": ("a locked Office file", "Save it with no password."),
    "WordDocument": ("an old Word file (doc)", _AS_DOCX),
    "PowerPoint Document": ("an old PowerPoint file (ppt)", _AS_PDF),
    "Workbook": ("an old Excel file (xls)", _AS_XLSX),
    "": ("an old or locked Office file", "Save it as a PDF, or as a DOCX or xlsx with no password."),
}
_BY_MEDIA_TYPE = {
    b"opendocument.text": ("an OpenDocument text (odt)", _AS_DOCX),
    b"opendocument.spreadsheet": ("an OpenDocument spreadsheet (ods)", _AS_XLSX),
    b"opendocument.presentation": ("an OpenDocument presentation (odp)", _AS_PDF),
    b"application/epub": ("an EPUB book", _AS_PDF),
}
_BY_MEMBER = {
    "ppt/presentation.xml": ("a PowerPoint file (pptx)", _AS_PDF),
    "xl/workbook.bin": ("a binary Excel workbook (xlsb)", _AS_XLSX),
    "visio/document.xml": ("a Visio drawing (vsdx)", _AS_PDF),
    "Index/Document.iwa": ("a Pages, Numbers or Keynote file", _AS_PDF),
    "Documents/1/Pages/1.fpage": ("an XPS document", _AS_PDF),
    "content.xml": ("an OpenDocument file", _AS_PDF),
}
_MAILBOX_LINE = re.compile(rb"^From \S+ +\w{3} \w{3} [ \d]\d \d\d:\d\d[^\n]*\n[\w-]+:", re.M)
_SAVED_PAGE = re.compile(rb"^(From: .{0,3}Saved by |Snapshot-Content-Location:)", re.M | re.I)


def refusal(data: bytes, name: str) -> str | None:
    """Why a file is refused, if it is of a known kind that is not read. The words follow "it is"."""
    found = _identify(data, name.lower())
    return found and f"{found[0]}, which citebox does not read. {found[1]}"


def _identify(data: bytes, name: str) -> tuple[str, str] | None:
    """The file's kind, and what to do about it."""
    if data.startswith(OLD_OFFICE_SIGNATURE):
        return next(kind for stream, kind in _BY_STREAM.items() if stream.encode("utf-16-le") in data)
    if (members := zip_members(data)) is not None:
        if "xl/workbook.xml" in members or any(member.startswith("word/") for member in members):
            return None
        kinds = [kind for media_type, kind in _BY_MEDIA_TYPE.items() if media_type in data[:120]]
        kinds += [kind for member, kind in _BY_MEMBER.items() if member in members]
        return kinds[0] if kinds else ("a ZIP archive", _UNPACK)
    if headers := header_names(data):
        if _MAILBOX_LINE.match(data) and (not name.endswith(".eml") or _MAILBOX_LINE.search(data, 1)):
            return "a mailbox (mbox)", _AS_EML
        is_mime = b"mime-version" in headers or (b"content-type" in headers and b"boundary=" in data[:8192])
        is_mail = bool(headers & {b"from", b"to", b"subject"}) and not _SAVED_PAGE.search(data, 0, 2000)
        if name.endswith((".mht", ".mhtml")) or (is_mime and not is_mail):
            return "a web archive (mhtml)", "Save it as HTML, or print it to a PDF."
    return next((kind for start, kind in _BY_START.items() if re.match(start, data[:8192], re.S)), None)
