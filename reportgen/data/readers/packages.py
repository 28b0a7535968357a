"""The data files of SPSS, Stata and SAS, to a table."""

import re
import struct
from codecs import getincrementaldecoder
from collections.abc import Callable, Iterable
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from statistics import mode
from typing import Any, Literal

import numpy as np

from reportgen.data import limits
from reportgen.data.column import Column, column_of_numbers, column_of_objects, spell_cell
from reportgen.data.directions import Directions
from reportgen.data.readers.dates import with_dates
from reportgen.data.readers.encoding import check_encoding, guess_encoding
from reportgen.data.readers.precision import as_typed, from_single, from_truncated
from reportgen.data.table import Table, table_of_cases
from reportgen.data.text import one_line
from reportgen.errors import Answer, InputError, Problem, refuse

Package = Literal["SPSS", "Stata", "SAS"]
_BYTES_AS_TEXT = "iso-8859-1"
# What Chinese installations wrote into their files whatever the text was in.
_WESTERN = ("windows-1252", "cp1252", "iso-8859-1", "latin1", "us-ascii", "ascii")
_WEIGHTED = "这个文件保存时已{by}加权（SPSS 的“个案加权”），须写明是否沿用"
_VOTERS = 40
_QUICK_CELLS = 2_000_000
_LEADING_COLUMNS = 30  # they tell which rows are cases


def read_package(path: Path, package: Package, directions: Directions) -> Table:
    codec = check_encoding(directions.encoding) if directions.encoding else None
    try:
        table = (
            _read_sas(path, codec) if package == "SAS" else _read_labelled(path, package, codec, directions)
        )
    except (InputError, MemoryError, PermissionError):
        raise
    except Exception as error:  # the readers raise whatever a damaged file leads them to
        raise _unreadable(package, error, directions) from None
    if not len(table.row_numbers):
        raise refuse("文件中没有数据", "请检查是否选对了文件。")
    return table


def _unreadable(package: Package, error: Exception, directions: Directions) -> InputError:
    if not isinstance(error, UnicodeError) and "convert string" not in str(error):
        return refuse(
            f"无法作为 {package} 数据文件读取：文件不完整或已损坏", f"重新复制一份，或在 {package} 中另存。"
        )
    if directions.encoding:
        return refuse(
            f"文件中有不符合 {directions.encoding} 编码的内容", "删去 encoding，或改写为它真正的编码。"
        )
    answer = Answer(("data", "encoding"), "gbk", "若它来自旧版的中文软件")
    return InputError(Problem("文件中的文字不符合它所声明的编码", answers=(answer,)))


def _encoding(declared: str | None, texts: Callable[[], Iterable[object]]) -> str:
    """`texts` gives some of the file's text, a character for each byte."""
    if declared and declared.lower() not in _WESTERN:
        return check_encoding(declared)
    # Each text has a vote, since one that was cut inside a character fits no Chinese encoding.
    voters = list(dict.fromkeys(text for text in texts() if isinstance(text, str) and not text.isascii()))
    among = ("utf-8", "gb18030", "cp1252")
    votes = [guess_encoding(text.encode(_BYTES_AS_TEXT), among) or "gb18030" for text in voters[:_VOTERS]]
    return mode(votes) if votes else "gb18030"


def _read_labelled(path: Path, package: Package, codec: str | None, directions: Directions) -> Table:
    import pyreadstat

    def read(encoding: str | None, **options: Any) -> Any:
        reader: Any = pyreadstat.read_sav if package == "SPSS" else pyreadstat.read_dta
        with path.open("rb") as stream:
            return reader(
                stream,
                encoding=encoding and encoding.replace("_", "-"),  # as iconv spells it
                output_format="dict",
                user_missing=True,
                disable_datetime_conversion=True,
                **options,
            )

    def texts() -> Iterable[object]:
        cells, meta = read(_BYTES_AS_TEXT, row_limit=1000)
        groups = [*cells.values(), *(labels.values() for labels in meta.variable_value_labels.values())]
        return [*cells, *meta.column_labels, *(text for group in groups for text in group)]

    with path.open("rb") as stream:
        start = stream.read(80)
    if codec is None and package == "Stata":
        codec = _encoding("utf-8" if re.search(rb"<release>1(1[89]|2)", start) else None, texts)
    elif codec is None:
        try:
            declared = read(None, metadataonly=True)[1].file_encoding
        except (pyreadstat.ReadstatError, UnicodeError):  # its own labels belie it
            declared = None
        codec = _encoding(declared, texts)
    _, meta = read(codec, metadataonly=True)
    wanted = _wanted(meta, directions)
    limits.check_shape(meta.number_rows or 0, len(wanted), limits.OBJECT_CELLS)
    if package == "SPSS" and directions.weights is None and not directions.every_row:
        _ask_about_weight(
            start, meta, lambda name: read(codec, usecols=[name], row_limit=limits.ROWS)[0][name]
        )
    most = min(limits.ROWS, limits.OBJECT_CELLS // max(len(wanted), 1))
    cells, meta = read(codec, row_limit=most + 1, usecols=wanted if wanted != meta.column_names else None)
    columns = [_labelled_column(values, name, meta, package) for name, values in cells.items()]
    table = table_of_cases(list(cells), columns)
    limits.check_shape(len(table.row_numbers), len(columns), limits.OBJECT_CELLS)
    return table


def _wanted(meta: Any, directions: Directions) -> list[str]:
    """Of a large file, the columns that the spec names or nearly names, and the first few."""
    names: list[str] = meta.column_names
    rows = meta.number_rows or 1
    if rows * len(names) <= _QUICK_CELLS:
        return names
    named = {name for name in names if directions.mentions(name)}
    if len(named) < 2 and rows * len(names) <= limits.OBJECT_CELLS:
        return names
    position = {name.casefold(): at for at, name in enumerate(names)}
    text = directions.mentioned.casefold()
    for first, last in re.findall(r"(\w+)\s*\.\.\s*(\w+)", text):
        named.update(names[position.get(first, len(names)) : position.get(last, -1) + 1])
    labels = zip(names, meta.column_labels, strict=True)
    near = [name for name, label in labels if directions.mentions(label or "")]
    for word in set(re.findall(r"\w+", text)) - position.keys():
        near += [names[position[name]] for name in get_close_matches(word, position, n=1)]
    leading = names[: _LEADING_COLUMNS if len(named) > 1 else max(_LEADING_COLUMNS, _QUICK_CELLS // rows)]
    room = max(limits.OBJECT_CELLS // rows - len(named), 0)
    named.update([name for name in (*near, *leading) if name not in named][:room])
    return [name for name in names if name in named]


def _ask_about_weight(start: bytes, meta: Any, read_column: Callable[[str], list[Any]]) -> None:
    """The header counts to the weight variable in units of 8 bytes (PSPP's System File Format)."""
    order = "<" if start[64] else ">"
    (index,) = struct.unpack_from(f"{order}i", start, 76)
    if not index:
        return
    widths = [-(-meta.variable_storage_width[name] // 8) for name in meta.column_names]
    starts = (np.cumsum(widths) - widths + 1).tolist()
    known = index in starts and max(widths) <= 32  # longer text is stored in pieces
    unweighted = Answer(("weights",), "none", "若不需要加权，每行算一个观测")
    if not known:
        hint = "若要加权，请在最外层写明权重的种类和列名，如 weights: {frequency: 人数}。"
        raise InputError(Problem(_WEIGHTED.format(by=""), hint=hint, answers=(unweighted,)))
    name = meta.column_names[starts.index(index)]
    answers = [Answer(("weights",), {"probability": name}, "若它是抽样调查的权重"), unweighted]
    weights = np.array(read_column(name), float)
    if not (weights % 1 > 0).any() and np.nansum(weights) <= limits.ROWS:
        answers.insert(0, Answer(("weights",), {"frequency": name}, "若它是每行代表的例数"))
    raise InputError(Problem(_WEIGHTED.format(by=f"按“{name}”"), answers=tuple(answers)))


def _labelled_column(cells: list[Any], name: str, meta: Any, package: Package) -> Column:
    # Stata's .a to .z arrive as bare letters.
    extended = {letter: f".{letter}" for letter in meta.missing_user_values.get(name, ())}
    missing = list(extended.values())
    for span in meta.missing_ranges.get(name, ()):
        low, high = span["lo"], span["hi"]
        missing += [
            spell_cell(cell) for cell in set(cells) if type(cell) is type(low) and low <= cell <= high
        ]
    column = column_of_objects([extended.get(cell, cell) for cell in cells] if extended else cells)
    restore = from_single if meta.readstat_variable_types[name] == "float" else as_typed
    column = replace(column, numbers=restore(column.numbers), missing=tuple(sorted(missing)))
    labels = meta.variable_value_labels.get(name, {})
    return replace(
        with_dates(column, package, meta.original_variable_types.get(name) or ""),
        label=one_line(meta.column_names_to_labels.get(name) or ""),
        value_labels=tuple(
            (spell_cell(code), one_line(labels[code]) or spell_cell(code))
            for code in sorted(labels, key=lambda code: (isinstance(code, str), code))
        ),
    )


def _read_sas(path: Path, codec: str | None) -> Table:
    import pandas as pd

    # ReadStat rejects some sound files that pandas reads.
    with pd.read_sas(path, format="sas7bdat", encoding=_BYTES_AS_TEXT, iterator=True) as opened:
        reader: Any = opened
        limits.check_shape(reader.row_count, reader.column_count, limits.OBJECT_CELLS)
        reader.convert_dates = False
        frame = reader.read()
        if len(frame) != reader.row_count:
            raise EOFError
    texts = [*frame, *(stored.label for stored in reader.columns), *frame[:1000].to_numpy().ravel().tolist()]
    declared = None if "unknown" in reader.inferred_encoding else reader.inferred_encoding
    decode = partial(_decode, codec=codec or _encoding(declared, lambda: texts))
    columns = []
    for stored, (_, series) in zip(reader.columns, frame.items(), strict=True):
        if series.dtype.kind == "f":
            numbers = series.to_numpy(np.float64, copy=True)
            numbers = from_truncated(numbers, stored.length) if stored.length < 8 else as_typed(numbers)
            column = with_dates(column_of_numbers(numbers), "SAS", stored.format)
        else:
            column = column_of_objects(series.map(decode, na_action="ignore").tolist())
        columns.append(replace(column, label=one_line(decode(stored.label))))
    return table_of_cases(list(map(decode, frame)), columns)


def _decode(text: str, codec: str) -> str:
    # SAS cuts text at a byte count, which may fall inside the last character.
    return getincrementaldecoder(codec)().decode(text.encode(_BYTES_AS_TEXT))
