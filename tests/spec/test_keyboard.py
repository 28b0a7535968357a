import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.errors import InputError
from reportgen.spec.fields import Typing
from reportgen.spec.keyboard.lines import repair
from reportgen.spec.keyboard.roles import root_role
from reportgen.spec.load import load_spec

MODEL = "y: a\nx: b\n"
NESTED = "analyses:\n  - y: 血糖\n    x:\n      - 年龄\n      - 体重\n    predict:\n      - 年龄: 12\n"


@pytest.mark.parametrize(
    "typed",
    [
        NESTED.replace(": ", "：").replace(":", "："),
        NESTED.replace(": ", ":").replace("- ", "-"),
        NESTED.replace(": ", " ： "),
        NESTED.replace(": ", ":\t"),
        NESTED.replace("  ", "\t"),
        NESTED.replace("  ", "\u3000"),
        NESTED.replace(" ", "\xa0"),
        NESTED.replace("-", "－"),
        NESTED.replace("\n", "\u3000# 注释：甲，乙\n\t\n"),
        NESTED.replace("      - 年龄\n      - 体重", "      年龄\n      体重"),
        f"＃ 说明\n{NESTED}",
        f"```yaml\n{NESTED}```\n",
        "analyses：[{y：血糖, x:[年龄,体重], predict：{年龄：12}}]",
    ],
)
def test_what_has_one_reading_works(load, typed):
    assert load(typed).spec == load(NESTED).spec


@pytest.mark.parametrize(
    ("typed", "corrected"),
    [
        ("keep：【甲，乙】", "keep: [甲, 乙]"),
        ("keep: ［甲、乙］", "keep: [甲, 乙]"),
        ("keep: [甲, 乙】", "keep: [甲, 乙]"),
        ("keep: [“甲”，“乙”]", "keep: ['甲', '乙']"),
        ("keep: [甲, 乙]，", "keep: [甲, 乙]"),
        ("by: “性别”", "by: '性别'"),
        ("by 性别", "by: 性别"),
        ("show: [worked，cases]", "show: [worked, cases]"),
        ("show: worked、cases", "show: [worked, cases]"),
        ("data: {file: a.csv，missing: [99，999]}", "data: {file: a.csv, missing: [99, 999]}"),
        ("variables: {g: {levels: ｛1：男，2：女｝}}", "variables: {g: {levels: {1: 男, 2: 女}}}"),
        ("variables: {g: {levels: [小学，初中]}}", "variables: {g: {levels: [小学, 初中]}}"),
        ("data:\n  missing: 99 999", "  missing: [99, 999]"),
        ("data:\n  missing: #N/A", "  missing: '#N/A'"),
        ("data:\n  missing:\n    -9", "    - -9"),
        ("data:\n  sheet: a\n\tfile: b", "  file: b"),
        ("title: 机组 #2 的分析", "title: '机组 #2 的分析'"),
        ("标题：报告", "title: 报告"),
        ("alpha: ０。０５", "alpha: 0.05"),
        ("intercept: 否", "intercept: false"),
        ("se: HC3", "se: hc3"),
    ],
)
def test_what_is_ambiguous_gets_the_corrected_line(problems, load, typed, corrected):
    method = "method: forward\n" if typed.startswith("keep") else "\n"
    lines = (MODEL + method + typed).split("\n")
    (problem,) = problems("\n".join(lines))
    assert problem.place == f"report.yaml 第{len(lines)}行"
    assert problem.hint.endswith(f"改为：{corrected}")
    load("\n".join([*lines[:-1], corrected]))


@pytest.mark.parametrize(
    "name",
    [
        "【单选】性别",
        "【总分】",
        "Q1：你好，吗",
        "身高、体重（均值）",
        "是否吸烟?",
        "浓度[mg]",
        "`a, b`^2",
        "%脂肪",
        "a:b",
    ],
)
def test_names_keep_their_punctuation(load, name):
    assert load(f"y: a\nx: [{name}, b]\n").spec.analyses[0].x == (name, "b")
    assert load(f"y: a\nx:\n- b\n- {name}\n").spec.analyses[0].x[1] == name


@pytest.mark.parametrize(
    "text",
    [
        "研究: 副标题",
        "研究：甲，乙、丙",
        "【草稿】",
        "[草稿] 报告",
        "“双减”与“内卷”",
        '"双减"政策',
        "C#程序",
        "*P<0.05",
        "{{ n }}例",
    ],
)
def test_sentences_keep_their_punctuation(load, text):
    spec = load(f"{MODEL}title：{text}  #注释\ncomment: {text}\nwording:\n  some.key: {text}\n").spec
    assert spec.title == spec.analyses[0].comment == spec.wording["some.key"] == text


@pytest.mark.parametrize("header", ["|", ">", ""])
def test_text_on_further_lines_is_left_alone(load, header):
    spec = load(f"{MODEL}comment: {header}\n  注意：【甲，乙】\ntitle：丙\n").spec
    assert (spec.analyses[0].comment, spec.title) == ("注意：【甲，乙】", "丙")


def test_a_column_name_with_a_wide_colon_as_a_key(load):
    text = (
        MODEL + "variables:\n  Q1：性别: 性别\n  年龄：岁数\n  比例：{unit: %, levels: [机关、单位, 企业]}\n"
    )
    variables = load(text).spec.variables
    assert (variables["Q1：性别"].label, variables["年龄"].label) == ("性别", "岁数")
    assert (variables["比例"].unit, variables["比例"].levels) == ("%", ("机关、单位", "企业"))


def test_a_level_with_a_wide_comma_as_a_key(load):
    text = MODEL + "variables: {g: {levels: {是，经常: 2, 否: 1}}}"
    assert load(text).spec.variables["g"].levels == {"是，经常": "2", "否": "1"}


def test_a_negative_code_is_a_key_and_not_a_list_item(load):
    text = MODEL + "variables:\n  g:\n    levels:\n      -1: 反对\n      -2：弃权\n      1: 赞成\n"
    assert load(text).spec.variables["g"].levels == {"-1": "反对", "-2": "弃权", "1": "赞成"}


_WORDS = ["a", "甲", " ", "【乙】", "“丙”", "丁，", "戊、", "`c`", *"：:,#[]{}'\"\\-%?*"]
_TEXT = st.lists(st.sampled_from(_WORDS), min_size=1, max_size=5).map("".join)


@settings(max_examples=300)
@given(_TEXT, _TEXT, st.booleans() | st.none(), st.sampled_from([10, 1000]))
def test_valid_yaml_is_never_changed_without_a_doubt(name, sentence, flow, width):
    spec = {
        "title": sentence,
        "variables": {name: {"label": sentence, "levels": {name: sentence}}},
        "analyses": [{"y": name, "x": [name, sentence], "predict": [{name: sentence}]}],
    }
    mended, doubts = repair(yaml.safe_dump(spec, allow_unicode=True, default_flow_style=flow, width=width))
    assert doubts or yaml.load(mended, yaml.BaseLoader) == spec


_PIECES = st.sampled_from(
    [
        *"\n\n\n :：,，[]{}【】“”'\"#-\t\u3000`|&?1甲",
        "\n  ",
        "y: ",
        "x: ",
        "title: ",
        "style: ",
        "kind: ",
        "id: ",
    ]
    + [f"\n{key}: " for key in ("analyses", "variables", "derive", "data", "wording", "predict")]
)


@settings(max_examples=300)
@given(st.lists(_PIECES, max_size=25))
def test_any_typing_is_read_or_explained(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "typed.yaml"
    path.write_text(MODEL + "".join(pieces), encoding="utf-8")
    try:
        assert load_spec(path).spec.analyses
    except InputError as error:
        assert error.problems and all(problem.place and problem.hint for problem in error.problems)


@pytest.mark.parametrize("typed", ["x:\n  - a\n   - b", "x:\n- a\n -b", "x: a\n  - b", "x:\n  a\n   - b"])
def test_an_item_indented_too_far_is_no_subtraction(problems, typed):
    (problem,) = problems(f"y: c\n{typed}")
    assert "减去" in problem.message


def test_a_derivation_may_go_on_with_a_minus(load):
    assert load(f"{MODEL}derive:\n  d: a\n    - b").spec.derive == {"d": "a - b"}


def test_a_key_has_the_role_that_its_type_gives_it_in_its_place():
    root = root_role()
    assert root.under("variables").under("title").may_be_single
    assert Typing.PROSE not in root.under("variables").under("title")
    assert root.under("analyses").under("variables").is_plain_list
    assert Typing.KEYWORDS in root.under("derive").under("组").under("breaks")


def test_a_list_of_lists_in_block_form(load):
    spec = load("analyses:\n- kind: hierarchical\n  y: c\n  blocks:\n  - - a\n    - b\n  - - d\n").spec
    assert spec.analyses[0].blocks == (("a", "b"), ("d",))
