"""Writes simulated data: simulate.py FILE ROWS PREDICTORS [SEED]."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Literal
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import xlsxwriter
from xlsxwriter.utility import xl_col_to_name

# "study" adds an event, its time, a firm and a year. In "texts" no two cells are alike.
Form = Literal["plain", "study", "grouped", "xlsx", "texts"]

_CHUNK = 50_000
_YEARS = 10


def simulate(path: Path, rows: int, predictors: int, seed: int = 0, form: Form = "plain") -> None:
    names = column_names(predictors, form)
    values = (row for block in blocks(rows, predictors, seed, form) for row in block.tolist())
    if form == "xlsx":
        _write_xlsx(path, names, values)
        return
    cell = {"grouped": '"{:,.2f}"', "texts": "t{:.0f}"}.get(form, "{:.4f}")
    line = ",".join([cell] * len(names)) + "\n"
    with path.open("w", encoding="utf-8") as file:
        print(*names, sep=",", file=file)
        file.writelines(line.format(*row) for row in values)


def column_names(predictors: int, form: Form) -> list[str]:
    added = ["event", "time", "firm", "year"] * (form == "study")
    return ["y", *(f"x{number + 1}" for number in range(predictors)), *added]


def blocks(rows: int, predictors: int, seed: int, form: Form) -> Iterator[np.ndarray]:
    """Normal predictors that correlate at 0.2; every other one has an effect, so selection has work to do."""
    random = np.random.default_rng(seed)
    slopes = np.where(np.arange(predictors) % 2, 0, random.uniform(0.2, 1, predictors))
    for start in range(0, rows, _CHUNK):
        count = min(_CHUNK, rows - start)
        x = 10 + 2 * random.normal(size=(count, predictors)) + random.normal(size=(count, 1))
        y = 5 + x @ slopes + 3 * random.normal(size=count)
        table = np.column_stack([y, x])
        if form == "study":
            score = (y - y.mean()) / y.std()
            firm, year = np.divmod(np.arange(start, start + count), _YEARS)
            event = score > random.logistic(size=count)
            time = np.ceil(random.exponential(300 * np.exp(-score / 2)))
            table = np.column_stack([table, event, time, firm + 1, year + 2010])
        elif form == "grouped":
            table *= 1000
        elif form == "texts":
            table = np.arange(table.size).reshape(table.shape) + start * table.shape[1]
        yield table


def _write_xlsx(path: Path, names: list[str], values: Iterator[list[float]]) -> None:
    """XlsxWriter makes the workbook and its header. Through it, ten million cells would take minutes."""
    with xlsxwriter.Workbook(frame := io.BytesIO()) as book:
        book.add_worksheet().write_row(0, 0, names)
    cells = (f'<c r="{xl_col_to_name(at)}{{0}}"><v>{{{at + 1}:.4f}}</v></c>' for at in range(len(names)))
    line = f'<row r="{{0}}">{"".join(cells)}</row>'
    with ZipFile(frame) as parts, ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name in parts.namelist():
            before, end, after = parts.read(name).partition(b"</sheetData>")
            with archive.open(name, "w") as part, io.TextIOWrapper(part, "utf-8") as text:
                text.write(before.decode())
                if end:
                    text.writelines(line.format(number, *row) for number, row in enumerate(values, 2))
                text.write((end + after).decode())


if __name__ == "__main__":
    simulate(Path(sys.argv[1]), *map(int, sys.argv[2:]))
