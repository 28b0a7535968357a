"""CSV and other delimited text, to a grid.

The csv module defines how a file is read. In a long file, a block of regular lines goes through
pandas' C parser instead, which gives the same cells several times faster.
"""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import numpy as np

from reportgen.arrays import Integers
from reportgen.data import limits
from reportgen.data.column import ColumnBuilder, are_plain, plain_numbers
from reportgen.data.readers.encoding import text_encoding, undecodable
from reportgen.data.spelling import GROUPED, NUMERIC_GAPS, PLAIN, is_number
from reportgen.data.table import Grid
from reportgen.errors import Answer, InputError, Problem, refuse

if TYPE_CHECKING:
    from concurrent.futures import Future

    from reportgen.data.readers.blocks import Block

HEAD_CHARACTERS = 100_000
BLOCK_CHARACTERS = 2_000_000  # a larger block's arrays would be mapped afresh each time
MANY_CELLS = 500_000  # fewer do not repay importing pandas
_WIDE = 3000  # columns; beyond this, pandas spends more on each column of a block than it saves
_THREADS = 2
_LATEST = 50  # cells
_ABREAST = 200  # columns that are stored together

_DELIMITERS = {
    "comma": (",", "逗号"),
    "semicolon": (";", "分号"),
    "tab": ("\t", "制表符"),
    "bar": ("|", "竖线"),
    "space": (" ", "空格"),
}
_GUARD_SIGNS = re.compile(r"""=\"|['`]-?[0-9]""")


def read_delimited(path: Path, encoding: str | None, delimiter: str | None) -> Grid:
    sample, lines = _survey(path)
    try:
        with path.open(encoding=text_encoding(sample, encoding)) as stream:
            head = _read_block(stream, HEAD_CHARACTERS)
            reader = _Reader(_DELIMITERS[delimiter][0] if delimiter else _find_delimiter(head, path), lines)
            size = BLOCK_CHARACTERS * min(1 + len(head.partition("\n")[0]) // 2000, 4)  # for long lines
            blocks = iter(lambda: _unguarded(_read_block(stream, size), reader.delimiter), "")
            reader.add_records(_unguarded(head, reader.delimiter), blocks, verbatim=True)
            if lines * reader.width > MANY_CELLS and reader.width < _WIDE:
                _read_quickly(reader, blocks, partial(_check_texts, path, stream.encoding, reader))
            for block in blocks:
                reader.add_records(block, blocks)
    except UnicodeError:
        raise undecodable(encoding) from None
    return reader.grid()


def _read_quickly(reader: "_Reader", blocks: Iterator[str], check_texts: Callable[[], None]) -> None:
    from concurrent.futures import ThreadPoolExecutor

    from reportgen.data.readers.blocks import Pattern, parse_regular

    # pandas releases the interpreter lock, so the next blocks are parsed while one is stored.
    with ThreadPoolExecutor(_THREADS) as pool:
        ahead: deque[tuple[str, Future[Block | None]]] = deque()

        def unparsed() -> Iterator[str]:
            while ahead:
                yield ahead.popleft()[0]

        is_counted = False
        while True:
            wordy = frozenset(reader.wordy | reader.coded)
            pattern = Pattern(reader.delimiter, reader.width, wordy, reader.gap, frozenset(reader.grouped))
            for text in islice(blocks, _THREADS + 1 - len(ahead)):
                ahead.append((text, pool.submit(parse_regular, text, pattern)))
            if not ahead:
                return
            text, parsed = ahead.popleft()
            if block := parsed.result():
                reader.add_block(block)
            else:
                reader.add_records(text, chain(unparsed(), blocks))
            if (
                not is_counted
                and reader.word_count * reader.expected_lines > limits.DISTINCT_TEXTS * reader.rows
            ):
                is_counted = True
                check_texts()


def _check_texts(path: Path, encoding: str, reader: "_Reader") -> None:
    """For a file that is heading past the limit, since texts are much quicker to count than to store."""
    from reportgen.data.readers.blocks import count_distinct

    varied = [at for at, builder in enumerate(reader.builders) if 10 * len(builder.words) > reader.rows]
    columns = [at for at in varied if at not in reader.grouped]
    limits.check_texts(count_distinct(path, encoding, reader.delimiter, columns, limits.DISTINCT_TEXTS))


def _survey(path: Path) -> tuple[bytes, int]:
    """The first lines that are more than ASCII, and the number of lines."""
    sample, lines = b"", 0
    with path.open("rb") as stream:
        while chunk := stream.read(HEAD_CHARACTERS):
            rest = stream.readline(limits.LINE_BYTES)
            if len(rest) == limits.LINE_BYTES and b"\r" not in rest:
                limits.check_size(len(rest) + 1, limits.LINE_BYTES, "文件中一行的长度")
            chunk += rest
            ending = ord("\n" if b"\n" in chunk else "\r")
            lines += int(np.count_nonzero(np.frombuffer(chunk, np.uint8) == ending))
            limits.check_grid(lines, 1)
            if sample.isascii():
                sample = chunk
    return sample, lines


def _read_block(stream: TextIO, size: int) -> str:
    block = (stream.read(size) + stream.readline()).removeprefix("\ufeff")
    if "\0" in block:
        raise refuse(
            "文件中有文本不应有的空字符：它不是文本表格，或已损坏，或是不带字节序标记的 UTF-16",
            "另存为 xlsx 或“CSV UTF-8”；若是 UTF-16，在 data 下写 encoding: utf-16-le。",
        )
    return block if not block or block.endswith("\n") else block + "\n"


def _unguarded(block: str, delimiter: str) -> str:
    """Less what exports add to keep a cell as text in Excel: ="0101", the same in quotes, '0101, `0101."""
    if not any(sign in block for sign in "='`") or not _GUARD_SIGNS.search(block):
        return block
    border = rf"{re.escape(delimiter)}\n"
    guarded = rf'''="([^"\n]*)"|"=""([^"\n]*)"""|['`](-?[0-9][^{border}'`"\t]*)'''
    cell = rf"""(?<![^{border}])(?:(?:{guarded})(?=\t*[{border}])|"(?:[^"]|"")*+")"""
    return re.sub(cell, lambda match: f'"{match[match.lastindex]}"' if match.lastindex else match[0], block)


def _find_delimiter(head: str, path: Path) -> str:
    import clevercsv

    sample = "".join(head[:30_000].lstrip("\n").splitlines(keepends=True)[:100])
    if "\t," in sample or ",\t" in sample:  # these tabs guard cells, and separate nothing
        sample = re.sub(r"(?m)\t+(?=,|$)|(?:^|(?<=,))\t+", "", sample)
    allows_spaces = path.suffix.lower() in (".txt", ".dat", ".prn")
    marks = [mark for mark, _ in _DELIMITERS.values() if mark != " " or allows_spaces]
    dialect = clevercsv.Detector().detect(sample, delimiters=marks)
    if dialect is None:
        lines = sample.splitlines()
        shares = {name: sum(mark in line for line in lines) for name, (mark, _) in _DELIMITERS.items()}
        likely = sorted(_DELIMITERS, key=shares.__getitem__, reverse=True)[:2]
        answers = tuple(
            Answer(("data", "delimiter"), name, f"若以{_DELIMITERS[name][1]}分隔") for name in likely
        )
        raise InputError(Problem("看不出各列之间用什么分隔", answers=answers))
    return dialect.delimiter or ","  # a file of one column has none


class _Reader:
    def __init__(self, delimiter: str, expected_lines: int) -> None:
        self.delimiter = delimiter
        self.expected_lines = expected_lines
        self.builders: list[ColumnBuilder] = []
        self.row_numbers: list[Integers] = []
        self.widths: list[Integers] = []
        self.rows = self.lines = 0
        # What the latest records were like, for the next block.
        self.width = 0
        self.wordy: set[int] = set()
        self.gap = ""
        self.grouped: set[int] = set()  # columns of numbers with commas between their thousands
        self.coded: set[int] = set()  # columns in which 1.1 and 1.10 are both found

    def add_records(self, block: str, rest: Iterator[str], *, verbatim: bool = False) -> None:
        """Read the block, and the next too if a quoted cell runs on into it."""
        count = 0

        def lines() -> Iterator[str]:
            nonlocal count
            for text in chain([block], rest):
                count += text.count("\n")
                if self.delimiter != "\t":  # a tab after the closing quote is one more guard
                    text = text.replace('"\t', '"')
                for line in text.split("\n")[:-1]:
                    yield (line.rstrip(" ") if self.delimiter == " " else line) + "\n"

        parser = csv.reader(lines(), delimiter=self.delimiter, skipinitialspace=True, strict=True)
        records, starts = [], []
        while (done := parser.line_num) < count or (block and not done):
            starts.append(self.lines + done + 1)
            try:
                records.append(next(parser))
            except csv.Error:
                raise _bad_quote(starts[-1]) from None
            if parser.line_num > done + 1 and self._swallows_rows(records[-1]):
                raise _bad_quote(starts[-1])
        if not records:
            return
        widths = np.array([len(record) for record in records])
        self._make_room(len(records), int(widths.max()))
        self.width = int(np.bincount(widths).argmax())
        self.wordy = set()
        for start in range(0, widths.max(), _ABREAST):
            parts = [record[start : start + _ABREAST] for record in records]
            if verbatim or not self._add_numbers(start, parts):
                self._add_columns(start, parts, verbatim=verbatim)
        self._advance(np.array(starts), widths, parser.line_num)

    def _add_numbers(self, start: int, rows: list[list[str]]) -> bool:
        """Stores the cells if all are plain. Row by row, they are read in half the time."""
        width = max(map(len, rows))
        if min(map(len, rows)) < width or not self.coded.isdisjoint(range(start, start + width)):
            return False
        if (numbers := plain_numbers(list(chain.from_iterable(rows)))) is None:
            return False
        for at, column in enumerate(numbers.reshape(len(rows), width).T, start):
            self.builders[at].add_numbers(column)
        return True

    def _add_columns(self, start: int, rows: list[list[str]], *, verbatim: bool) -> None:
        for at, cells in enumerate(zip_longest(*rows, fillvalue=""), start):
            if verbatim and len(cells) > 1 and _spells_one_number_twice(cells):
                self.coded.add(at)
            self.builders[at].add_texts(cells, verbatim=verbatim or at in self.coded)
            self._learn(at, cells[max(len(cells) // 2, len(cells) - _LATEST) :])  # past a header

    def _learn(self, at: int, cells: Sequence[str]) -> None:
        """What a column's latest cells say of the next block."""
        if are_plain(cells):
            return
        for word in dict.fromkeys(cell.strip() for cell in cells):
            if word.casefold() in NUMERIC_GAPS:
                self.gap = word
            elif GROUPED.fullmatch(word) and self.delimiter != ";":  # there, 1,234 is as likely a decimal
                self.grouped.add(at)
            elif word and not PLAIN.fullmatch(word):
                self.wordy.add(at)

    def _swallows_rows(self, record: list[str]) -> bool:
        """Whether two stray quotes have made one cell of what were rows of data."""
        # Quotes in different columns would leave a record of the wrong width, which is found later.
        suspects = (
            re.split(f"[\n{self.delimiter}]", cell)
            for cell in record
            if 0 < cell.count(self.delimiter) == cell.count("\n") * (len(record) - 1)
        )
        return any(len(part) > len(record) and any(map(is_number, part)) for part in suspects)

    def add_block(self, block: "Block") -> None:
        count = len(block.columns[0])
        self._make_room(count, len(block.columns))
        for at, (builder, cells) in enumerate(zip(self.builders, block.columns, strict=False)):
            if isinstance(cells, list):
                builder.add_texts(cells, verbatim=at in self.coded)
                if at not in self.wordy:
                    self._learn(at, list(islice(reversed(builder.words), _LATEST)))
            else:
                builder.add_numbers(cells, block.gap)
                builder.ungrouped |= at in block.ungrouped
        self._advance(np.arange(count) + self.lines + 1, np.full(count, len(block.columns)), count)

    def _make_room(self, rows: int, width: int) -> None:
        limits.check_grid(max(self.rows + rows, self.expected_lines), max(width, len(self.builders)))
        while len(self.builders) < width:
            self.builders.append(ColumnBuilder(self.expected_lines + 1))
            self.builders[-1].pad(self.rows)

    def _advance(self, row_numbers: Integers, widths: Integers, lines: int) -> None:
        self.row_numbers.append(row_numbers)
        self.widths.append(widths)
        self.rows += len(widths)
        self.lines += lines
        for builder in self.builders:
            builder.pad(self.rows)
        limits.check_texts(self.word_count)

    @property
    def word_count(self) -> int:
        return sum(len(builder.words) for builder in self.builders)

    def grid(self) -> Grid:
        none = np.empty(0, np.intp)
        columns = [builder.build() for builder in self.builders]
        row_numbers, widths = (np.concatenate([none, *parts]) for parts in (self.row_numbers, self.widths))
        return Grid(columns, row_numbers, widths, self.delimiter)


def _spells_one_number_twice(cells: tuple[str, ...]) -> bool:
    spellings = set(filter(PLAIN.fullmatch, set(cells)))
    numbers = [float(spelling) for spelling in spellings if float(spelling)]  # −0.0 is no code
    return len(set(numbers)) < len(numbers)


def _bad_quote(line: int) -> InputError:
    return refuse(
        '双引号（"）没有配对，或一个单元格长得出奇，无法确定这一行到哪里结束',
        "删去多余的引号，或改用 xlsx 文件；若这是最后一行，文件可能不完整。",
        place=f"第{line}行",
    )
