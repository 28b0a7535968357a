"""R and PSPP refit every example's models, and get our estimates and standard errors."""

from pathlib import Path

import pytest

from tests.syntax.programs import (
    assert_pspp_agrees,
    assert_r_agrees,
    export,
    in_ci,
    models_in,
    needs_pspp,
    needs_r,
    run_pspp,
    run_r,
)

EXAMPLES = [
    pytest.param(spec, id=spec.parent.name, marks=() if spec.parent.name == "prestige" else in_ci)
    for spec in sorted(Path(__file__).parents[2].glob("examples/*/report.yaml"))
]


@needs_r
@pytest.mark.parametrize("spec", EXAMPLES)
def test_r_agrees(spec, tmp_path):
    results = export(tmp_path, spec)
    assert "还不能写成脚本" not in (tmp_path / "report.R").read_text(encoding="utf-8")
    assert assert_r_agrees(results, run_r(tmp_path))


@needs_pspp
@pytest.mark.parametrize("spec", EXAMPLES)
def test_pspp_agrees(spec, tmp_path):
    results = export(tmp_path, spec)
    runnable = [
        model for model in models_in(results["analyses"]) if model["family"] in ("linear", "logistic")
    ]
    assert assert_pspp_agrees(results, run_pspp(tmp_path)) == len(runnable)
