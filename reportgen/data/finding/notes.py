"""The notes under a table."""

import re
from itertools import pairwise

from reportgen.arrays import Integers
from reportgen.data.excerpt import Row
from reportgen.data.finding.cells import number_cells, numeric_columns, opening_rows
from reportgen.data.spelling import DATE, NUMERIC_GAPS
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
    numeric = numeric_columns(grid, opening_rows(body))
    tail = body[-_TAIL:]
    is_measured = number_cells(grid, tail)[0][:, numeric].any(axis=1)
    unmeasured = tail[~is_measured].tolist()
    rows = dict(zip(unmeasured, grid.texts(unmeasured), strict=True))
    notes: list[int] = []
    for previous, at in pairwise(tail.tolist()):
        follows = previous in notes
        if at in rows and _is_note(
            rows[at], numeric, apart=follows or not grid.filled[at - 1], follows=follows
        ):
            notes.append(at)
    # Among the cases, a long name with nothing after it is a case with gaps.
    cases = tail[is_measured].tolist() if numeric else [at for at in rows if sum(map(bool, rows[at])) > 1]
    last_case = max(set(cases) - set(notes), default=-1)
    return [at for at in notes if at > last_case or _NOTE.match("".join(rows[at]))]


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
