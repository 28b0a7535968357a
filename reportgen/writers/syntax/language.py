"""How each program spells text, numbers and arithmetic. All the user's text passes through here."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from unicodedata import normalize

from reportgen.terms.tree import Binary, Call, ColumnName, Constant, Expression

_WIDTH = 100
_LONGEST_REMARK = 2000
_SPSS_LABEL_BYTES = 120
# In an SPSS comment a lone quote hides the final period, /* hides the rest of the line, and ! calls a macro.
_HARMLESS = str.maketrans({"'": "’", '"': "”", "!": "！", "\\": "＼", "`": "｀", "−": "-"})
_PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}


class Code(str):
    """Written as it is. Any other string is made harmless first."""


def _in_gbk(character: str) -> bool:
    return bool(character.encode("gbk", "ignore"))


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def remark(value: object) -> str:
    """Every value that a template prints: on one line, and unable to end a comment or start a string."""
    if isinstance(value, Code):
        return value
    if isinstance(value, float):
        return repr(float(value)).removesuffix(".0")
    text = str(value)
    if re.fullmatch(r"[\w ,+:]*", text, re.ASCII):
        return text
    # R before 4.2 recodes a script to GBK on Chinese Windows, and stops at a character that GBK lacks.
    text = "".join(each if _in_gbk(each) else normalize("NFKC", each) for each in text)
    text = _printable(text).translate(_HARMLESS).replace("/*", "/＊").replace("*/", "＊/")
    return "".join(each if _in_gbk(each) else "？" for each in text)


def _r_string(text: str) -> Code:
    def escaped(character: str) -> str:
        is_plain = character.isprintable() and character not in '"\\' and _in_gbk(character)
        return character if is_plain else f"\\U{{{ord(character) or 32:x}}}"

    return Code('"' + "".join(map(escaped, text[:_LONGEST_REMARK])) + '"')


def _spss_string(text: str) -> Code:
    """In pieces, since a line of syntax holds 256 bytes."""
    pieces = re.findall(".{1,40}", _printable(text)) or [""]
    return Code(" +\n    ".join("'" + piece.replace("'", "''") + "'" for piece in pieces))


def spss_label(text: str) -> Code:
    return _spss_string(text.encode(errors="replace")[:_SPSS_LABEL_BYTES].decode(errors="ignore"))


@dataclass(frozen=True)
class Language:
    folder: str
    suffix: str
    encoding: str
    comment: str
    string: Callable[[str], Code]
    power: str
    functions: Mapping[str, str]

    def formula(self, expression: Expression) -> Code:
        return Code(self._spell(expression, 0))

    def _spell(self, expression: Expression, lowest: int) -> str:
        match expression:
            case ColumnName(name):
                return name
            case Constant(value):
                text, precedence = remark(float(value)), 4 if value >= 0 else 0
            case Call("-", argument):
                text, precedence = f"-{self._spell(argument, 4)}", 0
            case Call(function, argument):
                return self.functions[function].format(self._spell(argument, 0))
            case Binary(operator, left, right):
                precedence = _PRECEDENCE[operator]
                sign = self.power if operator == "^" else f" {operator} "
                # R and SPSS group a chain of powers from opposite ends.
                first = self._spell(left, precedence + (operator == "^"))
                text = first + sign + self._spell(right, precedence + 1)
            case _:
                raise AssertionError(expression)
        return text if precedence >= lowest else f"({text})"

    def wrapped(self, script: str) -> Iterator[str]:
        for line in script.split("\n"):
            indent = line[: len(line) - len(line.lstrip())]
            if line.lstrip().startswith(self.comment + " "):
                words = re.findall(r"(?:[!-~]{1,60}|.)[，。；：、）”.]? {0,2}", line.lstrip()[2:])
                yield from (f"{indent}{self.comment} {each}".rstrip() for each in _lines(words))
            else:
                # After an operator or a comma where there is one, which is where R reads on.
                words = re.findall(self._word, line.lstrip())
                first, *rest = [*_lines(words)] or [""]
                yield from (indent + first.rstrip(), *(f"{indent}    {each}".rstrip() for each in rest))

    @property
    def _word(self) -> str:
        if self.comment == "#":
            return r'(?:"[^"]*"|[^"])+?(?:(?:,| [-+*/]) |$)'
        # A line that starts with an operator could pass for a comment or a new command.
        return r"(?:'[^']*'|[^' ]| +(?=[-+*/] ))+ *"


def _lines(words: list[str]) -> Iterator[str]:
    line = ""
    for word in words:
        if line and len((line + word).encode("gbk", "replace")) > _WIDTH:
            yield line
            line = ""
        line += word
    if line:
        yield line


LANGUAGES = {
    "spss": Language(
        "spss",
        "sps",
        "utf-8-sig",  # without the mark, SPSS on Windows may read the locale's code page
        "*",
        _spss_string,
        "**",
        {"ln": "LN({})", "log10": "LG10({})", "sqrt": "SQRT({})", "exp": "EXP({})", "abs": "ABS({})"}
        | {"logistic": "(1 / (1 + EXP(-({}))))"},
    ),
    "r": Language(
        "r",
        "R",
        "utf-8",  # R takes the mark for code
        "#",
        _r_string,
        "^",
        {"ln": "log({})", "log10": "log10({})", "sqrt": "sqrt({})", "exp": "exp({})", "abs": "abs({})"}
        | {"logistic": "plogis({})"},
    ),
}
