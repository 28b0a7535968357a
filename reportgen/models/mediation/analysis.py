"""A mediation from its options to its result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportgen.errors import refuse
from reportgen.models.appraisal import Appraisal, Questions, appraise
from reportgen.models.findings.contrasts import Contrasts
from reportgen.models.findings.values import Condition, Interaction
from reportgen.models.hypotheses import read_hypotheses
from reportgen.models.mediation.effects import (
    PathEffect,
    Route,
    find_effects,
    find_routes,
    fitted_effect,
    is_categorical,
)
from reportgen.models.mediation.equations import Equation, Path, fit_equations
from reportgen.models.mediation.hypotheses import (
    IndirectVerdict,
    asks_for_total,
    assign_to_equations,
    judge_indirect,
    read_through,
)
from reportgen.models.mediation.resampling import resample_slopes
from reportgen.models.mediation.roles import Roles, atom_of, check_values, read_roles
from reportgen.models.prepare import complete_rows
from reportgen.models.study import Study, shown_parts
from reportgen.spec.analyses import HypothesisOptions, MediationOptions

# By the paths that are moderated (Hayes 2018, appendix A).
_PROCESS_MODELS = {
    "": 4, "direct": 5, "a": 7, "a direct": 8, "b": 14, "b direct": 15, "a b": 58, "a b direct": 59,
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Mediation:
    options: MediationOptions
    shown: frozenset[str]
    roles: Roles
    appraisals: dict[Equation, Appraisal]  # in the order of the table
    interactions: dict[Path, Interaction]  # of the moderated paths
    routes: tuple[Route, ...]
    effects: tuple[PathEffect, ...]
    verdicts: tuple[IndirectVerdict, ...]
    redrawn: int

    @property
    def direct(self) -> Path:
        return list(self.appraisals)[-1].paths[0]

    @property
    def has_categorical_predictor(self) -> bool:
        return is_categorical(self.direct)

    @property
    def is_relative(self) -> bool:
        """Several groups are each compared with the reference (Hayes and Preacher 2014)."""
        return len(self.direct.columns) > 1

    @property
    def process_model(self) -> int:
        return 6 if self.options.serial else _PROCESS_MODELS[" ".join(sorted(set(self.options.moderates)))]

    def of_kind(self, *kinds: str) -> list[PathEffect]:
        return [effect for effect in self.effects if effect.kind in kinds]

    def route_of(self, effect: PathEffect) -> Route:
        return next(own for own in self.routes if tuple(path.source for path in own[1:]) == effect.through)

    def direct_beside(self, effect: PathEffect) -> PathEffect:
        """For the same groups, at the same value of the moderator or else on average."""
        own = [direct for direct in self.of_kind("direct") if direct.level == effect.level]
        if matching := [direct for direct in own if direct.at == effect.at]:
            return matching[0]
        return fitted_effect("direct", self.direct, effect.level)

    def is_suppression(self, effect: PathEffect) -> bool:
        """Both effects are established, and their signs are opposite."""
        return bool(effect.sign) and effect.sign == -self.direct_beside(effect).sign


def compute_mediation(options: MediationOptions, study: Study) -> Mediation:
    roles = read_roles(study, options)
    sample = complete_rows(study, [options], [*roles.main, *roles.controls])
    check_values(roles, sample)
    routed = [
        (entry, read_through(study, options, roles, entry)) for entry in options.hypotheses if entry.through
    ]
    # Beside a moderator the total effect is not the sum of the others, so it is fitted only to be tested.
    totals = [entry for entry in options.hypotheses if asks_for_total(study, roles, entry)]
    equations = fit_equations(study, options, roles, sample, bool(totals) or not roles.moderator)
    appraisals = {
        equation: _appraise(study, options, roles, equation, hypotheses)
        for equation, hypotheses in assign_to_equations(study, options, roles, equations).items()
    }
    interactions = {
        path: _interaction(appraisal, path)
        for equation, appraisal in appraisals.items()
        for path in equation.paths
        if path.product
    }
    slopes = resample_slopes([own for own in equations if own.role != "total"], options, study.progress)
    routes = find_routes(equations, options.serial)
    effects = find_effects(equations, routes, _conditions(interactions), slopes)
    return Mediation(
        options,
        shown_parts(study.style, options),
        roles,
        appraisals,
        interactions,
        tuple(routes),
        tuple(effects),
        tuple(judge_indirect(entry, through, effects, options.serial) for entry, through in routed),
        slopes.redrawn,
    )


def _appraise(
    study: Study,
    options: MediationOptions,
    roles: Roles,
    equation: Equation,
    hypotheses: Sequence[HypothesisOptions],
) -> Appraisal:
    model = equation.model
    focus = [atom_of(study.scope, term) for term in roles.main if term != roles.outcome]
    asked = read_hypotheses(study, hypotheses, [model.design])
    appraisal = appraise(model, Questions(focus, asked, study.rows_are_ordered(options)))
    # As in a hierarchy, of two models of one response the fuller is checked.
    return replace(appraisal, diagnosis=None) if equation.role == "total" else appraisal


def _interaction(appraisal: Appraisal, path: Path) -> Interaction:
    for interaction in (part for finding in appraisal.findings for part in finding.interactions):
        if interaction.claim.terms == (path.product,) and len(interaction.moderators) == 1:
            return interaction
    message = "数据表明，有的控制变量是由调节变量算出的。"
    raise refuse(message, "请去掉调节变量的平方项、乘积项等。", quote="moderator")


def _conditions(interactions: dict[Path, Interaction]) -> list[Condition]:
    for path, interaction in interactions.items():
        return Contrasts(path.model, path.group).conditions(interaction.moderators[0])
    return []
