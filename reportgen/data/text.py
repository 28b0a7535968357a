"""The little that we do to a user's text."""

import re
from unicodedata import normalize

_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}
# Pasted text brings no-break and zero-width spaces, and a DOS file ends in Ctrl-Z.
_SPACES = " \t\n\r\v\f\x1a\xa0\u2002\u2003\u2009\u200b\u200e\u200f\u202c\u202d\u202f\u3000\ufeff"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


def trim(text: str) -> str:
    return text.strip(_SPACES)


def fold(text: str) -> str:
    """Trim, compose accents and fold full-width ASCII. Unlike NFKC, this leaves Ⅱ期 and m² alone."""
    return trim(text if text.isascii() else normalize("NFC", text).translate(_HALF_WIDTH))


def one_line(text: str) -> str:
    """A heading or level that was wrapped in its cell, as it would be typed."""
    if text.isprintable():
        return trim(text)
    lines = [trim(_CONTROL.sub("", line)) for line in text.splitlines()]
    return re.sub(r"(?<=[!-~])\n+(?=[!-~])", " ", "\n".join(lines)).replace("\n", "")


def shorten(text: str) -> str:
    """A cell as a message quotes it."""
    text = "".join(char if char.isprintable() else " " for char in text[:41])
    return text if len(text) <= 40 else text[:40] + "…"


def count_mentions(names: list[str], mentioned: str) -> int:
    """How many of the names occur in the text, other than as part of a longer Latin word."""
    text = fold(mentioned).casefold()
    return sum(
        bool(re.search(rf"(?<![a-z0-9_]){re.escape(name)}(?![a-z0-9_])", text))
        for name in {one_line(name).casefold() for name in names}
        if name and name in text
    )
