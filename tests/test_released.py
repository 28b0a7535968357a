"""The specs of the first release's examples and manual still build, and give its numbers under its keys.

`released/` holds those specs and their results as version 0.1.0 wrote them. The results have each data file's
digest, so today's examples can lend theirs. They guard against change; the tests under analyses/ say what is
right.
"""

import json
import os
import shutil
from itertools import chain
from pathlib import Path

import pytest

from reportgen.pipeline import build, compose
from reportgen.spec.load import load_spec

TESTS = Path(__file__).parent


def differences(released, current, path=""):
    """Results may gain keys, and nothing else."""
    if isinstance(released, dict) and isinstance(current, dict):
        for key, value in released.items():
            yield from differences(value, current.get(key, "absent"), f"{path}.{key}")
    elif isinstance(released, list) and isinstance(current, list) and len(released) == len(current):
        for index, pair in enumerate(zip(released, current, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif current != (pytest.approx(released, rel=1e-7, abs=1e-9) if type(released) is float else released):
        yield f"{path}: {released} became {current}"


@pytest.mark.parametrize("spec", sorted(TESTS.glob("released/**/*.yaml")), ids=lambda spec: spec.stem)
def test_results_only_gain_keys(spec, tmp_path):
    released = json.loads(spec.with_suffix(".json").read_text(encoding="utf-8"))
    name = released["data"]["file"]
    shutil.copy(next(chain(spec.parent.rglob(name), TESTS.parent.glob(f"examples/*/{name}"))), tmp_path)
    copy = Path(shutil.copy(spec, tmp_path))
    report = build(copy) if os.environ.get("CI") else compose(load_spec(copy))
    assert list(differences(released, report.results)) == []
