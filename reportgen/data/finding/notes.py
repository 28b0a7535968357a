"""The notes under a table."""

import re

from reportgen.arrays import Integers
from reportgen.data.finding.cells import Row, numeric_columns
from reportgen.data.spelling import DATE, NUMERIC_GAPS, is_number
from reportgen.data.table import Grid

_NOTE = re.compile(
    r"[(\[]?((附?注[释意]?|备注|说明|单位)\d?[:. ]|(数据|资料)?来源|制表|填表|审核|导出"
    r"|共\s*\d+\s*[条行]|\d+ rows?"
    r"|(notes?|(data )?sources?)\s?:|(generated|exported|downloaded|printed) |[*#※©]+ ?\w{2})",
    re.IGNORECASE,
)
_TAIL = 60


def find_notes(grid: Grid, body: Integers) -> list[int]:
    """`body` is the rows under the header that are not blank. No row with a measurement is a note."""
    numeric = numeric_columns(grid.texts(body[: min(30, (len(body) + 1) // 2)].tolist()))
    tail = body[-_TAIL:].tolist()
    notes: list[int] = []
    for previous, at, row in zip(tail, tail[1:], grid.texts(tail[1:]), strict=False):
        follows = previous in notes
        if any(is_number(row[column]) for column in numeric):
            continue
        if _is_note(row, numeric, apart=follows or not grid.filled[at - 1], follows=follows):
            notes.append(at)
    # Among the cases, a long name with nothing after it is a case with gaps.
    measured = [at for at, row in zip(tail, grid.texts(tail), strict=True) if _is_case(row, numeric)]
    last_case = max(set(measured) - set(notes), default=-1)
    return [at for at in notes if at > last_case or _NOTE.match("".join(grid.texts([at])[0]))]


def _is_case(row: Row, numeric: list[int]) -> bool:
    return any(is_number(row[column]) for column in numeric) if numeric else sum(map(bool, row)) > 1


def _is_note(row: Row, numeric: list[int], *, apart: bool, follows: bool) -> bool:
    """A case with nothing but its name is no note: it is left for the analysis to count as incomplete."""
    first, text = next((at, cell) for at, cell in enumerate(row) if cell)
    alone = sum(map(bool, row)) == 1
    if _NOTE.match(text):
        return (alone and len(row) > 1) or bool(numeric) or apart
    if not alone or len(row) == 1 or text.casefold() in NUMERIC_GAPS or DATE.fullmatch(text):
        return False
    sentence = bool(re.search(r"\D: ?\S|。", text))
    return follows or (first == 0 and sentence) or (len(text) >= 8 and (apart or first in numeric))
