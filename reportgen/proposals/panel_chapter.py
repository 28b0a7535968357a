"""A panel's chapter: description, the baseline, robustness, endogeneity and heterogeneity."""

from typing import Any

import numpy as np

from reportgen.data.columns.profile import ColumnProfile
from reportgen.proposals.casting import Analyses, Casting, filled, is_number, is_usable
from reportgen.proposals.first_model import likely_response
from reportgen.proposals.first_panel import find_panel

_QUESTIONS = {"effect": "某个变量的作用", "policy": "一项政策的效果（双重差分）"}
_FORMS = {"plain": "原值", "log": "取对数"}
_FEWEST_PERIODS = 4  # to spare one for a lag
_MOST_GROUPS = 6
_PLACEBO_DRAWS = 500


def panel_chapter(cast: Casting) -> Analyses:
    unit, time = _keys(cast)
    is_policy = cast.choice("question", "要检验的是", "", _QUESTIONS, "effect") == "policy"
    about = "各个体开始实施政策的年份；从未实施的留空。"
    start = cast.one("start", "政策开始的时期", about, lambda column: True) if is_policy else ""
    y = cast.one("y", "被解释变量", "要解释的结果。", is_number, likely_response(cast.free))
    is_logged = (
        _is_positive(cast, y) and cast.choice("form", "被解释变量的形式", "", _FORMS, "plain") == "log"
    )
    x = [] if is_policy else cast.several("x", "核心解释变量", "研究所关心的变量。", is_usable)
    control = cast.several("control", "控制变量", "不随时间变化的变量不必选。", is_usable, optional=True)
    about = "选了则对第一个核心解释变量作内生性分析。"
    instruments = (
        [] if is_policy else cast.several("instruments", "工具变量", about, is_number, optional=True)
    )
    by = cast.one("by", "异质性分析的分组", "如产权性质、地区。", _is_grouping, optional=True)
    if not (unit and time and y and (x or start)):
        return []
    cast.declare(*x, *control, *filter(None, [by]))
    cast.settings |= {("panel", "id"): unit, ("panel", "time"): time}
    if start:
        x = [cast.derive("政策实施", f"treated({start})")]

    form = "ln({})" if is_logged else "{}"
    shared = {"y": form.format(y), "absorb": [unit, time], "cluster": unit, "focus": x}
    full = shared | {"x": [*x, *control]}
    baseline = {"kind": "columns", **shared, "models": [{"x": x}, {"x": [*x, *control]}]}
    analyses: Analyses = [
        {"kind": "describe", "variables": [y, *x, *control], "hide": ["histograms"]},
        {"title": "基准回归", **(baseline if control else {"kind": "regression", **full})},
    ]
    if start:
        keys = {"y": shared["y"], "start": start, "control": control, "placebo": _PLACEBO_DRAWS}
        analyses.append({"title": "平行趋势与安慰剂检验", "kind": "event_study", **filled(keys)})
    clipped = cast.derive(f"缩尾后的{cast.column(y).label}", {"winsorize": y})
    checks: Analyses = [{"title": "缩尾处理", "y": form.format(clipped)}]
    if cast.column(time).distinct >= _FEWEST_PERIODS:
        checks += _shorter(cast.column(time))
        if not start and all(cast.column(name).kind == "numeric" for name in x):
            lagged = [f"lag({name})" for name in x]
            checks.append({"title": "滞后一期", "x": [*lagged, *control]})
            full = full | {"focus": [*x, *lagged]}
    robustness = {"kind": "columns", **full, "models": checks}
    if len(checks) == 1:
        robustness = {"kind": "regression", **full, "y": checks[0]["y"]}
    analyses.append({"title": "稳健性检验", **robustness})
    further = {"kind": "regression", **shared, "x": [*x, *control]}
    if instruments:
        analyses.append({"title": "内生性分析", **further, "instruments": {x[0]: instruments}})
    if by:
        analyses.append({"title": "异质性分析", **further, "by": by})
    return analyses


def _keys(cast: Casting) -> tuple[str, str]:
    known: dict[str, Any] = cast.spec.get("panel") or {}
    found = None if known else find_panel(cast.dataset.table, cast.own_columns)
    if found:
        known = found.settings["panel"]
    ids, times = ([own for own in cast.columns if own.name == known.get(key)] for key in ("id", "time"))
    unit = cast.one("id", "个体", "区分公司、省份或个人的列。", lambda column: True, *ids)
    time = cast.one("time", "时期", "年份、季度或月份。", lambda column: True, *times)
    if found and found.filter and known == {"id": unit, "time": time} and "filter" not in cast.spec:
        cast.settings["filter",] = found.filter
        cast.notes.append(f"每个个体每年只保留一行：{found.filter}。可以在“数据”一步中修改。")
    return unit, time


def _is_grouping(column: ColumnProfile) -> bool:
    return column.kind == "categorical" and column.distinct <= _MOST_GROUPS


def _is_positive(cast: Casting, name: str) -> bool:
    variable = cast.column(name).variable if name else None
    return bool(variable and variable.values is not None and np.nanmin(variable.values) > 0)


def _shorter(time: ColumnProfile) -> Analyses:
    if time.kind != "numeric" or time.variable is None or time.variable.values is None:
        return []
    return [{"title": "剔除最后一期", "filter": f"{time.name} < {np.nanmax(time.variable.values):.15g}"}]
