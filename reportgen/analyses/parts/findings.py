"""What one model adds to the conclusion, its checks aside."""

from collections.abc import Sequence

from reportgen.analyses.parts.interpretation import Verdicts, coefficient_clause, sort_terms
from reportgen.analyses.parts.view import MAX_LISTED, View, listing
from reportgen.design.scope import Term
from reportgen.design.structure import uncentred
from reportgen.document.text import Text
from reportgen.wording.catalogue import Value, join

_MAX_SIZES = 6
_FEW_CLUSTERS = 30


def model_cautions(view: View) -> list[Text]:
    """Those that come from the model's form rather than from a check."""
    model, say = view.model, view.voice.say
    cautions = []
    if model.fit.is_perfect:
        cautions.append(say("caution.perfect", response=view.response))
    if model.is_two_valued:
        cautions.append(say("caution.two_valued", response=view.response))
    if model.dependent:
        cautions.append(say("caution.dependent", columns=listing(view.voice, view.groups(model.dependent))))
    if (clusters := model.inference.cluster_count) and clusters < _FEW_CLUSTERS:
        cautions.append(say("caution.few_clusters", count=clusters))
    return cautions


def overall_finding(view: View) -> Text:
    model, voice = view.model, view.voice
    fit = model.fit
    if fit.is_perfect:
        key = "perfect"
    elif model.lacks_its_intercept:
        key = "lacks_intercept"
    elif model.is_insignificant:
        key = "insignificant"
    elif model.inference.overall_test is None:
        key = "untested"
    else:
        key = "significant" if fit.intercept else "uncentred"
    predictors = listing(voice, [view.plain_name(atom) for family in model.families for atom in family.atoms])
    values: dict[str, Value] = {"percent": voice.numbers.percent(fit.r2), "r2": voice.numbers.r2(fit.r2)}
    return voice.say(
        f"finding.overall.{key}", response=view.response, predictors=predictors, n=fit.size, **values
    )


def coefficient_findings(view: View, joint: Sequence[Text], without: Sequence[Term] = ()) -> list[Text]:
    model, voice, verdicts = view.model, view.voice, sort_terms(view, without)
    if not model.is_readable:
        return []
    clauses = join(_sizes(view, verdicts) or _directions(view, verdicts), "；")
    adjusted = ".adjusted" if len(model.families) > 1 else ""
    found = voice.say(f"finding.significant{adjusted}", clauses=clauses) if clauses else ()
    doubted = voice.say(
        "finding.insignificant", predictors=_names(view, verdicts.insignificant), response=view.plain_response
    )
    return [found, *joint, doubted if verdicts.insignificant else ()]


def _names(view: View, terms: Sequence[Term]) -> Value:
    return listing(view.voice, [view.plain_name(uncentred(term.expression)) for term in terms])


def _omnibus(view: View, term: Term) -> Text:
    return view.voice.say(
        "finding.factor", predictor=view.voice.names(term.expression), response=view.plain_response
    )


def _sizes(view: View, verdicts: Verdicts) -> list[Text]:
    """Each effect with its size, unless they are too many for a conclusion."""
    model, estimates = view.model, view.model.inference.coefficients
    marked = {
        term: [column for column in summary.columns if estimates[column].is_significant(view.voice.alpha)]
        for term, summary in model.terms.items()
        if term in verdicts.significant
    }
    if sum(len(columns) or 1 for columns in marked.values()) > _MAX_SIZES:
        return []
    return [
        clause
        for term, columns in marked.items()
        for clause in [coefficient_clause(view, term, column, "finding") for column in columns]
        or [_omnibus(view, term)]
    ]


def _directions(view: View, verdicts: Verdicts) -> list[Text]:
    groups = {"positive": verdicts.positive, "negative": verdicts.negative}
    clauses = [
        view.voice.say(f"finding.{key}", predictors=_names(view, terms), response=view.plain_response)
        for key, terms in groups.items()
        if terms
    ]
    return clauses + [_omnibus(view, term) for term in verdicts.factors[:MAX_LISTED]]
