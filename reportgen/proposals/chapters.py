"""The usual results chapter of each kind of study."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from reportgen.data.columns.censoring import is_follow_up
from reportgen.proposals.casting import Casting, is_number, is_two_valued, is_usable
from reportgen.proposals.first_family import Outcome, choose_family, named_outcome
from reportgen.proposals.first_model import likely_response
from reportgen.proposals.first_scales import FirstScale, survey_of

Analyses = list[dict[str, Any]]  # empty while a role that they need is unfilled

_FACTORS = "可能与它有关的因素。请去掉不需要的。"
_MOST_CURVES = 3
_MOST_GROUPS = 8  # of one survival figure


def _score(cast: Casting) -> Analyses:
    table = cast.dataset.table
    guesses = named_outcome(table, cast.columns), likely_response(cast.columns)
    fitting = [guess for guess in guesses if guess and guess.distinct > 2]
    y = cast.one("y", "结果变量", "要解释的得分或测量值。", is_number, *fitting)
    x = cast.several(
        "x", "影响因素", _FACTORS, is_usable, cast.predictors(Outcome(cast.column(y)) if y else None)
    )
    if not (y and x):
        return []
    cast.declare(*x)
    family = choose_family(table, cast.columns, cast.column(y)).family
    counted = {"family": family} if family in ("poisson", "negative_binomial") else {}
    return [
        {"kind": "describe", "variables": [y, *x]},
        {"kind": "univariable", "y": y, "x": x, **({"test": "rank"} if counted else {})},
        {"kind": "regression", "y": y, "x": x, **counted},
    ]


def _binary(cast: Casting) -> Analyses:
    guesses = named_outcome(cast.dataset.table, cast.columns), *reversed(cast.columns)
    y = cast.one("y", "结局", "只有两种取值，如发生与未发生。", is_two_valued, *guesses)
    outcome = Outcome(cast.column(y), "logistic") if y else None
    x = cast.several("x", "影响因素", _FACTORS, is_usable, cast.predictors(outcome))
    if not (y and x):
        return []
    cast.declare(y, *x)
    return [
        {"kind": "baseline", "by": y, "variables": x},
        {"kind": "regression", "y": y, "x": x, "family": "logistic", "show": ["univariable"]},
    ]


def _survival(cast: Casting) -> Analyses:
    times = (column for column in cast.columns if column.name in cast.dataset.names)
    time_guess = next(
        (column for column in times if is_number(column) and is_follow_up(cast.dataset, column.name)), None
    )
    time = cast.one("time", "随访时间", "从起点到发生事件或随访结束的时间。", is_number, time_guess)
    found = choose_family(cast.dataset.table, cast.columns, time_guess) if time_guess else None
    y = cast.one("y", "结局", "随访结束时是否发生了事件。", is_two_valued, found.column if found else None)
    # As for a logistic model, it is the events that limit the predictors.
    outcome = Outcome(cast.column(y), "logistic", time=cast.column(time)) if y and time else None
    x = cast.several("x", "影响因素", _FACTORS, is_usable, cast.predictors(outcome))
    groups = [name for name in x if cast.column(name).kind == "categorical"]
    by = cast.several(
        "by",
        "生存曲线的分组",
        "每个变量一幅图；不选则只画全体。",
        lambda column: column.kind == "categorical" and column.distinct <= _MOST_GROUPS,
        groups[:_MOST_CURVES],
        again=True,
    )
    if not (y and time and x):
        return []
    cast.declare(*dict.fromkeys([*x, *by]))
    return [
        {"kind": "baseline", "variables": x},
        {"kind": "survival", "y": y, "time": time, **({"by": by} if by else {})},
        {"kind": "regression", "y": y, "time": time, "x": x, "family": "cox", "show": ["univariable"]},
    ]


def _questionnaire(cast: Casting) -> Analyses:
    derive = cast.spec.get("derive", {})
    scales = [
        name for name, made in derive.items() if isinstance(made, dict) and {"mean", "sum"} & made.keys()
    ]
    scales = scales or _find_scales(cast)
    if not scales:
        cast.notes.append("没有认出量表的题项。请先在“变量”一步中添加“量表得分”，再回到这里。")
        return []
    scores = [column for column in cast.columns if column.name in scales]
    y = cast.one("y", "结果变量", "要解释的量表得分。", is_number, *reversed(scores))
    mediators = cast.several("mediators", "中介变量", "可以不选。选了则检验中介效应。", is_number)
    about = "检验第一个的中介效应，其余作为控制变量。" if mediators else "研究所关心的一个或几个变量。"
    x = cast.several("x", "预测变量", about, is_usable, scales)
    control = cast.several("control", "控制变量", "如性别、年龄；可以不选。", is_usable)
    if not (y and x):
        return []
    cast.declare(*x, *control)
    numbers = [name for name in (*x, *mediators, y) if cast.column(name).kind == "numeric"]
    model: dict[str, Any] = {"kind": "regression", "y": y, "x": x}
    if mediators:
        others = {"control": [*x[1:], *control]} if x[1:] or control else {}
        model = {"kind": "mediation", "y": y, "x": x[0], "mediators": mediators, **others}
    elif control:
        model = {"kind": "hierarchical", "y": y, "blocks": [control, x], "focus": x}
    correlation = [{"kind": "correlation", "variables": numbers}] * (len(numbers) > 1)
    return [{"kind": "scales"}, *correlation, model]


def _find_scales(cast: Casting) -> list[str]:
    own = [column for column in cast.columns if column.name in cast.dataset.names]
    survey = survey_of(cast.dataset, own, None)
    cast.columns = [*survey.columns, *(column for column in cast.columns if column not in own)]
    for scale in survey.scales:
        cast.settings["derive", scale.name] = scale.recipe
    if survey.scales:
        listed = "、".join(f"{scale.name}（{len(scale.run.names)}题）" for scale in survey.scales)
        cast.notes.append(f"认出的量表：{listed}。生成后可以在“变量”一步中改名、改题项。")
        cast.notes += filter(None, map(_suspects, survey.scales))
    return [scale.name for scale in survey.scales]


def _suspects(scale: FirstScale) -> str:
    note = (
        f"{scale.name}的{'、'.join(scale.suspects)}与其余题项方向相反。请对照问卷，在“变量”一步中标明反向题。"
    )
    return note if scale.suspects else ""


def _panel(cast: Casting) -> Analyses:
    declared = cast.spec.get("panel") or {}
    guesses = [
        [column for column in cast.columns if column.name == declared.get(key)] for key in ("id", "time")
    ]
    unit = cast.one("id", "个体", "区分公司、省份或个人的列。", lambda column: True, *guesses[0])
    time = cast.one("time", "时期", "年份、季度或月份。", lambda column: True, *guesses[1])
    y = cast.one("y", "被解释变量", "要解释的结果。", is_number, likely_response(cast.free))
    x = cast.several("x", "核心解释变量", "研究所关心的变量。", is_usable)
    control = cast.several("control", "控制变量", "可以不选。不随时间变化的变量不必选。", is_usable)
    if not (unit and time and y and x):
        return []
    cast.declare(*x, *control)
    cast.settings |= {("panel", "id"): unit, ("panel", "time"): time}
    models = [{"x": x}, {"x": [*x, *control]}]
    shared = {"y": y, "focus": x, "absorb": [unit, time], "cluster": unit}
    model = (
        {"kind": "columns", **shared, "models": models}
        if control
        else {"kind": "regression", **shared, "x": x}
    )
    return [{"kind": "describe", "variables": [y, *x, *control]}, {"title": "基准回归", **model}]


@dataclass(frozen=True)
class StudyKind:
    title: str
    about: str
    style: str
    chapter: Callable[[Casting], Analyses]


STUDIES = {
    "score": StudyKind("一个得分或测量值", "如血压、生活质量得分受哪些因素影响", "thesis", _score),
    "binary": StudyKind("一件事是否发生", "如并发症、复发的危险因素", "medical", _binary),
    "survival": StudyKind("生存时间与预后", "有随访时间，有些对象还没有发生结局", "medical", _survival),
    "questionnaire": StudyKind(
        "问卷中几个量表的关系", "信度与效度、相关、回归或中介效应", "psychology", _questionnaire
    ),
    "panel": StudyKind(
        "多个个体、多个年份的面板", "如上市公司或各省的逐年数据，用固定效应模型", "economics", _panel
    ),
}
