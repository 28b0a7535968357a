"""Which rows are cases: set aside when certain, asked about when not. All data here is simulated."""

import numpy as np
import pandas as pd
import pytest

from reportgen.data.finding import unlabelled
from reportgen.data.read import read_table, table_from_frame
from tests.data.files import answered, aside, questions, read, refusal, write_book, write_rows

HEADER = ["名称", "x", "y", "z"]
NUMBERS = np.random.default_rng(5).integers(41, 99, (12, 3))
CASES = [[f"某人{chr(0x4E00 + at)}", *row] for at, row in enumerate(NUMBERS.tolist())]
SUMS = NUMBERS.sum(axis=0).tolist()
MEANS = NUMBERS.mean(axis=0).round(2).tolist()
Y = NUMBERS[:, 1].tolist()


def with_row(row, place):
    return [HEADER, *CASES[:place], row, *CASES[place:]]


@pytest.mark.parametrize("place", [0, 5, 12])
@pytest.mark.parametrize(
    "row",
    [
        ["合　计", *SUMS],
        ["全市", *(round(1.04 * total) for total in SUMS)],
        ["全国 National Total", SUMS[0], 70.1, 66.3],
        ["Grand Total", *SUMS],
        ["总计", SUMS[0], "", ""],
        ["平均值", *MEANS],
        ["Mean", *MEANS],
        ["标准差", *NUMBERS.std(axis=0, ddof=1).round(2).tolist()],
        ["最低分", *NUMBERS.min(axis=0).tolist()],
    ],
)
def test_label_and_numbers_together_are_certain(tmp_path, row, place):
    table = read_table(write_rows(tmp_path, with_row(row, place)))
    assert (read(table, "y"), aside(table)) == (Y, {"summary": (place + 2,)})


@pytest.mark.parametrize(
    ("row", "place"),
    [
        (["华夏", *SUMS], 0),
        (["华夏", *SUMS], 10),
        (["华夏", *(round(0.97 * total) for total in SUMS)], 5),
        (["华夏", SUMS[0], 70.1, 66.3], 5),
        (["", *SUMS], 12),
        (["", *MEANS], 12),
        (["华夏", *MEANS], 12),
        (["合计", 60, 70, 80], 12),
        (["全国", 60, 70, 80], 0),
        (["平均分", *(round(mean + 2, 1) for mean in MEANS)], 12),
        (["栏次", 1, 2, 3], 0),
        (["华夏", 1, 2, 3], 0),
        (["", "(1)", "(2)", "(3)"], 0),
        (["满分", 100, 120, 150], 0),
        (["华夏", 100, 100, 100], 0),
    ],
)
def test_one_sign_is_a_question_and_either_answer_settles_it(tmp_path, row, place):
    path = write_rows(tmp_path, with_row(row, place))
    (question,) = questions(path)
    assert f"第{place + 2}行" in question.message
    assert "华夏" not in str(question) and "某人" not in str(question)
    table = answered(path)
    assert (read(table, "y"), aside(table)) == (Y, {"skip": (place + 2,)})
    assert len(answered(path, 1).row_numbers) == 13


@pytest.mark.parametrize("name", ["方差", "中位数", "Max", "SD"])
def test_a_case_named_like_a_statistic_is_likelier_a_case(tmp_path, name):
    table = answered(write_rows(tmp_path, with_row([name, 50, 90, 61], 12)))
    assert (read(table, "y"), aside(table)) == ([*Y, 90], {})


def test_the_top_of_a_calibration_curve_is_likelier_a_case(tmp_path):
    rows = [["c", "a"], [0, 0.002], [1, 0.101], [2, 0.198], [3, 0.305], [4, 0.399], [10, 1.005]]
    assert read(answered(write_rows(tmp_path, rows)), "c") == [0, 1, 2, 3, 4, 10]


@pytest.mark.parametrize(
    "rows",
    [
        [["x", "y"], *([x, 70 + x] for x in range(60, 71))],
        [["x", "y"], *([x, 2 * x] for x in range(1, 4))],
        with_row(["某人", *MEANS], 6),
        with_row(["Max", 50, 90, 61], 6),
        with_row(["中国", 50, 90, 61], 0),
        [
            HEADER,
            *([level, *row[1:]] for level, row in zip(["全国", "全国", "本市"] * 4, CASES, strict=True)),
        ],
        [["a", "b", "c"], [1, 2, 3], [2, 2, 4], [5, 1, 3], [4, 4, 1]],
    ],
)
def test_ordinary_rows_are_cases(tmp_path, rows):
    table = read_table(write_rows(tmp_path, rows))
    assert (len(table.row_numbers), table.set_aside) == (len(rows) - 1, ())


def panel(label, error, *, by_unit, years=6, units=("甲省", "乙省", "丙省", "丁省", "戊省", "己省")):
    rng = np.random.default_rng(2)
    rows = []
    for year in range(2001, 2001 + years):
        figures = rng.integers(100, 900, (len(units), 2))
        whole = (figures.sum(axis=0) * rng.uniform(1 - error, 1 + error, 2)).round()
        rows += [[year, unit, *pair] for unit, pair in zip((*units, label), [*figures, whole], strict=True)]
    return [["年份", "地区", "x", "y"], *sorted(rows, key=lambda row: row[1] if by_unit else row[0])]


@pytest.mark.parametrize("by_unit", [False, True])
@pytest.mark.parametrize("error", [0, 0.04])
def test_the_whole_among_its_parts_in_a_panel(tmp_path, by_unit, error):
    for label, reading in (("中国", read_table), ("华夏", answered)):
        table = reading(write_rows(tmp_path, panel(label, error, by_unit=by_unit)))
        assert len(table.row_numbers) == 36 and label not in read(table, "地区")


@pytest.mark.parametrize("statistic", [np.sum, np.mean])
def test_a_unit_that_is_the_summary_wherever_it_has_figures(tmp_path, statistic):
    rng = np.random.default_rng(4)
    rows = [["年份", "地区", "x", "y"]]
    for year in range(2000, 2012):
        figures = rng.integers(1000, 9000, (8, 2))
        block = [[year, f"省{number}", *pair] for number, pair in enumerate(figures)]
        whole = statistic(figures, axis=0).round(1) if year % 2 else ["", ""]
        rows += [*block[:3], [year, "华夏", *whole], *block[3:]]
    assert len(answered(write_rows(tmp_path, rows)).row_numbers) == 96


def test_a_long_table_is_searched_too(tmp_path, monkeypatch):
    monkeypatch.setattr(unlabelled, "_LONG", 100)
    monkeypatch.setattr(unlabelled, "_PROBE", 50)
    units = [f"县{number}" for number in range(300)]
    for by_unit in (False, True):
        path = write_rows(tmp_path, panel("神州", 0.01, by_unit=by_unit, units=units))
        assert len(answered(path).row_numbers) == 1800
    many = np.random.default_rng(1).normal(50, 9, (400, 3)).round(1)
    for last in (many.sum(axis=0).round(1), many.mean(axis=0).round(3)):
        assert aside(answered(write_rows(tmp_path, [["a", "b", "c"], *many, last]))) == {"skip": (402,)}


@pytest.mark.parametrize("on_top", [False, True])
def test_subtotals_without_a_summary_word(tmp_path, on_top):
    rows = [HEADER, ["全国", *SUMS]]
    for name, start, end in (("东部", 0, 3), ("中部", 3, 8), ("西部", 8, 12)):
        subtotal = [name, *NUMBERS[start:end].sum(axis=0).tolist()]
        rows += [subtotal, *CASES[start:end]] if on_top else [*CASES[start:end], subtotal]
    assert read(answered(write_rows(tmp_path, rows)), "y") == Y


def test_several_rows_at_the_foot_are_one_question(tmp_path):
    rows = [HEADER, *CASES, ["", *SUMS], ["", *MEANS], ["", *NUMBERS.std(axis=0).round(2).tolist()]]
    assert aside(answered(write_rows(tmp_path, rows))) == {"skip": (14, 15, 16)}
    rows = [HEADER, *CASES, ["平均分", *MEANS], ["达标的", 9, 8, 11]]
    assert aside(answered(write_rows(tmp_path, rows))) == {"summary": (14,), "skip": (15,)}


def test_skipping_a_case_does_not_hide_the_total_that_includes_it(tmp_path):
    path = write_rows(tmp_path, with_row(["华夏", *SUMS], 12))
    (question,) = questions(path, skip=("2", "3", "4"))
    assert question.answers[0].value == ["2", "3", "4", 14]


def test_skip_and_keep(tmp_path):
    path = write_rows(tmp_path, with_row(["合计", *SUMS], 12))
    assert aside(read_table(path, skip=(CASES[1][0], "2"))) == {"summary": (14,), "skip": (2, 3)}
    assert len(read_table(path, keep=("合计",)).row_numbers) == 13
    assert "不是任何一行" in refusal(read_table, path, skip=("台湾",))
    assert "filter" in refusal(read_table, path, skip=("2019",))
    assert "没有剩下" in refusal(read_table, path, skip=[row[0] for row in CASES])


def test_a_predict_file_and_a_frame_lose_no_rows(tmp_path):
    rows = [HEADER, *CASES, ["合计", *SUMS], ["平均值", *MEANS]]
    assert len(read_table(write_rows(tmp_path, rows), every_row=True).row_numbers) == 14
    frame = pd.DataFrame(rows[1:], columns=HEADER)
    assert len(table_from_frame(frame).row_numbers) == 14
    assert aside(table_from_frame(frame, skip=("合计",))) == {"skip": (13,)}


def test_a_total_in_a_stata_file(tmp_path):
    frame = pd.DataFrame(with_row(["全国", *SUMS], 3)[1:], columns=["name", "x", "y", "z"])
    frame.astype({"name": "category"}).to_stata(tmp_path / "d.dta", version=118, write_index=False)
    table = read_table(tmp_path / "d.dta")
    assert (read(table, "y"), aside(table)) == (Y, {"summary": (4,)})


def test_hidden_rows_are_asked_about_with_the_other_rows(tmp_path):
    def edit(sheet):
        sheet.row_dimensions[3].hidden = sheet.row_dimensions[40].hidden = True

    path = write_book(tmp_path, {"一": with_row(["华夏", *SUMS], 12)}, edit=edit)
    assert [question.message[:4] for question in questions(path)] == ["第3行被", "第14行"]
    assert aside(answered(path)) == {"skip": (14,), "hidden": (3,)}
    assert read(read_table(path, hidden="keep", skip=("14",)), "y") == Y


@pytest.mark.parametrize(
    "between",
    [
        [[], ["表2 第二次"], HEADER],
        [[], HEADER],
        [HEADER],
        [[], ["名称", "甲", "乙", "丙"]],
        [["名称", "甲", "乙", "丙"]],
        [[], ["名称", 2019, 2020, 2021]],
        [[], ["表2 第二次"]],
    ],
)
def test_a_second_table(tmp_path, between):
    path = write_book(tmp_path, {"一": [HEADER, *CASES, *between, *CASES[:6]]})
    (question,) = questions(path)
    assert question.answers[0].value == "A1:D13"
    assert read(answered(path), "y") == Y
    if HEADER in between:
        assert read(answered(path, 1), "y") == Y[:6]
        assert read(answered(path, 2), "y") == Y + Y[:6]


def test_the_second_table_comes_first_if_the_spec_names_its_columns(tmp_path):
    path = write_book(tmp_path, {"一": [["名称", "x", "甲", "乙"], *CASES[:6], [], HEADER, *CASES]})
    assert read(answered(path, mentioned="y\nx"), "y") == Y


def test_keep_brings_back_what_looks_like_a_note(tmp_path):
    path = write_rows(tmp_path, [HEADER, *CASES, ["审核组", "", "", ""]])
    assert [len(read_table(path, keep=keep).row_numbers) for keep in ((), ("审核组",), ("14",))] == [
        12,
        13,
        13,
    ]


def test_workings_under_the_table(tmp_path):
    path = write_book(tmp_path, {"一": [HEADER, *CASES, [], ["斜率", 0.31], ["截距", 12.4]]})
    assert read(answered(path), "y") == Y


@pytest.mark.parametrize("between", [[[]], [HEADER], [[], ["续表"], HEADER]])
def test_one_table_in_two_parts(tmp_path, between):
    assert (
        read(read_table(write_book(tmp_path, {"一": [HEADER, *CASES[:6], *between, *CASES[6:]]})), "y") == Y
    )


def test_tables_side_by_side(tmp_path):
    rows = [[*HEADER, None, *HEADER], *([*a, None, *b] for a, b in zip(CASES[:6], CASES[6:], strict=True))]
    path = write_book(tmp_path, {"一": rows})
    assert [read(answered(path, choice, mentioned="y x"), "y") for choice in (0, 1)] == [Y[:6], Y[6:]]


@pytest.mark.parametrize("cells", ["B1:C4", "b1：c4", "$B$1:$C$4", "1:4"])
def test_range(tmp_path, cells):
    table = read_table(write_rows(tmp_path, [HEADER, *CASES[:5]]), range=cells)
    assert (read(table, "y"), aside(table)) == (Y[:3], {"range": (5, 6)})
    assert len(table.names) == (4 if cells == "1:4" else 2)


def test_a_bad_range(tmp_path):
    path = write_rows(tmp_path, [HEADER, *CASES[:3], ["某人", 1, 234, 5, 6]])
    assert "A3:F33" in refusal(read_table, path, range="前三行")
    assert "没有内容" in refusal(read_table, path, range="H1:K9")
    assert "第5行" in refusal(read_table, path, range="A1:C5")
