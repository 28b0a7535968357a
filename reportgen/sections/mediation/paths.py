"""What the equations say of each path, and the simple slopes of the moderated ones."""

from collections.abc import Sequence

from reportgen.document.nodes import Block
from reportgen.document.text import Text
from reportgen.models.findings.values import Effect
from reportgen.models.mediation.equations import Equation, Path
from reportgen.sections.contribution import Contribution, Method, under_heading
from reportgen.sections.figures import slopes_figure
from reportgen.sections.findings import interactions
from reportgen.sections.findings.conditions import group_names
from reportgen.sections.findings.hypotheses import verdict_sentences
from reportgen.sections.findings.sizes import coefficient_evidence, outcome_name
from reportgen.sections.mediation.context import MediationContext
from reportgen.sections.mediation.verdicts import closed_by
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import column_names
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import DIRECTIONS, paragraph


def _evidence(context: MediationContext, equation: ModelContext, effect: Effect) -> Text:
    """In the coefficient that the diagram shows."""
    lacks_beta = context.narrator.style.nested_table == "beta" and not context.speaks_in_beta
    key = "mediation.evidence.b" if lacks_beta else "evidence.unsized"
    return context.say("effect.evidence", evidence=coefficient_evidence(equation, effect, key))


def _comparison(context: MediationContext, path: Path, effect: Effect) -> Text:
    equation = context.of(path)
    return context.say(
        f"mediation.groups.{DIRECTIONS[effect.sign]}",
        response=outcome_name(equation),
        evidence=_evidence(context, equation, effect),
        **group_names(equation, effect),
    )


def _against_reference(context: MediationContext, path: Path, effects: Sequence[Effect]) -> Text:
    """The higher levels, the lower ones, and the rest. Empty if none differs."""
    equation, parts = context.of(path), []
    others = context.groups(effects[0].level)["others"]
    for sign in (1, -1, 0) if any(effect.sign for effect in effects) else ():
        groups: list[Value] = [
            context.groups(effect.level)["group"] + (_evidence(context, equation, effect) if sign else ())
            for effect in effects
            if effect.sign == sign
        ]
        if groups:
            key, every = f"mediation.levels.{DIRECTIONS[sign]}", context.narrator.all_of(len(groups))
            parts.append(context.say(key, groups=groups, others=others, all=every))
    return join(parts, "，")


def _levels_clause(context: MediationContext, path: Path) -> Text:
    """A predictor of three levels or more: its test, and then the levels that differ from the reference."""
    equation = context.of(path)
    differing = _against_reference(context, path, path.effects)
    # Beside a product, its own columns would test only one value of the moderator.
    test = None if path.product else equation.appraisal.term_tests[path.term]
    verdict = equation.verdict(test)
    return context.say(
        f"mediation.levels.{verdict}{'.differing' if differing else ''}",
        response=equation.response,
        evidence=equation.test_evidence(test),
        others=context.groups(path.effects[0].level)["others"],
        clauses=differing,
    )


def _slopes_clause(context: MediationContext, paths: Sequence[Path], continues: bool) -> Text:
    """Of one sign. A clause that `continues` another about the same predictor does not name it again."""
    first = paths[0]
    evidence = [_evidence(context, context.of(path), path.effects[0]) for path in paths]
    sources = [context.of(path).plain_name(path.source.expression).text for path in paths]
    targets = [context.of(path).plain_response.text for path in paths]
    names: dict[str, Value] = {"predictor": sources[0], "response": targets[0], "evidence": (), "all": ()}
    if len(paths) == 1:
        names["evidence"] = evidence[0]
    elif paths[1].source == first.source:
        names["response"] = [name + own for name, own in zip(targets, evidence, strict=True)]
    else:
        names["predictor"] = [name + own for name, own in zip(sources, evidence, strict=True)]
        names["all"] = context.say("word.all")
    if continues:
        names["predictor"] = ()
    return context.say(f"mediation.path.{DIRECTIONS[first.effects[0].sign]}", **names)


def _clauses(context: MediationContext, paths: Sequence[Path]) -> Text:
    """Of paths that share their start or their end. Slopes of one sign share a clause."""
    clauses = []
    by_sign: dict[int, list[Path]] = {}
    for path in paths:
        if len(path.columns) > 1:
            clauses.append(_levels_clause(context, path))
        elif group_names(context.of(path), path.effects[0]):
            clauses.append(_comparison(context, path, path.effects[0]))
        else:
            by_sign.setdefault(path.effects[0].sign, []).append(path)
    has_one_source = len({path.source for path in paths}) == 1
    slopes = [
        _slopes_clause(context, by_sign[sign], has_one_source and position > 0)
        for position, sign in enumerate(sorted(by_sign, key=lambda sign: not sign))
    ]
    return join([*clauses, join(slopes, "，")], "；")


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
    products = join([_product_clause(context, path) for path in paths], "，")
    return join([context.on_average(clauses), products], "；")


def _doubts(context: MediationContext, equations: Sequence[Equation]) -> list[Text]:
    own = [context.equations[equation.model] for equation in equations]
    return [
        context.say(
            "mediation.equation_insignificant",
            response=equation.response,
            evidence=equation.test_evidence(equation.model.fit.overall_test),
        )
        for equation, paths in zip(own, (equation.paths for equation in equations), strict=True)
        if equation.appraisal.standing == "insignificant"
        and len(equation.model.terms) > 1  # or its test is the path's own
        and any(effect.sign for path in paths for effect in path.effects)
    ]


def _sentences(context: MediationContext, equations: Sequence[Equation], sentence: Text) -> list[Text]:
    verdicts = [verdict for equation in equations for verdict in context.result.appraisals[equation].verdicts]
    judged = verdict_sentences(context.equations[equations[0].model], verdicts)
    return [closed_by(sentence, judged), *_doubts(context, equations)]


def _last_stage(context: MediationContext, last: Equation) -> list[Text]:
    """The mediators' paths and then the direct one, each with the verdicts that rest on it."""
    direct, *later = last.paths
    predictor = set(column_names(direct.source.expression))
    verdicts = context.result.appraisals[last].verdicts
    of_direct = [own for own in verdicts if predictor <= set(column_names(own.hypothesis.term.expression))]
    of_later = [own for own in verdicts if own not in of_direct]
    key = "mediation.direct_stage" if _is_one_slope(context, direct) else "mediation.direct_stage.apart"
    sentences = (
        (context.say("mediation.second_stage", clauses=_stage(context, later)), of_later),
        (context.say(key, direct=_direct_clause(context, direct)), of_direct),
    )
    closed = [closed_by(text, verdict_sentences(context.outcome, own)) for text, own in sentences]
    return [*closed, *_doubts(context, [last])]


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
    return sentences + _last_stage(context, last)


def _is_one_slope(context: MediationContext, path: Path) -> bool:
    return not (path.product or len(path.columns) > 1 or context.groups(*path.columns))


def _direct_clause(context: MediationContext, path: Path) -> Text:
    if not _is_one_slope(context, path):
        return _stage(context, [path])
    effect = path.effects[0]
    evidence = _evidence(context, context.of(path), effect)
    return context.say(f"mediation.direct.{DIRECTIONS[effect.sign]}", evidence=evidence)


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
        sentences = interactions.conditional_sentences(equation, interactions.at_both_ends(interaction), None)
        blocks += paragraph(lead, interactions.pattern_sentence(equation, interaction), *sentences)
        blocks += filter(None, [figure])
    methods = [Method("effects", context.say("methods.simple_slopes"))] if blocks else []
    return under_heading(context.narrator, "slopes", Contribution(blocks, methods))
