"""From all the rows of a sheet or text file to its table."""

from dataclasses import dataclass, replace

import numpy as np

from reportgen.arrays import Integers
from reportgen.data import limits
from reportgen.data.directions import Directions
from reportgen.data.excerpt import Row
from reportgen.data.finding import other_tables, region
from reportgen.data.finding.cases import Body, find_cases, row_numbers_in
from reportgen.data.finding.cells import numeric_columns
from reportgen.data.finding.header import find_header
from reportgen.data.finding.names import Heading, name_columns
from reportgen.data.finding.notes import find_notes
from reportgen.data.finding.words import plain_label
from reportgen.data.spelling import split_unit
from reportgen.data.table import Grid, SetAside, Table, column_name
from reportgen.data.text import fold
from reportgen.errors import InputError, refuse

_HEAD = 60


@dataclass(frozen=True, eq=False)
class _Head:
    """A grid's rows that are not blank or skipped, in their three parts."""

    titles: Integers
    rows: Integers
    body: Integers
    headings: list[Heading]
    cells: list[Row]  # of `rows`

    @property
    def names(self) -> Row:
        return [heading.name for heading in self.headings]


def cut_table(grid: Grid, directions: Directions) -> Table:
    if not grid.filled.any():
        raise refuse("文件中没有数据", "请检查是否选对了文件，以及文件是否已经保存。")
    grid, directions, outside = _frame(grid, directions)
    head = _find_head(grid, directions)
    if not len(head.body):
        raise refuse("列名下面没有数据", "第一行应是列名，其后每行一个观测；请检查文件是否完整。")
    skipped = _numbered(grid, directions.skip, "skip")
    kept = _numbered(grid, directions.keep, "keep")
    repeats = _without(other_tables.repeated_headers(grid, head.cells, head.body), kept)
    notes = _without(np.array(find_notes(grid, head.body), np.intp), np.r_[kept, repeats])
    labels = {plain_label(fold(str(entry))) for entry in (*directions.keep, *directions.skip)}
    is_listed = [not labels.isdisjoint(map(plain_label, row)) for row in grid.texts(notes)]
    notes = notes[~np.array(is_listed, bool)]
    body = _without(head.body, notes)
    if not directions.every_row and (
        question := other_tables.ask_about_neighbour(grid, head.names, head.rows, body, directions)
        or other_tables.ask_about_second_table(grid, head.rows, body, repeats, kept, directions)
    ):
        raise InputError(question)
    captions = _without(other_tables.captions_over(grid, repeats, body), kept)
    body = _without(body, np.r_[repeats, captions])
    if not len(body):
        raise _nothing_left()
    # Skipped rows come back for a moment, to be checked against the totals that include them.
    skipped_cases = skipped[skipped > head.rows[-1]]
    body = np.union1d(body, skipped_cases) if len(skipped_cases) else body

    columns = [column.take(body) for column in grid.columns]
    numbers = grid.row_numbers[body]
    after_gap = ~grid.filled[body - 1]
    after_gap[:1] = False
    hidden = np.isin(numbers, list(grid.hidden_rows))
    others = find_cases(Body(columns, numbers, after_gap, hidden, grid.transposed), directions)
    cases = _cases(len(body), others)
    limits.check_shape(len(cases), len(columns))
    _check_widths(grid, head, body[cases])

    names = []
    named_columns = []
    for at, (heading, column) in enumerate(zip(head.headings, columns, strict=True)):
        column = column.take(cases) if len(cases) < len(body) else column
        if heading.label or heading.unit:
            column = replace(column, label=heading.label, unit=heading.unit)
        if heading.name or column.filled().any():
            names.append(column_name(heading.name, at + grid.first_column - 1))
            named_columns.append(column)
    aside = {
        "title": np.r_[head.titles, captions],
        "header": np.r_[head.rows[1:], repeats],
        "blank": np.flatnonzero(~grid.filled[: head.body[-1]]),
        **{reason: body[rows] for reason, rows in others.items()},
        "footer": notes,
    }
    aside["skip"] = np.union1d(aside["skip"], skipped)
    return Table(
        tuple(names),
        tuple(named_columns),
        numbers[cases],
        (*outside, *region.set_aside(grid, **aside)),
        delimiter=grid.delimiter,
        transposed=grid.transposed,
    )


def cut_cases(table: Table, directions: Directions) -> Table:
    """For a source that has its names apart from its rows."""
    grid = Grid(list(table.columns), table.row_numbers)
    if beyond := [number for number in row_numbers_in(directions.skip) if number > len(table.row_numbers)]:
        raise _no_such_row("skip", beyond[0])
    none = np.zeros(len(table.row_numbers), bool)
    others = find_cases(Body(grid.columns, table.row_numbers, none, none), directions)
    cases = _cases(len(none), others)
    headings = name_columns([list(table.names)], [{}], directions)
    columns = [
        replace(
            column.take(cases) if len(cases) < len(none) else column,
            label=column.label or heading.label,
            unit=heading.unit,
        )
        for column, heading in zip(table.columns, headings, strict=True)
    ]
    names = tuple(heading.name for heading in headings)
    return Table(names, tuple(columns), table.row_numbers[cases], tuple(region.set_aside(grid, **others)))


def preview(grid: Grid, directions: Directions) -> tuple[int, int]:
    """How many of the spec's names the grid has, across or down; and how many columns are named."""
    try:
        grid, directions, _ = _frame(grid, directions)
        down = region.mentions_down(grid.excerpt(np.flatnonzero(grid.filled)[:_HEAD]), directions)
        head = _find_head(grid, replace(directions, transpose=False))
    except InputError:
        return 0, 0
    if not len(head.body):
        return 0, 0
    across = sum(
        any(map(directions.mentions, (heading.name, heading.label, split_unit(heading.name)[0])))
        for heading in set(head.headings)
    )
    # A sheet that lists the variables must not win over the one that holds them.
    return across or min(down, 1), sum(map(bool, head.names))


def _frame(grid: Grid, directions: Directions) -> tuple[Grid, Directions, list[SetAside]]:
    """The grid after `range` and `transpose`, with what is left to do and what that has set aside."""
    outside: list[SetAside] = []
    if directions.range is not None:
        grid, outside = region.crop(grid, directions.range)
    if directions.transpose:
        grid, margins = region.transpose(grid, directions.header_row)
        return grid, replace(directions, header_row=None), outside + margins
    return grid, directions, outside


def _find_head(grid: Grid, directions: Directions) -> _Head:
    written = np.flatnonzero(grid.filled)
    if numbers := row_numbers_in(directions.skip):
        written = written[~np.isin(grid.row_numbers[written], numbers)]
    if not len(written):
        raise _nothing_left()
    start = 0 if directions.header_row is None else _locate(grid, written, directions.header_row)
    first = written[start : start + _HEAD]
    rows = grid.excerpt(first)
    places = {number: at for at, number in enumerate(grid.numbers(first))}
    spans: list[dict[int, int]] = [{} for _ in first]
    for (number, column), width in grid.spans.items():
        if number in places:
            spans[places[number]][column - grid.first_column] = width
    try:
        header = find_header(
            rows,
            numeric_columns(grid, first[len(first) // 2 :]),
            directions,
            cases={places[number] for number in row_numbers_in(directions.keep) if number in places},
            merged={at for at, merged in enumerate(spans) if merged and min(merged) > 0},
        )
    except InputError:
        region.ask_about_transposing(rows, [], directions)
        raise
    headings = name_columns(
        [rows[at] for at in header.levels], [spans[at] for at in header.levels], directions
    )
    headings = [
        replace(heading, unit=unit) if unit else heading
        for heading, unit in zip(headings, header.units, strict=True)
    ]
    head = _Head(
        titles=written[: start + header.top],
        rows=first[header.top : header.end],
        body=written[start + header.end :],
        headings=headings,
        cells=[rows[at] for at in range(header.top, header.end)],
    )
    region.ask_about_transposing(rows, head.names, directions)
    return head


def _numbered(grid: Grid, entries: tuple[str, ...], key: str) -> Integers:
    numbers = row_numbers_in(entries)
    if beyond := [number for number in numbers if number > grid.row_numbers[-1]]:
        raise _no_such_row(key, beyond[0])
    return np.flatnonzero(np.isin(grid.row_numbers, numbers) & grid.filled)


def _no_such_row(key: str, number: int) -> InputError:
    hint = f"{key} 中的整数是行号。要按年份、编号等取舍，请用 filter。"
    return refuse(f"{key} 中的行号{number}超出了表格", hint, quote=str(number))


def _without(rows: Integers, others: Integers) -> Integers:
    return rows[~np.isin(rows, others)] if len(others) else rows


def _cases(count: int, others: dict[str, Integers]) -> Integers:
    cases = _without(np.arange(count), np.concatenate(list(others.values())))
    if not len(cases):
        raise _nothing_left()
    return cases


def _nothing_left() -> InputError:
    return refuse("除去不是观测的行以后，没有剩下数据", "请核对文件，以及 data 下的 skip、hidden 和 range。")


def _locate(grid: Grid, written: Integers, header_row: int) -> int:
    found = np.flatnonzero(grid.row_numbers[written] == header_row)
    if not len(found):
        raise refuse(
            f"header_row 指定的第{header_row}行没有内容",
            "行号从1数起，空行也算在内；也可以删去 header_row，让程序自己寻找列名。",
            quote="header_row",
        )
    return int(found[0])


def _check_widths(grid: Grid, head: _Head, body: Integers) -> None:
    """In a text file, a cell too many or too few moves every value after it to the wrong column."""
    if grid.widths is None:
        return
    header_at = head.rows[grid.widths[head.rows].argmax()]
    widths = grid.widths[body]
    expected = int(grid.widths[header_at])
    named = max((at for at, name in enumerate(head.names) if name), default=0) + 1
    usual = int(np.bincount(widths).argmax())
    # A row may leave out the last columns if they are mostly blank anyway, as remarks are.
    needed = named
    while needed > 1 and 2 * grid.columns[needed - 1].filled()[body].sum() < len(body):
        needed -= 1
    short = widths < needed
    long = widths > max(expected, usual)
    for column in grid.columns[expected:]:
        long |= column.filled()[body]
    if not (wrong := np.flatnonzero(short | long)).size:
        return
    hint = (
        "缺失的值也要留出位置（连写两个分隔符）；若是最后一行，文件可能不完整。"
        if short[wrong[0]]
        else "含有分隔符的内容（如 1,234）要加双引号，每一列都要有列名；列名的位置可用 header_row 指定。"
    )
    raise refuse(
        f"这一行有{widths[wrong[0]]}个单元格，而第{grid.row_numbers[header_at]}行的列名有{expected}个，无法对应",
        hint,
        place=grid.name(body[wrong]),
    )
