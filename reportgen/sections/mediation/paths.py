"""What the equations say of each path, and the simple slopes of the moderated ones."""

from collections.abc import Sequence

from reportgen.document.nodes import Block
from reportgen.document.text import Text
from reportgen.models.findings.values import Effect
from reportgen.models.mediation.equations import Equation, Path
from reportgen.sections.contribution import Contribution, Method, under_heading
from reportgen.sections.figures import slopes_figure
from reportgen.sections.findings import interactions
from reportgen.sections.findings.hypotheses import verdict_sentences
from reportgen.sections.findings.sizes import coefficient_evidence, group_names, outcome_name
from reportgen.sections.mediation.context import MediationContext
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import paragraph

SIGNS = ("none", "positive", "negative")


def _evidence(context: MediationContext, equation: ModelContext, effect: Effect) -> Text:
    """In the coefficient that the diagram shows."""
    lacks_beta = context.narrator.style.nested_table == "beta" and not context.speaks_in_beta
    key = "mediation.evidence.b" if lacks_beta else "evidence.unsized"
    return context.say("effect.evidence", evidence=coefficient_evidence(equation, effect, key))


def _comparison(context: MediationContext, path: Path, effect: Effect) -> Text:
    equation = context.of(path)
    return context.say(
        f"mediation.groups.{SIGNS[effect.sign]}",
        response=outcome_name(equation),
        evidence=_evidence(context, equation, effect),
        **group_names(equation, effect),
    )


def _levels_clause(context: MediationContext, path: Path) -> Text:
    """A predictor of three levels or more: its test, and then the levels that differ from the reference."""
    equation, effects = context.of(path), path.effects
    differing = [_comparison(context, path, effect) for effect in effects if effect.sign]
    if path.product:  # its own columns alone test only one value of the moderator
        others = group_names(equation, effects[0])["others"]
        none = context.say("mediation.levels.alike", response=equation.response, others=others)
        return join(differing, "，") or none
    test = equation.appraisal.term_tests[path.term]
    if test is None:
        return join([_comparison(context, path, effect) for effect in effects], "，")
    holds = path.model.rejects(test)
    return context.say(
        "mediation.levels.significant" if holds else "mediation.levels.insignificant",
        response=equation.response,
        evidence=equation.test_evidence(test),
        details=context.say(
            "mediation.levels.among" if holds else "mediation.levels.despite", clauses=join(differing, "，")
        )
        if differing
        else (),
    )


def _clauses(context: MediationContext, paths: Sequence[Path]) -> Text:
    """Of paths that share their start or their end. Slopes of one sign share a clause."""
    clauses = []
    by_sign: dict[int, list[tuple[Path, Text]]] = {}
    for path in paths:
        if len(path.columns) > 1:
            clauses.append(_levels_clause(context, path))
        elif group_names(context.of(path), effect := path.effects[0]):
            clauses.append(_comparison(context, path, effect))
        else:
            by_sign.setdefault(effect.sign, []).append((path, _evidence(context, context.of(path), effect)))
    for sign, alike in sorted(by_sign.items(), key=lambda pair: not pair[0]):
        first, evidence = alike[0]
        names: dict[str, Value] = {
            "predictor": context.of(first).plain_name(first.source.expression),
            "response": context.of(first).plain_response,
            "evidence": evidence if len(alike) == 1 else (),
            "all": context.say("word.all") if len(alike) > 1 else (),
        }
        if len(alike) > 1 and alike[1][0].source == first.source:
            names["response"] = [context.of(path).plain_response.text + own for path, own in alike]
        elif len(alike) > 1:
            names["predictor"] = [
                context.of(path).plain_name(path.source.expression).text + own for path, own in alike
            ]
        clauses.append(context.say(f"mediation.path.{SIGNS[sign]}", **names))
    return join(clauses, "，")


def _product_clause(context: MediationContext, path: Path) -> Text:
    equation, interaction = context.of(path), context.result.interactions[path]
    if interaction.coefficient:
        evidence = _evidence(context, equation, interaction.coefficient)
    else:
        test = interaction.claim.test
        evidence = context.say("effect.evidence", evidence=equation.test_evidence(test)) if test else ()
    return context.say(
        f"mediation.product.{interactions.verdict_of(interaction)}",
        evidence=evidence,
        **interactions.interaction_names(equation, interaction),
    )


def _stage(context: MediationContext, paths: Sequence[Path]) -> Text:
    """Paths that are all moderated, or none of them."""
    clauses = _clauses(context, paths)
    if not paths[0].product:
        return clauses
    moderator = context.result.interactions[paths[0]].moderators[0]
    key = "mediation.overall" if paths[0].model.design.sole_coding(moderator) else "mediation.average"
    products = join([_product_clause(context, path) for path in paths], "，")
    return join([context.say(key, clauses=clauses), products], "；")


def _sentences(context: MediationContext, equations: Sequence[Equation], sentence: Text) -> list[Text]:
    own = [context.equations[equation.model] for equation in equations]
    doubts = [
        context.say(
            "mediation.equation_insignificant",
            response=equation.response,
            evidence=equation.test_evidence(equation.model.fit.overall_test),
        )
        for equation, paths in zip(own, (equation.paths for equation in equations), strict=True)
        if equation.appraisal.standing == "insignificant"
        and any(effect.sign for path in paths for effect in path.effects)
    ]
    verdicts = [verdict for equation in own for verdict in equation.appraisal.verdicts]
    return [*doubts, sentence, *verdict_sentences(own[0], verdicts)]


def path_sentences(context: MediationContext) -> list[Text]:
    result = context.result
    *earlier, last = result.appraisals
    sentences = []
    for total in (equation for equation in earlier if equation.role == "total"):
        sentence = context.say("mediation.total", clauses=_clauses(context, total.paths))
        sentences += _sentences(context, [total], sentence)
    mediating = [equation for equation in earlier if equation.role == "mediator"]
    outcomes = {verdict.outcome for own in mediating for verdict in result.appraisals[own].verdicts}
    are_apart = result.options.serial or len(outcomes) > 1
    for equations in [[own] for own in mediating] if are_apart else [mediating]:
        clauses = _stage(context, [path for equation in equations for path in equation.paths])
        sentences += _sentences(context, equations, context.say("mediation.first_stage", clauses=clauses))
    direct, *later = last.paths
    is_apart = not _is_one_slope(context, direct)
    sentence = context.say(
        "mediation.second_stage.apart" if is_apart else "mediation.second_stage",
        clauses=_stage(context, later),
        direct=_direct_clause(context, direct),
    )
    return sentences + _sentences(context, [last], sentence)


def _is_one_slope(context: MediationContext, path: Path) -> bool:
    return not (path.product or len(path.columns) > 1 or context.groups(*path.columns))


def _direct_clause(context: MediationContext, path: Path) -> Text:
    if not _is_one_slope(context, path):
        return _stage(context, [path])
    effect = path.effects[0]
    evidence = _evidence(context, context.of(path), effect)
    return context.say(f"mediation.direct.{SIGNS[effect.sign]}", evidence=evidence)


def simple_slopes(context: MediationContext) -> Contribution:
    """Only after a product that holds: slopes that differ by chance would suggest a moderation."""
    blocks: list[Block] = []
    for path, interaction in context.result.interactions.items():
        equation = context.of(path)
        if not (interaction.claim.holds and interaction.effects and equation.appraisal.is_readable):
            continue
        figure = slopes_figure(equation, path.group, interaction) if equation.shows("fit_plot") else None
        lead = context.say(
            "mediation.slopes.direct" if path is context.result.direct else "mediation.slopes",
            route=context.chain([path.source, path.target]),
            where=context.say("effect.evidence", evidence=figure) if figure else (),
        )
        sentences = interactions.conditional_sentences(equation, interaction, None)
        blocks += paragraph(lead, interactions.pattern_sentence(equation, interaction), *sentences)
        blocks += filter(None, [figure])
    methods = [Method("effects", context.say("methods.simple_slopes"))] if blocks else []
    return under_heading(context.narrator, "slopes", Contribution(blocks, methods))
