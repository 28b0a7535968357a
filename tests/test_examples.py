"""The examples' text, so that any change of wording or number shows in a diff.

These snapshots guard against change; the tests under analyses/ say what is right. After an intended change,
run with UPDATE_SNAPSHOTS=1 and read the diff.
"""

import os
from pathlib import Path

import pytest

from reportgen.pipeline import compose
from reportgen.spec.load import load_spec
from tests.reports import as_text

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    "spec", sorted(ROOT.glob("examples/*/report.yaml")), ids=lambda spec: spec.parent.name
)
def test_text_is_unchanged(spec):
    said = as_text(compose(load_spec(spec)).document)
    snapshot = ROOT / "tests" / "snapshots" / f"{spec.parent.name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(said, encoding="utf-8")
    assert said == snapshot.read_text(encoding="utf-8")
    assert (spec.parent / "CREDIT.md").is_file()
