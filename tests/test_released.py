"""The first release's example specs still build, and give its numbers under its keys.

`released/` holds those specs and their results as version 0.1.0 wrote them. They guard against change; the
tests under analyses/ say what is right.
"""

import json
import shutil
from pathlib import Path

import pytest

from reportgen.pipeline import compose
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


@pytest.mark.parametrize("spec", sorted(TESTS.glob("released/*.yaml")), ids=lambda spec: spec.stem)
def test_results_only_gain_keys(spec, tmp_path):
    own = spec.with_suffix("")  # the data of an example that has since moved to other data
    data = own if own.is_dir() else TESTS.parent / "examples" / spec.stem
    folder = shutil.copytree(data, tmp_path / "example", ignore=shutil.ignore_patterns("output"))
    results = compose(load_spec(Path(shutil.copy(spec, folder)))).results
    released = json.loads(spec.with_suffix(".json").read_text(encoding="utf-8"))
    assert list(differences(released, results)) == []
