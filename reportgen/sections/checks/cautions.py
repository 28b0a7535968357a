"""A model's notices: each as a warning with its remedy, and as a limitation in the author's voice."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from reportgen.document.text import Text
from reportgen.models.diagnosis import Diagnosis
from reportgen.models.notices import Notice
from reportgen.sections.checks import remedies
from reportgen.sections.checks.influence import name_rows, refit_sentences, shift_clauses
from reportgen.sections.checks.table import check_names
from reportgen.sections.contribution import Caution, Contribution
from reportgen.sections.findings.interactions import product_names
from reportgen.sections.left_out import left_out_sentence
from reportgen.sections.likelihood.failure import failure_names, reference_remedies
from reportgen.sections.linear.absorbed import group_name
from reportgen.sections.linear.instruments import instrument_names, instruments_of, strength_evidence
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value
from reportgen.wording.lists import listing

_LARGE_SAMPLE = 200


@dataclass(frozen=True)
class Reservation:
    caution: Caution
    limitation: Text  # empty where another reservation's says it all


def model_cautions(context: ModelContext) -> Contribution:
    found = list(reservations(context))
    return Contribution(
        cautions=[reservation.caution for reservation in found],
        limitations=list(dict.fromkeys(filter(None, (reservation.limitation for reservation in found)))),
    )


def reservations(context: ModelContext) -> Iterator[Reservation]:
    """Notices that only record a choice of the author's, such as selection, are no warnings."""
    notices = list(context.appraisal.notices())
    if left_out := [notice.values for notice in notices if notice.code == "dependent_column"]:
        yield from _left_out(context, Notice("dependent_column", {**left_out[0], "columns": left_out}))
    products = [product for finding in context.appraisal.findings for product in finding.products]
    for notice in notices:
        if notice.code == "lower_order_missing":
            product = products.pop(0)
            lines = remedies.with_lower_orders(context, notice.values["missing"])
            yield _worded(context, notice, "lower_order", product_names(context, product), lines)
        elif notice.code == "check_failed" and context.appraisal.diagnosis:
            yield _failed_check(context, context.appraisal.diagnosis, notice)
        elif notice.code == "void_robust_error":
            # Dummies for the clusters themselves never have one, and nothing is said of them.
            terms = {
                column: context.design.regressors[column].term for column in context.appraisal.without_error
            }
            if columns := [column for column, term in terms.items() if term not in context.unread_terms]:
                yield _worded(context, notice, "void_error", {"columns": context.columns_by_term(columns)})
        elif notice.code == "separation":
            found = _worded(context, notice, "separation", failure_names(context))
            remedy = reference_remedies(context) + found.caution.remedy
            yield replace(found, caution=replace(found.caution, remedy=remedy))
        elif notice.code == "linear_probability":
            yield _worded(context, notice, "two_valued", {}, remedies.as_logistic(context))
        elif notice.code == "censored_response":
            # The column is only a guess of ours, so the manuscript says nothing of it.
            problem, remedy = (
                context.say(f"{kind}.censored", **notice.values) for kind in ("caution", "remedy")
            )
            yield Reservation(Caution(notice, problem, remedy), ())
        elif notice.code == "unclustered_effects" and (effects := context.model.setup.effects):
            names: dict[str, Value] = {"name": group_name(context.narrator, effects.finest)}
            yield _worded(
                context, notice, notice.code, names, remedies.with_cluster(context, effects.finest.name)
            )
        elif notice.code == "weak_instrument":
            weak = [stage for stage in instruments_of(context).stages if stage.is_weak]
            names = (
                {"evidence": strength_evidence(context, weak), **instrument_names(context)} if weak else {}
            )
            yield _worded(context, notice, "weak_instrument" if weak else "untested_instrument", names)
        elif wording := _PLAIN.get(notice.code):
            key, named = wording
            yield _worded(context, notice, key, named(context))


def _worded(
    context: ModelContext, notice: Notice, key: str, names: dict[str, Value], lines: tuple[str, ...] = ()
) -> Reservation:
    problem, remedy, limitation = (
        context.say(f"{kind}.{key}", **names) for kind in ("caution", "remedy", "limit")
    )
    return Reservation(Caution(notice, problem, remedy, lines), limitation)


_PLAIN: dict[str, tuple[str, Callable[[ModelContext], dict[str, Value]]]] = {
    "not_converged": ("not_converged", lambda context: {}),
    "perfect_fit": ("perfect", lambda context: {}),
    "small_sample": (
        "sample_size",
        lambda context: {"n": context.model.size, "m": len(context.model.slopes)},
    ),
    "few_clusters": ("few_clusters", lambda context: {"count": context.model.setup.cluster_count or 0}),
    "many_singletons": (
        "many_singletons",
        lambda context: {"count": len(context.design.sample.singletons), "n": context.model.size},
    ),
    "not_estimable": (
        "not_estimable",
        lambda context: {"columns": context.columns_by_term(context.appraisal.unidentified)},
    ),
}


def _left_out(context: ModelContext, notice: Notice) -> Iterator[Reservation]:
    """Of whole terms. A term that lost only some columns is not estimable in part."""
    model = context.model
    if not model.left_out_terms and model.aliases.columns:
        return
    columns = [column for column in model.dependent if column not in model.aliases.columns]
    if columns and set(columns) <= set(model.absorbed_columns):
        caution = Caution(notice, left_out_sentence(context.narrator, model), context.say("remedy.absorbed"))
        # That a control is absorbed limits nothing, and a product's parts are expected to be.
        appraisal, inside = context.appraisal, {term for group in model.groups for term in group.terms}
        terms = {column: model.design.regressors[column].term for column in columns}
        wanted = [c for c, term in terms.items() if term not in inside and term.expression in appraisal.focus]
        limitation = context.say("limit.absorbed", columns=context.columns_by_term(wanted)) if wanted else ()
        yield Reservation(caution, limitation)
        return
    columns = [column for column in columns if column not in model.absorbed_columns]
    lost = [column for column in columns if model.design.regressors[column].term not in model.constant_terms]
    is_absorbed = any(column not in model.empty_cells for column in lost)
    key = "limit.dependent" if is_absorbed else "limit.left_out"
    caution = Caution(notice, left_out_sentence(context.narrator, model), context.say("remedy.dependent"))
    # A control that is constant in a subsample limits nothing.
    terms = {column: model.design.regressors[column].term for column in columns}
    wanted = [column for column, term in terms.items() if column in lost or not context.is_control(term)]
    yield Reservation(caution, context.say(key, columns=context.columns_by_term(wanted)) if wanted else ())


def check_limitation(context: ModelContext, diagnosis: Diagnosis, aspect: str) -> Text:
    narrator, refit = context.narrator, diagnosis.refit
    if aspect == "normality" and context.model.size >= _LARGE_SAMPLE:
        return context.say("limit.normality_large")
    if aspect == "collinearity":
        return context.say("limit.collinearity", predictors=_collinear(context, diagnosis))
    if aspect == "outliers":
        bends = "normality" in diagnosis.failures and diagnosis.is_mended_by_outliers
        return context.say(
            "limit.outliers" + ".bending" * bends,
            count=len(diagnosis.outliers),
            response=context.plain_response,
        )
    if aspect != "influence":
        return context.say(f"limit.{aspect}", terms=context.variable_names(diagnosis.checks[aspect].culprits))
    decisive = narrator.cases(len(diagnosis.decisive))
    lone = context.say("limit.influence.full_leverage", cases=decisive) if len(diagnosis.decisive) else ()
    cases = narrator.cases(len(diagnosis.influential))
    appraisal = context.appraisal
    # Under a focus, that a control's verdict changes is no limitation of the findings.
    if refit and any(
        not appraisal.focus or not shift.claim or appraisal.rank(shift.claim.terms) < len(appraisal.focus)
        for shift in refit.shifts
    ):
        shifts = shift_clauses(context, refit.shifts, with_p=False)
        return lone + context.say("limit.influence.changed", cases=cases, shifts=shifts)
    return lone or context.say("limit.influence.dominant", cases=cases)


def _collinear(context: ModelContext, diagnosis: Diagnosis) -> Value:
    return listing(context.narrator, [context.name(variable) for variable in diagnosis.collinear])


def _failed_check(context: ModelContext, diagnosis: Diagnosis, notice: Notice) -> Reservation:
    aspect = notice.values["check"]
    names = check_names(context.narrator, diagnosis.checks[aspect])
    refit = refit_sentences(context, diagnosis, name_rows(context, diagnosis.influential))
    names["terms"] = context.term_names(diagnosis.checks[aspect].culprits)
    key = aspect
    if aspect == "outliers":
        names |= {"row": name_rows(context, diagnosis.outliers), "count": len(diagnosis.outliers)}
        names["consequences"] = () if "influence" in diagnosis.failures else refit
    elif aspect == "collinearity":
        names["predictors"] = _collinear(context, diagnosis)
    elif aspect == "influence" and len(diagnosis.decisive):
        key = "influence.full_leverage"
        names["rows"] = name_rows(context, diagnosis.decisive)
    elif aspect == "influence":
        names["consequences"] = refit
    remedy, lines = remedies.for_check(context, diagnosis, aspect)
    caution = Caution(notice, context.say(f"caution.{key}", **names), remedy, lines)
    # Where the outliers alone bend the residuals, it is they that the reader should hear of.
    is_explained = (
        aspect == "normality" and "outliers" in diagnosis.failures and diagnosis.is_mended_by_outliers
    )
    if (
        aspect == "outliers"
        and "influence" in diagnosis.failures
        and diagnosis.refit
        and diagnosis.refit.shifts
    ):
        is_explained = True  # what changes without them says more
    return Reservation(caution, () if is_explained else check_limitation(context, diagnosis, aspect))
