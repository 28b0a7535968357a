"""The chapter of a mediation, with its methods, hypotheses and warnings."""

from collections.abc import Iterator
from dataclasses import replace

from reportgen.document.text import Text
from reportgen.models.mediation.analysis import Mediation
from reportgen.models.notices import Notice
from reportgen.sections.checks.cautions import reservations
from reportgen.sections.checks.columns import report_column_checks
from reportgen.sections.contribution import (
    Caution,
    Chapter,
    Contribution,
    Method,
    Role,
    combine,
    under_heading,
)
from reportgen.sections.findings.interactions import interaction_names, pattern_sentence
from reportgen.sections.findings.table_column import TableColumn
from reportgen.sections.left_out import left_out_sentence
from reportgen.sections.mediation.conditional import conditional_findings, conditional_sentences
from reportgen.sections.mediation.context import MediationContext
from reportgen.sections.mediation.diagram import path_diagram
from reportgen.sections.mediation.indirect import indirect_findings, indirect_sentences
from reportgen.sections.mediation.paths import path_sentences, simple_slopes
from reportgen.sections.mediation.tables import effects_table, equations_table
from reportgen.sections.mediation.verdicts import hypothesis_rows
from reportgen.sections.model import model_methods
from reportgen.spec.analyses import MAX_RESAMPLES
from reportgen.terms.tree import Call, Expression
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator, paragraph
from reportgen.wording.numbers import rounded


def _limitations(equation: TableColumn) -> Iterator[Text]:
    """Only what bears on particular coefficients names its equation."""
    for found in reservations(equation.context):
        is_particular = found.caution.notice.values.get("check") in ("influence", "collinearity")
        lead = equation.context.say("columns.as_for", column=equation.name) if is_particular else ()
        if found.limitation:
            yield lead + found.limitation


def _checks(context: MediationContext) -> Contribution:
    narrator = context.narrator.preferring(["mediation.checks"])
    checked = []
    for equation in context.result.appraisals:
        if equation.role != "total":
            own = replace(context.equations[equation.model], narrator=narrator)
            checked.append(TableColumn(own, own.response.text, (), (), False, own.say("mediation.equation")))
    limitations = [text for own in checked for text in _limitations(own)]
    return replace(report_column_checks(checked), limitations=list(dict.fromkeys(limitations)))


def _frame(context: MediationContext) -> Contribution:
    result, roles = context.result, context.result.roles
    options, cluster = result.options, result.direct.model.errors.cluster
    parts: list[tuple[Expression, Role]] = [(roles.outcome.expression, "response")]
    parts += [(term.expression, "focus") for term in roles.main if term != roles.outcome]
    parts += [(term.expression, "control") for term in roles.controls]
    method = context.say(
        "methods.mediation",
        drawn=context.say("methods.mediation.clusters", cluster=cluster.label) if cluster else (),
        resamples=options.resamples,
        seed=options.seed,
    )
    methods = [Method("effects", method)]
    for kind in ("index", "difference"):
        methods += [Method("effects", context.say(f"methods.mediation.{kind}"))] * bool(result.of_kind(kind))
    shared = combine(*map(model_methods, context.equations.values()))
    own = Contribution(methods=methods, limitations=[context.say("limit.mediation")])
    return combine(replace(shared, variables=parts), own)


def _seed_cautions(context: MediationContext) -> list[Caution]:
    result = context.result
    routes = list(dict.fromkeys(effect.through for effect in result.effects if effect.hangs_on_the_seed))
    if not routes:
        return []
    notice = Notice("borderline_interval", {"through": [[term.name for term in own] for own in routes]})
    single = dict.fromkeys(effect.through for effect in result.of_kind("indirect"))
    named = [own for own in single if own in routes] or single  # only their sum may be borderline
    problem = context.say("caution.borderline_interval", routes=[*map(context.route, named)])
    can_grow = 10 * result.options.resamples <= MAX_RESAMPLES
    remedy = context.say("remedy.borderline_interval" + ".more" * can_grow)
    return [Caution(notice, problem, remedy, (f"resamples: {10 * result.options.resamples}",) * can_grow)]


def _direct_finding(context: MediationContext) -> Text:
    """Only of a moderated direct path, which no indirect effect speaks for."""
    if (interaction := context.result.interactions.get(context.result.direct)) is None:
        return ()
    names = interaction_names(context.outcome, interaction)
    if not interaction.claim.holds:
        return context.say("mediation.finding.direct_unmoderated", **names)
    if interaction.is_one_way:
        return context.say(
            "mediation.finding.direct_pattern", pattern=pattern_sentence(context.outcome, interaction)
        )
    return context.say("mediation.finding.direct_moderated", **names)


def _lead(context: MediationContext, where: Value) -> Text:
    result = context.result
    controls = result.roles.controls
    stages: Value = [
        context.say(f"mediation.stage.{stage}")
        for stage in ("a", "b", "direct")
        if stage in result.options.moderates
    ]
    return context.say(
        f"mediation.lead.{context.kind}",
        controlling=context.say("mediation.controlling", controls=context.outcome.term_names(controls))
        if controls
        else (),
        model=result.process_model,
        stages=stages,
        where=where,
    )


def _has_small_effects(result: Mediation, narrator: Narrator) -> bool:
    """Effects must be seen to add up. If two decimals lose one of them, they all take three."""
    sizes = [size for own in result.effects for size in (own.estimate.value, own.estimate.std_error) if size]
    return narrator.style.decimals == 2 and any(not rounded(size, 2) for size in sizes)


def word_mediation(result: Mediation, narrator: Narrator) -> Chapter:
    centred = (
        term.expression for path in result.interactions for term in (path.term, path.moderator) if term
    )
    narrator = narrator.printing(
        {call: call.argument for call in centred if isinstance(call, Call) and call.function == "center"}
    )
    context = MediationContext(narrator.finer() if _has_small_effects(result, narrator) else narrator, result)
    equations, effects = equations_table(context), effects_table(context)
    figures = [path_diagram(context)] if "path_diagram" in narrator.shown else []
    is_conditional = any(effect.at for effect in result.of_kind("indirect"))
    sentences, findings = (
        (conditional_sentences, conditional_findings)
        if is_conditional
        else (indirect_sentences, indirect_findings)
    )
    fitted = paragraph(
        _lead(context, join([equations, *figures], "、")),
        left_out_sentence(narrator, result.direct.model),
        *path_sentences(context),
    )
    tested = paragraph(context.say("mediation.bootstrap", table=effects), *sentences(context))
    content = combine(
        _frame(context),
        under_heading(narrator, "mediation_paths", [*fitted, equations, *figures]),
        simple_slopes(context),
        under_heading(narrator, "conditional_effects" if is_conditional else "mediation", [*tested, effects]),
        Contribution(
            findings=[*findings(context), _direct_finding(context)],
            hypotheses=list(hypothesis_rows(context)),
            cautions=_seed_cautions(context),
        ),
        _checks(context),
    )
    is_long = len(result.roles.mediators) > 2 and not result.interactions
    title = context.say(f"title.mediation.{context.kind}{'.many' * is_long}")
    return Chapter(title, content, [((), result.direct.model.design.sample)])
