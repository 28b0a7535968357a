"""A second table under or beside the first."""

import re
from itertools import pairwise

import numpy as np

from reportgen.arrays import Integers
from reportgen.data.directions import Directions
from reportgen.data.excerpt import Row
from reportgen.data.finding.cells import is_gap, is_wordy, is_year, numeric_columns, opening_rows
from reportgen.data.finding.region import spell_range
from reportgen.data.finding.words import summary_word
from reportgen.data.spelling import is_number
from reportgen.data.table import Grid
from reportgen.data.text import count_mentions
from reportgen.errors import Answer, Problem

_CONTINUED = re.compile(r"续上?表|\(续\)|continued", re.IGNORECASE)
_CAPTION = re.compile(r"(附?表|table) ?[\d一二三四五六七八九十]", re.IGNORECASE)
_MOST_GAPS = 200


def repeated_headers(grid: Grid, header: list[Row], body: Integers) -> Integers:
    """Pages, and files that were pasted together, repeat the header."""
    repeats = [_rows_like(grid, row, body) for row in header]
    return np.unique(np.concatenate(repeats))


def _rows_like(grid: Grid, row: Row, body: Integers) -> Integers:
    named = [(column, cell) for column, cell in zip(grid.columns, row, strict=True) if cell]
    if len(named) < 2 or is_number(named[0][1]):
        return body[:0]
    column, cell = min(named, key=lambda pair: (is_number(pair[1]), len(pair[0].words)))
    if cell not in column.words:
        return body[:0]
    same = column.rows_of([column.words.index(cell)])
    same = same[same >= body[0]]
    if not len(same):
        return same
    same = np.intersect1d(same, body)
    return same[np.array([other == row for other in grid.texts(same)], bool)]


def captions_over(grid: Grid, rows: Integers, body: Integers) -> Integers:
    """The titles and notes that stand just above these rows."""
    found = []
    for place in np.searchsorted(body, rows).tolist():
        above = body[max(place - 4, 1) : place].tolist()
        for at, row in reversed(list(zip(above, grid.texts(above), strict=True))):
            text = "".join(row)
            stands_apart = not grid.filled[at - 1] or (at - 1 in above[:-1] and ":" in text)
            is_caption = _CAPTION.match(text) or _CONTINUED.search(text) or stands_apart
            if sum(map(bool, row)) > 1 or not is_wordy(row) or not is_caption:
                break
            found.append(at)
    return np.array(found, np.intp)


def ask_about_second_table(
    grid: Grid, header: Integers, body: Integers, repeats: Integers, kept: Integers, directions: Directions
) -> Problem | None:
    """`body` still holds `repeats`, the rows that repeat the header."""
    starts = [*_repeats_that_start_anew(grid, body, repeats), *_other_starts(grid, body, repeats, kept)]
    if not starts:
        return None
    start = min(starts)
    captions = captions_over(grid, np.array([start]), body)
    first_end = int(body[body < min([start, *captions.tolist()])][-1])
    lower = body[body > first_end]
    columns = range(len(grid.columns))
    if grid.transposed:
        answers = [Answer(("data", "skip"), [*directions.skip, *grid.numbers(lower)], "若只分析前一张表")]
    else:
        ranges = {"若只分析上面的表": spell_range(grid, int(header[0]), first_end, columns)}
        if is_wordy(grid.texts([start])[0]) and start < body[-1]:
            ranges["若只分析下面的"] = spell_range(grid, start, int(body[-1]), columns)
        answers = [Answer(("data", "range"), cells, when) for when, cells in ranges.items()]
        if _mentions(grid, [start], directions) > _mentions(grid, header.tolist(), directions):
            answers.reverse()
    if start in repeats:
        between = grid.numbers(np.union1d(repeats, captions_over(grid, repeats, body)))
        answers.append(Answer(("data", "skip"), [*directions.skip, *between], "若它们是同一张表的几段"))
    else:
        kept_too = [*directions.keep, *grid.numbers([start])]
        answers.append(Answer(("data", "keep"), kept_too, "若其后各行也是观测"))
    return Problem("从这里起似乎是另一张表", grid.name([start]), answers=tuple(answers))


def _mentions(grid: Grid, rows: list[int], directions: Directions) -> int:
    return count_mentions([cell for row in grid.texts(rows) for cell in row], directions.mentioned)


def _repeats_that_start_anew(grid: Grid, body: Integers, repeats: Integers) -> list[int]:
    """A header repeats without doubt only in an unbroken list of different cases, or under 续表."""
    pages = [row for row in repeats.tolist() if row - 1 not in repeats and row > body[0]]
    for row in pages:
        captions = captions_over(grid, np.array([row]), body)
        if any(_CONTINUED.search("".join(cells)) for cells in grid.texts(captions)):
            continue
        stands_apart = len(captions) or not grid.filled[row - 1]
        if stands_apart or (row in pages[:3] and _names_recur(grid, body, repeats, row)):
            return [row]
    return []


def _names_recur(grid: Grid, body: Integers, repeats: Integers, row: int) -> bool:
    place = int(np.searchsorted(body, row))
    before = np.setdiff1d(body[max(place - 500, 0) : place], repeats).tolist()
    after = np.setdiff1d(body[place : place + 500], repeats).tolist()
    for column in grid.columns[:2]:
        earlier = column.texts(before)
        later = column.texts(after)
        are_names = len(set(earlier)) == len(earlier) > 1 and (column is grid.columns[0] or is_wordy(earlier))
        if are_names and 2 * len(set(earlier) & set(later)) > min(len(earlier), len(later)):
            return True
    return False


def _other_starts(grid: Grid, body: Integers, repeats: Integers, kept: Integers) -> list[int]:
    """Rows that look like another header, or that begin a block of another shape after a gap."""
    head = opening_rows(body)
    numeric = numeric_columns(grid, head)
    if not numeric:
        return []
    gaps = np.flatnonzero(np.diff(body) > 1) + 1
    gaps = gaps[~grid.filled[body[gaps] - 1]][:_MOST_GAPS].tolist()
    found = []
    for place, end in pairwise([*gaps, len(body)]):
        block = body[place : min(end, place + 20)].tolist()
        rows = grid.texts(block)
        lead = next((at for at, row in enumerate(rows) if sum(map(bool, row)) > 1), None)
        if (
            place < 2
            or lead is None
            or block[lead] in repeats
            or summary_word(next(filter(None, rows[lead])))
        ):
            continue
        is_captioned = lead > 0 and _CAPTION.match("".join(rows[0]))
        is_last = end == len(body) and len(gaps) <= 3
        if (
            is_captioned
            or _is_header(rows[lead], numeric, 1)
            or (is_last and _differs(rows[lead:], grid.texts(head), numeric))
        ):
            found.append(block[lead])
    # With no gap before it, a header must have a word over every column of numbers.
    if len(numeric) > 1:
        worded = min((grid.columns[at] for at in numeric), key=lambda column: len(column.word_rows))
        rows_worded = worded.word_rows[np.isnan(worded.numbers[worded.word_rows])]
        inner = rows_worded[(rows_worded > body[min(1, len(body) - 1)]) & (rows_worded < body[-1])]
        inner = np.intersect1d(inner[:_MOST_GAPS], body).tolist() if len(inner) else []
        found += [
            at
            for at, row in zip(inner, grid.texts(inner), strict=True)
            if at not in repeats and _is_header(row, numeric, len(numeric)) and (len(numeric) > 2 or all(row))
        ]
    return sorted(set(found) - set(kept.tolist()))


def _is_header(row: Row, numeric: list[int], least: int) -> bool:
    cells = [row[at] for at in numeric if not is_gap(row[at])]
    words = {cell for cell in cells if not re.match(r"[-+<>≤≥=(¥$]*[.\d#]", cell)}
    years = len(set(cells)) > 1 and all(is_year(cell.removesuffix("年")) for cell in cells)
    return years or (len(words) >= least and len(words) == len(cells))


def _differs(rows: list[Row], head: list[Row], numeric: list[int]) -> bool:
    """Whether the rows have numbers, but none in a column that the table always fills."""
    always = [at for at in numeric if all(row[at] for row in head)]
    has_numbers = any(is_number(cell) for row in rows for cell in row)
    return has_numbers and any(not any(row[at] for row in rows) for at in always)


def ask_about_neighbour(
    grid: Grid, names: list[str], header: Integers, body: Integers, directions: Directions
) -> Problem | None:
    """Tables side by side matter only where a name that the spec uses is in several."""
    twice = [name for name in dict.fromkeys(names) if directions.mentions(name) and names.count(name) > 1]
    first = next(filter(None, names), None)
    starts = [at for at, name in enumerate(names) if name == first]
    if not twice or len(starts) < 2 or grid.transposed:
        return None
    answers = tuple(
        Answer(
            ("data", "range"),
            spell_range(grid, int(header[0]), int(body[-1]), range(start, end)),
            f"若只分析左起第{number}张",
        )
        for number, (start, end) in enumerate(pairwise([*starts, len(names)][:5]), 1)
    )
    message = f"似乎有{len(starts)}张表左右并排，“{twice[0]}”列不止一个"
    return Problem(message, hint="若它们是同一张表的几栏，请在数据中把它们上下接起来。", answers=answers)
