"""Inverse predictions in words."""

import math
from collections.abc import Sequence

from reportgen.design.inverse import invert
from reportgen.document.text import Text
from reportgen.models.linear.solve import Solution
from reportgen.sections.contribution import Contribution, Method
from reportgen.sections.model_context import ModelContext
from reportgen.sections.prediction import interval, setting_phrase
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import paragraph
from reportgen.wording.numbers import exact, with_unit


def _sentences(context: ModelContext, solution: Solution) -> list[Text]:
    narrator = context.narrator
    response = invert(context.design, context.design.response.expression).original
    setting = setting_phrase(narrator, solution.setting)
    names: dict[str, Value] = {
        "response": narrator.names(response),
        "target": with_unit(exact(solution.target), narrator.names.unit(response)),
        "predictor": narrator.names(solution.unknown),
        "given": narrator.say("solve.given", setting=setting) if setting else (),
    }
    if not solution.is_estimable:
        return [narrator.say("solve.not_estimable", **names)]
    if solution.is_flat:
        return [narrator.say("solve.flat", **names)]
    if not solution.roots:
        return [narrator.say("solve.none_in_range" if solution.within_range else "solve.none", **names)]
    roots: list[Value] = []
    remarks: list[Text] = []
    for root in solution.roots:
        value = with_unit(narrator.numbers.estimate(root.value), narrator.names.unit(solution.unknown))
        if not any(map(math.isnan, root.limits)):
            value = narrator.say("solve.root", value=value, interval=interval(narrator, root.limits))
            remarks.insert(0, narrator.say("solve.meaning", **names))
        elif not context.model.fit.is_perfect:
            remarks.append(
                narrator.say("solve.open" if solution.within_range else "solve.unbounded", **names)
            )
        if root.remoteness != "inside":
            remarks.append(
                narrator.say("solve.extrapolated" if root.remoteness == "outside" else "solve.remote")
            )
        roots.append(value)
    return [narrator.say("solve.lead", roots=join(roots, "或"), **names), *dict.fromkeys(remarks)]


def report_solutions(context: ModelContext, solutions: Sequence[Solution]) -> Contribution:
    blocks = [block for solution in solutions for block in paragraph(*_sentences(context, solution))]
    return Contribution(blocks, [Method("effects", context.say("methods.solve"))] if solutions else [])
