import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from reportgen.spec.json_schema import schema_text

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*/*.yaml"))


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(schema_text())
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


@pytest.mark.parametrize(
    "text",
    [
        "{data: a.csv, y: 2020, x: b, title: , style: medical, predict: {b: 1}, show: worked}",
        "{y: a, x: [b], data: {file: a.csv, missing: 999}, style: {base: medical, rules: [1, 1, 1]}}",
        "{y: a, x: b, variables: {a: 甲, b: {levels: {u: 男}}, c: }}",
        "{y: a, x: b, derive: {d: a^2, e: {cut: a, breaks: 1}}}",
        "analyses: [{y: a, x: b}, {kind: compare, x: b, each: {y: [a, c]}}]",
        "analyses: [{id: m, y: a, x: b}, {kind: columns, models: [m, {y: c, x: b}]}]",
    ],
)
def test_it_accepts_what_the_loader_accepts(validator, load, text):
    load(text)
    validator.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    "text",
    [
        "{y: a}",
        "{y: a, x: b, method: best}",
        "{y: a, x: b, style: {font: a}}",
        "analyses: [{kind: describe, y: a}]",
    ],
)
def test_it_rejects_what_the_loader_rejects(validator, problems, text):
    assert problems(text)
    assert not validator.is_valid(yaml.safe_load(text))


def test_it_accepts_the_examples(validator):
    assert EXAMPLES
    for example in EXAMPLES:
        validator.validate(yaml.safe_load(example.read_bytes()))
