"""HTML, PDF, Word and LaTeX say the same in the real reports."""

import os
import shutil
from pathlib import Path

import pytest
import yaml

import reportgen
from tests.writers.readers import assert_latex_has_the_content, assert_same_content
from tests.writers.xelatex import compile_cleanly

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*/*.yaml"))
STYLES = ("thesis", "medical", "psychology", "economics")
# Every pair takes minutes, so outside CI the examples take turns at the styles.
PAIRS = [
    pytest.param(example, style, id=f"{example.parent.name}-{style}")
    for number, example in enumerate(EXAMPLES)
    for style in (STYLES if os.environ.get("CI") else [STYLES[number % len(STYLES)]])
]


@pytest.mark.parametrize(("example", "style"), PAIRS)
def test_the_formats_hold_the_same_sentences_cells_and_numbers(example, style, tmp_path):
    folder = shutil.copytree(example.parent, tmp_path / "example", ignore=shutil.ignore_patterns("output"))
    spec = yaml.safe_load(example.read_text(encoding="utf-8")) | {"style": style}
    spec.pop("export", None)
    (folder / "r.yaml").write_text(
        yaml.safe_dump(spec, allow_unicode=True, sort_keys=False), encoding="utf-8"
    )
    with_latex = os.environ.get("CI")
    reportgen.build(folder / "r.yaml", output=tmp_path, to="html,pdf,docx,tex" if with_latex else None)
    assert_same_content(*((tmp_path / f"r.{kind}").read_bytes() for kind in ("html", "pdf", "docx")))
    if with_latex:
        assert_latex_has_the_content(
            (tmp_path / "r.html").read_bytes(), compile_cleanly(tmp_path / "r.latex")
        )
