"""What the manual shows works as it is shown."""

import re
import shutil
from pathlib import Path
from typing import get_args

import pytest

from reportgen import build
from reportgen.spec.analyses import KINDS
from reportgen.spec.schema import Spec
from reportgen.style import Part, Style

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


SPECS = {
    f"{page.name}-{number}": block
    for page in PAGES
    for number, block in enumerate(blocks(page, "yaml"), 1)
    if re.search(r"^data:", block, re.M) and re.search(r"^(y|analyses):", block, re.M)
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for data in ROOT.glob("examples/*/*.csv"):
        shutil.copy(data, tmp_path)
    (tmp_path / "尿肌酐.csv").write_text(blocks(ROOT / "docs/first-report.md", "csv")[0], encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", SPECS)
def test_each_complete_spec_builds(folder, name):
    (folder / "spec.yaml").write_text(SPECS[name], encoding="utf-8")
    assert [path.name for path in build("spec.yaml", to="html").paths] == [
        "spec.html",
        "spec.json",
        "spec.review.html",
    ]


def test_the_python_example_runs(folder):
    names = {}
    exec(blocks(ROOT / "docs/first-report.md", "python")[0], names)
    report = names["report"]
    assert report.results["analyses"][0]["model"]["r2"] == pytest.approx(
        0.7775, abs=5e-5
    )  # as its source prints
    assert report.tables["表4 尿肌酐的回归系数"].shape[0] == 2
    assert "尿肌酐的回归系数" in report._repr_html_()


def test_every_key_and_part_is_in_the_manual():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    keys = {key for model in (Spec, Style, *KINDS.values()) for key in model.model_fields}
    assert [
        key for key in (*keys, *KINDS.keys() - {"regression"}, *get_args(Part)) if f"`{key}`" not in manual
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
