"""Predictions in words."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.design.inverse import invert
from reportgen.document.nodes import Attachment, Table
from reportgen.document.text import Text, plain
from reportgen.models.model_record import MAX_LISTED_CASES
from reportgen.models.new_rows import Input, Setting
from reportgen.models.notices import Notice
from reportgen.models.prediction import Limits, Prediction
from reportgen.sections.contribution import Caution, Contribution, combine
from reportgen.sections.findings.sizes import event_name
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Heading, Narrator, paragraph, row
from reportgen.wording.numbers import MAX_DECIMALS, Number, decimals_needed, exact, with_unit


def _given(narrator: Narrator, name: Input, value: float) -> Number | str:
    factor = narrator.scope.factor(name)
    return factor.levels[int(value)] if factor else exact(value)


def setting_phrase(narrator: Narrator, setting: Setting) -> Text:
    parts = []
    for name, value in setting.items():
        given = _given(narrator, name, value)
        shown = given if isinstance(given, str) else with_unit(given, narrator.names.unit(name))
        parts.append(narrator.say("prediction.value", name=narrator.names(name), value=shown))
    return join(parts, "、")


def interval(narrator: Narrator, limits: Limits, decimals: int | None = None) -> Number:
    return narrator.numbers.interval(*(narrator.numbers.estimate(limit, decimals) for limit in limits))


def _decimals(context: ModelContext, estimate: float) -> int | None:
    """A rate or a probability may be small, and keeps two digits."""
    if not context.model.law or not 0 < estimate < 1:
        return None
    return max(context.narrator.style.decimals, min(decimals_needed(estimate), MAX_DECIMALS))


def _printed(prediction: Prediction) -> tuple[float, Limits]:
    """A two-valued response is predicted as the probability of its larger value."""
    if prediction.probability:
        estimate, low, high = prediction.probability
        return estimate, (low, high)
    return prediction.estimate, prediction.confidence


def _has_individual(context: ModelContext) -> bool:
    has_one_variance = context.model.errors.is_classical and context.design.weights is None
    return has_one_variance and not context.model.is_two_valued and not context.model.law


def _lines(predictions: Sequence[Prediction]) -> Iterator[tuple[Prediction, list[str]]]:
    """One for each prediction, or for each of its categories, with the category's cell."""
    for prediction in predictions:
        if not prediction.categories:
            yield prediction, []
        for level, estimate, low, high in prediction.categories:
            yield replace(prediction, estimate=estimate, confidence=(low, high)), [level]


def _attachment(context: ModelContext, predictions: Sequence[Prediction], name: str) -> Attachment:
    narrator = context.narrator
    keys = (
        "probability" if context.model.is_two_valued else "predicted",
        "ci_low",
        "ci_high",
        "pi_low",
        "pi_high",
    )
    header = [*map(narrator.axis, predictions[0].setting), *(narrator.say(f"column.{key}") for key in keys)]
    if predictions[0].categories:
        header.insert(len(predictions[0].setting), narrator.axis(context.design.response.expression))
    header.append(narrator.say("column.extrapolation"))
    rows = []
    for prediction, category in _lines(predictions):
        inputs = [
            given if isinstance(given := _given(narrator, variable, value), str) else value
            for variable, value in prediction.setting.items()
        ]
        estimate, confidence = _printed(prediction)
        remoteness = plain(narrator.say(f"cell.{prediction.remoteness}"))
        rows.append((*inputs, *category, estimate, *confidence, *prediction.individual, remoteness))
    return Attachment(name, tuple(map(plain, header)), tuple(zip(*rows, strict=True)))


def _table(
    context: ModelContext, predictions: Sequence[Prediction], names: dict[str, Value], unit: str
) -> Table:
    narrator = context.narrator
    individual = _has_individual(context)
    has_remote = any(prediction.remoteness != "inside" for prediction in predictions)
    body = []
    for prediction, category in _lines(predictions):
        estimate, confidence = _printed(prediction)
        body.append(
            row(
                *(_given(narrator, name, value) for name, value in prediction.setting.items()),
                *category,
                narrator.numbers.estimate(estimate, _decimals(context, estimate)),
                interval(narrator, confidence, _decimals(context, estimate)),
                *[interval(narrator, prediction.individual)] * individual,
                *[narrator.say(f"cell.{prediction.remoteness}")] * has_remote,
            )
        )
    headings: list[Heading] = [
        (narrator.axis(name), "left" if narrator.scope.factor(name) else "decimal")
        for name in predictions[0].setting
    ]
    if predictions[0].categories:
        headings.append((narrator.axis(context.design.response.expression), "left"))
    headings.append(("probability" if context.model.is_two_valued else "predicted", "decimal"))
    headings.append((narrator.say("column.centre_ci", centre=names["centre"]), "pair"))
    headings += [("pi", "pair")] if individual else []
    headings += [("extrapolation", "center")] if has_remote else []
    notes = [narrator.say("note.predictions", unit=unit) if unit else (), context.errors_note]
    return narrator.table("predictions", headings, body, notes, response=names["response"])


def _categories_sentence(context: ModelContext, prediction: Prediction) -> Text:
    narrator = context.narrator
    chances = [
        context.say(
            "prediction.category",
            level=chance.level,
            estimate=narrator.numbers.estimate(chance.estimate, _decimals(context, chance.estimate)),
        )
        for chance in prediction.categories
    ]
    setting = setting_phrase(narrator, prediction.setting)
    return context.say("prediction.example_categories", setting=setting, chances=join(chances, "，"))


def _example(
    context: ModelContext, predictions: Sequence[Prediction], names: dict[str, Value], unit: str
) -> Text:
    """The first prediction that a reader could use."""
    narrator = context.narrator
    for prediction in predictions:
        if prediction.categories and prediction.setting and prediction.is_estimable:
            return _categories_sentence(context, prediction)
        estimate, confidence = _printed(prediction)
        limits = (*confidence, *(prediction.individual if _has_individual(context) else ()))
        if not prediction.setting or prediction.doubt or any(map(math.isnan, (estimate, *limits))):
            continue
        key = "prediction.example" if _has_individual(context) else "prediction.example_robust"
        return context.say(
            "prediction.example_probability" if prediction.probability else key,
            setting=setting_phrase(narrator, prediction.setting),
            reference=setting_phrase(narrator, predictions[0].setting),
            estimate=with_unit(narrator.numbers.estimate(estimate, _decimals(context, estimate)), unit),
            confidence_interval=with_unit(interval(narrator, confidence, _decimals(context, estimate)), unit),
            prediction_interval=with_unit(interval(narrator, prediction.individual), unit),
            **names | ({"event": event_name(context)} if prediction.probability else {}),
        )
    return ()


def _doubts(
    context: ModelContext, predictions: Sequence[Prediction], response: Value
) -> Iterator[Contribution]:
    """Each as a warning, whose sentence the section has too, and as a limitation."""
    estimable = [prediction for prediction in predictions if prediction.is_estimable]
    kinds = {
        "not_estimable": ("not_estimable", len(predictions) - len(estimable)),
        "impossible": ("impossible_prediction", sum(item.doubt == "impossible" for item in estimable)),
        "negative": ("impossible_prediction", sum(item.doubt == "negative" for item in estimable)),
        "outside": ("extrapolation", sum(item.remoteness == "outside" for item in estimable)),
        "combination": ("extrapolation", sum(item.remoteness == "combination" for item in estimable)),
    }
    for kind, (code, count) in kinds.items():
        if count:
            key = "impossible_probability" if kind == "impossible" and context.model.is_two_valued else kind
            sentence = context.say(f"prediction.{key}", count=count, response=response)
            caution = Caution(
                Notice(code, {"predictions": count}), sentence, context.say(f"remedy.prediction.{code}")
            )
            yield Contribution(cautions=[caution], limitations=[context.say(f"limit.prediction.{code}")])


def report_predictions(context: ModelContext, predictions: Sequence[Prediction]) -> Contribution:
    if not predictions:
        return Contribution()
    narrator, model = context.narrator, context.model
    back = invert(model.design, model.design.response.expression)
    is_mean = back.is_linear or model.law is not None
    centre = "probability" if model.is_two_valued else "mean" if is_mean else "median"
    response = context.response if model.law else narrator.names(back.original)
    names: dict[str, Value] = {"response": response, "centre": narrator.say(f"prediction.{centre}")}
    unit = "" if model.is_two_valued or model.law else narrator.names.unit(back.original)
    doubts = combine(*_doubts(context, predictions, response))
    remarks = [caution.problem for caution in doubts.cautions]
    example = _example(context, predictions, names, unit)
    if model.is_two_valued:
        is_told = example and len(predictions) <= MAX_LISTED_CASES
        remarks.append(() if is_told else context.say("prediction.two_valued", event=event_name(context)))
    elif not is_mean:
        remarks.append(context.say("prediction.transformed", **names))
        limits = [
            limit
            for prediction in predictions
            for limit in (*prediction.confidence, *prediction.individual * _has_individual(context))
            if prediction.is_estimable
        ]
        if not model.fit.is_perfect and any(map(math.isnan, limits)):
            remarks.append(context.say("prediction.undefined", **names))
    if len(predictions) > MAX_LISTED_CASES:
        name = f"{narrator.analysis_id}.predictions"
        lead = context.say("prediction.file", count=len(predictions), name=name)
        attached = Contribution(
            paragraph(lead, *remarks), attachments=[_attachment(context, predictions, name)]
        )
        return combine(attached, doubts)
    table = _table(context, predictions, names, unit)
    sentences = [
        example,
        context.say("prediction.lead", table=table),
        *remarks,
    ]
    return combine([*paragraph(*sentences), table], doubts)
