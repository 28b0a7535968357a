"""The section that reports one model, and that model's share of the methods and the conclusion."""

from reportgen.analyses.contract import Presentation
from reportgen.analyses.model.effects import Effect, describe_family
from reportgen.analyses.model.fitting import Model
from reportgen.analyses.parts.equation import equation_legend, regression_equation, standardized_equation
from reportgen.analyses.parts.figures import fit_figures
from reportgen.analyses.parts.findings import coefficient_findings, model_cautions, overall_finding
from reportgen.analyses.parts.interpretation import interpret_coefficients, rank_by_beta
from reportgen.analyses.parts.joint_effects import word_effect
from reportgen.analyses.parts.tables import (
    anova_table,
    coefficient_table,
    contribution_table,
    fit_table,
    partial_correlation_table,
)
from reportgen.analyses.parts.view import View, listing
from reportgen.design.structure import uncentred
from reportgen.document.nodes import Block, Table
from reportgen.document.text import Text
from reportgen.stats.checks import HIGH_VIF
from reportgen.wording.catalogue import join
from reportgen.wording.voice import paragraph


def joint_effects(model: Model) -> list[Effect]:
    return [describe_family(model, family) for family in model.families if not family.is_simple]


def model_kind(model: Model) -> str:
    if model.is_two_valued:
        return "linear_probability"
    return "simple" if len(model.design.regressors) - model.design.intercept == 1 else "multiple"


def register_model(view: View, presentation: Presentation, kind: str = "") -> None:
    """The model's variables, and the sentences of the methods paragraph that it calls for."""
    model, say = view.model, view.voice.say
    design = model.design
    presentation.variables += [uncentred(term.expression) for term in (design.response, *design.terms)]
    presentation.codings += design.codings.items()
    presentation.methods.append(say("methods.regression", kind=say(f"kind.{kind or model_kind(model)}")))
    if design.codings:
        presentation.methods.append(say("methods.dummies"))
    presentation.errors.append(() if model.inference.is_classical else view.errors_kind)


def dependent_sentence(view: View) -> Text:
    model, voice = view.model, view.voice
    if not model.dependent:
        return ()
    reduction = model.fit.reduction
    constant = [c for c in model.dependent if reduction.spreads[c] <= 1e-11 * reduction.norms[c]]
    key = "regression.dependent" if reduction.tolerance is None else "regression.below_tolerance"
    groups = {"regression.constant": constant, key: [c for c in model.dependent if c not in constant]}
    return join(
        [
            voice.say(each, columns=listing(voice, view.groups(columns)))
            for each, columns in groups.items()
            if columns
        ]
    )


def overall_sentences(view: View, table: Table) -> list[Text]:
    """The overall test comes first, so that nothing is read into a model that fails it."""
    model, voice = view.model, view.voice
    fit, test = model.fit, model.inference.overall_test
    if fit.is_perfect:
        return [voice.say("regression.perfect", response=view.response, anova_table=table)]
    if test is None:
        overall = voice.say("regression.overall.untested", anova_table=table)
    else:
        overall = voice.say(
            f"regression.overall.{'significant' if model.passes(test) else 'insignificant'}",
            test=voice.say("test.anova" if model.inference.is_classical else "test.wald"),
            evidence=view.test_evidence(test),
            anova_table=table,
            response=view.response,
        )
    key = "several" if len(model.terms) > 1 else "one"
    if model.is_insignificant or not fit.intercept:
        key = "chance" if fit.intercept else "uncentred"
    explained = voice.say(
        f"regression.explained.{key}",
        predictors=listing(voice, [voice.names(term.expression) for term in model.terms]),
        response=view.response,
        percent=voice.numbers.percent(fit.r2),
        r2=voice.numbers.r2(fit.r2),
        adjusted_r2=voice.numbers.r2(fit.adjusted_r2),
    )
    return [overall, explained]


def _lead(view: View) -> list[Block]:
    model, voice = view.model, view.voice
    terms = model.terms if model.selection or not model.dependent else model.design.terms
    lead = voice.say(
        "regression.lead" if model.fit.intercept else "regression.lead_no_intercept",
        response=view.response,
        predictors=listing(voice, [voice.names(term.expression) for term in terms]),
        kind=voice.say(f"kind.{model_kind(model)}"),
    )
    dependent = () if model.selection else dependent_sentence(view)
    if equation := regression_equation(view):
        return [
            *paragraph(lead, dependent, voice.say("equation.lead", equation=equation)),
            equation,
            *equation_legend(view),
        ]
    return paragraph(lead, dependent)


def _only_beta(view: View) -> Text:
    """A single column's β needs no table."""
    model = view.model
    if (
        model.fit.df_model > 1
        or "standardized" not in view.shown
        or not model.passes(model.inference.overall_test)
    ):
        return ()
    return view.voice.say(
        "regression.one_beta", beta=view.voice.numbers.statistic(model.betas[model.fit.slopes[0]])
    )


def _contributions(view: View) -> list[Block]:
    model, voice = view.model, view.voice
    if "standardized" not in view.shown or model.fit.is_perfect or model.fit.df_model == 1:
        return []
    table = contribution_table(view)
    calm = len(model.terms) > 1 and max(summary.vif for summary in model.terms.values()) <= HIGH_VIF
    sentences = [
        voice.say("regression.contributions", table=table),
        rank_by_beta(view),
        voice.say("regression.low_vif", limit=HIGH_VIF) if calm else (),
    ]
    return [*paragraph(*sentences), table]


def optional_tables(view: View) -> list[Block]:
    blocks = standardized_equation(view)
    if "partial_correlations" in view.shown:
        table = partial_correlation_table(view)
        blocks += [*paragraph(view.voice.say("regression.partial_correlations", table=table)), table]
    return blocks


def _without_predictors(view: View, presentation: Presentation) -> list[Block]:
    model, voice = view.model, view.voice
    presentation.findings.append(voice.say("finding.no_predictors", response=view.response, n=model.fit.size))
    dependent = () if model.selection else dependent_sentence(view)
    if not model.fit.intercept:
        return paragraph(dependent, voice.say("regression.empty"))
    table = coefficient_table(view)
    mean = view.formats.value(model.fit.coefficients[0])
    return [
        *paragraph(
            dependent, voice.say("regression.intercept_only", response=view.response, mean=mean, table=table)
        ),
        table,
    ]


def report_model(view: View, presentation: Presentation) -> list[Block]:
    model, voice = view.model, view.voice
    register_model(view, presentation)
    presentation.cautions += model_cautions(view)
    if not model.fit.slopes:
        return _without_predictors(view, presentation)
    coefficients = coefficient_table(view)
    anova = [anova_table(view)] if "anova" in view.shown else []
    fit = [fit_table(view)] if "fit" in view.shown else []
    overall = overall_sentences(view, (*anova, coefficients)[0])
    overall += [
        voice.say("regression.fit", table=table, sigma=voice.numbers.estimate(model.fit.sigma))
        for table in fit
    ]
    effects = joint_effects(model)
    worded = [word_effect(view, effect) for effect in effects]
    presentation.findings += [
        overall_finding(view),
        *coefficient_findings(view, [each.finding for each in worded]),
    ]
    pointer = voice.say("regression.coefficients", table=coefficients) if anova else ()
    reading = paragraph(pointer, *interpret_coefficients(view), _only_beta(view))
    return [
        *_lead(view),
        *paragraph(*overall),
        *anova,
        *fit,
        *reading,
        coefficients,
        *(block for each in worded for block in each.blocks),
        *_contributions(view),
        *optional_tables(view),
        *fit_figures(view, effects),
    ]
