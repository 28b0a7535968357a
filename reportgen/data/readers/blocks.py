"""The quick way through a long text file: regular blocks of lines go to pandas' C parser."""

import io
import re
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from reportgen.arrays import Floats, Mask

_QUOTED = re.compile(rb'"[^"\n]*"')
_QUOTED_PADDED = re.compile(rb'"0[0-9]+"(?!")')


@dataclass(frozen=True)
class Pattern:
    """What the file's records have been like so far."""

    delimiter: str
    width: int
    wordy: frozenset[int]  # the columns with text
    gap: str  # a spelling of missing among the numbers


@dataclass(frozen=True)
class Block:
    columns: list[Floats | list[str]]
    gap: str  # what each NaN was read from


def parse_regular(text: str, pattern: Pattern) -> Block | None:
    """The block's cells, if each of its lines is one record of the usual width."""
    data = text.encode()
    bare = _QUOTED.sub(b"x", _QUOTED_PADDED.sub(b"00", data)) if b'"' in data else data
    codes = np.frombuffer(bare, np.uint8)
    ends, breaks = codes == ord("\n"), codes == ord(pattern.delimiter)
    lines = int(np.count_nonzero(ends))
    # pandas rejects a line that is too long, so the right total means that none is too short.
    if b'"' in bare or np.count_nonzero(breaks) != lines * (pattern.width - 1):
        return None
    wordy = pattern.wordy | _padded_columns(codes, ends | breaks, pattern.width)
    # NaN can stand for one spelling only, and blank cells come first.
    gap = pattern.gap
    if gap:
        blanks = np.flatnonzero(np.diff(np.flatnonzero(ends | breaks), prepend=-1) == 1)
        gap = gap if wordy.issuperset(np.unique(blanks % pattern.width).tolist()) else ""

    def parse(wordy: frozenset[int]) -> list[Any]:
        gaps: Any = {at: [gap] for at in range(pattern.width) if at not in wordy}
        frame = pd.read_csv(
            io.BytesIO(data),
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
    return Block([cells if isinstance(cells, list) else np.asarray(cells, float) for cells in columns], gap)


def _padded_columns(codes: Any, separators: Mask, width: int) -> set[int]:
    """The columns with a code such as 0101, which pandas would read as 101."""
    starts = (codes[:-1] == ord("0")) & (codes[1:] - np.uint8(ord("0")) < 10)
    starts[1:] &= separators[:-2]
    if not starts.any():
        return set()
    cells = np.searchsorted(np.flatnonzero(separators), np.flatnonzero(starts))
    return set(np.unique(cells % width).tolist())


def _is_plain(cells: Any) -> bool:
    """Infinities and long IDs must keep their spelling."""
    return cells.dtype.kind in "if" and not (np.abs(cells) >= 1e15).any()
