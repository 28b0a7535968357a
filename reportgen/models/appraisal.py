"""All that a report says of one model: its tables' numbers, its findings, its checks and its notices."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from reportgen.design.scope import Term
from reportgen.design.structure import TermGroup
from reportgen.evidence import Test
from reportgen.models.diagnosis import Diagnosis
from reportgen.models.findings.reading import read_group
from reportgen.models.findings.records import spelling
from reportgen.models.findings.values import Association, Finding
from reportgen.models.hypotheses import Hypothesis, Verdict, judge
from reportgen.models.likelihood.summary import LikelihoodSummary
from reportgen.models.linear.censoring import censoring_notices
from reportgen.models.model import Model
from reportgen.models.notices import Notice
from reportgen.models.records import columns_record
from reportgen.models.treatment import Treatment, find_treatment, read_treatment
from reportgen.stats.checks import FEWEST_ROWS
from reportgen.terms.tree import Expression, column_names

if TYPE_CHECKING:
    from reportgen.models.family import Summary

FEW_CLUSTERS = 30

Standing = Literal[
    "empty", "failed", "perfect", "lacks_intercept", "untested", "insignificant", "significant"
]


@dataclass(frozen=True)
class Questions:
    """What the author asks of a model."""

    focus: Sequence[Expression] = ()
    hypotheses: Sequence[Hypothesis] = ()
    rows_are_ordered: bool = True


@dataclass(frozen=True, eq=False)
class Appraisal:
    model: Model
    summary: Summary
    term_tests: dict[Term, Test | None]
    focus: Sequence[Expression] = ()
    findings: tuple[Finding, ...] = ()  # those in focus first
    diagnosis: Diagnosis | None = None
    verdicts: tuple[Verdict, ...] = ()
    treatment: Treatment | None = None  # of a difference in differences
    equations: tuple[Appraisal, ...] = ()  # where there are several; its own findings are then only tests

    @property
    def standing(self) -> Standing:
        model = self.model
        if not model.slopes:
            return "empty"
        if model.fit.is_perfect:
            return "perfect"
        if isinstance(self.summary, LikelihoodSummary):
            if not any(estimate for key, estimate in model.coefficients.items() if key.column):
                return "failed"
        elif self.summary.lacks_its_intercept:
            return "lacks_intercept"
        if model.fit.overall_test is None or self.is_targeted:
            return "untested"
        return "significant" if model.rejects(model.fit.overall_test) else "insignificant"

    @property
    def is_targeted(self) -> bool:
        """Effects or instruments were chosen to identify a named coefficient: no overall test guards it."""
        model = self.model
        return model.is_transformed and bool(self.focus or model.setup.instruments or len(model.groups) == 1)

    @property
    def is_readable(self) -> bool:
        """Whether anything may be read into the coefficients."""
        return self.standing in ("significant", "untested")

    def rank(self, terms: Sequence[Term]) -> int:
        """The place in the focus of the first variable that these terms hold; controls come after all."""
        names = set(column_names(*(term.expression for term in terms)))
        held = (
            place for place, variable in enumerate(self.focus) if names.issuperset(column_names(variable))
        )
        return next(held, len(self.focus))

    def is_control(self, group: TermGroup) -> bool:
        return bool(self.focus) and self.rank(group.terms) == len(self.focus)

    @property
    def studied(self) -> list[Association]:
        """Of the variables that stand alone and are not controls."""
        return [own.alone for own in self.findings if own.alone and not self.is_control(own.group)]

    @property
    def runaway(self) -> tuple[int, ...]:
        """Slopes that have no finite estimate, because the fit failed."""
        return self.summary.runaway if isinstance(self.summary, LikelihoodSummary) else ()

    @property
    def unidentified(self) -> list[int]:
        """Columns of terms in the model that have no coefficient of their own."""
        model = self.model
        lacking = {key.column for key, estimate in model.coefficients.items() if estimate is None}
        aliased = lacking.intersection(model.slopes).difference(self.runaway)
        return sorted([*aliased, *model.aliases.columns])

    @property
    def without_error(self) -> list[int]:
        """Columns whose robust standard error would rest on one row or one cluster."""
        model = self.model
        estimates = (
            {} if model.fit.is_perfect else {column: model.coefficient(column) for column in model.slopes}
        )
        return [column for column, estimate in estimates.items() if estimate and estimate.std_error is None]

    def notices(self) -> Iterator[Notice]:
        model, design = self.model, self.model.design
        failures = self.diagnosis.failures if self.diagnosis else []
        if isinstance(self.summary, LikelihoodSummary) and not model.is_sound:
            separations = [separation.record(model) for separation in self.summary.separations]
            yield (
                Notice("separation", {"separations": separations}) if separations else Notice("not_converged")
            )
        for column in model.dependent:
            yield Notice("dependent_column", columns_record(design, [column]))
        if "sample_size" in failures or model.size < FEWEST_ROWS:
            yield Notice("small_sample", {"n": model.size})
        applies = {
            "perfect_fit": model.fit.is_perfect,
            "no_predictors": not model.slopes,
            "uncentred_r2": not design.intercept,
            "linear_probability": model.is_two_valued,
            "selection": model.selection is not None,
        }
        yield from (Notice(code) for code in applies if applies[code])
        yield from (Notice("check_failed", {"check": check}) for check in failures if check != "sample_size")
        for code, columns in (
            ("not_estimable", self.unidentified),
            ("void_robust_error", self.without_error),
        ):
            if columns:
                yield Notice(code, {"columns": [columns_record(design, [column]) for column in columns]})
        for product in (product for finding in self.findings for product in finding.products):
            missing = [" * ".join(map(spelling, parts)) for parts in product.missing]
            terms = [term.name for term in product.claim.terms]
            yield Notice("lower_order_missing", {"terms": terms, "missing": missing})
        if model.setup.family.name == "linear":
            yield from censoring_notices(design)
        if (clusters := model.setup.cluster_count) and clusters < FEW_CLUSTERS:
            yield Notice("few_clusters", {"clusters": clusters})
        yield from _strategy_notices(model)


def _strategy_notices(model: Model) -> Iterator[Notice]:
    if (effects := model.setup.effects) and model.errors.is_classical and not model.fit.is_perfect:
        yield Notice("unclustered_effects", {"effect": effects.finest.name})
    if (singletons := len(model.design.sample.singletons)) > model.size:
        yield Notice("many_singletons", {"singletons": singletons, "n": model.size})
    stages = model.setup.instruments.stages if model.setup.instruments else ()
    if doubtful := [stage for stage in stages if stage.is_weak or stage.strength is None]:
        yield Notice("weak_instrument", {"terms": [stage.model.design.response.name for stage in doubtful]})


def tabulate(model: Model, focus: Sequence[Expression] = ()) -> Appraisal:
    """Enough for a model that appears only in a table."""
    tests = {term: model.test([term]) for term in model.terms}
    equations = tuple(tabulate(replace(own, selection=None), focus) for own in model.equations.values())
    return Appraisal(model, model.setup.family.summarize(model), tests, focus, equations=equations)


def _with_findings(appraisal: Appraisal) -> Appraisal:
    model = appraisal.model
    groups = sorted(model.groups, key=lambda group: appraisal.rank(group.terms))
    treatment = find_treatment(model, appraisal.focus)
    findings = tuple(
        finding
        for group in groups
        for finding in (
            read_treatment(model, treatment)
            if treatment and treatment.term in group.terms
            else [read_group(model, group, appraisal.focus)]
        )
    )
    equations = tuple(map(_with_findings, appraisal.equations))
    return replace(appraisal, findings=findings, treatment=treatment, equations=equations)


def appraise(model: Model, questions: Questions) -> Appraisal:
    appraisal = _with_findings(tabulate(model, questions.focus))
    findings = appraisal.findings
    claims = [claim for finding in findings for claim in finding.claims]
    return replace(
        appraisal,
        diagnosis=model.setup.family.check(model, claims, questions.rows_are_ordered),
        verdicts=tuple(
            judge(hypothesis, model, findings, appraisal.is_readable) for hypothesis in questions.hypotheses
        ),
    )
