"""Reads an e-mail: its headers and body as one page, and its attachments as files of their own."""

import email
import email.policy
import io
import mimetypes
from collections.abc import Iterator
from email.errors import CloseBoundaryNotFoundDefect, StartBoundaryNotFoundDefect
from email.message import EmailMessage
from typing import cast

from PIL import Image

from citebox.model.document import Page
from citebox.ocr.blocks import Block, block_page, join_blocks
from citebox.ocr.formats.base import Attachment
from citebox.text.encoding import decode_text

# "Date" would pass for the date of the paper that is attached.
_CAPTIONS = {"From": "From", "To": "To", "Cc": "Cc", "Date": "Sent", "Subject": "Subject"}
_BODIES = ("text/plain", "text/html")
_ENCODING = "Content-Transfer-Encoding"
_SEALS = ("pkcs7-signature", "x-pkcs7-signature", "pgp-signature")
_ICON_PIXELS, _THINNEST_PRINT = 100, 8


def mail_page(data: bytes) -> Page:
    """A message's headers and the body that a mail program shows. It is marked unread if the message is cut off."""
    message = _parse(data)
    headers = (
        f"{caption}: {' '.join(str(message[key]).split())}" for key, caption in _CAPTIONS.items() if message[key]
    )
    blocks, unread = [Block("\n".join(headers))], None
    for part in filter(_is_body, _shown_parts(message)):
        if part.get_content_subtype() == "html":
            from citebox.ocr.web_page import html_block  # slow to load

            block, problem = html_block(_text(part))
            blocks, unread = [*blocks, block], unread or problem
        else:
            blocks.append(Block(_text(part).strip()))
    cuts = (CloseBoundaryNotFoundDefect, StartBoundaryNotFoundDefect)
    if any(isinstance(defect, cuts) for part in message.walk() for defect in part.defects):
        unread = "This e-mail is cut off, so some of it or of its attachments is missing. Save it again."
    return block_page(join_blocks("\n\n", blocks), unread)


def mail_attachments(data: bytes) -> list[Attachment]:
    """The files that a message carries, other than its digital signature and the icons in its body."""
    found = []
    for part in _shown_parts(_parse(data)):
        if _is_body(part) or part.get_content_subtype() in _SEALS:
            continue
        content = _content(part)
        if part.is_attachment() or not _is_icon(content):
            suffix = mimetypes.guess_extension(part.get_content_type()) or ""
            found.append(Attachment(part.get_filename() or f"attachment{suffix}", content))
    return found


def _parse(data: bytes) -> EmailMessage:
    message = email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=email.policy.default)
    for part in message.walk():
        # With a space after its name, the library does not know an encoding, and gives the content undecoded.
        if (encoding := part.get(_ENCODING)) and encoding != encoding.strip():
            part.replace_header(_ENCODING, encoding.strip())
    return message


def _shown_parts(part: EmailMessage) -> Iterator[EmailMessage]:
    """The parts that hold content, in order. Of alternative bodies only the richest comes, which is the last."""
    if part.get_content_maintype() != "multipart":
        yield part
        return
    groups = [list(_shown_parts(cast(EmailMessage, child))) for child in part.iter_parts()]
    bodies = [group for group in groups if any(_is_body(one) and _content(one).strip() for one in group)]
    for group in groups:
        is_passed_over = part.get_content_subtype() == "alternative" and bodies and group is not bodies[-1]
        yield from (one for one in group if not (is_passed_over and _is_body(one)))


def _is_body(part: EmailMessage) -> bool:
    return part.get_content_type() in _BODIES and not part.is_attachment() and not part.get_filename()


def _content(part: EmailMessage) -> bytes:
    """A part's bytes. An attached message is written out again, without folding its headers anew."""
    if part.is_multipart():
        policy = email.policy.default.clone(refold_source="none")
        return b"".join(cast(EmailMessage, inner).as_bytes(policy=policy) for inner in part.get_payload())
    return cast(bytes, part.get_payload(decode=True))


def _text(part: EmailMessage) -> str:
    """A body's text, in the encoding that it names. One that names none, or a wrong one, is decoded as a file is."""
    try:
        text = _content(part).decode(part.get_content_charset("ascii"))
    except (LookupError, UnicodeError):
        text = decode_text(_content(part))
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", " ")


def _is_icon(content: bytes) -> bool:
    """Whether it is a picture too small to hold a line of print. Only its header is read."""
    try:
        size = Image.open(io.BytesIO(content), formats=("PNG", "GIF", "JPEG")).size
    except (OSError, Image.DecompressionBombError):
        return False
    return max(size) <= _ICON_PIXELS or min(size) < _THINNEST_PRINT
