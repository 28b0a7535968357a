import pytest

MODEL = "y: a\nx: b\n"


def test_all_problems_come_at_once_in_the_order_of_their_lines(problems):
    found = problems(
        """\
titel: 报告
style: {decimals: 9}
analyses:
  - {y: a, x: 【b，c】}
  - {y: a, x: b, methd: forward}
  - {y: a, x: b, method: stepwise, p_enter: 0.2}
  - {kind: describe}
"""
    )
    assert [problem.place for problem in found] == [f"report.yaml 第{line}行" for line in (1, 2, 4, 5, 6, 7)]
    assert all(problem.hint for problem in found)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("因变量: a\nx: b", 1, "y: a"),
        ("analyses:\n- 因变量: a\n  x: b", 2, "- y: a"),
        ("analyses:\n- {类型: describe, variables: a}", 2, "{kind: describe"),
        ("analyses:\n- {kind: 相关, variables: a}", 2, "kind: correlation"),
        ("analyses:\n- {kind: correlation, variables: [a，b]}", 2, "[a, b]"),
        ("analyses:\n- {y: a, x: b, blocks: [a, b]}", 2, "hierarchical"),
        ("analyses:\n- {y: a, x: b}\nmethod: forward", 3, "不能写在最外层"),
        ("analyses:\n- {y: a, x: b, id: m}\n- {y: a, x: b, id: m}", 3, "id“m”重复"),
        ("analyses:\n- {kind: columns, models: [{y: a, x: b, se: 稳健}]}", 2, "se: hc3"),
        ("analyses:\n- {kind: columns, models: [[a]]}", 2, "models"),
        ("kind: describe", 1, "analyses"),
        ("y:\nx: b", 1, "缺少 y"),
        ("y: [a, b]\nx: b", 1, "只有一个因变量"),
        ("y: a\nx: []", 2, "至少要有1项"),
        ("y: a\nx:\n- b\n-", 4, "空的"),
        (MODEL + "y: c", 3, "第1行已经写过"),
        (MODEL + "alpha: 5%", 3, "百分号"),
        (MODEL + "alpha: 0.95", 3, "不大于 0.2"),
        (MODEL + "alpha: nan", 3, "应是数字"),
        (MODEL + "show: [workd]", 3, "show: [worked]"),
        (MODEL + "predict: [12]", 3, "{年龄: 12}"),
        (MODEL + "variables:\n  g: {levels: 3}", 4, "{1: 男, 2: 女}"),
        (MODEL + "variables:\n  g: {lable: 组}", 4, "{label: 组}"),
        (MODEL + "derive:\n  s: {average: [a, b]}", 4, "{mean:"),
        (MODEL + "derive:\n  s: {cut: a}", 4, "缺少 breaks"),
        (MODEL + "derive:\n  s: {winsorize: a, tail: 5}", 4, "小于 0.5"),
        (MODEL + "keep: [b, c\nmethod: forward", 3, "没有配对"),
        (MODEL + "title: 'abc\nauthor: d", 3, "引号没有配对"),
        (MODEL + " method: forward", 3, "缩进"),
        (MODEL + 'title: "$\\alpha$"', 3, "单引号"),
        (MODEL + "keep: &shared [b]", 3, "锚点"),
        (MODEL + "title: !!python/name:os.getcwd", 3, "标签"),
        (MODEL + "---\ny: c", 4, "---"),
        (MODEL + "title: a\x00", 3, "U+0000"),
        ("y: a\nx: " + "[" * 5000, 2, "嵌套超过12层"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else None,
)
def test_one_fault_gets_one_message(problems, text, line, words):
    (problem,) = problems(text)
    assert problem.place == f"report.yaml 第{line}行"
    assert words in problem.message + problem.hint


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "没有写要做什么分析"),
        (b"a,b\n1,2\n", "reportgen init"),
        (b"PK\x03\x04\x14\x00\xff\xff\x80", "reportgen init"),
        (b"# padding\n" * 30_000, "256 KB"),
        (b"x: [" + b"a, " * 10_000 + b"]", "10000个的上限"),
    ],
    ids=["empty", "csv", "zip", "large", "long"],
)
def test_a_file_that_is_no_spec(problems, content, words):
    (problem,) = problems(content)
    assert words in str(problem)
