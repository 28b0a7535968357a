"""Bad input is refused with its place, its cause and what to do."""

import pytest

from reportgen import InputError, build
from tests.reports import D

DATA = D.assign(k=5, zero=D.x - 1, one=1).to_csv(index=False)


@pytest.mark.parametrize(
    ("lines", "place", "message"),
    [
        ("y: y\nx: [x, zz]", "第3行", "找不到变量“zz”.*是否想写“z”"),
        ("y: g\nx: x", "第2行", "因变量“g”是分类变量"),
        ("y: k\nx: x", "第2行", "取值都相同"),
        ("y: y\nx: [x, y]", "第", "既是因变量又是自变量"),
        ("y: y\nx: [x, x]", "第3行", "写了两次"),
        ("filter: x < 3\ny: y\nx: x", "第", "只有2行.*至少需要3行"),
        ("filter: x > 99\ny: y\nx: x", "第2行", "没有任何一行"),
        ("filter: g == 丁\ny: y\nx: x", "第2行", "没有“丁”这个水平"),
        ("y: y\nx: ln(zero)", "第3行", "d.csv的第2行无法计算：不能对0或负数取对数"),
        ("y: y\nx: 1/(x - 3)", "第3行", "第4行无法计算：除数为0"),
        ("y: exp(y^3)\nx: x", "第2行", "第6、8、9行无法计算"),
        ("y: y\nx: g^2", "第", "不能当作数值"),
        ("derive:\n  a: b + 1\n  b: a * 2\ny: y\nx: a", "第3行", "循环引用：a → b → a"),
        ("derive: {x: z^2}\ny: y\nx: x", "第2行", "同名"),
        ("variables: {yy: 产量}\ny: y\nx: x", "第2行", "是否想写“y”"),
        ("derive: {s: {mean: [x, z], range: [1, 8]}}\ny: y\nx: s", "第2行", "题项“z”在第2、3"),
        ("y: y\nx: x\nmethod: forward\nkeep: z", "第5行", "不在自变量之中"),
        ("y: y\nx: [x, g]\npredict: {x: 1}", "第4行", "缺少“g”"),
        ("y: y\nx: [x, g]\npredict: {x: 1, g: 丁}", "第4行", "没有出现在"),
        ("y: y\nx: x\npredict: {x: 五}", "第4行", "不是可用的数字"),
        ("y: y\nx: [x, z]\nsolve: {y: 5}", "第4行", "恰好留下一个"),
        ("y: y\nx: x\ncluster: one", "第4行", "至少需要两个聚类"),
        ("filter: x < 8\ny: y\nx: g\nse: hc3", "第5行", "第8行的杠杆值为1"),
        ("analyses:\n- {kind: compare, x: x, each: {y: [y, z]}}", "第3行", "不能换算到同一尺度"),
    ],
)
def test_refusal(tmp_path, lines, place, message):
    (tmp_path / "d.csv").write_text(DATA, encoding="utf-8")
    (tmp_path / "s.yaml").write_text(f"data: d.csv\n{lines}\n", encoding="utf-8")
    with pytest.raises(InputError, match=f"(?s)s.yaml {place}.*{message}") as caught:
        build(tmp_path / "s.yaml", to="html")
    assert all(problem.hint for problem in caught.value.problems)
    assert not (tmp_path / "output").exists()


def test_all_problems_come_at_once():
    analyses = [{"y": "yy", "x": ["xx", "z"]}, {"kind": "describe", "variables": "gg"}]
    with pytest.raises(InputError) as caught:
        build({"analyses": analyses}, D)
    assert len(caught.value.problems) == 3


def test_derivations_cannot_multiply_without_bound():
    derive = {"t0": "x * x"} | {f"t{i}": f"t{i - 1} * t{i - 1}" for i in range(1, 40)}
    with pytest.raises(InputError, match="过于复杂"):
        build({"derive": derive, "y": "y", "x": "t39"}, D)
