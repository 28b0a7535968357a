import pandas as pd
from hypothesis import given
from hypothesis import strategies as st

from reportgen.data.columns.interpret import answered
from reportgen.data.columns.profile import profile
from reportgen.data.dataset import Dataset
from reportgen.data.read import read_table, table_from_frame
from reportgen.data.variable import Declaration
from reportgen.errors import Answer, InputError
from tests.data.files import write_text


def test_kinds_and_privacy():
    columns = {
        "序号": ("identifier", range(1, 7)),
        "联络": ("identifier", [13800000000 + n for n in range(6)]),
        "家庭住址": ("identifier", ["幸福路1号院", "幸福路2号院"] * 3),
        "意见": ("text", [f"我的第{n}条意见，供参考" for n in range(6)]),
        "入院": ("date", [f"2024-01-0{n}" for n in range(1, 7)]),
        "是否使用手机": ("categorical", ["是", "否"] * 3),
        "剂量": ("numeric", range(1, 7)),
        "年龄(岁)": ("numeric", [30, 41, 999, 35, None, 30]),
        "血糖": ("unusable", [5, 6, "<2", 7, 8, 9]),
        "常数": ("unusable", [1] * 6),
        "空列": ("unusable", [None] * 6),
    }
    found = profile(table_from_frame(pd.DataFrame({name: cells for name, (_, cells) in columns.items()})))
    assert {each.name: each.kind for each in found} == {name: kind for name, (kind, _) in columns.items()}
    age = found[7]
    assert (age.label, age.unit, age.settings, age.distinct, age.missing_count) == (
        "年龄",
        "岁",
        {"missing": ["999"]},
        3,
        2,
    )
    assert not any(private in repr(found) for private in ("138", "幸福", "供参考"))


CELLS = [
    "",
    "1",
    "2.5",
    "1,234",
    "1,5",
    "999",
    "-9",
    "NA",
    "a",
    "A",
    "合计",
    "平均",
    "注：",
    "5%",
    "inf",
    "1e99",
    "kg",
]


@given(st.lists(st.lists(st.sampled_from(CELLS), min_size=3, max_size=3), max_size=9))
def test_whatever_the_cells_a_usable_column_is_usable(tmp_path_factory, rows):
    text = "\n".join(";".join(row) for row in [["x", "y", "z"], *rows])
    try:
        table = read_table(write_text(tmp_path_factory.mktemp("any"), text))
    except InputError:
        return
    for column in profile(table):
        if column.kind in ("numeric", "categorical"):
            declared = Declaration()
            for option, value in column.settings.items():
                declared = answered(declared, Answer((option,), value, ""))
            variable = Dataset(table, {column.name: declared}).variable(column.name)
            assert (variable.factor is None) == (column.kind == "numeric")
