"""Hypotheses in a mediation: which equation tests one about a path, and the verdict on an indirect effect."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.models.hypotheses import Outcome, multiplied
from reportgen.models.mediation.effects import PathEffect
from reportgen.models.mediation.equations import Equation
from reportgen.models.mediation.roles import Roles
from reportgen.models.study import Study
from reportgen.spec.analyses import HypothesisOptions, MediationOptions, PathHypothesisOptions


@dataclass(frozen=True, eq=False)
class IndirectVerdict:
    options: PathHypothesisOptions
    through: tuple[Term, ...]
    outcome: Outcome
    tested_by: tuple[PathEffect, ...]


def _is_same(first: Term, second: Term) -> bool:
    return multiplied(first.expression) == multiplied(second.expression)


def asks_for_total(study: Study, roles: Roles, entry: PathHypothesisOptions) -> bool:
    """The predictor and the outcome, with no more said, mean the total effect."""
    if not entry.term:
        return False
    term, response = study.terms([entry.term, entry.y or roles.outcome.name])
    is_whole_path = _is_same(term, roles.predictor) and _is_same(response, roles.outcome)
    if entry.direct and not is_whole_path:
        message = f"假设{entry.id}的 direct 只能用于自变量到因变量的路径。"
        raise refuse(message, "请删去 direct。", quote="direct")
    return is_whole_path and not entry.direct


def assign_to_equations(
    study: Study, options: MediationOptions, roles: Roles, equations: Sequence[Equation]
) -> dict[Equation, list[HypothesisOptions]]:
    assigned: dict[Equation, list[HypothesisOptions]] = {equation: [] for equation in equations}
    for entry in (entry for entry in options.hypotheses if entry.term):
        is_total = asks_for_total(study, roles, entry)
        term, *named = study.terms([entry.term, *filter(None, [entry.y])])
        holding = [
            equation
            for equation in equations
            if (equation.role == "total") == is_total
            and any(_is_same(term, own) for own in equation.model.design.terms)
            and all(_is_same(response, equation.model.design.response) for response in named)
        ]
        if not holding:
            where = f"“{entry.y}”的方程中" if entry.y else "各方程中都"
            hint = "term 是路径的起点，y 是终点；调节效应写成乘积，如 甲 * 乙；中介效应写 through。"
            raise refuse(f"{where}没有假设{entry.id}的“{entry.term}”。", hint, quote=entry.term)
        is_product = sum(multiplied(term.expression).values()) > 1
        if len(holding) > 1 and (is_product or holding[-1].role != "outcome"):
            choices = " 或 ".join(f"y: {equation.model.design.response.name}" for equation in holding)
            message = f"假设{entry.id}的“{entry.term}”出现在不止一个方程中。"
            raise refuse(message, f"请在这条假设中写明是哪一个：{choices}。", quote=entry.term)
        own = entry.model_dump(include=set(HypothesisOptions.model_fields))
        assigned[holding[-1]].append(HypothesisOptions(**own))
    return assigned


def read_through(
    study: Study, options: MediationOptions, roles: Roles, entry: PathHypothesisOptions
) -> tuple[Term, ...]:
    terms = study.terms(entry.through)
    through = tuple(own for term in terms for own in roles.mediators if _is_same(term, own))
    if len(set(through)) < len(terms):
        names = "、".join(mediator.name for mediator in roles.mediators)
        message = f"假设{entry.id}的 through 须是本分析的中介变量，且不能重复。"
        raise refuse(message, f"中介变量有：{names}。", quote="through")
    if options.serial and list(through) != sorted(through, key=roles.mediators.index):
        message = f"假设{entry.id}的 through 与 mediators 的先后顺序不同。"
        raise refuse(message, "链式中介只有顺着 mediators 的路径，请调整顺序。", quote="through")
    return through


def judge_indirect(
    entry: PathHypothesisOptions, through: tuple[Term, ...], effects: Sequence[PathEffect], is_serial: bool
) -> IndirectVerdict:
    """Several mediators are one chain in a serial model, and otherwise each on its own."""
    routes = [through] if is_serial else [(mediator,) for mediator in through]
    tested_by = tuple(
        effect
        for effect in effects
        if (effect.kind in ("index", "difference") if entry.moderated else effect.is_typical)
        and effect.through in routes
    )
    comparisons = {(effect.level, effect.between) for effect in tested_by}
    if entry.sign and len(comparisons) > 1:
        message = f"假设{entry.id}涉及不止两组的比较，没有单一的方向。"
        raise refuse(message, "请删去 sign，只检验效应是否存在。", quote="sign")
    expected = {"positive": {1}, "negative": {-1}, None: {1, -1}}[entry.sign]
    found = [effect.sign in expected for effect in tested_by]
    has_opposite = any(effect.sign and effect.sign not in expected for effect in tested_by)
    outcome: Outcome = "supported" if all(found) else "partly" if any(found) else "unsupported"
    if has_opposite and not any(found):
        outcome = "opposite"
    return IndirectVerdict(entry, through, outcome, tested_by)
