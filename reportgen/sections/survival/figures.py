"""Kaplan–Meier curves, with the numbers at risk."""

from dataclasses import replace

from reportgen.document.nodes import Figure
from reportgen.document.panels import Points, SurvivalCurves, SurvivalSteps, Trace
from reportgen.document.text import literal, plain
from reportgen.models.survival import Factor, Group
from reportgen.sections.groups import brief_group_name, name_as_question, name_group
from reportgen.sections.survival.sentences import SurvivalWording, titled
from reportgen.wording.catalogue import join

_LONGEST_AT_RISK = 6  # characters that stand on one line beside the numbers
_ALWAYS_DRAWN = 3  # of more factors, only those that differ get a figure


def _figure(words: SurvivalWording, factor: Factor | None) -> Figure:
    narrator, survival = words.narrator, words.survival

    def steps(group: Group) -> SurvivalSteps:
        name = legend = literal("")
        if factor:
            expression, level = factor.term.expression, group.level or ""
            name = brief_group_name(narrator, expression, level) or literal(words.level(factor, group))
            legend = (
                name
                if len(plain(name)) > 1 and not level.isdigit()
                else name_group(narrator, expression, [level])
            )
            if len(plain(name)) > _LONGEST_AT_RISK and len(level) > 1:  # the caption names the variable
                name = literal(words.level(factor, group))
        trace = Trace(Points(*group.steps()), legend)
        return SurvivalSteps(trace, Points(*group.censor_marks()), name, group.at_risk)

    groups = factor.groups if factor else (survival.overall,)
    test = factor.test if factor else None
    panel = SurvivalCurves(
        titled(words, join([words.names["axis"]])) if words.unit else narrator.axis(survival.time.expression),
        words.say("axis.survival.rate"),
        tuple(map(steps, groups)),
        survival.ticks,
        words.say("survival.at_risk"),
        words.say("survival.remark", p=narrator.p(test.p_value)) if test else (),
    )
    notes = [words.say("note.survival.marks") if survival.overall.events < survival.overall.size else ()]
    if factor is None:
        return narrator.figure("survival_curve", [panel], notes, **words.names)
    name, question = (
        narrator.names(factor.term.expression),
        name_as_question(narrator, factor.term.expression),
    )
    variable = replace(name, text=question)
    return narrator.figure("survival_curves", [panel], notes, **words.names, variable=variable)


def survival_figures(words: SurvivalWording, most: int) -> list[Figure]:
    factors = words.survival.factors
    # Curves that cross are spoken of, and so are shown.
    notable = [own for own in factors if words.differs(own) or any(pair.do_cross for pair in own.pairs)]
    drawn = factors if len(factors) <= min(_ALWAYS_DRAWN, most) else notable[:most]
    return [_figure(words, factor) for factor in drawn] or [_figure(words, None)]
