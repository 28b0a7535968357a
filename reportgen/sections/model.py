"""The section that reports one model, and that model's share of the methods and the conclusion."""

from dataclasses import replace

from reportgen.document.nodes import Block, Paragraph
from reportgen.document.text import Text
from reportgen.models.columns import strata_of
from reportgen.models.left_out import compare_left_out
from reportgen.models.likelihood.summary import declared_step
from reportgen.models.robustness import Robustness
from reportgen.sections.blocks import closed_by, with_figure
from reportgen.sections.checks.cautions import model_cautions
from reportgen.sections.coefficients.stages import stages_table
from reportgen.sections.coefficients.table import coefficient_table
from reportgen.sections.contribution import Contribution, Method, Point, Role, as_one_point, combine
from reportgen.sections.figures import effect_figures, fit_figures
from reportgen.sections.findings.hypotheses import hypothesis_row, verdict_sentences
from reportgen.sections.findings.reading import mentions, read_model
from reportgen.sections.findings.robustness import against_baseline
from reportgen.sections.fit import overall_finding
from reportgen.sections.left_out import left_out_sentence
from reportgen.sections.likelihood import fit as likelihood_fit
from reportgen.sections.likelihood.equations import read_equations
from reportgen.sections.likelihood.families import family_parts
from reportgen.sections.likelihood.forest import forest
from reportgen.sections.linear import tables
from reportgen.sections.linear.absorbed import absorbed_methods, dynamic_limitations, effect_names
from reportgen.sections.linear.equation import equation_legend, regression_equation, standardized_equation
from reportgen.sections.linear.fit import overall_sentences
from reportgen.sections.linear.instruments import (
    check_sentences,
    first_stage_sentences,
    instrument_frame,
    instrument_names,
)
from reportgen.sections.linear.specification import specification
from reportgen.sections.model_context import ModelContext
from reportgen.sections.panel.extent import shift_methods
from reportgen.sections.panel.treatment import treatment_frame, treatment_sentence
from reportgen.sections.splines import spline_methods
from reportgen.terms.tree import ColumnName, Expression, Spline, column_names, logged, multiplicands
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import paragraph
from reportgen.wording.numbers import with_unit


def model_kind(context: ModelContext) -> str:
    if context.model.law:
        return "family"
    if context.model.is_two_valued:
        return "linear_probability"
    return "simple" if len(context.design.regressors) - context.design.intercept == 1 else "multiple"


def _roles(context: ModelContext) -> list[tuple[Expression, Role]]:
    """What a key variable is multiplied by is its moderator, and no key variable itself."""
    appraisal, design = context.appraisal, context.design
    keys = list(filter(context.is_key, design.terms))
    in_focus = set(column_names(*context.focal))
    parts = (part for term in keys for part in multiplicands(term.expression))
    moderators = {part for part in parts if column_names(part) and in_focus.isdisjoint(column_names(part))}
    variables: list[tuple[Expression, Role]] = [(design.response.expression, "response")]
    for term in sorted(design.terms, key=lambda term: appraisal.rank([term])):
        role: Role = "focus" if term in keys else "control" if appraisal.focus else "predictor"
        own = multiplicands(term.expression)
        if moderators.isdisjoint(own):
            variables.append((term.expression, role))
        else:
            variables += [(part, "moderator" if part in moderators else role) for part in own]
    return variables


def model_methods(context: ModelContext) -> Contribution:
    """The model's variables, and the sentences of the methods paragraph that it calls for."""
    design = context.design
    kind = model_kind(context) if context.model.law or context.model.is_two_valued else "linear"
    key = "methods.instruments" if context.model.setup.instruments else "methods.regression"
    is_tabulated = context.narrator.style.is_stacked and not context.model.equations
    if context.model.law and is_tabulated and context.model.setup.family.name != "cox":
        key = "methods.coefficients"  # its table has no ratios
    kind_name = context.say(f"kind.{kind}")
    fitted = Method(
        "effects" if context.model.setup.instruments else "model", context.say(key, kind=kind_name)
    )
    if context.model.setup.family.name == "cox":  # its sentence names the endpoint
        names = ("event", context.say("methods.event")), ("kind", kind_name)
        fitted = replace(fitted, shared_key="cox.methods.regression.several", shared_names=names)
    else:
        fitted = replace(fitted, response=context.name(design.response.expression).text)
    if key == "methods.regression" and is_tabulated and not context.model.law:  # one method for both
        fitted = replace(fitted, shared_key=key, shared_names=(("kind", kind_name),))
    methods = [fitted, *absorbed_methods(context), *shift_methods(context)]
    response = logged(design.response.expression)
    if response and not context.model.law and context.narrator.style.coding_before_model:
        kind_of_log = context.say(f"coding.logarithm.{'ln' if response.function == 'ln' else 'other'}")
        text = context.say("methods.logged", response=context.plain_response, logarithm=kind_of_log)
        shared_names = ("response", context.plain_response.text), ("logarithm", kind_of_log)
        methods.append(Method("model", text, shared_key="methods.logged", shared_names=shared_names))
    if design.codings:
        methods.append(Method("model", context.say("methods.dummies")))
    shared = Contribution(
        methods=[*methods, *spline_methods(context)],
        standard_errors=[() if context.model.errors.is_classical else context.errors_kind],
        limitations=dynamic_limitations(context),
        variables=_roles(context),
        codings=list(design.codings.items()),
        per_unit=[
            term.expression
            for term in context.model.terms
            if not (context.model.law and (declared_step(context.model, term)))
            or context.narrator.style.is_stacked
        ],
    )
    if context.model.law:
        return combine(shared, family_parts(context).frame(context))
    return combine(shared, instrument_frame(context), treatment_frame(context))


def _selection_by_gaps(context: ModelContext) -> list[Text]:
    shares, narrator = compare_left_out(context.model), context.narrator
    if shares is None or shares.p_value >= narrator.alpha:
        return []
    percent, other = map(narrator.numbers.percent, (shares.left_out, shares.kept))
    than = context.say("word.above" if shares.left_out > shares.kept else "word.below")
    return [
        context.say(
            "limit.lost_to_gaps", than=than, percent=percent, other=other, p=narrator.p(shares.p_value)
        )
    ]


def _reversals(context: ModelContext) -> list[Text]:
    appraisal = context.appraisal
    names: list[Value] = [
        context.plain_name(own.variable)
        for own in (appraisal.studied if appraisal.is_readable else ())
        if own.sign and own.reverses_sign
    ]
    return [text] if names and (text := context.say("limit.reversed", predictors=names)) else []


def model_frame(context: ModelContext) -> Contribution:
    """All that a model adds to a report besides its own paragraphs and findings."""
    hypotheses = [hypothesis_row(context, verdict) for verdict in context.appraisal.verdicts]
    own = Contribution(
        hypotheses=hypotheses, limitations=[*_selection_by_gaps(context), *_reversals(context)]
    )
    return combine(model_methods(context), model_cautions(context), own)


def concluded(context: ModelContext, reading: Contribution) -> Contribution:
    """The findings come first, and then the fit."""
    fit = Point(overall_finding(context), is_aside=context.appraisal.is_readable)
    return replace(reading, findings=[*reading.findings, fit])


def optional_tables(context: ModelContext) -> list[Block]:
    if context.model.law:
        return forest(context)
    return [*standardized_equation(context), *tables.partial_correlations(context)]


def _lead(context: ModelContext) -> Text:
    model = context.model
    asked = {*model.terms, *(() if model.selection else model.left_out_terms)}
    terms = [term for term in model.design.terms if term in asked]
    controls = list(filter(context.is_control, terms))
    if len(controls) == len(terms):
        controls = []
    kind = context.say(f"kind.{model_kind(context)}")
    if effects := effect_names(context):
        kind = context.say(
            "kind.absorbed", effects=effects, kind=kind if model.is_two_valued else context.say("kind.linear")
        )
    splines: dict[Expression, Expression] = {
        term.expression: term.expression.argument for term in terms if isinstance(term.expression, Spline)
    }
    if splines:
        kind = context.say("kind.splined", names=[*map(context.name, splines.values())], kind=kind)
        context = replace(context, narrator=context.narrator.printing(splines))
    controlling = (
        context.say("regression.controlling", controls=context.term_names(controls)) if controls else ()
    )
    if strata := strata_of(model):
        controlling += context.say("regression.stratifying", strata=context.term_names(strata))
    lead = context.say(
        "regression.lead" if model.design.intercept else "regression.lead_no_intercept",
        predictors=context.term_names([term for term in terms if term not in controls]),
        controlling=controlling,
        kind=kind,
    )
    return lead + (() if model.selection else left_out_sentence(context.narrator, model))


def _intercept(context: ModelContext) -> Text:
    """Only where zero lies within the data, which is plain to see only with one predictor."""
    model, narrator = context.model, context.narrator
    if not context.linear.is_zero_observed or not context.appraisal.is_readable or model.is_two_valued:
        return ()
    (term,) = model.terms
    if not isinstance(term.expression, ColumnName):
        return ()
    unit = narrator.names.unit(model.design.response.expression)
    value = with_unit(narrator.numbers.estimate(model.fit.parameters[0]), unit)
    return context.say("effect.intercept", predictor=narrator.names(term.expression), value=value)


def _without_predictors(context: ModelContext) -> Contribution:
    model = context.model
    left_out = () if model.selection else left_out_sentence(context.narrator, model)
    verdicts = verdict_sentences(context, context.appraisal.verdicts)
    if model.law or not model.design.intercept:
        return Contribution(paragraph(left_out, context.say("regression.empty"), *verdicts))
    table = coefficient_table(context)
    mean = context.narrator.numbers.estimate(model.fit.parameters[0])
    sentence = context.say("regression.intercept_only", mean=mean, table=table)
    return Contribution([*paragraph(left_out, sentence, *verdicts), table])


def _report_likelihood(context: ModelContext) -> Contribution:
    parts = family_parts(context)
    coefficients = coefficient_table(context)
    outcomes = () if context.has_counted_outcomes else parts.outcomes(context)
    if not outcomes and context.model.setup.family.name == "cox":
        outcomes = context.say("regression.endpoint")
    opening = [outcomes, _lead(context), *likelihood_fit.overall_sentences(context)]
    blocks = paragraph(*opening)
    if context.shows("fit") and context.model.is_sound:
        fit = likelihood_fit.fit_table(context)
        blocks = [*paragraph(*opening, context.say("regression.fit", table=fit)), fit]
    if context.equations:
        return combine(
            model_frame(context), blocks, concluded(context, read_equations(context, coefficients))
        )
    studied = [term for term in context.model.terms if not context.is_control(term)] or context.model.terms
    has_estimates = not all(isinstance(term.expression, Spline) for term in studied)
    is_tabled = context.shows("coefficients") and (has_estimates or "coefficients" in context.options.show)
    reading = concluded(context, read_model(context, [], coefficients if is_tabled else None))
    read = with_figure(with_figure(reading.blocks, forest(context)), effect_figures(context))
    return combine(model_frame(context), blocks, replace(reading, blocks=read))


def _report_instrumented(context: ModelContext, baseline: Robustness | None) -> Contribution:
    table = stages_table(context)
    key = "instruments.strategy.introduced" if context.options.intro else "instruments.strategy"
    strategy = context.say(key, table=table, **instrument_names(context))
    # An economist's table shows the model, which has been set out with the baseline.
    is_tabulated = context.narrator.style.is_stacked and context.appraisal.focus
    lead = left_out_sentence(context.narrator, context.model) if is_tabulated else _lead(context)
    sentences = [strategy, lead] if is_tabulated else [lead, strategy]
    opening = paragraph(*sentences, *first_stage_sentences(context))
    controls = context.unread_terms if is_tabulated else ()
    verdict = context.say("regression.perfect_brief") if context.model.fit.is_perfect else ()
    reading = concluded(context, read_model(context, [verdict], without=controls, with_sizes=not baseline))
    blocks, found = list(reading.blocks), as_one_point(reading.findings).text
    if blocks and isinstance(blocks[0], Paragraph):
        blocks[0] = Paragraph(context.say("instruments.second") + blocks[0].text)
    findings = [context.say("instruments.finding") + found] if found else []
    if baseline:
        compared, finding = against_baseline(context, baseline)
        blocks, findings = closed_by(blocks, compared), [finding]
    return combine(
        model_frame(context),
        [*opening, table],
        replace(reading, blocks=blocks, findings=findings),
        paragraph(*check_sentences(context)),
        effect_figures(context),
    )


def report_model(context: ModelContext, baseline: Robustness | None = None) -> Contribution:
    if not context.model.slopes:
        return combine(model_frame(context), concluded(context, _without_predictors(context)))
    if context.model.law:
        return _report_likelihood(context)
    if context.model.setup.instruments:
        return _report_instrumented(context, baseline)
    blocks: list[Block] = []
    opening = [_lead(context)]
    if equation := regression_equation(context):
        blocks += [*paragraph(*opening, context.say("equation.lead", equation=equation)), equation]
        blocks += equation_legend(context)
        opening = []
    elif context.model.setup.effects and (symbolic := specification(context, {})):
        first, *rest = symbolic
        assert isinstance(first, Paragraph)
        if context.narrator.style.is_stacked and context.appraisal.focus:
            opening = []  # the equation's legend says the same
            rest += paragraph(left_out_sentence(context.narrator, context.model))
        blocks += [*paragraph(*opening, first.text), *rest]
        opening = []
    if not context.model.setup.effects:
        opening.append(treatment_sentence(context))
    coefficients = coefficient_table(context)
    anova = [tables.anova_table(context)] if context.shows("anova") else []
    fit = [tables.fit_table(context)] if context.shows("fit") else []
    opening += overall_sentences(context, (*anova, coefficients)[0])
    sigma = context.narrator.numbers.estimate(context.linear.sigma)
    opening += [context.say("regression.fit", table=table, sigma=sigma) for table in fit]
    if anova:
        opening += [] if mentions(opening, anova[0]) else [context.say("regression.anova", table=anova[0])]
        blocks += [*paragraph(*opening), *anova, *fit]
        opening, fit = [], []
    reading = read_model(context, opening, coefficients)
    read = closed_by(reading.blocks, _intercept(context), tables.only_beta(context))
    return combine(
        model_frame(context),
        blocks,
        concluded(context, replace(reading, blocks=[*read[:2], *fit, *read[2:]])),
        tables.contributions(context),
        optional_tables(context),
        fit_figures(context),
    )
