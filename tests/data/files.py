"""Small data files for the tests."""

import math

import openpyxl
import pytest

from reportgen.data.dataset import Dataset
from reportgen.data.read import read_table
from reportgen.errors import InputError


def write_text(folder, text, *, name="d.csv", encoding="utf-8"):
    path = folder / name
    path.write_bytes(text.encode(encoding))
    return path


def write_book(folder, sheets, *, name="d.xlsx", edit=lambda sheet: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        edit(sheet)
    book.save(folder / name)
    return folder / name


def column_of(folder, cells, declaration=None, *, missing=None, **options):
    """The variable made of these cells, as column v of a CSV file."""
    text = "k,v\n" + "".join(f'r{at},"{cell}"\n' for at, cell in enumerate(cells))
    declarations = {"v": declaration} if declaration else {}
    return Dataset(read_table(write_text(folder, text)), declarations, missing).variable("v", **options)


def cells(variable):
    """Each row's level, or else its number; None where missing."""
    if factor := variable.factor:
        return [factor.levels[at] if at >= 0 else None for at in factor.index]
    return [None if math.isnan(value) else value for value in variable.values.tolist()]


def read(table, name):
    return cells(Dataset(table, {}).variable(name))


def aside(table):
    return {each.reason: each.rows for each in table.set_aside}


def refusal(action, *args, **options):
    with pytest.raises(InputError) as caught:
        action(*args, **options)
    assert all(problem.hint or problem.answers for problem in caught.value.problems)
    return str(caught.value)


def write_rows(folder, rows):
    return write_text(folder, "".join(",".join(map(str, row)) + "\n" for row in rows))


def questions(path, **options):
    with pytest.raises(InputError) as caught:
        read_table(path, **options)
    assert all(problem.answers for problem in caught.value.problems)
    return caught.value.problems


def answered(path, choice=0, **options):
    """The table after one answer to each question that the first reading raises."""
    answers = [problem.answers[choice] for problem in questions(path, **options)]
    return read_table(path, **options | {answer.path[-1]: answer.value for answer in answers})
