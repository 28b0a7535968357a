"""The questions behind a survey site's headings, so that Q8 can stand for a line of text.

问卷星 heads a question `3、题干`. A matrix has `8、题干—第一行`, then `8、第二行` or the bare row. A multiple
choice has `9、题干(选项一)`, then `9(选项二)`.
"""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from reportgen.data.column import Column

CHOICE_MARK = "┋"
DURATION = "所用时间"
TOTAL = "总分"  # of every question that the survey's author gave scores

_NUMBERED = re.compile(r"Q?(\d{1,3})\s*(?:、|\.(?!\d)|(?=\())\s*(.+)", re.DOTALL)
_MATRIX = re.compile(r"(.*[^—])—([^—].*)", re.DOTALL)
_OPTION = re.compile(r"(.*?)\(\s*((?:[^()]|\([^()]*\))+)\)", re.DOTALL)
_ASKING = re.compile(
    r"^(请问)?[您你](目前|现在)?的|(是|(?<![行作认以成])为)?[ :?。_]{0,20}([(\[][单多]选题?[)\]][ :?]?)?$"
)
_LEAST_NUMBERED = 3
_SHORT_STEM = 12


@dataclass(frozen=True)
class Question:
    """One column of a question."""

    number: int
    code: str  # Q3, or Q8_2 for a row or option; empty if the number is used twice
    text: str
    stem: str = ""  # what the rows or options share
    is_option: bool = False

    @property
    def whole(self) -> str:
        return f"Q{self.number}"

    @property
    def names(self) -> tuple[str, ...]:
        return (self.code, f"第{self.number}题") if self.code == self.whole else (self.code,)


def is_multiple_choice(column: Column) -> bool:
    return any(CHOICE_MARK in word for word in column.words[:1000])


def find_questions(headings: Mapping[str, str], is_export: bool) -> dict[str, Question]:
    """By column name, from each column's heading."""
    groups: list[tuple[int, dict[str, str]]] = []
    is_open = False
    for name, heading in headings.items():
        match = _NUMBERED.fullmatch(heading)
        if match and not (is_open and int(match[1]) == groups[-1][0]):
            groups.append((int(match[1]), {name: match[2]}))
            is_open = True
        elif match:
            groups[-1][1][name] = match[2]
        elif is_open and heading != TOTAL and _takes_bare_rows(groups[-1][1], headings):
            groups[-1][1][name] = heading
        else:
            is_open = False
    if not is_export and sum(len(texts) for _, texts in groups) < _LEAST_NUMBERED:
        return {}
    uses = Counter(number for number, _ in groups)
    return {
        name: question
        for number, texts in groups
        for name, question in zip(texts, _parts(number, list(texts.values()), uses[number] == 1), strict=True)
    }


def _takes_bare_rows(texts: Mapping[str, str], headings: Mapping[str, str]) -> bool:
    """A matrix numbers all its rows or only the first."""
    first, *later = texts
    return bool(_MATRIX.match(texts[first])) and all(texts[name] == headings[name] for name in later)


def _parts(number: int, texts: list[str], is_sole: bool) -> list[Question]:
    if len(texts) == 1:
        return [Question(number, f"Q{number}" * is_sole, _as_label(texts[0]))]
    options = [option for text in texts if (option := _OPTION.fullmatch(text))]
    is_choice = len(options) == len(texts) and not any(option[1] for option in options[1:])
    if is_choice:
        stem = _as_label(options[0][1])
        texts = [
            f"{stem}（{option[2]}）" if 0 < len(stem) <= _SHORT_STEM else option[2] for option in options
        ]
    elif matrix := _MATRIX.fullmatch(texts[0]):
        stem = matrix[1]
        texts = [text.removeprefix(f"{stem}—") for text in texts]
    else:
        stem = ""
    return [
        Question(number, f"Q{number}_{place}" * is_sole, text.rstrip("。"), _as_label(stem), is_choice)
        for place, text in enumerate(texts, 1)
    ]


def _as_label(text: str) -> str:
    """您的性别是: is printed as 性别."""
    return _ASKING.sub("", text) or text
