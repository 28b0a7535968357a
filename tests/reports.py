"""Reports from small frames, as results and as plain text."""

import pandas as pd

from reportgen.document.nodes import Equation, Figure, Fraction, Items, Paragraph, Root, Section, Table, walk
from reportgen.pipeline import compose
from reportgen.spec.load import load_spec

# Eight rows whose answers are known from R and statsmodels.
D = pd.DataFrame(
    {
        "x": range(1, 9),
        "z": [12, 11, 14, 13, 16, 12, 15, 17],
        "g": list("甲甲甲乙乙乙丙丙"),
        "y": [3, 4, 7, 6, 12, 8, 14, 19],
    }
)


def report(data=None, **spec):
    """`data` is a frame, a dict of columns or a path."""
    if isinstance(data, dict | pd.DataFrame):
        return compose(load_spec(spec), pd.DataFrame(data))
    return compose(load_spec({"data": str(data), **spec}))


def analysis(data=None, **spec):
    return report(data, **spec).results["analyses"][-1]


def text(data=None, **spec):
    return as_text(report(data, **spec).document)


def review(data=None, **spec):
    return as_text(report(data, **spec).review)


def conclusion(whole_text):
    return whole_text.rpartition(" 结论\n")[2]


def by_term(records):
    return {
        each["term"] if each.get("level") is None else (each["term"], each["level"]): each for each in records
    }


def _runs(parts):
    def one(part):
        if isinstance(part, Fraction):
            return f"({_runs(part.numerator)})/({_runs(part.denominator)})"
        if isinstance(part, Root):
            return f"√({_runs(part.body)})"
        accent = {"": "", "hat": "\u0302", "bar": "\u0304"}[part.accent]
        return {"": "", "sup": "^", "sub": "_"}[part.script] + part.text + accent

    return "".join(map(one, parts)).replace("\u00a0", " ")


def _lines(block):
    match block:
        case Section():
            return ["", f"{block.number} {_runs(block.title)}"]
        case Paragraph():
            return [_runs(block.text)]
        case Items():
            return [f"（{number}）{_runs(item)}" for number, item in enumerate(block.items, 1)]
        case Equation():
            return [f"    {_runs(line)}" for line in block.lines]
    caption = [f"[{block.serial.word}{block.serial.number} {_runs(block.caption)}]", _runs(block.caption_en)]
    rows = (*block.header, *block.body) if isinstance(block, Table) else ()
    cells = [
        "  " * row.indented + " | ".join(_runs(cell.text) for cell in row.cells).rstrip(" |") for row in rows
    ]
    assert isinstance(block, Table | Figure)
    return [line for line in (*caption, *cells, _runs(block.notes)) if line]


def as_text(document):
    return (
        "\n".join([document.title, *(line for block in walk(document.sections) for line in _lines(block))])
        + "\n"
    )
