"""From an analysis's options to a setup: terms, then rows, then the design."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.data.columns.questions import TOO_MANY_LEVELS
from reportgen.data.columns.source import ColumnError
from reportgen.design.grouping import Grouping
from reportgen.design.matrix import build_design
from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Filter, Term
from reportgen.errors import THIS_ANALYSIS, Answer, InputError, refuse
from reportgen.models.families import choose_family, further_terms
from reportgen.models.family import Errors, Setup
from reportgen.models.groupings import FixedEffects, read_groupings, without_singletons
from reportgen.models.linear.instruments import instrument_terms, with_instruments
from reportgen.models.study import Study
from reportgen.spec.analyses import EffectsOptions, InferenceOptions, ModelOptions, RegressionOptions
from reportgen.terms.tree import ColumnName


def read_errors(study: Study, options: InferenceOptions) -> Errors:
    if options.cluster:
        return Errors("cluster", read_groupings(study.scope, options.cluster, "cluster"))
    weighting = study.scope.weighting
    if weighting and weighting.kind == "probability" and options.se == "classical":
        return Errors("hc1")
    return Errors(options.se)


def absorbed_by(study: Study, options: InferenceOptions) -> tuple[Grouping, ...]:
    return (
        read_groupings(study.scope, options.absorb, "absorb") if isinstance(options, EffectsOptions) else ()
    )


def model_terms(study: Study, plan: RegressionOptions, may_offer: bool = True) -> list[Term]:
    """The response, then x. A factor with too many levels for dummies may stay in x once it is absorbed."""
    crowded = {text: error for text in plan.x if (error := _too_many_levels(study, text))}
    absorbed = set(map(study.scope.find, plan.absorb))
    unabsorbed = [text for text in crowded if study.scope.find(text) not in absorbed]
    if unabsorbed and may_offer and (plan.family or "linear") == "linear" and not plan.time:
        answer = Answer((THIS_ANALYSIS, "absorb"), [*plan.absorb, *unabsorbed], "若要控制它的固定效应")
        problem = crowded[unabsorbed[0]].problems[0]
        raise InputError(
            replace(problem, hint="若不是要控制固定效应，请去掉它或先归并成较少的类别。", answers=(answer,))
        )
    x = [text for text in plan.x if text in unabsorbed or text not in crowded]
    return study.terms([plan.y, *(x or plan.x)])


def _too_many_levels(study: Study, text: str) -> ColumnError | None:
    try:
        if study.scope.find(text):
            study.scope.factor(study.scope.term(text).expression)
    except InputError as error:
        if isinstance(error, ColumnError) and error.note == TOO_MANY_LEVELS:
            return error
    return None


def complete_rows(
    study: Study,
    plans: Sequence[InferenceOptions],
    terms: Sequence[Term],
    shared_filter: str = "",
    group: Sequence[Filter] = (),
) -> Sample:
    """The rows that all the plans can use."""
    clusters = [variable for plan in plans for variable in read_errors(study, plan).variables]
    filters = study.filters(shared_filter, *(plan.filter for plan in plans))
    further = [term for plan in plans for term in further_terms(study, plan)]
    further += [term for plan in plans for term in instrument_terms(study, plan)]
    effects = [effect for plan in plans for effect in absorbed_by(study, plan)]
    others = {part.name: part for part in (*clusters, *(part for effect in effects for part in effect.parts))}
    sample = select_rows(study.scope, [*terms, *further], [*filters, *group], list(others.values()))
    return without_singletons(sample, effects)


def prepare(
    study: Study,
    options: InferenceOptions,
    response: Term,
    terms: Sequence[Term],
    sample: Sample | None = None,
    pooled: Sample | None = None,
) -> Setup:
    """On the analysis's own complete rows, unless it is given a sample."""
    sample = sample or complete_rows(study, [options], [response, *terms])
    family = choose_family(study, options, response, sample)
    intercept = options.intercept if isinstance(options, ModelOptions) else True
    tolerance = options.tolerance if isinstance(options, ModelOptions) else None
    design = build_design(sample, response, terms, intercept, pooled, family.read_response)
    if family.law:
        family.law.admit(design)
    for name in design.codings:
        if study.scope.declaration(ColumnName(name)).per:
            raise refuse(f"“{name}”是分类变量，没有步长。", "请删去它的 per。", quote="per")
    errors = read_errors(study, options)
    groupings = absorbed_by(study, options)
    effects = FixedEffects(groupings, sample, errors.cluster_numbers(sample.rows)) if groupings else None
    setup = Setup(family, design, errors, study.alpha, tolerance, effects=effects)
    if isinstance(options, EffectsOptions) and options.instruments:
        return with_instruments(setup, study, options, pooled)
    return setup


def narrowed(setup: Setup, terms: Sequence[Term]) -> Setup:
    """The same rows, with fewer terms."""
    old = setup.design
    design = build_design(old.sample, old.response, terms, old.intercept, None, setup.family.read_response)
    return replace(setup, design=design)


def kept_terms(study: Study, keep: Sequence[str], candidates: Sequence[Term]) -> list[Term]:
    kept = study.terms(keep)
    for text, term in zip(keep, kept, strict=True):
        if term not in candidates:
            raise refuse(f"keep 中的“{text}”不在自变量之中。", "请把它也写进 x。", quote=text)
    return [candidates[candidates.index(term)] for term in kept]
