"""What a key's value may hold, and the repair of a single value."""

import re
from dataclasses import dataclass

# A value's role is its key. Under these keys the users choose the keys, so the role is given here.
ROLE_UNDER = {
    "variables": "variable",
    "derive": "term",
    "wording": "comment",
    "levels": "label",
    "fold": "x",
    "predict": "reference",
    "solve": "reference",
}
TEXTS = {"title", "author", "affiliation", "date", "comment", "source", "label", "label_en", "unit", "prefix"}
PATHS = {"data", "file", "predict", "style", "base"}
SINGLES = TEXTS | {"variable", "term", "y", "moderator", "cluster", "by", "cut", "winsorize", "filter"}
SINGLES |= {"data", "file", "sheet", "reference"}
# Lists in which a full-width comma is taken for a separator: always, or when there is no other.
KEYWORD_LISTS = {"show", "hide", "missing", "breaks", "range", "figures", "stars", "rules", "models"}
LONG_LISTS = {"levels", "labels", "mean", "sum"}

QUOTED = re.compile(r"""'(?:[^']|'')*+'|"(?:[^"\\]|\\.)*+\"""")
CURLY_QUOTED = re.compile("[“”＂][^“”＂]*[“”＂]|[‘’＇][^‘’＇]*[‘’＇]")

_PROPER_ESCAPE = re.compile(r"\\(?:[\\/]|u[0-9A-Fa-f]{4}|x[0-9A-F]{2})")


@dataclass(frozen=True)
class Doubt:
    cause: str
    otherwise: str = "若它是名称或文字的一部分，请用英文单引号把该项括起来；否则"


WIDE_MARKS = Doubt("这里的括号或分隔符是中文（全角）的。")
WIDE_QUOTES = Doubt("这里的引号是中文（全角）的。")


def quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def literal_path(quoted: str, role: str) -> str:
    r"""In "data\new.csv" the user means a backslash, where YAML would read a line break."""
    if role in PATHS and quoted[0] == '"' and "\\" in _PROPER_ESCAPE.sub("", quoted):
        return quote(quoted[1:-1])
    return quoted


def needs_quotes(text: str, role: str) -> bool:
    """YAML reserves these first characters, but `unit: %` and a term in backticks have one reading."""
    return text.startswith(("`", "%", "@")) or (
        role in TEXTS and (text == "-" or text.startswith(("*", "- ")))
    )
