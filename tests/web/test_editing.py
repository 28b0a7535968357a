"""A form's edit changes what it names, and leaves the rest of the user's text alone."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reportgen import InputError
from reportgen.spec.yaml_file import CONTROL, parse_yaml
from reportgen.web.editing.edits import Edit, edited
from reportgen.web.editing.stored import ChangedOutside, StoredSpec

SPEC = """\
# 第三章
title: '甲 # 乙'  # 暂定
data: d.csv  # 三月的数据
wording: {some.key: 不变}

variables:
  code: {missing: [010, no, 1e3, null]}
  age: 年龄  # 入院时

# 以下是分析
analyses:
  # 先描述
  - {kind: describe, variables: [age]}  # 表1
  # 再回归
  - y: bp
    x:
      - age  # 导师要求
      - sex
    comment: |
      # 不是注释

      第二段
# 完
"""


def test_an_edit_touches_only_its_own_line():
    changed = edited(SPEC, [Edit(("variables", "age", "unit"), "岁"), Edit(("data", "sheet"), "三月")])
    assert changed == SPEC.replace("age: 年龄 ", "age: {label: 年龄, unit: 岁} ").replace(
        "data: d.csv  # 三月的数据\n", "data:  # 三月的数据\n  file: d.csv\n  sheet: 三月\n"
    )


def test_a_new_entry_goes_before_the_next_comment():
    changed = edited(SPEC, [Edit(("variables", "sex", "levels"), {"2": "女", "1": "男"})])
    assert changed == SPEC.replace("入院时\n", "入院时\n  sex: {levels: {2: 女, 1: 男}}\n")


def test_comments_move_with_their_analysis():
    first = "  # 先描述\n  - {kind: describe, variables: [age]}  # 表1\n"
    changed = edited(SPEC, [Edit(("analyses", 0), to=1)])
    assert changed == SPEC.replace(first, "").replace("# 完\n", f"{first}# 完\n")


def test_what_is_removed_leaves_its_comment():
    changed = edited(SPEC, [Edit(("analyses", 1, "x"), ["sex", "bmi"])])
    assert "    x:\n      # - age  # 导师要求\n      - sex\n      - bmi\n" in changed
    assert "# 先描述\n  # - {kind: describe, variables: [age]}  # 表1\n  # 再回归\n  - y: bp" in edited(
        SPEC, [Edit(("analyses", 0))]
    )


def test_a_regression_at_the_top_is_listed_only_when_it_must_be():
    text = "data: d.csv\ny: a  # 结局\nx: [b]\n"
    assert edited(text, [Edit(("analyses", 0, "se"), "hc3")]) == text + "se: hc3\n"
    assert edited(text, [Edit(("analyses", 1), {"kind": "describe"})]) == (
        "data: d.csv\nanalyses:\n  - id: main\n    y: a  # 结局\n    x: [b]\n  - kind: describe\n"
    )


def test_chinese_punctuation_and_repeated_variables_survive():
    text = "y：a\nx: b\nvariables: {a: 甲}\nvariables:\n  b: 乙\n"
    root = parse_yaml(edited(text, [Edit(("title",), "题")]), "s.yaml", [])
    assert root.plain() == {"y": "a", "x": "b", "variables": {"a": "甲", "b": "乙"}, "title": "题"}


@pytest.mark.parametrize(
    "path", sorted(Path("examples").glob("*/report.yaml")), ids=lambda path: path.parent.name
)
def test_an_example_comes_back_as_it_was(path):
    text = path.read_text(encoding="utf-8")
    before, after = (parse_yaml(each, "s.yaml", []).plain() for each in (text, edited(text, [])))
    assert after == before
    assert edited(text, []).count("#") == text.count("#")


@given(
    st.text("a1 #:：，,'\"[]{}-~*&!\n\\（）、null甲", min_size=1).filter(
        lambda text: not CONTROL.search(text)
    )
)
def test_any_text_reads_back_as_typed(text):
    name = text.replace("\n", "长" * 130)[:300]
    edits = [
        Edit(("variables", name, "label"), text),
        Edit(("analyses", 1, "x"), [text]),
        Edit(("title",), text),
    ]
    faults = []
    values = parse_yaml(edited(edited(SPEC, edits), []), "s.yaml", faults).plain()
    assert not faults
    assert (values["variables"][name], values["analyses"][1]["x"]) == ({"label": text}, [text])
    assert values["title"] == text


@pytest.fixture
def path(tmp_path):
    (tmp_path / "s.yaml").write_bytes(b"y: a\r\nx: b\r\n")
    return tmp_path / "s.yaml"


def test_undo_outlasts_a_restart_and_takes_typing_as_one_step(path):
    for title in ("甲", "甲乙"):
        StoredSpec(path).edit([Edit(("title",), title)], typing="title")
    StoredSpec(path).step(back=True)
    assert path.read_bytes() == b"y: a\r\nx: b\r\n"
    StoredSpec(path).step(back=False)
    assert path.read_bytes().decode() == "y: a\r\nx: b\r\ntitle: 甲乙\r\n"


def test_an_edit_made_outside_is_neither_overwritten_nor_undone(path):
    stored = StoredSpec(path)
    stored.edit([Edit(("title",), "甲")])
    path.write_text("y: c\nx: d\n")
    with pytest.raises(ChangedOutside):
        stored.edit([Edit(("title",), "乙")])
    StoredSpec(path).step(back=True)
    assert path.read_text() == "y: c\nx: d\n"


@pytest.mark.parametrize("text", ["a\x00", "#" * 300_000], ids=["control", "long"])
def test_what_could_not_be_read_back_is_not_written(path, text):
    with pytest.raises(InputError, match="没有写入"):
        StoredSpec(path).replace(text)
    assert path.read_bytes() == b"y: a\r\nx: b\r\n"


@pytest.mark.parametrize(
    ("encoding", "saved"),
    [("utf-8", "utf-8"), ("utf-8-sig", "utf-8-sig"), ("gbk", "utf-8-sig"), ("utf-16", "utf-8-sig")],
)
def test_a_file_from_notepad_stays_one(path, encoding, saved):
    typed = "＃ 第三章的回归分析\r\ndata：数据.csv　＃ 三月份的随访数据\r\n未知的键：不变\r\ny：血压\r\n"
    path.write_bytes(typed.encode(encoding))
    StoredSpec(path).edit([Edit(("analyses", 0, "x"), ["年龄"])])
    mended = "# 第三章的回归分析\r\ndata: 数据.csv  # 三月份的随访数据\r\n未知的键: 不变\r\ny: 血压\r\n"
    assert path.read_bytes() == f"{mended}x: [年龄]\r\n".encode(saved)


@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_json_stays_json(indent):
    given = {"data": "d.csv", "alpha": 0.01, "own": [None, True, "1", "甲"], "analyses": [{"y": "a"}]}
    edits = [Edit(("title",), '题"1"'), Edit(("analyses", 1), {"kind": "describe", "variables": ["010"]})]
    assert json.loads(edited(json.dumps(given, indent=indent), edits)) == given | {
        "title": '题"1"',
        "analyses": [{"y": "a"}, {"kind": "describe", "variables": ["010"]}],
    }


def test_a_linked_spec_stays_linked(path):
    (link := path.with_name("link.yaml")).symlink_to(path)
    StoredSpec(link).replace("y: c\n")
    assert link.is_symlink() and path.read_bytes() == b"y: c\r\n"


def test_saving_waits_for_a_reader_as_windows_demands(path, monkeypatch):
    def replace_once_free(source, target, replace=os.replace):
        monkeypatch.setattr(os, "replace", replace)
        raise PermissionError

    monkeypatch.setattr(os, "replace", replace_once_free)
    StoredSpec(path).replace("y: c\n")
    assert path.read_bytes() == b"y: c\r\n"
