"""What is said of instruments: the strategy, their strength, and the tests that go with them."""

from collections.abc import Sequence

from reportgen.document.text import Text
from reportgen.evidence import Test
from reportgen.models.diagnosis import Check
from reportgen.models.linear.instruments import WEAK_F, FirstStage, Instruments
from reportgen.sections.contribution import Contribution, Method
from reportgen.sections.findings.sizes import star_percent
from reportgen.sections.model_context import ModelContext, name_column
from reportgen.wording.catalogue import Value, join
from reportgen.wording.names import numeral
from reportgen.wording.narrator import Narrator

FootRow = tuple[Text, Sequence[Value | None]]


def instruments_of(context: ModelContext) -> Instruments:
    assert context.model.setup.instruments
    return context.model.setup.instruments


def has_failed_overidentification(context: ModelContext) -> bool:
    check = _checks(context).get("overidentification")
    return check is not None and check.verdict == "failed"


def is_found_endogenous(context: ModelContext) -> bool:
    check = _checks(context).get("endogeneity")
    return check is not None and check.verdict == "instrumented"


def has_weak_instruments(context: ModelContext) -> bool:
    return any(stage.is_weak for stage in instruments_of(context).stages)


def instrument_names(context: ModelContext) -> dict[str, Value]:
    own = instruments_of(context)
    return {
        "endogenous": context.term_names(own.endogenous),
        "instruments": context.term_names(own.excluded),
        "limit": WEAK_F,
    }


def instrument_frame(context: ModelContext) -> Contribution:
    if (own := context.model.setup.instruments) is None:
        return Contribution()
    keys = ["methods.weak_conditional" if len(own.stages) > 1 else "methods.weak"]
    keys += [f"methods.{_test_name(context, aspect)}" for aspect in _checks(context)]
    return Contribution(
        methods=[Method("effects", context.say(key, limit=WEAK_F)) for key in keys],
        variables=[(term.expression, "instrument") for term in own.excluded],
        codings=list(own.stages[0].model.design.codings.items()),
    )


def _checks(context: ModelContext) -> dict[str, Check]:
    checks = diagnosis.checks if (diagnosis := context.appraisal.diagnosis) else {}
    return {aspect: checks[aspect] for aspect in ("overidentification", "endogeneity") if aspect in checks}


def _test_name(context: ModelContext, aspect: str) -> str:
    classical, robust = ("sargan", "hansen") if aspect == "overidentification" else ("hausman", "control")
    return classical if context.model.errors.is_classical else robust


def _f(narrator: Narrator, test: Test | None) -> Value:
    return narrator.numbers.statistic(test.statistic if test else None)


def strength_evidence(context: ModelContext, stages: Sequence[FirstStage]) -> Text:
    """第一阶段F值为…, naming the endogenous variables where the model has several."""
    values: list[Value] = [_f(context.narrator, stage.strength) for stage in stages]
    if len(instruments_of(context).stages) == 1:
        return context.say("instruments.f", value=values[0])
    names: list[Value] = [context.column_name(stage.column) for stage in stages]
    key = "instruments.conditional_f" + ".several" * (len(stages) > 1)
    return context.say(key, endogenous=names, value=values)


def _relevance(context: ModelContext, stage: FirstStage) -> Text:
    """The signs of a few plain instruments, which readers hold against the argument for them."""
    model = stage.model
    if len(stage.excluded) > 3 or len(stage.excluded) > len(instruments_of(context).excluded):
        return ()
    by_sign: dict[str, list[Value]] = {}
    p_values: dict[str, list[float]] = {}
    lags = context.narrator.names.lags([term.expression for term in instruments_of(context).excluded])
    short = [context.say("term.lag.short", count=numeral(lag.periods)) for lag in lags]
    for position, column in enumerate(stage.excluded):
        if (estimate := model.coefficient(column)) is None or estimate.std_error is None:
            return ()
        sign = "positive" if estimate.value > 0 else "negative"
        if not estimate.is_significant(model.alpha):
            sign = "marginal" if context.narrator.numbers.star_level(estimate.p_value) else "none"
        name = short[position] if short else name_column(context.narrator, model.design, column)
        by_sign.setdefault(sign, []).append(name)
        p_values.setdefault(sign, []).append(estimate.p_value or 0)
    clauses = [
        context.say(
            f"instruments.sign.{sign}",
            instruments=by_sign[sign],
            all=context.narrator.all_of(len(by_sign[sign])),
            level=star_percent(context, max(p_values[sign])),
            at_least=context.say("word.at_least")
            if len({star_percent(context, p).text for p in p_values[sign]}) > 1
            else (),
        )
        for sign in ("positive", "negative", "marginal", "none")
        if sign in by_sign
    ]
    return context.say("instruments.relevance", clauses=join(clauses, "，"))


def first_stage_sentences(context: ModelContext) -> list[Text]:
    stages = instruments_of(context).stages
    if any(stage.strength is None for stage in stages):
        return [context.say("instruments.untested")]
    weak = [stage for stage in stages if stage.is_weak]
    key = "instruments.weak" if weak else "instruments.strong"
    return [
        _relevance(context, stages[0]) if len(stages) == 1 else (),
        context.say(key, evidence=strength_evidence(context, weak or stages), limit=WEAK_F),
    ]


def check_sentences(context: ModelContext) -> list[Text]:
    narrator, names = context.narrator, instrument_names(context)
    sentences = [] if instruments_of(context).surplus else [context.say("instruments.exact")]
    for aspect, check in _checks(context).items():
        name = _test_name(context, aspect)
        evidence: Text = ()
        if check.test:
            value, p = narrator.numbers.statistic(check.statistic), narrator.p(check.test.p_value)
            evidence = context.say(f"instruments.evidence.{name}", value=value, p=p)
        key = f"instruments.{aspect}.{check.verdict}"
        if check.verdict == "passed" and check.test and narrator.numbers.star_level(check.test.p_value):
            key, names["level"] = f"instruments.{aspect}.marginal", star_percent(context, check.test.p_value)
        sentences.append(context.say(key, test=context.say(f"test.{name}"), evidence=evidence, **names))
    if has_weak_instruments(context) and any(check.test for check in _checks(context).values()):
        sentences.append(context.say("instruments.tests_weak"))
    return sentences


def strength_rows(narrator: Narrator, stages: Sequence[Sequence[FirstStage]]) -> list[FootRow]:
    """`stages`: those whose F each column of the table shows."""
    tests: dict[str, list[list[Test | None]]] = {
        "row.first_stage_f": [[stage.test for stage in own] for own in stages],
        "row.conditional_f": [[stage.conditional for stage in own if stage.conditional] for own in stages],
    }

    def shown(values: Sequence[Value]) -> Value | None:
        return join(values, "，") if len(values) > 1 else next(iter(values), None)

    return [
        (narrator.say(key), [shown([_f(narrator, test) for test in own]) for own in columns])
        for key, columns in tests.items()
        if any(columns)
    ]


def check_rows(narrator: Narrator, contexts: Sequence[ModelContext]) -> list[FootRow]:
    rows: dict[str, list[Value | None]] = {}
    for aspect in ("overidentification", "endogeneity"):
        for place, context in enumerate(contexts):
            if check := _checks(context).get(aspect):
                cells = rows.setdefault(f"row.{aspect}", [None] * len(contexts))
                cells[place] = narrator.numbers.p(check.test.p_value if check.test else None)
    return [(narrator.say(key), cells) for key, cells in rows.items()]
