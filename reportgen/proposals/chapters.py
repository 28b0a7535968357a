"""The usual results chapter of each kind of study."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from reportgen.data.columns.censoring import is_follow_up
from reportgen.data.columns.profile import ColumnProfile
from reportgen.design.event import outcome_values, read_event
from reportgen.design.sample import select_rows
from reportgen.errors import InputError
from reportgen.proposals.casting import Analyses, Casting, filled, is_number, is_two_valued, is_usable
from reportgen.proposals.first_family import Outcome, choose_family, named_outcome
from reportgen.proposals.first_model import likely_response
from reportgen.proposals.panel_chapter import panel_chapter
from reportgen.proposals.questionnaire_chapter import questionnaire_chapter

_FACTORS = "可能与它有关的因素。请去掉不需要的。"
_MOST_CURVES = 3
_MOST_GROUPS = 8  # of one survival figure
_YEAR_IN = {"年": 1, "月": 12, "个月": 12, "周": 52, "天": 365, "日": 365, "d": 365}
_USUAL_YEARS = (1, 3, 5)
_SCREEN = 0.05


def _event(cast: Casting, y: str, *, timed: bool = False) -> dict[str, str] | None:
    """The key that names the event, where a build needs one. None until the user has chosen."""
    if not y:
        return None
    try:
        term = cast.scope.term(y)
        sample = select_rows(cast.scope, [term])
    except InputError:  # the column has a question of its own, which the build asks first
        return {}
    values = outcome_values(sample, term)
    plain = ""
    with suppress(InputError):
        plain = values.codes[values.names.index(read_event(sample, term, timed=timed).name)]
    counts = np.bincount(values.index)
    names = {
        code: f"{name}（{n}例）" for code, name, n in zip(values.codes, values.names, counts, strict=True)
    }
    event = cast.choice(f"event of {y}", "哪一个表示发生", "报告讨论的是它的风险。", names, plain)
    return ({} if event == plain else {"event": event}) if event else None


def _entry(cast: Casting) -> dict[str, Any]:
    names = {"all": "全部", "screened": f"单因素分析中 P<{_SCREEN} 的"}
    chosen = cast.choice("entry", "进入多因素分析的因素", "", names, "all")
    return {"show": ["univariable"], **({"screen": _SCREEN} if chosen == "screened" else {})}


def _usual_times(time: ColumnProfile) -> list[int]:
    """One, three and five years, as far as the follow-up goes."""
    if time.unit not in _YEAR_IN or time.variable is None or time.variable.values is None:
        return []
    times = (years * _YEAR_IN[time.unit] for years in _USUAL_YEARS)
    return [at for at in times if at < np.nanmax(time.variable.values)]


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
    event = _event(cast, y)
    outcome = Outcome(cast.column(y), "logistic") if y else None
    x = cast.several("x", "影响因素", _FACTORS, is_usable, cast.predictors(outcome))
    entry = _entry(cast)
    if event is None or not x:
        return []
    cast.declare(y, *x)
    return [
        {"kind": "baseline", "by": y, "variables": x},
        {"kind": "regression", "y": y, "x": x, "family": "logistic", **event, **entry},
    ]


def _survival(cast: Casting) -> Analyses:
    numbers = filter(is_number, cast.own_columns)
    time_guess = next((column for column in numbers if is_follow_up(cast.dataset, column.name)), None)
    time = cast.one("time", "随访时间", "从起点到发生事件或随访结束的时间。", is_number, time_guess)
    found = choose_family(cast.dataset.table, cast.columns, time_guess) if time_guess else None
    y = cast.one("y", "结局", "随访结束时是否发生了事件。", is_two_valued, found.column if found else None)
    event = _event(cast, y, timed=True)
    # As for a logistic model, it is the events that limit the predictors.
    outcome = Outcome(cast.column(y), "logistic", time=cast.column(time)) if y and time else None
    x = cast.several("x", "影响因素", _FACTORS, is_usable, cast.predictors(outcome))
    groups = [name for name in x if cast.column(name).kind == "categorical"]
    by = cast.several(
        "by",
        "生存曲线的分组",
        "每个变量一幅图；不选则只画全体。",
        lambda column: column.kind == "categorical" and column.distinct <= _MOST_GROUPS and column.name != y,
        groups[:_MOST_CURVES],
        again=True,
        optional=True,
    )
    entry = _entry(cast)
    if event is None or not (time and x):
        return []
    cast.declare(*x, *by)
    curves = {"by": by, "at": _usual_times(cast.column(time))}
    return [
        {"kind": "baseline", "variables": x},
        {"kind": "survival", "y": y, "time": time, **event, **filled(curves)},
        {"kind": "regression", "y": y, "time": time, "x": x, "family": "cox", **event, **entry},
    ]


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
        "问卷中几个量表的关系", "信度与效度、相关、回归、中介与调节效应", "psychology", questionnaire_chapter
    ),
    "panel": StudyKind(
        "多个个体、多个年份的面板",
        "如上市公司或各省的逐年数据，固定效应或双重差分",
        "economics",
        panel_chapter,
    ),
}
