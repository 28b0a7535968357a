"""A questionnaire's chapter: who answered, the scales, their correlations, and the hypotheses."""

import re
from typing import Any

from reportgen.data.columns.profile import ColumnProfile
from reportgen.design.preparation import Scale
from reportgen.proposals.casting import Analyses, Casting, filled, is_number, is_usable
from reportgen.proposals.first_scales import FirstScale, survey_of

_DEMOGRAPHIC = re.compile(
    r"性别|年龄|年级|学历|教育|专业|婚姻|独生|生源|户[籍口]|民族|职[业称位]|工龄|收入|^(sex|gender|age|edu)",
    re.I,
)
_PATHS = {"a": "前半段", "b": "后半段", "direct": "直接路径"}
_SIGNS = {"positive": "正向", "negative": "负向", "either": "不定方向"}


def questionnaire_chapter(cast: Casting) -> Analyses:
    declared = [name for name, recipe in cast.scope.derivations.items() if isinstance(recipe, Scale)]
    scales = declared or _find_scales(cast)
    if not scales:
        cast.findings.append("没有认出量表的题项。请先在“变量”一步中添加“量表得分”，再回到这里。")
        return []
    scores = [column for column in cast.columns if column.name in scales]
    y = cast.one("y", "结果变量", "要解释的量表得分。", is_number, *reversed(scores))
    mediators = cast.several("mediators", "中介变量", "选了则检验中介效应。", is_number, optional=True)
    moderator = cast.one("moderator", "调节变量", "选了则检验调节效应。", is_usable, optional=True)
    path = cast.choice("moderates", "受调节的路径", "", _PATHS, "a") if mediators and moderator else ""
    is_single = bool(mediators or moderator)
    about = "检验第一个的作用，其余作为控制变量。" if is_single else "研究所关心的一个或几个变量。"
    x = cast.several("x", "预测变量", about, is_usable, scales)
    focus = x[:1] if is_single else x
    claims = [_claim(cast, name) for name in focus]
    background = [column.name for column in cast.own_columns if _is_demographic(column)]
    control = cast.several("control", "控制变量", "如性别、年龄。", is_usable, optional=True)
    about = "列在样本特征表中。"
    described = cast.several(
        "described", "人口学变量", about, is_usable, background, again=True, optional=True
    )
    if not (y and x):
        return []
    used = [*x, *mediators, *filter(None, [moderator]), y]
    cast.declare(*used, *control, *described)
    if not cast.spec["analyses"] and "sample" not in cast.spec:
        cast.settings["sample",] = "common"

    others = [*x[len(focus) :], *control]
    model: dict[str, Any] = {"kind": "regression", "y": y, "x": x}
    if mediators:
        keys = {"mediators": mediators, "moderator": moderator, "moderates": path, "control": others}
        model = {"kind": "mediation", "y": y, "x": x[0], **filled(keys)}
        claims += [{"through": mediator} for mediator in mediators]
        claims += [{"through": mediator, "moderated": True} for mediator in mediators if path in ("a", "b")]
    elif moderator:
        model = {
            "kind": "moderation",
            "y": y,
            "x": x[0],
            **filled({"moderator": moderator, "control": others}),
        }
        claims.append({"term": f"{x[0]} * {moderator}"})
    elif control:
        model = {"kind": "hierarchical", "y": y, "blocks": [control, x], "focus": x}
    numbers = [name for name in used if cast.column(name).kind == "numeric"]
    return [
        *[{"kind": "baseline", "variables": described}] * bool(described),
        {"kind": "scales"},
        *[{"kind": "correlation", "variables": numbers}] * (len(numbers) > 1),
        model | {"hypotheses": cast.numbered(claims)},
    ]


def _claim(cast: Casting, name: str) -> dict[str, Any]:
    column = cast.column(name)
    if column.kind != "numeric":
        return {"term": name}
    sign = cast.choice(f"sign of {name}", f"假设：{column.label}的作用", "", _SIGNS, "either")
    return {"term": name} if sign == "either" else {"term": name, "sign": sign}


def _is_demographic(column: ColumnProfile) -> bool:
    is_short = len(column.label) <= 12  # an item may speak of 专业 too
    return is_short and any(map(_DEMOGRAPHIC.search, (column.name, column.label)))


def _find_scales(cast: Casting) -> list[str]:
    own = cast.own_columns
    survey = survey_of(cast.dataset, own, None)
    cast.columns = [*survey.columns, *(column for column in cast.columns if column not in own)]
    for scale in survey.scales:
        cast.settings["derive", scale.name] = scale.recipe
    if survey.scales:
        listed = "、".join(f"{scale.name}（{len(scale.run.names)}题）" for scale in survey.scales)
        cast.findings.append(f"认出的量表：{listed}。生成后可以在“变量”一步中改名、改题项。")
        cast.findings += [_suspects(scale) for scale in survey.scales if scale.suspects]
    return [scale.name for scale in survey.scales]


def _suspects(scale: FirstScale) -> str:
    return f"{scale.name}的{'、'.join(scale.suspects)}与其余题项方向相反。请对照问卷，生成后标明反向题。"
