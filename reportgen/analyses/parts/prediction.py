"""Predictions and inverse predictions in words."""

import math
from collections.abc import Sequence

from reportgen.analyses.contract import Presentation
from reportgen.analyses.model.new_rows import Input, Setting
from reportgen.analyses.model.prediction import Prediction, Solution
from reportgen.analyses.parts.residuals import MAX_LISTED_CASES
from reportgen.analyses.parts.view import View
from reportgen.design.inverse import invert
from reportgen.document.nodes import Attachment, Block, Section
from reportgen.document.text import Text, plain
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import Format, Number, exact, with_unit
from reportgen.wording.voice import Heading, Voice, paragraph, row


def _given(voice: Voice, name: Input, value: float) -> Number | str:
    factor = voice.scope.factor(name)
    return factor.levels[int(value)] if factor else exact(value)


def _setting(voice: Voice, setting: Setting) -> Text:
    parts = []
    for name, value in setting.items():
        given = _given(voice, name, value)
        shown = given if isinstance(given, str) else with_unit(given, voice.names.unit(name))
        parts.append(voice.say("prediction.value", name=voice.names(name), value=shown))
    return join(parts, "、")


def _interval(voice: Voice, limits: tuple[float, float], shown: Format) -> Number:
    return voice.numbers.interval(shown(limits[0]), shown(limits[1]))


def _flag(prediction: Prediction) -> str:
    return "outside" if prediction.outside else "combination" if prediction.extrapolated else "inside"


def _prediction_file(view: View, predictions: Sequence[Prediction], name: str) -> Attachment:
    voice = view.voice
    inputs = list(predictions[0].setting)
    keys = ("predicted", "ci_low", "ci_high", "pi_low", "pi_high", "extrapolation")
    header = (
        *(plain(voice.axis(each)) for each in inputs),
        *(plain(voice.say(f"column.{key}")) for key in keys),
    )
    rows = [
        (
            *(
                given if isinstance(given := _given(voice, *item), str) else item[1]
                for item in each.setting.items()
            ),
            *(each.estimate, *each.confidence, *each.individual),
            plain(voice.say(f"cell.{_flag(each)}")),
        )
        for each in predictions
    ]
    return Attachment(name, header, tuple(zip(*rows, strict=True)))


def _predictions(view: View, predictions: Sequence[Prediction], presentation: Presentation) -> list[Block]:
    model, voice = view.model, view.voice
    back = invert(model.design, model.design.response.expression)
    centre = voice.say("prediction.mean" if back.is_linear else "prediction.median")
    response, unit = voice.names(back.original), voice.names.unit(back.original)
    individual = model.has_prediction_intervals
    remarks = [
        () if back.is_linear else voice.say("prediction.transformed", response=response),
        ()
        if individual
        else voice.say("prediction.two_valued" if model.is_two_valued else "prediction.robust"),
    ]
    limits = [
        x for each in predictions for x in (each.estimate, *each.confidence, *each.individual * individual)
    ]
    if not model.fit.is_perfect and any(map(math.isnan, limits)):
        remarks.append(voice.say("prediction.undefined", response=response))
    if model.is_two_valued:
        observed = model.design.values(back.original)
        low, high = observed.min(), observed.max()
        if any(not low <= each.estimate <= high for each in predictions):
            remarks.append(voice.say("prediction.impossible"))
    for flag in ("outside", "combination"):
        if count := sum(_flag(each) == flag for each in predictions):
            remarks.append(voice.say(f"prediction.{flag}", count=count))
    if count := sum(each.extrapolated for each in predictions):
        presentation.cautions.append(voice.say("caution.extrapolation", count=count))
    if len(predictions) > MAX_LISTED_CASES:
        name = f"{presentation.id}.predictions"
        presentation.attachments.append(_prediction_file(view, predictions, name))
        return paragraph(voice.say("prediction.file", count=len(predictions), name=name), *remarks)

    shown = voice.numbers.column(limits)
    body = [
        row(
            *(_given(voice, *item) for item in each.setting.items()),
            shown(each.estimate),
            _interval(voice, each.confidence, shown),
            *[_interval(voice, each.individual, shown)] * individual,
            voice.say(f"cell.{_flag(each)}"),
        )
        for each in predictions
    ]
    first = predictions[0]
    headings: list[Heading] = [
        (voice.axis(each), "left" if voice.scope.factor(each) else "decimal") for each in first.setting
    ]
    headings += [("predicted", "decimal"), (voice.say("column.centre_ci", centre=centre), "pair")]
    if individual:
        headings.append(("pi", "pair"))
    headings.append(("extrapolation", "center"))
    table = voice.table(
        "predictions",
        headings,
        body,
        [voice.say("note.predictions", unit=unit) if unit else (), view.errors_note],
        response=response,
    )
    example: Text = ()
    if first.setting and not any(
        map(math.isnan, (first.estimate, *first.confidence, *first.individual * individual))
    ):
        example = voice.say(
            "prediction.example" if individual else "prediction.example_robust",
            setting=_setting(voice, first.setting),
            response=response,
            centre=centre,
            estimate=with_unit(shown(first.estimate), unit),
            confidence_interval=_interval(voice, first.confidence, shown),
            prediction_interval=_interval(voice, first.individual, shown),
        )
    return [*paragraph(voice.say("prediction.lead", table=table), example, *remarks), table]


def _solution(view: View, solution: Solution) -> list[Block]:
    model, voice = view.model, view.voice
    response = invert(model.design, model.design.response.expression).original
    values: dict[str, Value] = {
        "response": voice.names(response),
        "target": with_unit(exact(solution.target), voice.names.unit(response)),
        "predictor": voice.names(solution.unknown),
        "given": voice.say("solve.given", setting=_setting(voice, solution.setting))
        if solution.setting
        else (),
    }
    if solution.is_flat:
        return paragraph(voice.say("solve.flat", **values))
    if not solution.roots:
        return paragraph(
            voice.say("solve.none_in_range" if solution.within_range else "solve.none", **values)
        )
    shown = voice.numbers.column(value for root in solution.roots for value in (root.value, *root.limits))
    roots, remarks = list[Value](), list[Text]()
    for root in solution.roots:
        bounded = not any(map(math.isnan, root.limits))
        value = with_unit(shown(root.value), voice.names.unit(solution.unknown))
        roots.append(
            voice.say("solve.root", value=value, interval=_interval(voice, root.limits, shown))
            if bounded
            else value
        )
        if not bounded and not model.fit.is_perfect:
            remarks.append(voice.say("solve.open" if solution.within_range else "solve.unbounded", **values))
        if root.extrapolated:
            remarks.append(voice.say("solve.extrapolated"))
    if not all(math.isnan(sum(root.limits)) for root in solution.roots):
        remarks.insert(0, voice.say("solve.meaning", **values))
    return paragraph(voice.say("solve.lead", roots=join(roots, "或"), **values), *dict.fromkeys(remarks))


def report_predictions(
    view: View, predictions: Sequence[Prediction], solutions: Sequence[Solution], presentation: Presentation
) -> list[Section]:
    blocks = _predictions(view, predictions, presentation) if predictions else []
    blocks += [block for solution in solutions for block in _solution(view, solution)]
    if solutions:
        presentation.methods.append(view.voice.say("methods.solve"))
    return view.voice.section("prediction", blocks)
