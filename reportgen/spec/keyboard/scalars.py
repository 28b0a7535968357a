"""The repair of a single value."""

import re
from dataclasses import dataclass

from reportgen.flow import quote
from reportgen.spec.fields import Typing
from reportgen.spec.keyboard.roles import Role

QUOTED = re.compile(r"""'(?:[^']|'')*+'|"(?:[^"\\]|\\.)*+\"""")
CURLY_QUOTED = re.compile("[“”＂][^“”＂]*[“”＂]|[‘’＇][^‘’＇]*[‘’＇]")

_PROPER_ESCAPE = re.compile(r"\\(?:[\\/]|u[0-9A-Fa-f]{4}|x[0-9A-F]{2})")


@dataclass(frozen=True)
class Doubt:
    cause: str
    otherwise: str = "若它是名称或文字的一部分，请用英文单引号把该项括起来；否则"
    is_mended: bool = True  # whether one corrected line settles it


WIDE_MARKS = Doubt("这里的括号或分隔符是中文（全角）的。")
WIDE_QUOTES = Doubt("这里的引号是中文（全角）的。")


def literal_path(quoted: str, role: Role) -> str:
    r"""In "data\new.csv" the user means a backslash, where YAML would read a line break."""
    if Typing.PATH in role and quoted[0] == '"' and "\\" in _PROPER_ESCAPE.sub("", quoted):
        return quote(quoted[1:-1])
    return quoted


def needs_quotes(text: str, role: Role | None = None) -> bool:
    """YAML reserves these first characters, but `unit: %` and a term in backticks have one reading."""
    return text.startswith(("`", "%", "@")) or (
        role is not None and Typing.PROSE in role and (text == "-" or text.startswith(("*", "- ")))
    )
