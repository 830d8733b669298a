"""Finds the encoding of a text file, and undoes what copying and saving do to JSON and YAML."""

import codecs
import re
from collections import Counter
from decimal import Decimal

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# The Latin code pages differ in a few letters only, too few for statistics on a short note. The letters that one
# language needs tell them apart. The first page that fits wins.
_ALPHABETS = {
    "cp1252": ("áéíñóúüºª", "àâæçèéêëîïôœùûüÿ", "äöüßé", "àáâãçéêíóôõúºª", "àèéìíòóùçï", "åæøäöé", "áæðéíóöúýþ"),
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "cp1254": ("âçğıi̇îöşûü",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
}
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "gb18030", "cp949", "cp950"]
_PUNCTUATION = set("‘’“”„‚«»–—…•·°€£¥§©®™\xa0\xad")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\x7f\ufffd\ue000-\uf7ff]")
_WITHIN_A_WORD = re.compile(r"(?<=\w)[^\x00-\x7f]|(?![¡¿])[^\x00-\x7f](?=\w)")
_SAMPLE = 65_536
_LONE_CR = re.compile(r"\r(?!\r?\n)")  # Excel for the Mac ends lines so
_FENCE = re.compile(r"^```\w*[ \r]*$", re.M)
_EXPONENT = re.compile(r"-?\d+(\.\d+)?[eE][+-]?\d\d?")


def decode_text(data: bytes) -> str:
    """The text of `data`, with a space for a NUL, a newline for a lone CR, and U+FFFD for what cannot be decoded."""
    return _LONE_CR.sub("\n", _decoded(data).replace("\0", " "))


def is_text(data: bytes) -> bool:
    text = _decoded(data[: 2 * _SAMPLE])
    return _is_text(text) if text else any(data == mark for mark, _ in _MARKS)


def unfenced(text: str) -> str:
    """Without the marks around code that was copied from a chat. Lines keep their numbers."""
    return _FENCE.sub("", text)


def written_out(number: str) -> str:
    """A JSON number without its exponent, which programs write for large and small ones. Other text stays as it is."""
    return f"{Decimal(number):f}" if _EXPONENT.fullmatch(number) else number


def rejoined(text: str) -> str:
    """JSON escapes a character beyond U+FFFF as two halves. They are joined, and a lone one becomes U+FFFD."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _decoded(data: bytes) -> str:
    return data.decode(_encoding(data), "replace").rstrip("\0")


def _is_text(text: str) -> bool:
    sample = text[:_SAMPLE]
    return len(_CONTROL.findall(sample)) <= len(sample) / 50 + (len(sample) >= 16)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if unmarked := _unmarked_utf16(data[:_SAMPLE]):
        return unmarked
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    return "utf-8" if broken * 2 <= sound else _code_page(data)


def _unmarked_utf16(sample: bytes) -> str | None:
    """Spaces, digits and line ends put their zero bytes all on one side."""
    sample = sample.rstrip(b"\0") + b"\0"
    even, odd = sample[:-1:2].count(0), sample[1:-1:2].count(0)
    if max(even, odd) < max(len(sample) / 50, 2) or min(even, odd) * 4 > max(even, odd):
        return None
    encoding = "utf-16-be" if even > odd else "utf-16-le"
    text = sample[: len(sample) // 2 * 2].decode(encoding, "replace")
    return encoding if _is_text(text) and sum(map(str.isascii, text)) >= 2 else None


def _code_page(data: bytes) -> str:
    first = re.search(rb"[\x80-\xff]", data)
    sample = data[max(first.start() - 100, 0) if first else 0 :][:_SAMPLE]
    # Latin languages scatter their accented letters; other scripts run them together.
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample)))
    if in_runs * 3 > len(re.findall(rb"[\x80-\xff]", sample)):
        from charset_normalizer import from_bytes

        if match := from_bytes(data, cp_isolation=_OTHER_SCRIPTS).best():
            return match.encoding
    misfits = {page: _misfits(sample.decode(page, "replace"), alphabets) for page, alphabets in _ALPHABETS.items()}
    best = min(misfits, key=misfits.__getitem__)
    return best if misfits[best] * 3 < misfits["cp1252"] else "cp1252"


def _misfits(text: str, alphabets: tuple[str, ...]) -> int:
    """How many characters within words are foreign to the alphabet that suits `text` best."""
    letters = Counter(found.lower() for found in _WITHIN_A_WORD.findall(text) if found not in _PUNCTUATION)
    return min(sum(count for letter, count in letters.items() if letter not in alphabet) for alphabet in alphabets)
