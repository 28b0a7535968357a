"""The quick way through a long text file: regular blocks of lines go to pandas' C parser."""

import io
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from reportgen.arrays import Floats, Integers, Mask

_CELLS_AT_ONCE = 500_000


@dataclass(frozen=True)
class Pattern:
    """What the file's records have been like so far."""

    delimiter: str
    width: int
    wordy: frozenset[int]  # the columns with text
    gap: str  # a spelling of missing among the numbers
    grouped: frozenset[int]  # the columns that have shown a number like 1,234


@dataclass(frozen=True)
class Block:
    columns: list[Floats | list[str]]
    gap: str  # what each NaN was read from
    ungrouped: frozenset[int]  # the columns whose numbers lost such commas


def parse_regular(text: str, pattern: Pattern) -> Block | None:
    """The block's cells, if each of its lines is one record of the usual width."""
    data = text.encode()
    codes = np.frombuffer(data, np.uint8)
    ends, breaks = codes == ord("\n"), codes == ord(pattern.delimiter)
    if b'"' in data:
        is_quoted = np.bitwise_xor.accumulate(codes == ord('"'))
        if (ends & is_quoted).any():
            return None
        breaks &= ~is_quoted
    lines = int(np.count_nonzero(ends))
    # pandas rejects a line that is too long, so the right total means that none is too short.
    if np.count_nonzero(breaks) != lines * (pattern.width - 1):
        return None
    separators = ends | breaks

    def columns_at(places: Integers) -> Integers:
        return np.searchsorted(np.flatnonzero(separators), places) % pattern.width if len(places) else places

    wordy = pattern.wordy | _as_set(columns_at(_padded_codes(codes, separators)))
    commas = np.flatnonzero((codes == ord(",")) & ~breaks) if pattern.grouped else np.empty(0, np.intp)
    comma_columns = columns_at(commas)
    ungrouped = _as_set(comma_columns)
    if ungrouped:
        wordy |= (ungrouped - pattern.grouped) | _as_set(
            comma_columns[~_part_thousands(codes, separators, commas)]
        )
    # NaN can stand for one spelling only, and blank cells come first.
    gap = pattern.gap
    if gap:
        blanks = np.flatnonzero(np.diff(np.flatnonzero(separators), prepend=-1) == 1)
        gap = gap if wordy.issuperset(np.unique(blanks % pattern.width).tolist()) else ""

    def parse(wordy: frozenset[int]) -> list[Any]:
        gaps: Any = {at: [gap] for at in range(pattern.width) if at not in wordy}
        # With `thousands`, pandas would drop a comma wherever it stood, and would no longer round exactly.
        dropped = commas[~np.isin(comma_columns, list(wordy))]
        frame = pd.read_csv(
            io.BytesIO(np.delete(codes, dropped).data if len(dropped) else data),
            sep=pattern.delimiter,
            header=None,
            dtype=dict.fromkeys(wordy, object),
            na_values=gaps,
            keep_default_na=False,
            skipinitialspace=b" " in data,  # it slows the parser
            low_memory=False,
        )
        if frame.shape != (lines, pattern.width):
            raise ValueError("pandas sees other records than we counted")
        return [series.tolist() if at in wordy else series.to_numpy() for at, series in frame.items()]

    try:
        columns = parse(wordy)
        if odd := {at for at, cells in enumerate(columns) if at not in wordy and not _is_plain(cells)}:
            columns = parse(wordy | odd)
    except (ValueError, OverflowError):
        return None
    return Block(
        [cells if isinstance(cells, list) else np.asarray(cells, float) for cells in columns], gap, ungrouped
    )


def _as_set(columns: Integers) -> frozenset[int]:
    return frozenset(np.flatnonzero(np.bincount(columns)).tolist())


def _padded_codes(codes: Any, separators: Mask) -> Integers:
    """Where a code such as 0101 begins, which pandas would read as 101."""
    starts = (codes[:-1] == ord("0")) & _are_digits(codes[1:])
    starts[1:] &= separators[:-2] | (codes[:-2] == ord('"'))
    return np.flatnonzero(starts)


def _part_thousands(codes: Any, separators: Mask, commas: Integers) -> Mask:
    """Whether three digits follow each comma, and a number's first digits or another three precede it."""

    def at(offset: int, values: Any = codes) -> Any:
        return values.take(commas + offset, mode="wrap")  # the block ends with a separator

    is_digit = _are_digits(codes)
    good = at(1, is_digit) & at(2, is_digit) & at(3, is_digit) & ~at(4, is_digit)
    opens = separators | (codes == ord('"')) | (codes == ord(" "))
    opens |= np.roll(opens, 1) & (codes == ord("-"))
    is_first = is_digit & (codes != ord("0")) & np.roll(opens, 1)
    two = at(-1, is_digit) & at(-2, is_digit)
    leads = at(-1, is_first) | (two & (at(-2, is_first) | at(-3, is_first)))
    return good & (leads | (two & at(-3, is_digit) & (at(-4) == ord(",")) & ~at(-4, separators)))


def _are_digits(codes: Any) -> Mask:
    return codes - np.uint8(ord("0")) < 10


def _is_plain(cells: Any) -> bool:
    """Infinities and long IDs must keep their spelling."""
    return cells.dtype.kind in "if" and not (np.abs(cells) >= 1e15).any()


def count_distinct(path: Path, encoding: str, delimiter: str, columns: list[int], enough: int) -> int:
    """At least how many different cells these columns hold, counted until there are more than `enough`."""
    hashes: dict[int, list[Any]] = {at: [] for at in columns}
    count = 0  # at most
    # A file that pandas cannot read is still counted as it is stored.
    with (
        suppress(ValueError),
        pd.read_csv(
            path,
            encoding=encoding,
            compression=None,
            sep=delimiter,
            header=None,
            names=range(max(columns, default=0) + 1),
            usecols=columns,
            dtype=object,
            na_filter=False,
            skipinitialspace=True,
            chunksize=_CELLS_AT_ONCE // max(len(columns), 1),
        ) as frames,
    ):
        for frame in frames:
            for at, parts in hashes.items():
                parts.append(np.fromiter(map(hash, frame[at].tolist()), np.int64))
            count += frame.size
            if count > 1.05 * enough:
                hashes = {at: [_distinct(parts)] for at, parts in hashes.items()}
                if (count := sum(len(parts[0]) for parts in hashes.values())) > enough:
                    return count
    return sum(len(_distinct(parts)) for parts in hashes.values() if parts)


def _distinct(parts: list[Any]) -> Any:
    ordered = np.sort(np.concatenate(parts))  # several times quicker than np.unique, which hashes again
    return ordered[np.r_[True, ordered[1:] != ordered[:-1]]]
