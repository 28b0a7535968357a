"""The regression equation, with enough digits to reproduce its own fitted values."""

from collections.abc import Mapping, Sequence

import numpy as np

from reportgen.analyses.parts.view import View
from reportgen.design.matrix import Design
from reportgen.design.scope import Term
from reportgen.document.nodes import Block, Equation, Formula
from reportgen.document.text import Run, Text, em_width, literal, plain
from reportgen.page import Page
from reportgen.terms.tree import Binary, Column, Constant, Expression, unnamed
from reportgen.wording.catalogue import join, markup
from reportgen.wording.numbers import Number, decimals_needed, exact, fixed, is_extreme, rounded, scientific
from reportgen.wording.voice import Voice, paragraph

MAX_TERMS = 40


def broken_lines(voice: Voice, pieces: Sequence[Text]) -> tuple[Formula, ...]:
    """Joins the pieces into lines that leave room for the equation's number."""
    room = Page.of(voice.style).width() / voice.style.body_size - 7
    lines: list[Text] = [()]
    for piece in pieces:
        if lines[-1] and em_width(lines[-1] + piece) > room:
            lines.append(())
        lines[-1] += piece
    return tuple(lines)


def _written(value: float, decimals: int) -> tuple[Number, float]:
    """A coefficient as printed, and the value that a reader would take from it."""
    if is_extreme(value):
        return scientific(value, decimals + 1), float(f"{value:.{decimals}e}")
    decimals = max(decimals, decimals_needed(value))
    return fixed(value, decimals) if value else exact(0), float(rounded(value, decimals))


def printed_coefficients(view: View) -> list[Number]:
    """The fewest decimals that keep the fitted values within 0.1% of the residual SD, in root mean square."""
    fit = view.model.fit
    reduction, columns = fit.reduction, list(fit.columns)
    allowed = max(1e-3 * fit.sigma * fit.size**0.5, 1e-10 * reduction.spreads[-1])
    for decimals in range(view.voice.style.decimals, 24):
        written = [_written(abs(value), decimals) for value in fit.coefficients[columns].tolist()]
        read = np.copysign([value for _, value in written], fit.coefficients[columns])
        if np.linalg.norm(reduction.triangle[:, columns] @ (read - fit.coefficients[columns])) <= allowed:
            break
    return [number for number, _ in written]


def _spelt_out(design: Design) -> dict[Expression, Expression]:
    """center(x) as (x − its mean), so that the equation can be used as it stands."""
    substitutes: dict[Expression, Expression] = {}
    for call, (mean, divisor) in design.centres.items():
        decimals = decimals_needed(float(design.values(call.argument).std()), 6)
        shifted = Binary(
            "-" if mean >= 0 else "+", call.argument, Constant(float(rounded(abs(mean), decimals)))
        )
        scale = Constant(float(rounded(divisor, decimals)))
        substitutes[call] = Binary("/", shifted, scale) if call.function == "z" else shifted
    return substitutes


def _times(*factors: Text) -> Text:
    """With spaces where the sign could be taken for part of a name such as x1."""
    is_ambiguous = any(plain(factor).lower().startswith("x") for factor in factors)
    return join(factors, "\u00a0×\u00a0" if is_ambiguous else "×")


def _multiplier(view: View, voice: Voice, column: int) -> Text:
    design = view.model.design
    regressor = design.regressors[column]
    numeric = [voice.names.factor(part) for part in regressor.numeric]
    indicators = [
        voice.say(
            "equation.indicator", name=voice.names(Column(name)), level=design.codings[name].names[level]
        )
        for name, level in regressor.indicators
    ]
    return _times(*numeric, *indicators)


def signed_sum(left: Text, terms: Sequence[tuple[float, Text]]) -> list[Text]:
    """left = a + b − c, in pieces that a line may break between."""
    pieces = [(*left, Run(" = ")) if left else ()]
    for position, (value, text) in enumerate(terms):
        sign = (" − " if value < 0 else " + ") if position else "−" if value < 0 else ""
        pieces.append((*literal(sign), *text))
    return [pieces[0] + pieces[1], *pieces[2:]]


def regression_equation(view: View) -> Equation | None:
    fit = view.model.fit
    if "equation" not in view.shown or not 0 < len(fit.columns) <= MAX_TERMS:
        return None
    voice = view.voice.printing(_spelt_out(view.model.design))
    terms = [
        (fit.coefficients[column], _times(number.text, _multiplier(view, voice, column)))
        for column, number in zip(fit.columns, printed_coefficients(view), strict=True)
    ]
    return Equation(broken_lines(voice, signed_sum(markup("*Y\u0302*"), terms)), voice.new_key())


def equation_legend(view: View) -> list[Block]:
    design, voice = view.model.design, view.voice
    has_indicators = any(design.regressors[column].indicators for column in view.model.fit.columns)
    return paragraph(
        voice.say("equation.legend", response=view.response),
        voice.say("equation.indicator_legend") if has_indicators else (),
    )


def specification(view: View, folded: Mapping[str, Sequence[Term]]) -> list[Block]:
    """The model in symbols, with each folded group as one term."""
    voice, hidden = view.voice, [term for terms in folded.values() for term in terms]
    names = [voice.names.factor(term.expression) for term in view.model.terms if term not in hidden]
    names += map(literal, folded)
    if not 0 < len(names) <= MAX_TERMS:
        return []
    terms = [markup("*β*_{0}")] * view.model.fit.intercept
    terms += [_times(markup(f"*β*_{{{number}}}"), name) for number, name in enumerate(names, 1)]
    pieces = signed_sum(view.response.text, [(1, term) for term in (*terms, markup("*ε*"))])
    equation = Equation(broken_lines(voice, pieces), voice.new_key())
    lead, legend = (
        voice.say("columns.specification", equation=equation),
        voice.say("columns.specification_legend"),
    )
    return [*paragraph(lead), equation, *paragraph(legend)]


def standardized_equation(view: View) -> list[Block]:
    model, voice = view.model, view.voice
    if "standardized_equation" not in view.shown or not 0 < model.fit.df_model <= MAX_TERMS:
        return []
    terms = [
        (
            model.betas[c],
            _times(voice.numbers.statistic(abs(model.betas[c])).text, _standardized(view, c)),
        )
        for c in model.fit.slopes
    ]
    equation = Equation(broken_lines(voice, signed_sum(markup("*Y\u0302*′"), terms)), voice.new_key())
    return [*paragraph(voice.say("equation.standardized", equation=equation)), equation]


def _standardized(view: View, column: int) -> Text:
    regressor, text = view.model.design.regressors[column], _multiplier(view, view.voice, column)
    is_bare = isinstance(unnamed(regressor.term.expression), Column)
    return (*text, Run("′")) if is_bare else (Run("("), *text, Run(")′"))
