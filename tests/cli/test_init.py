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
            "用药": ["甲", "乙", "NA", "甲"] * 10,
        }
    )
    spec = init("data.csv", "-y", "血糖")
    assert (spec.analyses[0].y, spec.analyses[0].x) == ("血糖", ("性别", "年龄", "用药"))
    assert (spec.variables["年龄"].missing, spec.variables["用药"].missing) == (("999",), ())
    text = Path("data.yaml").read_text(encoding="utf-8")
    assert "请核对：999" in text and "男" in text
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
    assert asked.status == 2 and "--sheet" in asked.err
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


@pytest.mark.parametrize(("response", "told"), [("血唐", "是否想写“血糖”"), ("性别", "不能作因变量")])
def test_a_bad_response(cli, response, told):
    write_csv({"性别": ["男", "女"] * 20, "血糖": numbers(1)})
    outcome = cli("init", "data.csv", "-y", response)
    assert outcome.status == 2 and told in outcome.err
    assert not Path("data.yaml").exists()
