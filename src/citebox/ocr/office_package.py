"""Rewrites the variants of Office's ZIP formats as the ordinary one, which python-docx and openpyxl can open."""

import io
import re
import zipfile

_STRICT_NAMESPACE = re.compile(rb"(?<=[\"'])http://purl\.oclc\.org/ooxml/(\w+)/")
_WORD_VARIANT = re.compile(
    rb"application/vnd\.(ms-word\.\w+\.macroEnabled\w*|openxmlformats-officedocument\.wordprocessingml\.template)\.main"
)
_WORD_DOCUMENT = b"application/vnd.openxmlformats-officedocument.wordprocessingml.document.main"


def ordinary_package(data: bytes) -> io.BytesIO:
    """The file with Transitional namespaces in place of Strict ones, and a DOCM or a template declared as a DOCX."""
    with zipfile.ZipFile(io.BytesIO(data)) as given:
        is_strict = _STRICT_NAMESPACE.search(given.read("_rels/.rels"))
        if not is_strict and not _WORD_VARIANT.search(given.read("[Content_Types].xml")):
            return io.BytesIO(data)
        rewritten = io.BytesIO()
        with zipfile.ZipFile(rewritten, "w") as ordinary:
            for name in dict.fromkeys(given.namelist()):
                content = given.read(name)
                if name == "[Content_Types].xml":
                    content = _WORD_VARIANT.sub(_WORD_DOCUMENT, content)
                elif name.endswith((".xml", ".rels")):
                    content = _STRICT_NAMESPACE.sub(rb"http://schemas.openxmlformats.org/\1/2006/", content)
                ordinary.writestr(name, content)
    return rewritten
