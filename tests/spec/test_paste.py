import pytest
from hypothesis import given
from hypothesis import strategies as st

from reportgen.data.text import fold
from reportgen.errors import THIS_ANALYSIS, Answer, Problem
from reportgen.spec.load import load_spec
from tests.pasting import paste

DATA = [
    "data: d.xlsx",
    "data：d.xlsx  # 原始数据",
    "data: {file: d.xlsx}",
    "data: {file: d.xlsx,\n  missing: [1,\n    2],}",
    "data:  # 说明\n    file: d.xlsx",
    "data:\n  missing:\n  - 1\n  - 2\n  # 说明\n  file: d.xlsx",
    "data:\n  missing:\n  file: d.xlsx",
]
VARIABLES = [
    "",
    "variables:",
    "variables: {}",
    "variables: {收入: 年收入}",
    "variables: {收入: , 年龄: 岁数}",
    "variables:\n  年龄: 岁数",
    "variables:\n  收入:  # 定量",
    "variables:\n  收入：年收入, 税前",
    "variables:\n  收入: |\n    年收入\n  年龄: 岁数",
    "variables:\n  收入: {label: 年收入, missing: 9}",
    "variables:\n  收入:\n    levels: {1: 低}\n    missing:\n      - 9",
    "variables: {年龄: 岁数}\nvariables: {收入: 年收入}",
]
SPECS = [f"{data}\ny: a\nx: b\n{VARIABLES[3]}" for data in DATA]
SPECS += [f"{DATA[0]}\n{variables}\ny: a\nx:\n- b\n\n# 完\n" for variables in VARIABLES]
SPECS += [f"---\n{DATA[0]}\ny: a\nx: b\n{variables}" for variables in VARIABLES]
SPECS += ["data:\n\tfile: d.xlsx\ny: a\nx: b\nvariables:\n\t收入:\n\t\tunit: 元"]
SPECS += ['{"data": "d.xlsx", "y": "a", "x": "b"}']


def loaded(folder, text):
    path = folder / "r.yaml"
    path.write_text(text, encoding="utf-8")
    return load_spec(path)


def expected(before, path, value):
    dump = holder = before.spec.model_dump(exclude_defaults=True)
    for key in path[:-1]:
        holder = holder.setdefault(key, {})
    holder[path[-1]] = value
    return dump


@pytest.mark.parametrize("text", SPECS)
@pytest.mark.parametrize("path", [("data", "missing"), ("variables", "收入", "missing")])
def test_an_answer_sets_its_key_and_nothing_else(tmp_path, text, path):
    before = loaded(tmp_path, text)
    answer = before.instructed(Answer(path, ["中国", 23], "若是"))
    assert "missing: [中国, 23]" in str(answer)
    after = loaded(tmp_path, paste(text, answer))
    assert after.spec.model_dump(exclude_defaults=True) == expected(before, path, ("中国", "23"))


WORDS = st.text("a1 \n-,:#'\"[]{}?*&!|>%@`\\~，、：【】“”甲", min_size=1, max_size=6).map(fold).filter(bool)


@given(st.sampled_from(SPECS), WORDS.filter(str.isprintable), st.lists(WORDS, max_size=3))
def test_any_name_and_any_cell_can_be_pasted(tmp_path_factory, text, name, words):
    folder = tmp_path_factory.mktemp("any")
    answer = loaded(folder, text).instructed(Answer(("variables", name, "missing"), words, "若是"))
    assert loaded(folder, paste(text, answer)).spec.variables[name].missing == tuple(words)


def test_two_answers_of_one_run_can_both_be_pasted(tmp_path):
    text = "data: d.csv\ny: a\nx: b\n"
    before = loaded(tmp_path, text)
    for name in "ab":
        text = paste(text, before.instructed(Answer(("variables", name, "missing"), [9], "若是")))
    assert list(loaded(tmp_path, text).spec.variables) == ["a", "b"]


@pytest.mark.parametrize(
    ("variables", "line"),
    [
        ({}, "spec['variables'] = {'a': {'missing': [9]}}"),
        ({"variables": {"b": "乙"}}, "spec['variables']['a'] = {'missing': [9]}"),
        ({"variables": {"a": "甲"}}, "spec['variables']['a'] = {'label': '甲', 'missing': [9]}"),
    ],
)
def test_a_dict_gets_a_line_of_python(variables, line):
    spec = load_spec({"y": "a", "x": "b", **variables})
    assert str(spec.instructed(Answer(("variables", "a", "missing"), [9], "若是"))) == f"若是，写 {line}"


def test_a_problem_prints_its_answers():
    problem = Problem("有疑问", "d.csv", answers=(Answer(("data", "skip"), ["中国", 23], "若不是观测"),))
    assert str(problem) == "d.csv：有疑问\n  建议：若不是观测，在 data 下写：skip: [中国, 23]"


@pytest.mark.parametrize(
    "analyses",
    [
        "y: a\nx: b",
        "analyses: {y: a, x: b}",
        "analyses:\n  y: a\n  x: b",
        "analyses:\n- {y: c, x: b}\n- {y: a, x: b}  # 主要",
        "analyses:\n  - y: c\n    x: b\n  - y: a\n    x:\n      - b\n\n# 完\nalpha: 0.1",
        "analyses:\n  - y：a\n    x: b\n    comment: |\n      两行\n      的话\ntitle: 题",
        "analyses:\n  - se: hc1\n    y: a\n    x: b",
    ],
)
def test_an_answer_goes_into_the_analysis_at_hand(tmp_path, analyses):
    text = f"data: d.csv\n{analyses}\n"
    before = loaded(tmp_path, text)
    *others, last = before.spec.analyses
    answer = before.instructed(Answer((THIS_ANALYSIS, "se"), "hc3", "若是"), ("analyses", len(others)))
    after = loaded(tmp_path, paste(text, answer)).spec.analyses
    assert [options.model_dump() for options in after] == [
        *(options.model_dump() for options in others),
        last.model_dump() | {"se": "hc3"},
    ]


def test_a_dict_gets_a_line_for_its_analysis():
    answer = Answer((THIS_ANALYSIS, "se"), "hc3", "若是")
    alone = load_spec({"y": "a", "x": "b"}).instructed(answer, ("analyses", 0))
    listed = load_spec({"analyses": [{"y": "a", "x": "b"}]}).instructed(answer, ("analyses", 0))
    assert str(alone) == "若是，写 spec['se'] = 'hc3'"
    assert str(listed) == "若是，写 spec['analyses'][0]['se'] = 'hc3'"
