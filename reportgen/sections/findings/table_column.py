"""One column of a table of models, and one coefficient followed across such columns."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from reportgen.design.scope import Term
from reportgen.document.text import Text, plain
from reportgen.evidence import Estimate
from reportgen.models.appraisal import Appraisal
from reportgen.models.findings.values import Association, Effect
from reportgen.sections.findings.sizes import is_treatment, star_percent
from reportgen.sections.groups import as_group
from reportgen.sections.left_out import left_out_sentence
from reportgen.sections.likelihood.fit import prints_ratios
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import logged, multiplicands
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator

MAX_TRACED = 3
_PERIOD = re.compile("[0-9]年(?:及?[以之]?[前后])?$|..[前后]$|(?:时期|期间|阶段|年代)$")
_CASES = re.compile(
    "(企业|公司|学校|医院|银行|农户|[国民]企|[地学]区|城市|省份|行业|国家|家庭|样本|[男女]性|者|..[州县])$"
)


@dataclass(frozen=True, eq=False)
class TableColumn:
    context: ModelContext
    number: Text
    title: Text  # empty if it has none of its own
    group: Text  # its cases, where the table is by group
    extends_previous: bool
    own_name: Text = ()  # where the text does not call it a column

    @property
    def name(self) -> Text:
        key = "columns.titled" if self.title else "columns.untitled"
        return self.own_name or self.context.say(key, number=self.number, title=self.title)

    @property
    def subsample(self) -> Text:
        """Its cases, as a noun."""
        return self.group or (self.title and as_cases(self.context.narrator, plain(self.title))) or self.name


def as_cases(narrator: Narrator, name: str) -> Text:
    if _PERIOD.search(name):
        return narrator.say("group.period", period=name)
    return join([name]) if _CASES.search(name) else as_group(narrator, name)


def left_out_of(columns: Sequence[TableColumn], among: Sequence[TableColumn] | None = None) -> list[Text]:
    """What holds for only some of the columns names them."""
    numbers: dict[Text, list[Value]] = {}
    for column in columns if among is None else among:
        if said := left_out_sentence(column.context.narrator, column.context.model):
            numbers.setdefault(said, []).append(column.number)
    say = columns[0].context.say
    return [
        said if len(own) == len(columns) else say("note.in_columns", columns=join(own), note=said)
        for said, own in numbers.items()
    ]


def own_association(column: TableColumn, term: Term, *, despite_overall: bool = False) -> Association | None:
    """Where the term stands alone, is tested and may be read."""
    appraisal = column.context.appraisal
    is_read = appraisal.is_readable or (despite_overall and appraisal.standing == "insignificant")
    for finding in appraisal.findings if is_read else ():
        if finding.group.terms == (term,) and finding.alone and finding.alone.claim.test:
            return finding.alone
    return None


def own_effect(column: TableColumn, term: Term, *, despite_overall: bool = False) -> Effect | None:
    """Its one coefficient."""
    association = own_association(column, term, despite_overall=despite_overall)
    return association.effects[0] if association and len(association.effects) == 1 else None


def trace(term: Term, run: Sequence[TableColumn]) -> Text:
    """How one coefficient fares as terms are added."""
    having = [column for column in run if term in column.context.model.terms]
    effects = [effect for column in having if (effect := own_effect(column, term))]
    estimates = [effect.estimate for effect in effects if effect.estimate]
    if len(having) < 2 or len(estimates) < len(having):
        return ()
    context = having[-1].context
    by_sign: dict[str, list[int]] = {}
    for position, (effect, estimate) in enumerate(zip(effects, estimates, strict=True)):
        is_starred = reads_key_coefficients(context) and context.narrator.numbers.star_level(estimate.p_value)
        doubt = (
            "marginal" if is_starred else "unstarred" if reads_key_coefficients(context) else "insignificant"
        )
        verdict = (doubt, "positive", "negative")[effect.sign]
        by_sign.setdefault(verdict, []).append(position)
    responses = {column.context.design.response.expression for column in having}
    is_one_scale = len(responses) == 1 or all(map(logged, responses))
    partly = "listed" if reads_key_coefficients(context) and is_one_scale and len(by_sign) > 1 else "across"
    clauses = [
        context.say(
            f"columns.{'throughout' if len(positions) == len(run) else partly}.{verdict}",
            columns=join([having[position].number for position in positions]),
            level=star_percent(context, max(estimates[position].p_value or 0 for position in positions)),
            at_least=context.say("word.at_least")
            if len({star_percent(context, estimates[position].p_value).text for position in positions}) > 1
            else (),
        )
        for verdict, positions in by_sign.items()
    ]
    values = [estimate.value for estimate in estimates]
    if prints_ratios([column.context for column in run]):
        return context.say(
            "columns.across_ratios",
            predictor=coefficient_name(context, effects[-1]),
            clauses=join(clauses, "，"),
        )
    low, high = map(context.narrator.numbers.estimate, (min(values), max(values)))
    key = "columns.across" if low.text != high.text and is_one_scale else "columns.steady"
    if partly == "listed" or (key == "columns.across" and len(by_sign) > 1):
        key = "columns.mixed"
    elif key == "columns.across" and len(values) == 2:
        key = "columns.pair"
        low, high = map(context.narrator.numbers.estimate, values)
    predictor = coefficient_name(context, effects[-1])
    numbers = join([column.number for column in having])
    return context.say(
        key,
        predictor=predictor,
        clauses=join(clauses, "，"),
        low=low,
        high=high,
        columns=numbers,
        values=[*map(context.narrator.numbers.coefficient, estimates)],
    )


def coefficient_name(context: ModelContext, effect: Effect) -> Value:
    coding = context.design.sole_coding(effect.variable)
    is_yes_no = (
        coding is not None
        and set(coding.names) in ({"是", "否"}, {"有", "无"})
        and coding.names[coding.reference] in "否无"
    )
    return context.name(effect.variable) if is_yes_no else context.column_name(effect.column or 0)


def concluded_name(context: ModelContext, effect: Effect) -> Value:
    """A conclusion speaks of the variable, and not of its logarithm."""
    if is_treatment(effect) and len(multiplicands(effect.variable)) > 1:
        return context.say("treatment.term")
    return context.plain_name(effect.variable) if effect.level is None else coefficient_name(context, effect)


def coefficient_clause(context: ModelContext, column: int) -> Text:
    """−0.045，在5%的水平上显著. Empty for a coefficient that has no test."""
    numbers, estimate = context.narrator.numbers, context.model.coefficient(column)
    if estimate is None or estimate.p_value is None:
        return ()
    verdict = "marginal" if numbers.star_level(estimate.p_value) else "insignificant"
    return context.say(
        f"estimate.{'significant' if estimate.is_significant(context.model.alpha) else verdict}",
        b=numbers.coefficient(estimate),
        level=star_percent(context, estimate.p_value),
    )


def star_verdict(context: ModelContext, estimate: Estimate) -> Text:
    """在5%的水平上显著."""
    verdict = "marginal" if context.narrator.numbers.star_level(estimate.p_value) else "insignificant"
    key = "significant" if estimate.is_significant(context.model.alpha) else verdict
    return context.say(f"stars.{key}", level=star_percent(context, estimate.p_value))


def reads_key_coefficients(context: ModelContext) -> bool:
    """As economists do: by the value and the stars of those in focus."""
    is_stacked = context.narrator.style.is_stacked
    return is_stacked and bool(context.appraisal.focus)


def with_decimals_for_key(narrator: Narrator, models: Iterable[Appraisal]) -> Narrator:
    """Tables that show no t or P would else give a starred key coefficient as −0.001 (0.001)."""
    style = narrator.style
    estimates = (
        own.model.coefficient(column)
        for own in (models if style.is_stacked and style.decimals <= 3 else ())
        for group in own.model.groups
        if own.focus and not own.model.law and not own.is_control(group)
        for column in group.columns
    )
    has_one_digit = any(
        own and narrator.numbers.star_level(own.p_value) and abs(own.value) < 10 ** (1 - style.decimals)
        for own in estimates
    )
    return narrator.finer() if has_one_digit else narrator
