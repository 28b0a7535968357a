"""Every number that a manuscript prints is in the results JSON."""

import re
import sys
from pathlib import Path

import numpy as np
import pytest
import yaml

from reportgen.document.nodes import Equation, Figure, Fraction, Items, Paragraph, Root, Section, Table, walk
from reportgen.pipeline import compose
from reportgen.spec.load import load_spec
from reportgen.wording import catalogue
from reportgen.wording.numbers import Number
from tests import mediated
from tests.simulated import survey

EXAMPLES = sorted(Path(__file__).parents[1].glob("examples/*/report.yaml"))
STYLES = ["thesis", "medical", "psychology", "economics"]
USUAL_STARS = [0.05, 0.01, 0.001]  # for models side by side, in a style that has none
# A worked line subtracts two numbers as they are printed, so that the reader's arithmetic comes out.
ROUNDED_FIRST = "reportgen.sections.linear.worked"


def numbers_in(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [number for part in value for number in numbers_in(part)]
    return [value] if isinstance(value, int | float) and not isinstance(value, bool) else []


def constants_of(spec, loaded):
    """What the author wrote, also within formulas, and each level's complement."""
    tables = [
        analysis.get("models", ())
        for analysis in spec.get("analyses", ())
        if analysis.get("kind") == "columns"
    ]
    filters = [column.get("filter") for columns in tables for column in columns if isinstance(column, dict)]
    formulas = str([*filters, *(spec.get(key) for key in ("derive", "filter", "x", "y"))])
    column_numbers = [number for columns in tables for number in range(1, len(columns) + 1)]
    written = [
        *column_numbers,
        *numbers_in(spec),
        *map(float, re.findall(r"(?<![\w.])\d+(?:\.\d+)?", formulas)),
    ]
    tails = [recipe.tail for recipe in loaded.spec.derive.values() if hasattr(recipe, "tail")]
    levels = [loaded.spec.alpha, *tails]
    return [*written, *levels, *(1 - level for level in levels), *(loaded.style.stars or USUAL_STARS)]


def in_style(path, style):
    spec = yaml.safe_load(path.read_text(encoding="utf-8"))
    own = spec.get("style")
    spec["style"] = own | {"base": style} if isinstance(own, dict) else style
    data = spec["data"] if isinstance(spec["data"], dict) else {"file": spec["data"]}
    spec["data"] = data | {"file": str(path.parent / data["file"])}
    return spec


def runs_in(parts):
    for part in parts:
        if isinstance(part, Fraction):
            yield from runs_in((*part.numerator, *part.denominator))
        elif isinstance(part, Root):
            yield from runs_in(part.body)
        else:
            yield part


def texts_of(block):
    match block:
        case Section():
            return [block.title]
        case Paragraph():
            return [block.text]
        case Items():
            return block.items
        case Equation():
            return block.lines
        case Figure():
            return [block.caption, block.notes]
        case Table():
            return [block.caption, block.notes, *(cell.text for cell in cells_of(block))]


def cells_of(table):
    return [cell for row in (*table.header, *table.body) for cell in row.cells]


@pytest.fixture
def formatted(monkeypatch):
    """Each formatted number, and each count in a sentence, with the line that asked for it."""
    numbers = []
    construct = Number.__init__
    as_text = catalogue.as_text

    def record_number(self, value, text):
        construct(self, value, text)
        frame = sys._getframe(1)
        while frame.f_globals["__name__"] in (Number.__module__, catalogue.__name__, __name__):
            frame = frame.f_back
        numbers.append((self, f"{frame.f_globals['__name__']}:{frame.f_lineno}"))

    def record_count(value, english=False):
        text = as_text(value, english)
        return Number(value, text).text if isinstance(value, int) else text

    monkeypatch.setattr(Number, "__init__", record_number)
    monkeypatch.setattr(catalogue, "as_text", record_count)
    return numbers


def printed_numbers(document, formatted):
    """A formatted number is printed if its own run of digits, not just an equal one, is in the document."""
    blocks = list(walk(document.sections))
    runs = [run for block in blocks for text in texts_of(block) for run in runs_in(text)]
    # A run that is restyled keeps its string. Python shares the strings of one character.
    present = {*map(id, runs), *(id(run.text) for run in runs if len(run.text) > 1)}
    for number, origin in formatted:
        digits = [run for run in number.text if any(map(str.isdigit, run.text))]
        if number.value is not None and digits and present & {id(digits[0]), id(digits[0].text)}:
            yield number.value, origin
    for table in (block for block in blocks if isinstance(block, Table)):
        yield from ((cell.value, table.key) for cell in cells_of(table) if isinstance(cell.value, int))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.parent.name)
def test_every_printed_number_is_in_the_results(path, style, formatted):
    assert_numbers_are_known(in_style(path, style), formatted)


@pytest.mark.parametrize("style", STYLES)
def test_the_numbers_of_curves_are_in_the_results(tmp_path, style, formatted):
    data = survey(3, rows=200)
    data.assign(status=1 * (data.y > data.y.median())).to_csv(tmp_path / "data.csv", index=False)
    analyses = [
        {"kind": "survival", "y": "status", "time": "c", "by": ["g", "h"], "at": [2, 3]},
        {"id": "m", "y": "status", "family": "logistic", "x": ["a", "b"], "focus": "a", "subgroups": ["g"]},
        {"kind": "roc", "y": "status", "x": ["a", "b", "c"], "models": "m"},
    ]
    spec = {"data": str(tmp_path / "data.csv"), "style": style, "analyses": analyses}
    assert_numbers_are_known(spec, formatted)


@pytest.mark.parametrize("kind", ["frequency", "probability"])
def test_the_numbers_of_weighted_splines_are_in_the_results(tmp_path, kind, formatted):
    data = survey(3, rows=200)
    data.assign(status=1 * (data.y > data.y.median()), w=data.index % 4).to_csv(
        tmp_path / "data.csv", index=False
    )
    analyses = [
        {"y": "y", "x": ["spline(c)", "a", "g"]},
        {"y": "status", "family": "logistic", "x": ["spline(c)", "a"]},
    ]
    spec = {"data": str(tmp_path / "data.csv"), "weights": {kind: "w"}, "analyses": analyses}
    assert_numbers_are_known(spec, formatted)


@pytest.mark.parametrize(
    "model",
    [
        {"y": "status", "time": "c"},
        {"y": "grade", "family": "ordinal"},
        {"y": "grade", "family": "multinomial"},
    ],
)
def test_the_numbers_of_cox_and_categorical_models_are_in_the_results(tmp_path, model, formatted):
    data = survey(3, rows=200)
    grade = np.digitize(data.y, data.y.quantile([0.3, 0.7]))
    data.assign(status=1 * (grade > 0), grade=grade).to_csv(tmp_path / "data.csv", index=False)
    assert_numbers_are_known({"data": str(tmp_path / "data.csv"), "x": ["a", "g", "h"], **model}, formatted)


@pytest.mark.parametrize(
    ("style", "plan"),
    [
        ("psychology", {"mediators": ["m", "idle"], "serial": True}),
        ("economics", {"moderator": "w", "moderates": ["a", "b", "direct"], "center": False}),
        ("thesis", {"x": "g", "moderator": "h", "moderates": ["a", "b"], "cluster": "unit"}),
    ],
)
def test_the_numbers_of_mediations_are_in_the_results(tmp_path, style, plan, formatted):
    mediated.STUDY.to_csv(tmp_path / "data.csv", index=False)
    assert_numbers_are_known({"data": str(tmp_path / "data.csv"), **mediated.spec(style, **plan)}, formatted)


def assert_numbers_are_known(spec, formatted):
    loaded = load_spec(spec)
    report = compose(loaded)
    known = np.abs([*numbers_in(report.results), *constants_of(spec, loaded)])
    known = np.concatenate([known, 100 * known])

    def is_known(value, origin):
        tolerance = 1e-5 if origin.startswith(ROUNDED_FIRST) and len(f"{value:.15g}") < 10 else 1e-9
        return np.isclose(known, abs(value), rtol=tolerance, atol=0).any()

    printed = list(printed_numbers(report.document, formatted))
    assert len(printed) > 30
    missing = {origin: value for value, origin in printed if not is_known(value, origin)}
    assert not missing
