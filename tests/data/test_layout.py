import pytest

from reportgen.data.dataset import Dataset
from reportgen.data.read import read_table
from tests.data.files import aside, read, refusal, write_text

HEADER = "地区,x,y\n"
BODY = "北京,1,3.5\n天津,2,4\n河北,3,7\n山西,4,6\n辽宁,5,12\n"
Y = [3.5, 4, 7, 6, 12]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("表1 各地数据\n\n" + HEADER + BODY, {"title": (1,), "blank": (2,)}),
        ("标题,,\n单位：元,,日期：2020年\n" + HEADER + BODY, {"title": (1, 2)}),
        (HEADER + ",岁,kg\n" + BODY, {"header": (2,)}),
        (HEADER + ",-,-\n" + BODY, {"header": (2,)}),
        (HEADER + BODY[:20] + BODY[20:].replace("山西", HEADER + "山西"), {"header": (5,)}),
        (HEADER + BODY + "合 计,15,32.5\n平均,3,6.5\n", {"summary": (7, 8)}),
        (HEADER + BODY + "Total,15,32.5\n", {"summary": (7,)}),
        (HEADER + BODY + "Average,3,6.5\n", {"summary": (7,)}),
        (HEADER + "全国,15,32.5\n" + BODY, {"summary": (2,)}),
        (
            HEADER + BODY.replace("河北", "小计,3,7.5\n河北") + "小计,12,25\n合计,15,32.5\n",
            {"summary": (4, 8, 9)},
        ),
        (HEADER + BODY + "注：1. 按当年价格计算\n2. 不含港澳台\n", {"footer": (7, 8)}),
        (HEADER + BODY + "\n制表人：张三,,审核：李四\n", {"blank": (7,), "footer": (8,)}),
    ],
)
def test_what_is_not_data_is_set_aside(tmp_path, text, expected):
    table = read_table(write_text(tmp_path, text))
    assert table.names == ("地区", "x", "y")
    assert read(table, "y") == Y
    assert aside(table) == expected


@pytest.mark.parametrize(
    "last",
    [
        "西藏,,",
        "新疆维吾尔自治区,,",
        "注射组,,",
        "吉林,NA,NA",
    ],
)
def test_a_last_case_is_kept(tmp_path, last):
    table = read_table(write_text(tmp_path, HEADER + BODY + last))
    assert (len(table.row_numbers), table.set_aside) == (6, ())


def test_a_level_that_sounds_like_a_summary_is_kept(tmp_path):
    table = read_table(write_text(tmp_path, "g,y\n好,1\n差,3\n平均,2\n平均,2\n"))
    assert read(table, "g") == ["好", "差", "平均", "平均"]


@pytest.mark.parametrize("first", ["未检出,<0.01,拒测", "溶血,溶血,溶血"])
def test_a_first_case_full_of_remarks_is_no_header(tmp_path, first):
    table = read_table(write_text(tmp_path, f"a,b,c\n{first}\n1,2,3\n4,5,6\n7,8,9\n"))
    assert "第2行" in refusal(read, table, "a")


def test_rows_of_labels_and_units_describe_the_columns(tmp_path):
    text = "Stkcd,A001,Lev\n证券代码,总资产,资产负债率(%)\n没有单位,元,没有单位\n000001,5,40\n000002,7,45\n"
    data = Dataset(read_table(write_text(tmp_path, text), mentioned="A001 Lev"), {})
    assert [(each.label, each.unit) for each in map(data.variable, ["A001", "Lev"])] == [
        ("总资产", "元"),
        ("资产负债率", "%"),
    ]
    assert data.variable("Stkcd", identifier=True).factor.levels == ("000001", "000002")
    assert data.variable("总资产").name == "A001"


def test_the_spec_helps_to_find_the_header(tmp_path):
    path = write_text(tmp_path, "项目,血糖研究\n例数,3\nx,y\n1,2\n3,4\n5,7\n")
    assert read(read_table(path, mentioned="y x"), "y") == [2, 4, 7]
    assert aside(read_table(path, header_row=3)) == {"title": (1, 2)}
    assert "第9行没有内容" in refusal(read_table, path, header_row=9)


def test_years_and_blanks_as_headings(tmp_path):
    assert read_table(write_text(tmp_path, ",2019,2020,\n甲,1,2,\n乙,3,4,\n")).names == (
        "第1列",
        "2019",
        "2020",
    )
    assert read_table(write_text(tmp_path, ",y\n0,2\n1,4\n2,5\n")).names == ("第1列", "y")


FIGURES = "1.2,5,30\n2.9,7,10\n3.3,6,50\n4.1,9,20\n5.6,4,60\n6.4,8,45\n"


def test_a_row_of_means_with_its_label_last(tmp_path):
    rows = "".join(f"{line},{name}\n" for line, name in zip(FIGURES.split(), "京津冀晋蒙辽", strict=True))
    table = read_table(write_text(tmp_path, "a,b,c,地区\n" + rows + "3.92,6.5,35.83,平均\n"))
    assert aside(table) == {"summary": (8,)}
