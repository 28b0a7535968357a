"""What the coefficients say, in the body of the report and in its conclusion."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from reportgen.analyses.parts.changes import effect_clause, level_step, numeric_step
from reportgen.analyses.parts.stubs import sole_coding
from reportgen.analyses.parts.view import MAX_LISTED, View, listing
from reportgen.design.scope import Term
from reportgen.design.structure import uncentred
from reportgen.document.text import Text
from reportgen.stats.checks import HIGH_VIF
from reportgen.terms.tree import Column
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import exact, with_unit

_MAX_LEVEL_CLAUSES = 6


@dataclass
class Verdicts:
    """The terms that can be read one by one."""

    positive: list[Term] = field(default_factory=list)
    negative: list[Term] = field(default_factory=list)
    factors: list[Term] = field(default_factory=list)
    insignificant: list[Term] = field(default_factory=list)
    untested: list[Term] = field(default_factory=list)

    @property
    def significant(self) -> list[Term]:
        return self.positive + self.negative + self.factors


def sort_terms(view: View, without: Sequence[Term] = ()) -> Verdicts:
    model, verdicts = view.model, Verdicts()
    for term in (family.terms[0] for family in model.families if family.is_simple):
        summary = model.terms[term]
        if term in without:
            continue
        if summary.test is None:
            verdicts.untested.append(term)
        elif not model.passes(summary.test):
            verdicts.insignificant.append(term)
        elif sole_coding(model.design, term):
            verdicts.factors.append(term)
        else:
            (
                verdicts.positive if model.fit.coefficients[summary.columns[0]] > 0 else verdicts.negative
            ).append(term)
    return verdicts


def coefficient_clause(view: View, term: Term, column: int, prefix: str = "effect") -> Text:
    model, voice = view.model, view.voice
    estimate = model.inference.coefficients[column]
    if coding := sole_coding(model.design, term):
        own = {model.design.regressors[each].level for each in model.terms[term].columns}
        pooled = [coding.names[level] for level in coding.present if coding.names[level] not in own]
        key, name = f"{prefix}.level", view.regressor(column)
        step = level_step(voice, term.expression, model.design.regressors[column].level or "", pooled)
    else:
        name, step = voice.names(uncentred(term.expression)).text, numeric_step(view, term.expression)
        key = f"{prefix}.numeric"
    evidence = view.evidence(estimate, view.formats, float(model.betas[column]))
    return effect_clause(view, key, name, step, estimate, evidence, view.formats.value)


def _with_p(view: View, term: Term) -> Text:
    test = view.model.terms[term].test
    name = view.voice.names(term.expression)
    return view.voice.say("effect.with_p", name=name, p=view.voice.p(test.p_value if test else None))


def _factor_sentence(view: View, term: Term, adjusted: str) -> Text:
    model, voice = view.model, view.voice
    summary = model.terms[term]
    assert summary.test is not None
    differing = [c for c in summary.columns if model.inference.coefficients[c].is_significant(voice.alpha)]
    strongest = sorted(sorted(differing, key=lambda c: -model.largest_t([c]))[:_MAX_LEVEL_CLAUSES])
    outcome = "no_level" if not differing else "many_levels" if strongest != differing else "all_levels"
    if outcome == "all_levels" and len(differing) < len(summary.columns):
        outcome = "some_levels"
    overall = voice.say(
        f"effect.factor{adjusted}",
        predictor=voice.names(term.expression),
        response=view.plain_response,
        evidence=view.test_evidence(summary.test),
    )
    clauses = join([coefficient_clause(view, term, column) for column in strongest], "；")
    return overall + voice.say(f"effect.factor.{outcome}", clauses=clauses, count=len(differing))


def interpret_coefficients(view: View, without: Sequence[Term] = ()) -> list[Text]:
    """Sentences for the terms that stand alone; `joint_effects` words the others."""
    model, voice, verdicts = view.model, view.voice, sort_terms(view, without)
    if model.fit.is_perfect:
        return []
    if model.lacks_its_intercept:
        return [voice.say("effect.lacks_intercept")]
    adjusted = ".adjusted" if len(model.families) > 1 else ""
    sentences = []
    if model.is_insignificant and verdicts.significant:
        names = [_with_p(view, term) for term in verdicts.significant]
        sentences.append(voice.say("effect.despite_overall", predictors=listing(voice, names)))
    elif verdicts.significant:
        sentences += _significant(view, verdicts, adjusted)
    sentences += _insignificant(view, verdicts.insignificant, adjusted)
    if len(verdicts.insignificant) == len(model.families) and model.passes(model.inference.overall_test):
        sentences.append(voice.say("effect.only_together"))
    if verdicts.untested:
        untested: list[Value] = [voice.names(term.expression) for term in verdicts.untested]
        sentences.append(voice.say("effect.untested", predictors=listing(voice, untested)))
    return sentences + _intercept(view)


def _significant(view: View, verdicts: Verdicts, adjusted: str) -> list[Text]:
    """In the spec's order, which has the author's own variables first; if they are many, the clearest."""
    model, voice = view.model, view.voice
    ranked = sorted(verdicts.significant, key=lambda term: -model.largest_t(model.terms[term].columns))
    read = [term for term in model.terms if term in ranked[:MAX_LISTED]]
    single = {term: model.terms[term].columns[0] for term in read if len(model.terms[term].columns) == 1}
    clauses = join([coefficient_clause(view, *each) for each in single.items()], "；")
    sentences = [voice.say(f"effect.significant{adjusted}", clauses=clauses)] if clauses else []
    sentences += [_factor_sentence(view, term, adjusted) for term in read if term not in single]
    if len(ranked) > MAX_LISTED:
        sentences.append(voice.say("effect.more", count=len(ranked) - MAX_LISTED))
    if reversals := [view.regressor(column) for column in single.values() if model.reverses_sign(column)]:
        sentences.append(voice.say("effect.reversed", predictors=listing(voice, reversals)))
    return sentences


def _insignificant(view: View, terms: Sequence[Term], adjusted: str) -> list[Text]:
    model, voice = view.model, view.voice
    sentences = []
    factors = [term for term in terms if sole_coding(model.design, term)]
    for kind, group in (("numeric", [term for term in terms if term not in factors]), ("factor", factors)):
        if group:
            sentences.append(
                voice.say(
                    f"effect.insignificant.{kind}{adjusted}",
                    predictors=listing(voice, [_with_p(view, term) for term in group]),
                    all=voice.say("word.all") if len(group) > 1 else (),
                    response=view.response,
                )
            )
    # The table may mark a coefficient that the verdict does not: say why.
    columns = [column for term in terms for column in model.terms[term].columns]
    estimates = model.inference.coefficients
    if lone := [
        view.regressor(column) for column in columns if estimates[column].is_significant(voice.alpha)
    ]:
        sentences.append(voice.say("effect.lone_level", levels=listing(voice, lone)))
    starred = [
        view.regressor(column)
        for column in columns
        if voice.numbers.star_level(estimates[column].p_value)
        and not estimates[column].is_significant(voice.alpha)
    ]
    if starred:
        sentences.append(
            voice.say(
                "effect.marginal",
                predictors=listing(voice, starred),
                level=exact(100 * max(voice.style.stars)),
            )
        )
    return sentences


def _intercept(view: View) -> list[Text]:
    """Only where zero lies within the data, which is plain to see only with one predictor."""
    model, voice = view.model, view.voice
    if not model.fit.intercept or model.fit.df_model != 1 or model.is_insignificant:
        return []
    (term,) = model.terms
    if not isinstance(term.expression, Column) or sole_coding(model.design, term):
        return []
    values = model.design.values(term.expression)
    if not values.min() <= 0 <= values.max():
        return []
    value = with_unit(
        view.formats.value(model.fit.coefficients[0]), voice.names.unit(model.design.response.expression)
    )
    return [
        voice.say(
            "effect.intercept", predictor=voice.names(term.expression), response=view.response, value=value
        )
    ]


def rank_by_beta(view: View) -> Text:
    """Nothing is ranked in a model that is not significant, nor where collinearity makes β unstable."""
    model, verdicts = view.model, sort_terms(view)
    terms = verdicts.positive + verdicts.negative
    if model.is_insignificant or len(terms) < 2 or any(model.terms[term].vif > HIGH_VIF for term in terms):
        return ()
    betas = {term: float(model.betas[model.terms[term].columns[0]]) for term in terms}
    ranked: list[Value] = [
        view.voice.say(
            "effect.with_beta",
            name=view.voice.names(term.expression),
            beta=view.voice.numbers.statistic(betas[term]),
        )
        for term in sorted(terms, key=lambda term: -abs(betas[term]))
    ]
    return view.voice.say("regression.ranking", predictors=listing(view.voice, ranked))
