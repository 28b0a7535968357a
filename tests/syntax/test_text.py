"""What the files hold, and that the user's text stays text in them."""

import csv
import os
import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest

import reportgen
from reportgen.errors import InputError
from reportgen.replication import kinds, sheet
from reportgen.replication.names import Names
from tests.reports import D
from tests.syntax.programs import (
    assert_pspp_agrees,
    assert_r_agrees,
    export,
    in_ci,
    needs_pspp,
    needs_r,
    run_pspp,
    run_r,
)

# Each would print RAN42, or break the script, if it were read as code.
AWKWARD = [
    'a"); cat("RAN", 6*7, sep=""); ("',
    "b'.\nECHO 'RAN' + '42'.\n* '",
    'c\ncat("RAN", 6*7, sep="")\n#',
    "d*/ !ENDDEFINE. /* !LET `x` $y @z",
    "中\\\"); cat('RAN', 6*7, sep='') #\\",
    "=1+1\r.\u2028END DATA.\u0085{{ 6*7 }} %s −²😀",
    "长" * 150 + "'" * 130,
]


def awkward_export(folder, stem):
    rng = np.random.default_rng(3)
    names = ["if", "BY", "1st 值(mg/L)", "x\"y'z", "X", "x", "tmp_one", "sample1", "s", "长" * 40]
    frame = pd.DataFrame({name: rng.normal(size=90) for name in names})
    frame["组!别"] = np.resize(range(len(AWKWARD)), 90)
    frame["结局"] = rng.integers(0, 2, 90)
    variables = {name: {"label": label} for name, label in zip(names, AWKWARD, strict=False)}
    variables["组!别"] = {"label": AWKWARD[1], "levels": dict(enumerate(AWKWARD))}
    variables["结局"] = {"label": AWKWARD[0], "levels": {0: AWKWARD[2], 1: AWKWARD[4]}}
    quoted = [f"`{name}`" for name in names]
    analyses = [
        {"title": AWKWARD[1], "y": quoted[0], "x": [*quoted[1:], "`组!别`"], "se": "hc1"},
        {"title": AWKWARD[2], "y": "结局", "event": "1", "family": "logistic", "x": ["`组!别` * `s`"]},
        {"title": AWKWARD[4], "kind": "baseline", "by": "结局", "variables": [*quoted[:7], "`组!别`"]},
        {"kind": "columns", "y": quoted[1], "models": [{"title": text, "x": quoted[2]} for text in AWKWARD]},
    ]
    return export(
        folder, {"title": "".join(AWKWARD), "variables": variables, "analyses": analyses}, frame, stem
    )


def rscript(*arguments, cwd, **environment):
    done = subprocess.run(
        ["Rscript", "--vanilla", *arguments], cwd=cwd, env=os.environ | environment, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout


@in_ci
@needs_r
@needs_pspp
@pytest.mark.parametrize("stem", ['报告 it\'s "a" !b #c.', "line\nbreak" + "长" * 60])
def test_labels_never_become_code(stem, tmp_path):
    results = awkward_export(tmp_path, stem)
    assert assert_r_agrees(results, run_r(tmp_path, stem)) == 9
    assert assert_pspp_agrees(results, run_pspp(tmp_path, stem)) == 9
    printed = rscript("dump.R", cwd=tmp_path, LC_ALL="C.UTF-8", SCRIPT=f"{stem}.R", DUMP="tables.txt")
    assert b"RAN42" not in printed and AWKWARD[4].encode() in printed
    assert (
        b"RAN42"
        not in subprocess.run(["pspp", "--safer", "run.sps"], cwd=tmp_path, capture_output=True).stdout
    )
    assert max(map(len, (tmp_path / f"{stem}.sps").read_bytes().split(b"\n"))) <= 251


@in_ci
@needs_r
def test_r_reads_the_script_in_other_locales_and_from_another_folder(tmp_path):
    define = ["localedef", "-i", "zh_CN", "-f", "GBK", tmp_path / "zh_CN.GBK"]
    if not shutil.which("localedef") or subprocess.run(define, capture_output=True).returncode:
        pytest.skip("needs localedef, to make a GBK locale")
    (folder := tmp_path / "my report").mkdir()
    results = awkward_export(folder, "report")
    gbk = {"LOCPATH": str(tmp_path), "LC_ALL": "zh_CN.GBK"}
    assert assert_r_agrees(results, run_r(folder, **gbk)) == 9
    for locale in ("C", "C.UTF-8"):
        assert "二分类 logistic 回归".encode() in rscript("my report/report.R", cwd=tmp_path, LC_ALL=locale)


def test_nothing_is_written_unasked_and_then_only_analysed_cells(tmp_path):
    frame = D.assign(姓名=list("赵钱孙李周吴郑王"), 病案号=["ZY-01", "ZY-02", "ZY-03", "ZY-04"] * 2)
    frame["g"] = ["=甲", "=甲", "乙", "乙", "乙", "=甲", "乙", "秘密"]
    spec = {"y": "y", "x": ["x", "g"], "cluster": "病案号", "filter": "z < 17", "accept": []}
    plain = reportgen.build(spec, frame, output=tmp_path / "plain", to="json")
    assert not [path for path in plain.paths if path.suffix in (".csv", ".R", ".sps")]
    built = reportgen.build(spec | {"export": {"syntax": "spss"}}, frame, output=tmp_path, to="json")
    script, data = built.paths[-2:]
    assert (script.name, data.name) == ("report.sps", "report.data.csv")
    header, *rows = csv.reader(data.read_text(encoding="utf-8-sig").splitlines())
    assert sorted(header) == sorted(["row", "x", "g", "y", "病案号_no", "sample1"])
    assert np.array(rows, float)[:, header.index("y")].tolist() == [3, 4, 7, 6, 12, 8, 14]
    assert script.read_bytes().startswith(b"\xef\xbb\xbf* Encoding: UTF-8.")
    assert not any(word in script.read_text(encoding="utf-8") for word in ("ZY-", "秘密", "姓名"))


def test_names_are_safe_and_distinct():
    names = Names()
    wishes = ["年龄", "Age", "age", "2020", "to", "体重 (kg)", "%", "tmp_one", "长" * 30]
    expected = ["年龄", "Age", "age_2", "v_2020", "v_to", "体重_kg", "v", "v_tmp_one", "长" * 16]
    assert list(map(names.new, wishes)) == expected


def test_an_unknown_option_or_kind_gets_a_comment_and_no_model(tmp_path, monkeypatch):
    monkeypatch.setattr(kinds, "KNOWN_KEYS", kinds.KNOWN_KEYS - {"intercept"})
    monkeypatch.setattr(kinds, "Descriptives", type("Other", (), {}))
    analyses = [
        {"id": "a", "y": "y", "x": "x", "intercept": False},
        {"kind": "columns", "models": ["a"]},
        {"kind": "describe", "variables": "x"},
    ]
    export(tmp_path, {"analyses": analyses}, D)
    for name, command in (("report.R", "lm("), ("report.sps", "REGRESSION")):
        script = (tmp_path / name).read_text(encoding="utf-8")
        assert script.count("（intercept）") == 2 and "（describe）" in script and command not in script
    assert not (tmp_path / "report.data.csv").exists()


def test_too_many_cells_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sheet, "MAX_CELLS", 31)
    with pytest.raises(InputError, match="8行、4列"):
        export(tmp_path, {"y": "y", "x": "x"}, D)
