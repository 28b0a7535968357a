"""The LaTeX folder: its sources, and what XeLaTeX prints from them."""

import io
import json
import os
import re
import subprocess

import numpy as np
import pandas as pd
import pdfplumber
import pytest

import reportgen
from reportgen.writers.render import render_files
from tests.reports import D
from tests.writers.readers import as_tex_prints, assert_latex_has_the_content, read_compiled_latex
from tests.writers.sample import full_document, make_style
from tests.writers.xelatex import HAS_XELATEX, compile_cleanly

needs_xelatex = pytest.mark.skipif(not HAS_XELATEX, reason="needs XeLaTeX with ctex")
in_ci = pytest.mark.skipif(not os.environ.get("CI"), reason="a wider sweep")

SPECIALS = r"#$%&~_^\{}|<>"
ODD = [
    r"\textbf{x}\par",
    "a^^41^^Mb",
    "[1]}",
    "*星%",
    "a--b---c<<d>>e,,f",
    "``g''!`?`\"h\"",
    "喆镕體①Ⅲ℃㎡",
    "μβΩ≥√‰éłЖ★",
    "<%x%><<y>><#z#>",
    "Averyveryverylongnamewithoutanyspaceinitatall_0123456789",
]


def odd_report(folder, stem="a b#%{}^^41~&$.乙"):
    """With the odd texts as levels, and the special characters wherever else a user can write."""
    rng = np.random.default_rng(1)
    frame = pd.DataFrame({"g": ODD * 4, "x": rng.normal(size=40), "y": rng.normal(size=40)})
    text = SPECIALS + "^^41喆μ"
    spec = {
        **{key: key + text for key in ("title", "author")},
        "contents": True,
        "numbering": {"prefix": "#%_"},
        "style": {"bilingual": True},
        "variables": {"x": {"label": "甲" + text, "unit": "%_$", "label_en": "x" + SPECIALS}},
        "hide": ["scatter", "residual_plots", "fit_plot", "observed_plot", "diagnostics", "correlations"],
        "analyses": [
            {"id": text, "title": "一" + text, "y": "y", "x": ["x", "g"], "comment": " ".join(ODD)},
            {"id": "Id", "kind": "describe", "variables": ["g"]},
            {"id": "id", "kind": "describe", "variables": ["g"]},
        ],
    }
    file = folder / f"{stem}.yaml"
    file.write_text(json.dumps(spec, ensure_ascii=False, indent=1), encoding="utf-8")
    reportgen.build(file, frame, output=folder, to="html,tex")
    return folder / f"{stem}.html", folder / f"{stem}.latex"


def labels(folder):
    sources = "".join(file.read_text(encoding="utf-8") for file in folder.glob("*.tex"))
    found = re.findall(r"\\label\{(.*?)\}", sources)
    assert set(re.findall(r"\\(?:eq)?ref\{(.*?)\}", sources)) <= set(found)
    assert len(set(found)) == len(found)
    return set(found)


def small_report(folder, **spec):
    spec = {"y": "y", "x": "x", "hide": ["scatter", "residual_plots", "fit_plot"], **spec}
    reportgen.build(spec, D, output=folder, to="tex")
    return folder / "report.latex"


def test_a_users_template_replaces_ours(tmp_path):
    (tmp_path / "latex-table.tex").write_text(r"\caption{<< caption >>}", encoding="utf-8")
    spec = {"y": "y", "x": "x", "hide": ["scatter", "residual_plots", "fit_plot"], "captions": {"fit": "5%"}}
    reportgen.build(spec, D, output=tmp_path, to="tex", templates=tmp_path)
    assert r"5\%" in (tmp_path / "report.latex/tab-main-fit.tex").read_text(encoding="utf-8")


def test_the_host_numbers_everything_and_two_reports_share_no_label(tmp_path):
    first, second = small_report(tmp_path / "1"), small_report(tmp_path / "2", x="z")
    body = (first / "body.tex").read_text(encoding="utf-8")
    assert "\\section{回归分析}" in body
    assert not re.search(r"[表图式]（?\d|documentclass|usepackage", body)
    assert "\\toprule" in (first / "tab-main-coefficients.tex").read_text(encoding="utf-8")
    assert labels(first) and not labels(first) & labels(second)
    assert "tab:ch3:main.coefficients" in labels(small_report(tmp_path / "3", export={"label_prefix": "ch3"}))


@needs_xelatex
def test_users_text_stays_text(tmp_path):
    page, folder = odd_report(tmp_path)
    names = [file.name for file in folder.iterdir()]
    assert all(re.fullmatch(r"[\w.-]+", name) for name in names)
    assert len(set(map(str.casefold, names))) == len(names)
    compiled = compile_cleanly(folder)
    assert_latex_has_the_content(page.read_bytes(), compiled)
    printed = read_compiled_latex(compiled)
    assert [text for text in ODD if as_tex_prints(text) not in printed] == []


def write_sample(folder):
    for name, content in render_files(
        full_document(), make_style(), {}, stem="s", formats=["tex"]
    ).files.items():
        (folder / name).parent.mkdir(exist_ok=True, parents=True)
        (folder / name).write_bytes(content)
    return folder / "s.latex"


@in_ci
@needs_xelatex
def test_long_and_wide_tables_keep_their_points_aligned_and_within_the_page(tmp_path):
    compiled = compile_cleanly(write_sample(tmp_path))
    printed = read_compiled_latex(compiled)
    assert "续表2编号指标1" in printed and "续表5编号" in printed
    assert all(f"指标{number}" in printed.partition("表53例")[2] for number in range(1, 31))
    with pdfplumber.open(io.BytesIO(compiled)) as pdf:
        page = next(page for page in pdf.pages if "续表2" in page.extract_text().replace(" ", ""))
        points = [round(char["x0"], 1) for char in page.chars if char["text"] == "."][:30]
    assert len(set(points)) == 3


HOSTS = {
    # Thesis classes set their own size of type in tables, for which our columns would be too narrow.
    "ctexbook": r"\documentclass{ctexbook}\AddToHook{env/longtable/begin}{\Huge}"
    r"\AddToHook{env/tabular/begin}{\Huge}",
    "thuthesis": r"\documentclass[degree=master,fontset=fandol]{thuthesis}\thusetup{font=lm,math-font=lm}",
}


@in_ci
@needs_xelatex
@pytest.mark.parametrize("host", HOSTS)
def test_two_reports_go_into_one_thesis(host, tmp_path):
    if subprocess.call(["kpsewhich", f"{host}.cls"], stdout=subprocess.DEVNULL):
        pytest.skip(f"needs {host}")
    write_sample(tmp_path / "三")
    odd_report(tmp_path)[1].rename(tmp_path / "四")
    (tmp_path / "thesis.tex").write_text(
        HOSTS[host] + r"\input{三/s.latex/preamble}\input{四/preamble}\begin{document}\frontmatter"
        r"\tableofcontents\listoftables\mainmatter\setcounter{chapter}{2}\chapter{甲}\input{三/s.latex/body}"
        r"\chapter{乙}\input{四/body}\end{document}",
        encoding="utf-8",
    )
    printed = read_compiled_latex(compile_cleanly(tmp_path, "thesis"))
    assert all(
        text in printed for text in ("系数见表3.1", "见式(3.1)", "续表3.2", "Table3.1", "见表4.1", "喆镕體")
    )
