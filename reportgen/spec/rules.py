"""Rules that span several keys. An option that we would ignore or could not honour is refused."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from math import prod

from reportgen.design.preparation import SHARES, Cut, contradicted_labels
from reportgen.errors import KeyPath, suggest
from reportgen.spec.analyses import (
    EFFECTS_KEYS,
    FAMILY_KEYS,
    Analysis,
    AnalysisOptions,
    ColumnOptions,
    ColumnsOptions,
    CompareOptions,
    EventStudyOptions,
    InferenceOptions,
    MediationOptions,
    RegressionOptions,
    RocOptions,
    SelectionOptions,
    SubsetsOptions,
)
from reportgen.spec.breach import Breach
from reportgen.spec.mediation import check_mediation
from reportgen.spec.schema import CutOptions

MAX_COMBINATIONS = 200
MAX_CURVES = 8

_EITHER_ERROR = "聚类稳健标准误已兼顾异方差，请只保留其中一个。"


def check_analysis(options: Analysis, kinds: Mapping[str, str]) -> Iterator[Breach]:
    """`kinds` maps the id of each analysis in the spec to its kind."""
    for part in options.hide:
        if part in options.show:
            yield Breach(("hide",), f"“{part}”同时写在 show 和 hide 中。", "请只保留一处。")
    if isinstance(options, CompareOptions) and options.models:
        yield from _compare_models(options, kinds)
        return
    if isinstance(options, InferenceOptions):
        yield from _standard_errors(options)
        for name in repeated(tuple(hypothesis.id for hypothesis in options.hypotheses)):
            yield Breach(("hypotheses",), f"假设的编号“{name}”重复了。", "请给每个假设不同的 id。")
    if isinstance(options, SelectionOptions):
        yield from _selection(options)
    if isinstance(options, RegressionOptions) and options.by:
        yield from _groups(options)
    if isinstance(options, RegressionOptions) and options.subgroups and len(options.focus or options.x) > 1:
        hint = "请用 focus 指定一个，如 focus: 治疗方案；其余自变量用于调整。"
        yield Breach(("subgroups",), "亚组分析须指明所研究的是哪一个自变量。", hint)
    if isinstance(options, MediationOptions):
        yield from check_mediation(options)
    if isinstance(options, EventStudyOptions):
        yield from _event_study(options)
    if isinstance(options, RocOptions):
        yield from _roc(options, kinds)
    if isinstance(options, CompareOptions):
        yield from _compare_each(options)
    if isinstance(options, ColumnsOptions):
        yield from _columns(options, kinds)


def _methods(options: SelectionOptions) -> set[str]:
    each = options.each if isinstance(options, CompareOptions) else None
    return set(each.method if each and each.method else [options.method])


def _standard_errors(options: InferenceOptions) -> Iterator[Breach]:
    if options.cluster and options.se != "classical":
        yield Breach(("se",), f"cluster 不能与 se: {options.se} 同时使用。", _EITHER_ERROR)
    if not options.cluster and options.se == "classical":
        return
    key = "cluster" if options.cluster else "se"
    selects = isinstance(options, SelectionOptions) and _methods(options) != {"enter"}
    if selects or isinstance(options, SubsetsOptions):
        hint = f"请先去掉 {key} 做筛选，再把选出的自变量写成另一个使用 {key} 的回归分析。"
        yield Breach((key,), "自变量的筛选以普通标准误为前提，不能与稳健或聚类标准误同时使用。", hint)
    if isinstance(options, RegressionOptions) and options.solve:
        hint = f"请去掉 {key}，或把 solve 写到另一个使用普通标准误的分析中。"
        yield Breach(("solve",), "逆预测的区间以等方差、独立为前提，不能与稳健或聚类标准误同时使用。", hint)


def _selection(options: SelectionOptions) -> Iterator[Breach]:
    methods, given = _methods(options), options.model_fields_set
    if methods == {"enter"}:
        screened = isinstance(options, RegressionOptions) and options.screen is not None
        unused = [key for key in ("p_enter", "p_remove") if key in given]
        for key in unused + (["keep"] if options.keep and not screened else []):
            hint = f"要筛选自变量，请写上 method（如 stepwise）；否则请删去 {key}。"
            yield Breach((key,), f"method 为 enter（默认）时全部自变量都进入模型，{key} 不起作用。", hint)
    for method, used, idle in (("forward", "p_enter", "p_remove"), ("backward", "p_remove", "p_enter")):
        if methods == {method} and idle in given and used not in given:
            yield Breach((idle,), f"method 为 {method} 时 {idle} 不起作用。", f"是否想写 {used}？")
    if "stepwise" in methods and options.p_enter > options.p_remove:
        yield Breach(
            ("p_enter" if "p_enter" in given else "p_remove",),
            f"p_enter（{options.p_enter:g}）大于 p_remove（{options.p_remove:g}），变量可能刚引入就被剔除。",
            "请让 p_enter 不大于 p_remove，常用 0.05 和 0.10，或 0.10 和 0.15。",
        )


def _groups(options: RegressionOptions) -> Iterator[Breach]:
    used = {
        "method": options.method != "enter",
        "screen": options.screen is not None,
        "predict": bool(options.predict),
        "solve": bool(options.solve),
        "subgroups": bool(options.subgroups),
    }
    if "univariable" in options.show:
        hint = "请为每一组各写一个分析，用 filter 选出该组。"
        yield Breach(("show",), "分组回归（by）不能再并列单因素的估计（univariable）。", hint)
    for key in filter(used.get, used):
        hint = f"请为每一组各写一个分析，用 filter 选出该组，再在其中使用 {key}。"
        yield Breach((key,), f"分组回归（by）只把同一个模型的各组结果并列，不能与 {key} 同时使用。", hint)


def _reference(path: KeyPath, name: str, kinds: Mapping[str, str]) -> Iterator[Breach]:
    regressions = [other for other, kind in kinds.items() if kind == "regression"]
    if name in regressions:
        return
    message = (
        f"“{name}”是 {kinds[name]} 分析，不是回归分析。" if name in kinds else f"没有 id 为“{name}”的分析。"
    )
    hint = (
        suggest(name, regressions, listed="回归分析的 id 有")
        if regressions
        else "请先写出回归分析，并给它一个 id。"
    )
    yield Breach(path, message, hint)


def _event_study(options: EventStudyOptions) -> Iterator[Breach]:
    for key in sorted({"focus", "hypotheses"} & options.model_fields_set):
        yield Breach((key,), f"事件研究中 {key} 不起作用。", "请把它写在估计平均效应的回归分析中。")
    if "seed" in options.model_fields_set and not options.placebo:
        yield Breach(("seed",), "没有 placebo 时 seed 不起作用。", "请写上 placebo: 500，或删去 seed。")
    if options.se in ("hc2", "hc3"):
        yield Breach(("se",), f"事件研究没有 {options.se.upper()} 标准误。", "请删去 se，按个体聚类。")


def _roc(options: RocOptions, kinds: Mapping[str, str]) -> Iterator[Breach]:
    count = len(options.x) + len(options.models)
    if not count:
        yield Breach((), "roc 需要 x 或 models。", "用 x 列出指标，或用 models 列出 logistic 回归的 id。")
    if count > MAX_CURVES:
        yield Breach(("x",), f"共有{count}条曲线，一张图至多{MAX_CURVES}条。", "请分成几个分析。")
    for name in repeated(options.models):
        yield Breach(("models",), f"“{name}”重复了。", "每个模型只写一次。")
    for index, name in enumerate(options.models):
        yield from _reference(("models", index), name, kinds)


def _compare_models(options: CompareOptions, kinds: Mapping[str, str]) -> Iterator[Breach]:
    if options.each is not None:
        yield Breach(
            ("each",), "models 和 each 只能写一个。", "比较已有的分析用 models，逐一组合备选项用 each。"
        )
        return
    if len(options.models) < 2 or repeated(options.models):
        yield Breach(("models",), "models 至少要有两个 id，且不能重复。", "写法如：models: [甲, 乙]")
    for index, name in enumerate(options.models):
        yield from _reference(("models", index), name, kinds)
    shared = {"kind", "models", *AnalysisOptions.model_fields}
    for key in sorted(options.model_fields_set - shared):
        yield Breach(
            (key,), f"用 models 比较时，各模型沿用自己的设置，{key} 不起作用。", "请把它写到各个回归分析中。"
        )


def _compare_each(options: CompareOptions) -> Iterator[Breach]:
    each = options.each
    if each is None:
        hint = "比较已有的回归分析，写 models: [id1, id2]；逐一组合备选项，写 each。"
        yield Breach((), "compare 需要 models 或 each。", hint)
        return
    for key in sorted({"focus", "hypotheses"} & options.model_fields_set):
        yield Breach(
            (key,), f"比较模型时 {key} 不起作用。", "请把选出的模型另写成一个回归分析，在其中使用它。"
        )
    for key in each.order:
        if key not in each.model_dump():
            yield Breach(("each", key), f"each 中没有“{key}”这个键。", "可用的有：y、x、intercept、method。")
        elif key in options.model_fields_set:
            yield Breach(
                (key,), f"{key} 在 each 之内和之外各写了一次。", "各模型共用的写在外面，有备选项的写在里面。"
            )
    for key in ("y", "x"):
        if not getattr(each, key) and not getattr(options, key):
            yield Breach(
                (), f"缺少 {key}。", f"请在 each 中列出备选的 {key}，或在 each 之外写上共用的 {key}。"
            )
    count = prod(len(values) or 1 for values in (each.y, each.x, each.intercept, each.method))
    if count > MAX_COMBINATIONS:
        yield Breach(("each",), f"each 共有{count}种组合，超过{MAX_COMBINATIONS}种的上限。", "请减少备选项。")
    if count == 1:
        yield Breach(("each",), "each 只有一种组合，无从比较。", "请至少为一个键列出两个备选项。")


def _columns(options: ColumnsOptions, kinds: Mapping[str, str]) -> Iterator[Breach]:
    if not options.models and not options.by:
        yield Breach(
            (), "columns 需要 models 或 by。", "用 models 列出各列的模型，或用 by 按一个分类变量分组。"
        )
        return
    if named := [column for column in options.models if isinstance(column, str)]:
        idle = {"se", "cluster", "intercept", "tolerance", *FAMILY_KEYS, *EFFECTS_KEYS}
        idle |= {"y", "x"} if len(named) == len(options.models) else set()
        for key in sorted(idle & options.model_fields_set):
            message = f"用 id 引用的回归分析沿用自己的设置，{key} 对它们不起作用。"
            yield Breach((key,), message, "请把它写到各个回归分析或各列中。")
    for index, column in enumerate(options.models or [ColumnOptions()]):
        path = ("models", index)
        if isinstance(column, str):
            yield from _reference(path, column, kinds)
            continue
        for key in ("y", "x"):
            if not getattr(column, key) and not getattr(options, key):
                where = f"第{index + 1}列" if options.models else ""
                yield Breach(path, f"{where}缺少 {key}。", f"请写上该列的 {key}，或各列共用的 {key}。")
        se = column.se or ("classical" if column.cluster else options.se)
        cluster = options.cluster if column.cluster is None else column.cluster
        if cluster and se != "classical" and (column.se or column.cluster):
            hint = f"{_EITHER_ERROR}在该列写 se: classical 或 cluster: '' 可取消各列共用的设置。"
            yield Breach(path, f"第{index + 1}列同时有 cluster 和 se: {se}。", hint)


def check_cut(options: CutOptions) -> Iterator[Breach]:
    cut = options.recipe
    if any(low >= high for low, high in pairwise(cut.breaks)):
        yield Breach(("breaks",), "切点须从小到大排列，且不能重复。", "写法如：breaks: [18.5, 24, 28]")
    points = len(SHARES[cut.quantiles] if cut.quantiles else cut.breaks)
    if cut.labels and len(cut.labels) != points + 1:
        message = f"{points}个切点分出{points + 1}组，labels 却有{len(cut.labels)}个名称。"
        yield Breach(("labels",), message, "breaks 不含最小值和最大值；各名称之间用英文逗号分隔。")
    elif cut.breaks:
        yield from _contradicted_labels(cut)
    for name in repeated(cut.labels):
        yield Breach(("labels",), f"组名“{name}”重复了。", "请给每一组不同的名称。")


def _contradicted_labels(cut: Cut) -> Iterator[Breach]:
    other = replace(cut, closed="left" if cut.closed == "right" else "right")
    hint = "请修改组名或 breaks；删去 labels 则按切点自动命名。"
    if not any(contradicted_labels(other)):
        hint = f"若组名无误，请写 closed: {other.closed}；否则{hint}"
    for position, message in contradicted_labels(cut):
        yield Breach(("labels", position), message, hint)


def repeated(names: tuple[str, ...]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]
