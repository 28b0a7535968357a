from pathlib import Path

import numpy as np
import pytest

from reportgen.errors import InputError
from reportgen.spec.load import load_spec

THREE_LINES = "data: 糖尿病.csv\ny: 血糖\nx: [总胆固醇, 胰岛素]\n"
LISTED = """\
data: {file: a.csv, missing: 999}
derive:
  x1: 年龄^2
analyses:
  - {kind: describe, variables: 年龄}
  - id: main
    y: 年龄差
    x:
      - ln(体重)
      - 年龄
"""


def test_top_level_keys_become_the_main_analysis(load, tmp_path):
    loaded = load(THREE_LINES + "title: 报告\nfilter: 血糖 > 3\nvariables: {血糖: 空腹血糖}\n")
    spec, (analysis,) = loaded.spec, loaded.spec.analyses
    assert (analysis.id, analysis.kind, analysis.y) == ("main", "regression", "血糖")
    assert analysis.x == ("总胆固醇", "胰岛素")
    assert (spec.title, spec.filter, analysis.title, analysis.filter) == ("报告", "血糖 > 3", "", "")
    assert (spec.data.file, spec.variables["血糖"].label) == ("糖尿病.csv", "空腹血糖")
    assert (loaded.stem, loaded.folder, loaded.files) == ("report", tmp_path, (tmp_path / "report.yaml",))


def test_missing_ids_follow_the_position(load):
    analyses = load(LISTED + "  - {y: a, x: b}\n").spec.analyses
    assert [analysis.id for analysis in analyses] == ["analysis1", "main", "analysis3"]


def test_scalars_stay_text_until_the_schema_types_them(load):
    text = "y: no\nx: [010, 1e-3, null]\ndate: 2024-03-05\ntolerance: 1e-9\nintercept: no\n"
    spec = load(text).spec
    (analysis,) = spec.analyses
    assert (analysis.y, analysis.x, spec.date) == ("no", ("010", "1e-3", "null"), "2024-03-05")
    assert (analysis.tolerance, analysis.intercept) == (1e-9, False)


@pytest.mark.parametrize(
    "line", ["title:", "method:", "alpha: ~", "style:", "filter: null", "p_enter:", "analyses:"]
)
def test_an_empty_value_means_the_default(load, line):
    assert load(f"{THREE_LINES}{line}\n").spec == load(THREE_LINES).spec


def test_an_empty_list_of_missing_codes_is_an_answer(load):
    variables = load(THREE_LINES + "variables:\n  a: {missing: []}\n  b: {missing: }\n  c:\n").spec.variables
    assert [variable.missing for variable in variables.values()] == [(), None, None]


def test_each_remembers_the_order_of_its_keys(load):
    text = "analyses:\n- {kind: compare, each: {intercept: [true, false], method: , y: [a, b]}, x: c}\n"
    assert load(text).spec.analyses[0].each.order == ("intercept", "y")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16"])
@pytest.mark.parametrize("names", [("血糖", "胰岛素"), ("Ⅱ期", "μU每升")])
def test_every_encoding_of_notepad(load, encoding, names):
    text = "data: {{file: a.csv, encoding: gbk}}\r\ny: {}\r\nx: [{}]".format(*names)
    (analysis,) = load(text.encode(encoding)).spec.analyses
    assert (analysis.y, *analysis.x) == names


@pytest.mark.parametrize("written", [r"raw\new.csv", r'"raw\new.csv"', r'"raw\\new.csv"', "raw/new.csv"])
def test_windows_paths(load, tmp_path, written):
    for line in (f"data: {written}", f"data: {{file: {written}}}"):
        loaded = load(f"{line}\ny: a\nx: b\n")
        assert loaded.resolve(loaded.spec.data.file) == tmp_path / "raw" / "new.csv"


@pytest.mark.parametrize(
    ("path", "quote", "line"),
    [
        (("data",), "", 1),
        (("derive", "x1"), "", 3),
        (("analyses", 1), "", 6),
        (("analyses", 1), "年龄", 10),  # equals on line 10, though line 7 contains it
        (("analyses", 1), "体重", 9),
        (("analyses", 1), "nowhere", 6),
        (("analyses", 0, "variables", 0), "", 5),
    ],
)
def test_place(load, path, quote, line):
    assert load(LISTED).place(path, quote) == f"report.yaml 第{line}行"


def test_place_in_the_three_line_spec(load):
    loaded = load(THREE_LINES)
    assert loaded.place(("analyses", 0), "胰岛素") == "report.yaml 第3行"
    assert loaded.place(("filter",)) == "report.yaml"


def test_a_mapping_from_python():
    loaded = load_spec(
        {
            "data": Path("a.csv"),
            "y": 2020,
            "x": np.array(["a", "b"]),
            "intercept": False,
            "variables": {"a": {"levels": {1: "男"}, "missing": [np.int64(999)]}},
        }
    )
    (analysis,), variable = loaded.spec.analyses, loaded.spec.variables["a"]
    assert (analysis.y, analysis.x, analysis.intercept) == ("2020", ("a", "b"), False)
    assert (variable.levels, variable.missing) == ({"1": "男"}, ("999",))
    assert (loaded.stem, loaded.folder, loaded.files) == ("report", Path.cwd(), ())
    assert loaded.place(("analyses", 0), "b") == "spec['x'][1]"


def test_a_mapping_that_holds_itself():
    spec = {"y": "a", "x": "b"}
    spec["derive"] = spec
    with pytest.raises(InputError, match="嵌套超过"):
        load_spec(spec)


def test_a_missing_file_points_to_the_one_that_notepad_saved(tmp_path):
    (tmp_path / "report.yaml.txt").touch()
    with pytest.raises(InputError, match=r"是否想写“report\.yaml\.txt”"):
        load_spec(tmp_path / "report.yaml")
