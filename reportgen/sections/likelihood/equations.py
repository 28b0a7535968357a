"""A model of several equations: each variable's test in all of them, and then each equation on its own."""

from collections.abc import Sequence

from reportgen.document.nodes import Block, Table
from reportgen.document.text import Text
from reportgen.models.findings.values import Claim
from reportgen.sections.contribution import Contribution, Point, as_one_point
from reportgen.sections.figures import effect_figures
from reportgen.sections.findings.effects import sized_clause
from reportgen.sections.findings.reading import read_joint
from reportgen.sections.findings.sizes import direction_clause
from reportgen.sections.likelihood.failure import failure_findings, failure_sentences
from reportgen.sections.likelihood.forest import forest
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import paragraph

_MAX_SIZED = 8  # in each equation; the table has the others
_MAX_DRAWN_EQUATIONS = 4


def _names(context: ModelContext, claims: Sequence[Claim], *, with_evidence: bool = False) -> Value:
    named: list[Value] = []
    for claim in claims:
        name = join([context.plain_name(variable) for variable in claim.variables], "、")
        if len(claim.variables) > 1:
            name = context.say("equations.together", names=name)
        evidence = context.test_evidence(claim.test) if with_evidence else ()
        named.append(context.say("effect.with_p", name=name, p=evidence) if evidence else name)
    return listing(context.narrator, named)


def _read_equation(equation: ModelContext, holding: Sequence[Claim]) -> Contribution:
    """Only of the variables that passed their test in all the equations together."""
    passed = {claim.terms for claim in holding}
    findings = [finding for finding in equation.appraisal.findings if tuple(finding.group.terms) in passed]
    effects = [
        effect for finding in findings if finding.alone for effect in finding.alone.effects if effect.sign
    ]
    clauses = join([sized_clause(equation, effect) for effect in effects[:_MAX_SIZED]], "；")
    directions = join([direction_clause(equation, effect, effect.sign) for effect in effects], "；")
    joint = [finding for finding in findings if not finding.alone and equation.model.is_sound]
    passages = [read_joint(equation, finding, ()) for finding in joint]
    sentences = [equation.say("effect.significant", clauses=clauses) if clauses else ()]
    within = equation.say("equations.within") if passages else ()
    sentences += [within, *(sentence for passage in passages for sentence in passage.sentences)]
    conclusions = [equation.say("finding.significant", clauses=directions) if directions else ()]
    concluded = as_one_point([own for passage in passages for own in passage.conclusions]).text
    conclusions.append(within + concluded if concluded else ())
    tables = [table for passage in passages for table in passage.tables]
    return Contribution([*paragraph(*sentences), *tables], findings=conclusions)


def read_equations(context: ModelContext, table: Table) -> Contribution:
    appraisal = context.appraisal
    claims = [
        claim
        for finding in appraisal.findings
        for claim in finding.claims
        if claim.test and not appraisal.is_control(finding.group) and appraisal.is_readable
    ]
    holding = [claim for claim in claims if claim.holds]
    doubtful = [claim for claim in claims if not claim.holds]
    adjusted = context.say("equations.adjusted") if context.is_adjusted else ()
    sentences = failure_sentences(context)
    told = {separation.terms for separation in context.likelihood.separations if separation.test}
    conclusions: list[Text | Point] = []
    for verdict, own in (("significant", holding), ("insignificant", doubtful)):
        lead = adjusted if own is holding or not holding else ()
        if untold := [claim for claim in own if claim.terms not in told]:
            tested = _names(context, untold, with_evidence=True)
            sentences.append(context.say(f"equations.{verdict}", adjusted=lead, predictors=tested))
        if own:
            conclusions.append(
                context.say(f"finding.equations.{verdict}", adjusted=lead, predictors=_names(context, own))
            )
    blocks: list[Block] = [*paragraph(*sentences, context.say("regression.coefficients", table=table)), table]
    readings = [_read_equation(equation, holding) for equation in context.equations]
    blocks += [block for reading in readings for block in reading.blocks]
    if appraisal.is_readable and len(context.equations) <= _MAX_DRAWN_EQUATIONS:
        blocks += [block for own in context.equations for block in (*forest(own), *effect_figures(own))]
    directions = [finding for reading in readings for finding in reading.findings]
    # The directions follow the variables that hold, and come before those that do not.
    conclusions[bool(holding) : bool(holding)] = directions
    return Contribution(blocks, findings=conclusions if appraisal.is_readable else failure_findings(context))
