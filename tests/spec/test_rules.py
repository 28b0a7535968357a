import pytest

EARLIER = (
    "analyses:\n- {id: m1, y: a, x: b}\n- {id: m2, y: a, x: c}\n- {id: d, kind: describe, variables: a}\n"
)
FIFTEEN = f"[{', '.join(f'v{number}' for number in range(15))}]"


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("y: a, x: b, method: stepwise, p_enter: 0.15", "大于 p_remove"),
        ("kind: compare, y: a, x: b, each: {method: [enter, stepwise]}, p_remove: 0.01", "大于 p_remove"),
        ("y: a, x: b, cluster: g, se: hc1", "cluster 不能与"),
        ("y: a, x: b, method: forward, se: hc3", "筛选"),
        ("kind: compare, y: a, x: b, each: {method: [enter, backward]}, cluster: g", "筛选"),
        ("kind: subsets, y: a, x: b, cluster: g", "筛选"),
        ("y: a, x: b, solve: {a: 1}, se: hc0", "逆预测"),
        ("y: a, x: b, keep: b", "keep 不起作用"),
        ("y: a, x: b, p_enter: 0.1", "p_enter 不起作用"),
        ("y: a, x: b, method: backward, p_enter: 0.01", "是否想写 p_remove"),
        ("y: a, x: b, by: g, method: stepwise", "不能与 method"),
        ("y: a, x: b, by: g, screen: 0.1", "不能与 screen"),
        ("y: a, x: b, by: g, predict: new.csv", "不能与 predict"),
        ("y: a, x: b, by: g, solve: {a: 1}", "不能与 solve"),
        ("y: a, x: b, show: fit, hide: fit", "同时写在"),
        ("kind: compare", "models 或 each"),
        ("kind: compare, models: [m1, m2], each: {y: [a, b]}", "只能写一个"),
        ("kind: compare, models: m1", "至少要有两个"),
        ("kind: compare, models: [m1, m1]", "不能重复"),
        ("kind: compare, models: [m1, m3]", "没有 id 为“m3”"),
        ("kind: compare, models: [m1, d]", "不是回归分析"),
        ("kind: compare, models: [m1, m2], se: hc3", "se 不起作用"),
        ("kind: compare, each: {y: [a, b]}", "缺少 x"),
        ("kind: compare, y: a, x: c, each: {y: [a, b]}", "各写了一次"),
        ("kind: compare, each: {y: a, x: [[b, c]]}", "只有一种组合"),
        ("kind: compare, x: c, each: {y: [a, b], order: [y]}", "没有“order”"),
        (f"kind: compare, each: {{y: {FIFTEEN}, x: {FIFTEEN}}}", "225种组合"),
        ("kind: columns, y: a, x: b", "models 或 by"),
        ("kind: columns, y: a, by: g", "缺少 x"),
        ("kind: columns, x: b, models: [{y: a}, {title: t}]", "第2列缺少 y"),
        ("kind: columns, models: [m1, m2], cluster: g", "cluster 对它们不起作用"),
        ("kind: columns, models: [m1, d]", "不是回归分析"),
        ("kind: columns, y: a, x: b, cluster: g, models: [{se: hc1}]", "第1列同时有"),
    ],
)
def test_an_analysis_that_we_cannot_honour(problems, keys, words):
    (problem,) = problems(f"{EARLIER}- {{{keys}}}\n")
    assert problem.place == "report.yaml 第5行"
    assert words in str(problem)


@pytest.mark.parametrize(
    "keys",
    [
        "y: a, x: b, method: stepwise, p_enter: 0.15, p_remove: 0.15",
        "y: a, x: b, method: forward, p_enter: 0.5",
        "y: a, x: b, screen: 0.1, se: hc3",
        "y: a, x: b, cluster: g, se: classical, by: h",
        "kind: subsets, y: a, x: [b, c], keep: b",
        "kind: compare, y: a, x: b, each: {method: [enter, backward]}, p_remove: 0.05",
        "kind: columns, y: a, x: b, models: [{title: t}, {se: hc1, cluster: ''}], cluster: g",
        "kind: columns, y: a, models: [m1, {x: b, cluster: g}]",
    ],
)
def test_sound_combinations(load, keys):
    assert len(load(f"{EARLIER}- {{{keys}}}\n").spec.analyses) == 4


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("mean: [a, b], sum: [a, b]", "只能写一个"),
        ("sum: a", "至少要有两个题项"),
        ("mean: [a, b, a]", "“a”重复"),
        ("mean: [a, b], range: [5, 1]", "最低分须小于"),
        ("mean: [a, b], min_items: 3", "超过了题项数"),
        ("cut: a, breaks: [60, 40]", "从小到大"),
        ("cut: a, breaks: [40, 60], labels: [低, 高]", "分出3组"),
        ("cut: a, breaks: 60, labels: [低, 低]", "“低”重复"),
    ],
)
def test_a_derived_variable_that_makes_no_sense(problems, keys, words):
    (problem,) = problems(f"y: a\nx: b\nderive:\n  s: {{{keys}}}\n")
    assert problem.place == "report.yaml 第4行"
    assert words in str(problem)


@pytest.mark.parametrize("typed", ["1=男，2=女", "1＝男 2＝女", "男=1；女=2", "{label: '（1：男、2：女）'}"])
def test_a_coding_is_no_label(problems, typed):
    (problem,) = problems(f"y: a\nx: b\nvariables:\n  性别: {typed}")
    assert str(problem).endswith("第4行改为：  性别: {levels: {1: 男, 2: 女}}")


@pytest.mark.parametrize("label", ["性别（1=男，0=女）", "是否男性=1", "1:2配对", "男性=1"])
def test_a_label_may_mention_codes(load, label):
    assert load(f"y: a\nx: b\nvariables:\n  性别: {label}").spec.variables["性别"].label == label


def grouped(breaks, labels):
    return f"y: a\nx: b\nderive:\n  g: {{cut: a, breaks: [{breaks}], labels: {labels.split()}}}"


@pytest.mark.parametrize(
    ("breaks", "labels"),
    [
        ("60", "≤60岁 ＞60岁"),
        ("60", "60岁及以下 老年"),
        ("60", "≥60 <60"),
        ("60", "<65岁 ≥65岁"),
        ("45, 60", "青年 46-60 老年"),
        ("10000", "不超过1万 其余"),
        ("12", "1年及以下 其余"),
    ],
)
def test_labels_that_contradict_their_breaks(problems, breaks, labels):
    assert "与切点不符" in problems(grouped(breaks, labels))[0].message


@pytest.mark.parametrize(
    ("breaks", "labels"),
    [
        ("45, 60", "18-44岁 45～59岁 60岁及以上"),
        ("45, 60", "45以下 45-60 60以上"),
        ("18.5, 24", "<18.5 18.5-23.9 24-40"),
        ("61", "≤60 >60"),
        ("60.5", "≤60 ≥61"),
        ("60.001", "≤60 >60"),
        ("2500", "<2.5kg ≥2.5kg"),
        ("10000", "不足1万 1万以上"),
        ("1965", "≥60岁 <60岁"),
        ("3, 7", "1级 2级 3级"),
        ("0", "<0 ≥0"),
    ],
)
def test_labels_that_fit_their_breaks(load, breaks, labels):
    assert load(grouped(breaks, labels)).spec.derive["g"].labels == tuple(labels.split())
