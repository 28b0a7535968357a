"""The regressions of a mediation, and the paths that they estimate (Hayes 2018, ch. 3, 5, 6 and 11)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.matrix import Coding
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.design.structure import TermGroup
from reportgen.errors import refuse
from reportgen.models.findings.contrasts import Contrasts
from reportgen.models.findings.steps import choose_step
from reportgen.models.findings.values import Condition, Effect
from reportgen.models.mediation.roles import Roles, atom_of
from reportgen.models.model import Model, enter
from reportgen.models.prepare import prepare
from reportgen.models.study import Study
from reportgen.spec.analyses import MediationOptions
from reportgen.terms.tree import Binary, Call, Expression

EquationRole = Literal["total", "mediator", "outcome"]


@dataclass(frozen=True, eq=False)
class Path:
    """From one variable to its equation's response."""

    source: Term
    model: Model
    term: Term  # as the model holds it, perhaps centred
    moderator: Term | None = None  # likewise
    product: Term | None = None

    @property
    def target(self) -> Term:
        return self.model.design.response

    @property
    def atom(self) -> Expression:
        return atom_of(self.model.design.scope, self.source)

    @property
    def group(self) -> TermGroup:
        return next(group for group in self.model.groups if self.term in group.terms)

    @property
    def coding(self) -> Coding | None:
        return self.model.design.sole_coding(self.atom)

    @property
    def columns(self) -> Mapping[int | None, int]:
        """By the level that each compares with the reference. A number's one column has None."""
        design = self.model.design
        return {
            next((level for _, level in design.regressors[column].indicators), None): column
            for column in design.columns_of(self.term)
        }

    def contrast(self, level: int | None, at: Condition | None) -> Floats:
        """The path's slope. Without a condition, a moderator is at its average."""
        design = self.model.design
        contrast = np.zeros(len(design.regressors))
        contrast[self.columns[level]] = 1
        if self.moderator and self.product:
            own = [design.regressors[column] for column in design.columns_of(self.moderator)]
            weights = design.matrix[:, list(design.columns_of(self.moderator))].mean(axis=0)
            if at and at.kind == "level":
                weights = np.array([regressor.indicators[0][1] == at.value for regressor in own], float)
            elif at:
                weights += at.value - design.values(at.variable).mean()
            products = np.reshape(design.columns_of(self.product), (len(self.columns), len(own)))
            contrast[products[list(self.columns).index(level)]] = weights
        return contrast

    @cached_property
    def effects(self) -> list[Effect]:
        """Its slope, or each level's difference from the reference, at a moderator's average."""
        return [self._effect(level) for level in self.columns]

    def effect(self, level: int | None) -> Effect:
        return self.effects[list(self.columns).index(level)]

    def _effect(self, level: int | None) -> Effect:
        return Contrasts(self.model, self.group).effect(
            self.atom,
            self.model.estimate(self.contrast(level, None)),
            None if self.coding else choose_step(self.model.design, self.atom),
            level=level,
            references=[self.coding.reference] if self.coding else [],
            column=None if self.product else self.columns[level],
        )


@dataclass(frozen=True, eq=False)
class Equation:
    role: EquationRole
    model: Model
    paths: tuple[Path, ...]  # the predictor's first


def fit_equations(
    study: Study, options: MediationOptions, roles: Roles, sample: Sample, with_total: bool
) -> list[Equation]:
    """That of the total effect, those of the mediators, and that of the outcome."""
    predictor, moderates = roles.predictor, options.moderates
    plans: list[tuple[EquationRole, Term, dict[Term, bool]]] = []
    if with_total:
        plans.append(("total", roles.outcome, {predictor: False}))
    for position, mediator in enumerate(roles.mediators):
        earlier = dict.fromkeys(roles.mediators[:position] if options.serial else (), False)
        plans.append(("mediator", mediator, {predictor: "a" in moderates} | earlier))
    later = dict.fromkeys(roles.mediators, "b" in moderates)
    plans.append(("outcome", roles.outcome, {predictor: "direct" in moderates} | later))
    return [
        Equation(role, *_fit(study, options, roles, sample, response, sources))
        for role, response, sources in plans
    ]


def _fit(
    study: Study,
    options: MediationOptions,
    roles: Roles,
    sample: Sample,
    response: Term,
    sources: Mapping[Term, bool],
) -> tuple[Model, tuple[Path, ...]]:
    """`sources` says of each whether its path is moderated."""
    scope = study.scope

    def entered(term: Term, is_multiplied: bool) -> Term:
        atom = atom_of(scope, term)
        is_centred = is_multiplied and options.center and not scope.factor(atom)
        return Term(term.name, Call("center", atom) if is_centred else atom)

    terms = {source: entered(source, is_moderated) for source, is_moderated in sources.items()}
    moderator = entered(roles.moderator, True) if roles.moderator and any(sources.values()) else None
    products = {
        source: Term(f"{term.name} * {moderator.name}", Binary("*", term.expression, moderator.expression))
        for source, term in terms.items()
        if moderator and sources[source]
    }
    own = [*terms.values(), *filter(None, [moderator]), *products.values()]
    setup = prepare(study, options, response, [*roles.controls, *own], sample)
    model = enter(replace(setup, whole=tuple(atom_of(scope, term) for term in roles.main)))
    _check_estimable(model, own)
    paths = tuple(
        Path(source, model, term, moderator if source in products else None, products.get(source))
        for source, term in terms.items()
    )
    for path in paths:
        if set(path.group.terms_with(path.atom)) != {path.term, path.product} - {None}:
            message = f"数据表明，“{path.source.name}”与模型中的另一个变量是由彼此算出的。"
            raise refuse(message, "每条路径只能有一个斜率，请去掉平方项、乘积项等。", quote=path.source.name)
    return model, paths


def _check_estimable(model: Model, terms: Sequence[Term]) -> None:
    response = model.design.response.name
    if model.fit.is_perfect:
        message = f"“{response}”可由模型中的其他变量精确算出，各路径无法检验。"
        raise refuse(message, "请检查它是否是其他变量的总分或换算值。", quote=response)
    for term in terms:
        estimates = [model.coefficient(column) for column in model.design.columns_of(term)]
        if not all(estimates):
            message = f"在“{response}”的方程中，“{term.name}”与其他各项线性相关，这条路径无法估计。"
            hint = "常见的原因是它由其他变量算出、与控制变量完全相关，或某种水平组合没有记录。"
            raise refuse(message, hint, quote=term.name)
        if any(estimate and estimate.std_error is None for estimate in estimates):
            message = (
                f"在“{response}”的方程中，“{term.name}”的系数只取决于一条记录或一个聚类，没有稳健标准误。"
            )
            raise refuse(message, "请合并例数过少的水平。", quote=term.name)
