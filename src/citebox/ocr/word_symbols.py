"""Maps the codes of Word's symbol fonts to the characters that they draw. The µ of Symbol is saved as m."""

_BOXES = dict.fromkeys("\x6f\x70\x71\x72\xa8", "☐") | dict.fromkeys("\x78\xfd", "☒")
_FONTS = {
    "symbol": dict(zip("abgdelmpsDW\xa3\xb0\xb1\xb3\xb4\xb7\xbb", "αβγδελµπσΔΩ≤°±≥×•≈", strict=True))
    | {same: same for same in " !#%&()+,-./0123456789:;<=>?[]_"},
    "wingdings": _BOXES | {"\xfe": "☑", "\xfc": "✓", "\xfb": "✗", "\xa7": "▪", " ": " "},
    "wingdings 2": {"\xa3": "☐", "\x52": "☑", "\x53": "☒", "\x54": "☒", "\x50": "✓", "\x4f": "✗", " ": " "},
}
_UNKNOWN = "\ufffd"
_PRIVATE = range(0xF000, 0xF100)


def is_symbol_font(font: str) -> bool:
    """Whether `font` is one whose codes `symbol` can map."""
    return font.lower() in _FONTS


def symbol(font: str, code: int) -> str:
    """The character that `font` draws for `code`.

    An unknown one becomes U+FFFD, since the words around it would otherwise read as if nothing stood there.
    """
    if code > 0xFF and code not in _PRIVATE:
        return chr(code)
    return _FONTS.get(font.lower(), {}).get(chr(code & 0xFF), _UNKNOWN)
