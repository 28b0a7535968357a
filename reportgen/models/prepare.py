"""From an analysis's options to a setup: terms, then rows, then the design."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.design.matrix import build_design
from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Filter, Term
from reportgen.errors import refuse
from reportgen.models.families import choose_family, further_terms
from reportgen.models.family import Errors, Setup
from reportgen.models.study import Study
from reportgen.spec.analyses import InferenceOptions, ModelOptions
from reportgen.terms.tree import ColumnName


def read_errors(study: Study, options: InferenceOptions) -> Errors:
    if options.cluster:
        return Errors("cluster", study.scope.dataset.variable(options.cluster, identifier=True))
    weighting = study.scope.weighting
    if weighting and weighting.kind == "probability" and options.se == "classical":
        return Errors("hc1")
    return Errors(options.se)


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
    return select_rows(study.scope, [*terms, *further], [*filters, *group], clusters)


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
    return Setup(family, design, read_errors(study, options), study.alpha, tolerance)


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
