"""The regression equation, with enough digits to reproduce its own fitted values."""

from collections.abc import Sequence
from math import copysign

from reportgen.design.matrix import Design
from reportgen.document.nodes import Block, Equation, Formula
from reportgen.document.text import Run, Text, em_width, literal, plain
from reportgen.models.linear.details import reproduces_fit
from reportgen.page import Page
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import Binary, ColumnName, Constant, Expression, unnamed
from reportgen.wording.catalogue import join, markup
from reportgen.wording.narrator import Narrator, paragraph
from reportgen.wording.numbers import Number, decimals_needed, exact, fixed, is_extreme, rounded, scientific

MAX_TERMS = 40


def broken_lines(narrator: Narrator, pieces: Sequence[Text]) -> tuple[Formula, ...]:
    """Joins the pieces into lines that leave room for the equation's number."""
    room = Page.of(narrator.style).width() / narrator.style.body_size - 7
    lines: list[list[Text]] = [[]]
    for piece in pieces:
        if lines[-1] and em_width(join([*lines[-1], piece])) > room:
            lines.append([])
        lines[-1].append(piece)
    # A last line of one short term would look stranded.
    while len(lines) > 1 and len(lines[-2]) > 2 and em_width(join([*lines[-1], lines[-2][-1]])) < room / 2:
        lines[-1].insert(0, lines[-2].pop())
    return tuple(join(line) for line in lines)


def _written(value: float, decimals: int) -> tuple[Number, float]:
    """A coefficient as printed, and the value that a reader would take from it."""
    if is_extreme(value):
        return scientific(value, decimals + 1), float(f"{value:.{decimals}e}")
    decimals = max(decimals, decimals_needed(value))
    return fixed(value, decimals) if value else exact(0), float(rounded(value, decimals))


def printed_coefficients(context: ModelContext) -> list[Number]:
    """With the fewest decimals at which the equation reproduces its own fitted values."""
    values = context.model.fit.parameters[list(context.model.columns)].tolist()
    for decimals in range(context.narrator.style.decimals, 24):
        written = [_written(abs(value), decimals) for value in values]
        read = [copysign(size, value) for (_, size), value in zip(written, values, strict=True)]
        if reproduces_fit(context.model, read):
            break
    return [number for number, _ in written]


def _spelt_out(design: Design) -> dict[Expression, Expression]:
    """center(x) as (x − its mean), so that the equation can be used as it stands."""
    substitutes: dict[Expression, Expression] = {}
    for call, (mean, divisor) in design.centres.items():
        values = design.values(call.argument)
        decimals = decimals_needed(float(values.max() - values.min()), 7)
        shifted = Binary(
            "-" if mean >= 0 else "+", call.argument, Constant(float(rounded(abs(mean), decimals)))
        )
        scale = Constant(float(rounded(divisor, decimals)))
        substitutes[call] = Binary("/", shifted, scale) if call.function == "z" else shifted
    return substitutes


def times(*factors: Text) -> Text:
    """With spaces where the sign could be taken for part of a name such as x1."""
    is_ambiguous = any(plain(factor).lower().startswith("x") for factor in factors)
    return join(factors, "\u00a0×\u00a0" if is_ambiguous else "×")


def _multiplier(context: ModelContext, narrator: Narrator, column: int) -> Text:
    design = context.design
    regressor = design.regressors[column]
    numeric = [narrator.names.factor(part) for part in regressor.numeric]
    indicators = [
        narrator.say(
            "equation.indicator",
            name=narrator.names(ColumnName(name)),
            level=design.codings[name].names[level],
        )
        for name, level in regressor.indicators
    ]
    return times(*numeric, *indicators)


def signed_sum(left: Text, terms: Sequence[tuple[float, Text]]) -> list[Text]:
    """left = a + b − c, in pieces that a line may break between."""
    pieces = [(*left, Run(" = ")) if left else ()]
    for position, (value, text) in enumerate(terms):
        sign = (" − " if value < 0 else " + ") if position else "−" if value < 0 else ""
        pieces.append((*literal(sign), *text))
    return [pieces[0] + pieces[1], *pieces[2:]]


def regression_equation(context: ModelContext) -> Equation | None:
    """None where some coefficients are not identified, and for a spline, which is read from its curve."""
    model = context.model
    if (
        not context.shows("equation")
        or not model.terms.keys().isdisjoint(model.design.knots)
        or not 0 < len(model.columns) <= MAX_TERMS
        or not all(model.coefficients.values())
    ):
        return None
    narrator = context.narrator.printing(_spelt_out(context.design))
    terms = [
        (model.fit.parameters[column], times(number.text, _multiplier(context, narrator, column)))
        for column, number in zip(model.columns, printed_coefficients(context), strict=True)
    ]
    return Equation(broken_lines(narrator, signed_sum(markup("*Y\u0302*"), terms)), narrator.new_key())


def equation_legend(context: ModelContext) -> list[Block]:
    design, narrator = context.design, context.narrator
    has_indicators = any(design.regressors[column].indicators for column in context.model.columns)
    return paragraph(
        narrator.say("equation.legend", response=context.response),
        narrator.say("equation.indicator_legend") if has_indicators else (),
    )


def standardized_equation(context: ModelContext) -> list[Block]:
    narrator, slopes = context.narrator, context.linear.slopes
    is_whole = 0 < len(context.model.slopes) == len(slopes) <= MAX_TERMS
    if not context.shows("standardized_equation") or not is_whole or context.design.knots:
        return []
    terms = [
        (slope.beta, times(narrator.numbers.statistic(abs(slope.beta)).text, _standardized(context, column)))
        for column, slope in slopes.items()
    ]
    equation = Equation(broken_lines(narrator, signed_sum(markup("*Y\u0302*′"), terms)), narrator.new_key())
    return [*paragraph(narrator.say("equation.standardized", equation=equation)), equation]


def _standardized(context: ModelContext, column: int) -> Text:
    regressor, text = context.design.regressors[column], _multiplier(context, context.narrator, column)
    is_bare = isinstance(unnamed(regressor.term.expression), ColumnName)
    return (*text, Run("′")) if is_bare else (Run("("), *text, Run(")′"))
