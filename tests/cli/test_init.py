import csv
import json
from pathlib import Path

import numpy as np
import openpyxl
import pytest

from reportgen.spec.load import load_spec


def write_csv(columns, name="data.csv"):
    with open(name, "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([list(columns), *zip(*columns.values(), strict=True)])


def numbers(seed, count=40):
    return np.random.default_rng(seed).normal(50, 5, count).round(1).tolist()


@pytest.fixture
def init(cli):
    """Runs init, makes sure that what it wrote builds, and gives the spec."""

    def init(*words):
        outcome = cli("init", *words)
        assert outcome.status == 0, outcome.err
        path = Path(outcome.out.strip())
        built = cli("build", path, "--to", "html")
        assert built.status == 0, built.err
        return load_spec(path).spec

    return init


def test_a_survey_with_private_columns_and_a_missing_code(init):
    write_csv(
        {
            "编号": range(70101, 70141),
            "姓名": [f"张某{number}" for number in range(40)],
            "手机": range(13900001000, 13900001040),
            "性别": ["男", "女"] * 20,
            "血糖": numbers(1),
            "年龄": [999, *numbers(2, 39)],
            "用药": ["NA", "甲"] + ["甲", "乙"] * 19,
        }
    )
    spec = init("data.csv", "-y", "血糖")
    assert (spec.analyses[0].y, spec.analyses[0].x) == ("血糖", ("性别", "年龄", "用药"))
    assert (spec.variables["年龄"].missing, spec.variables["用药"].missing) == (("999",), ("NA",))
    text = Path("data.yaml").read_text(encoding="utf-8")
    assert "请核对：“年龄”列的“999”" in text and "男" in text
    assert not any(private in text for private in ("701", "张某", "139"))


def test_odd_names(init):
    names = ["a: b", "#1", "it's", "2020", "null", "[x]", "-d", "a,b", "ln(x)", "“引”", "【题】", "a`b", "%"]
    write_csv({name: numbers(seed) for seed, name in enumerate([*names, "y"])}, "我的 数据 #1.csv")
    assert init("我的 数据 #1.csv").analyses[0].x == tuple(names)


def test_a_column_that_no_font_can_print_is_left_out(init):
    write_csv({"评价": ["好👍", "差"] * 20, "a": numbers(1), "y": numbers(2)})
    assert init("data.csv").analyses[0].x == ("a",)


def test_no_more_predictors_than_the_complete_rows_carry(init):
    sparse = {"sparse": [1.5, 2.5, 4] + [""] * 5}
    write_csv(sparse | {f"v{seed}": numbers(seed, 8) for seed in range(12)})
    (analysis,) = init("data.csv").analyses
    assert (analysis.y, analysis.x) == ("v11", ("v0", "v1", "v2"))


def test_one_usable_column_is_described(init):
    write_csv({"姓名": [f"李某{number}" for number in range(40)], "得分": numbers(1)})
    (analysis,) = init("data.csv").analyses
    assert (analysis.kind, analysis.variables) == ("describe", ("得分",))


def test_a_sheet_and_another_folder(cli, init):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("07")):
        for row in [("a", "b"), *zip(numbers(1), numbers(2), strict=True)]:
            sheet.append(row)
    book.save("book.xlsx")
    asked = cli("init", "book.xlsx")
    assert asked.status == 0 and "已写入 sheet: Sheet" in asked.err and "07" in asked.err
    data = init("book.xlsx", "--sheet", "07", "-o", "specs/one.yaml").data
    assert (data.file, data.sheet) == ("../book.xlsx", "07")


def test_editors_find_the_schema_beside_the_spec(cli):
    write_csv({"a": numbers(1), "b": numbers(2)})
    cli("init", "data.csv")
    first_line = Path("data.yaml").read_text(encoding="utf-8").splitlines()[0]
    schema = Path(first_line.removeprefix("# yaml-language-server: $schema="))
    assert json.loads(schema.read_bytes()) == json.loads(cli("schema").out)


def test_it_never_overwrites(cli):
    write_csv({"a": numbers(1), "b": numbers(2)})
    mine = [Path("data.yaml"), Path("reportgen.schema.json")]
    for path in mine:
        path.write_text("mine")
    assert cli("init", "data.csv").status == 2
    assert cli("init", "data.csv", "-o", "other.yaml").status == 0
    assert [path.read_text() for path in mine] == ["mine", "mine"]


@pytest.mark.parametrize(("response", "told"), [("血唐", "是否想写“血糖”"), ("备注", "不能作因变量")])
def test_a_bad_response(cli, response, told):
    write_csv({"备注": ["无"] * 40, "血糖": numbers(1)})
    outcome = cli("init", "data.csv", "-y", response)
    assert outcome.status == 2 and told in outcome.err
    assert not Path("data.yaml").exists()


def test_codes_serial_numbers_and_people(init):
    people = ["赵明", "黄丽丽", "孙强", "周敏"] * 10
    write_csv(
        {
            "报告单": [202401150000 + 7919 * (row % 37) for row in range(40)],
            "医院": [3101, 3207, 4413, 5102] * 10,
            "随访者": people,
            "A1": people[::-1],
            "门店": ["北京", "江苏", "高雄", "郑州", "黄山"] * 8,
            "婚姻": [1, 2, 3, 4, 2] * 8,
            "子女数": [0, 1, 2, 1, 3] * 8,
            "收缩压": numbers(1),
        }
    )
    spec = init("data.csv")
    assert spec.analyses[0].x == ("门店", "婚姻", "子女数")
    assert (spec.variables["婚姻"].type, spec.variables["子女数"].type) == ("categorical", None)
    text = Path("data.yaml").read_text(encoding="utf-8")
    assert not any(private in text for private in (*people, "20240115"))


@pytest.mark.parametrize(
    ("no", "yes"), [("无", "有"), ("否", "是"), ("阴性", "阳性"), ("不吸烟", "吸烟"), ("0", "1")]
)
def test_no_is_the_reference_though_yes_is_commoner(init, no, yes):
    write_csv({"暴露": [yes, yes, yes, no] * 10, "y": numbers(1)})
    assert init("data.csv").variables["暴露"].reference == no


def test_each_question_gets_its_first_answer_and_a_comment(init):
    write_csv(
        {
            "补助金额": ["-", *numbers(1, 39)],
            "销量": [f"{number}人付款" for number in range(100, 180, 2)],
            "血脂": ["溶血", 999, *numbers(2, 38)],
            "y": numbers(3),
        }
    )
    variables = init("data.csv").variables
    assert (variables["补助金额"].zero, variables["销量"].type) == (("-",), "numeric")
    assert variables["血脂"].missing == ("溶血", "999")
    assert Path("data.yaml").read_text(encoding="utf-8").count("# 请核对：") == 4


def test_a_first_row_that_is_a_person_is_never_printed(cli):
    rows = [f"王某{'甲乙丙'[row % 3]},{13900001000 + row},{value}" for row, value in enumerate(numbers(1))]
    Path("data.csv").write_text("\n".join(rows), encoding="utf-8")
    Path("r.yaml").write_text("data: data.csv\ny: 得分\nx: 年龄", encoding="utf-8")
    for outcome in (cli("init", "data.csv"), cli("check", "r.yaml")):
        assert outcome.status == 2
        assert "王某" not in outcome.err and "139" not in outcome.err


def test_a_filter_does_not_list_people(cli):
    write_csv({"姓名": ["赵明", "孙强"] * 20, "a": numbers(1), "b": numbers(2)})
    Path("r.yaml").write_text("data: data.csv\ny: a\nx: b\nfilter: 姓名 != 李四", encoding="utf-8")
    outcome = cli("check", "r.yaml")
    assert outcome.status == 2 and "赵明" not in outcome.err


def test_questions_about_rows_are_answered_before_the_columns_are_judged(init):
    doses, effects = numbers(1), numbers(2)
    rows = [("剂量", "疗效"), *zip(doses, effects, strict=True), (), ("身高", "体重"), (170, 65), (160, 52)]
    Path("data.csv").write_text("\n".join(",".join(map(str, row)) for row in rows), encoding="utf-8")
    spec = init("data.csv")
    assert (spec.data.range, spec.variables["剂量"].missing) == ("A1:B41", None)
    assert "# 请核对：data.csv 第43行" in Path("data.yaml").read_text(encoding="utf-8")


def drawn(values, count=120):
    return np.random.default_rng(5).choice(values, count).tolist()


@pytest.mark.parametrize(
    ("name", "cells", "family"),
    [
        ("感染", drawn(["有", "无"]), "logistic"),
        ("感染", drawn([0, 1]), "logistic"),
        ("病情", drawn(["轻度", "中度", "重度"]), "ordinal"),
        ("术式", drawn(["开腹", "腔镜", "介入"]), "multinomial"),
        ("发作次数", drawn([0, 1, 1, 2, 3]), "poisson"),
        ("发作次数", drawn([0, 0, 0, 1, 2, 9, 20]), "negative_binomial"),
        ("满意度", drawn([1, 2, 3, 4, 5]), "linear"),
    ],
)
def test_the_family_follows_the_outcome(init, name, cells, family):
    write_csv({name: cells, "年龄": numbers(1, 120)})
    assert init("data.csv", "-y", name).analyses[0].family == family


def test_an_unclear_event_is_written_to_be_checked(init):
    write_csv({"结局": drawn(["存活", "死亡"]), "年龄": numbers(1, 120)})
    (analysis,) = init("data.csv").analyses
    assert (analysis.y, analysis.family, analysis.event) == ("结局", "logistic", "死亡")
    assert "若“存活”是事件，请把它换成 event: 存活" in Path("data.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("asked", [(), ("-y", "随访月数"), ("-y", "是否死亡")])
def test_a_follow_up_and_its_status_make_a_cox_model(init, asked):
    write_csv({"随访月数": numbers(2, 120), "是否死亡": drawn([0, 1]), "年龄": numbers(1, 120)})
    (analysis,) = init("data.csv", *asked).analyses
    assert (analysis.family, analysis.y, analysis.time, analysis.x) == (
        "cox",
        "是否死亡",
        "随访月数",
        ("年龄",),
    )
