from datetime import date

import numpy as np
import pandas as pd
import pyreadstat
import pytest

from reportgen.data.dataset import Dataset
from reportgen.data.read import read_table
from reportgen.data.variable import Declaration
from tests.data.files import aside, cells, refusal


@pytest.fixture
def survey(tmp_path):
    pyreadstat.write_sav(
        pd.DataFrame({"sex": [2, 1, 9, 2.0], "age": [30, 997, 41, 998.0], "mood": [1, 3, 5, 2.0]}),
        str(tmp_path / "d.sav"),
        column_labels=["性别", "年龄（岁）", "心情"],
        variable_value_labels={"sex": {1: "男", 2: "女", 9: "拒答"}, "mood": {1: "很差", 5: "很好"}},
        missing_ranges={"sex": [9], "age": [{"lo": 990, "hi": 999}]},
    )
    return tmp_path / "d.sav"


def test_spss_labels_and_user_missing_values(survey):
    table = read_table(survey)
    sex, age, mood = map(Dataset(table, {}).variable, table.names)
    assert table.row_numbers.tolist() == [1, 2, 3, 4]
    assert (sex.label, cells(sex), sex.factor.levels, sex.factor.reference) == (
        "性别",
        ["女", "男", None, "女"],
        ("男", "女"),
        0,
    )
    assert (age.label, age.unit, cells(age)) == ("年龄", "岁", [30, None, 41, None])
    assert age.missing_codes == (("997", 1), ("998", 1))
    assert (mood.factor, mood.scores) == (None, ((1, "很差"), (5, "很好")))


def test_a_date_that_spss_declares_missing_is_no_date(tmp_path):
    """PSPP's DATEDIFF gives 60, missing and 10 days for this file."""
    dates = {
        "start": ["2020-01-01", "2020-01-10", "2020-02-01"],
        "stop": ["2020-03-01", "2099-12-31", "2020-02-11"],
    }
    frame = pd.DataFrame({name: list(map(date.fromisoformat, days)) for name, days in dates.items()})
    last_day = 16_321_737_600  # DATE.DMY(31, 12, 2099)
    pyreadstat.write_sav(frame, str(tmp_path / "d.sav"), missing_ranges={"stop": [last_day]})
    dataset = Dataset(read_table(tmp_path / "d.sav"), {})
    start, stop = map(dataset.dates, dates)
    np.testing.assert_array_equal(stop.values - start.values, [60, np.nan, 10])
    assert stop.missing_codes == (("2099-12-31", 1),)


@pytest.mark.parametrize("order", [("女", "男"), ("2", "1")])
def test_the_spec_orders_labelled_codes_by_code_or_label(survey, order):
    declared = Declaration(levels=tuple((each, each) for each in order))
    factor = Dataset(read_table(survey), {"sex": declared}).variable("sex").factor
    assert (factor.levels, factor.codes) == (("女", "男"), ("2", "1"))


def test_stata_extended_missing_values(tmp_path):
    frame = pd.DataFrame({"x": [1.5, "a", 2.5]})
    pyreadstat.write_dta(
        frame, str(tmp_path / "d.dta"), column_labels=["收入"], missing_user_values={"x": ["a"]}
    )
    x = Dataset(read_table(tmp_path / "d.dta"), {}).variable("x")
    assert (x.label, cells(x), x.missing_codes) == ("收入", [1.5, None, 2.5], ((".a", 1),))


def test_a_truncated_file_is_refused(survey):
    survey.write_bytes(survey.read_bytes()[:-20])
    assert "不完整" in refusal(read_table, survey)


@pytest.mark.parametrize(
    ("name", "shape", "labels"),
    [
        ("feed_gbk_labels.sav", (36, 4), {"x": "进食量"}),
        ("hospital_gbk_chinese_names.sav", (36, 11), {"门诊人次": "门诊人次"}),
        ("creatinine_curve_gbk.sav", (10, 3), {"y": "尿肌酐含量"}),
        ("hb_utf8_spss21.sav", (36, 2), {"hb": "血红蛋白"}),
        ("gbk_declared_1252_mojibake.sav", (18, 3), {"number": "编号", "x": "死因构成", "y": "WYPLL构成"}),
        ("gbk_declared_1252_read_error.sav", (40, 2), {"x": "空腹血糖下降值", "group": "分组"}),
        ("moment_gbk.csv", (203, 11), {"类别": "类别"}),
        ("catering_sale_dates_blank.xls", (201, 2), {"销量": "销量"}),
        ("nbs_title_and_footer_rows.xls", (31, 2), {"2017年": "2017年"}),
        ("gdp_three_header_rows.xlsx", (31, 5), {"Gdp0101": "地区生产总值"}),
        ("hald_uppercase_ext.XLS", (13, 5), {"y": "y"}),
        ("crime.dta", (51, 9), {"murder": "murder rate"}),
        ("elemapi2.dta", (400, 22), {"api00": "api 2000"}),
        ("gas.sas7bdat", (171, 4), {"NOx": "Nitrogen Oxide"}),
        ("iris.sas7bdat", (150, 5), {"Species": "Species"}),
    ],
)
def test_files_as_people_saved_them(reference_data, name, shape, labels):
    table = read_table(reference_data / "files" / name)
    assert (len(table.row_numbers), len(table.names)) == shape
    assert {key: Dataset(table, {}).variable(key).label for key in labels} == labels


def test_the_country_among_its_provinces_is_no_case(reference_data):
    table = read_table(reference_data / "files" / "gdp_three_header_rows.xlsx")
    assert aside(table) == {"header": (2, 3), "summary": (8,)}


def test_the_particulars_of_those_files(reference_data):
    def load(name, **options):
        return Dataset(read_table(reference_data / "files" / name, **options), {})

    assert load("feed_gbk_labels.sav").variable("group").factor.levels == ("A饲料", "B饲料", "C饲料")
    assert load("elemapi2.dta").variable("yr_rnd").factor.levels == ("No", "Yes")
    assert aside(load("nbs_title_and_footer_rows.xls").table) == {"title": (1, 2, 3), "footer": (36,)}
    sales = load("catering_sale_dates_blank.xls")
    assert (sales.table.sheet, cells(sales.variable("销量")).count(None)) == (None, 1)
    assert "日期或时间" in refusal(sales.variable, "日期")
    assert "7、9、12、13、14" in refusal(load, "homework_numeric_sheet_names.xlsx", mentioned="y x1")
    assert load("homework_numeric_sheet_names.xlsx", mentioned="y x4").table.sheet == "13"
    assert load("homework_numeric_sheet_names.xlsx", sheet="7").names == ("第1列", "y", "x1", "x2")
