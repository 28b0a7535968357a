"""The calculation step by step, for coursework and appendices."""

from collections.abc import Sequence

from reportgen.document.nodes import Block, Equation, Formula, Fraction, Root, Section
from reportgen.document.text import Run, Text
from reportgen.models.linear.details import WorkedSteps, worked_steps
from reportgen.sections.linear.equation import broken_lines, signed_sum
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, as_text, join, markup
from reportgen.wording.narrator import Heading, decimal, paragraph, row
from reportgen.wording.numbers import Number, decimals_needed, exact, rounded

_MAX_PREDICTORS = 8
_DIGITS = 7

Piece = str | Number | Text | Fraction | Root


def _formula(*pieces: Piece) -> Formula:
    """Strings are markup."""
    parts: list[Run | Fraction | Root] = []
    for piece in pieces:
        if isinstance(piece, Fraction | Root):
            parts.append(piece)
        else:
            parts += markup(piece) if isinstance(piece, str) else as_text(piece)
    return tuple(parts)


def _over(numerator: Sequence[Piece], denominator: Sequence[Piece]) -> Fraction:
    return Fraction(_formula(*numerator), _formula(*denominator))


def _value(value: float) -> Number:
    """More digits than the tables have, so that each line follows from the one before."""
    return exact(float(value), _DIGITS)


def _operand(value: float) -> Text:
    text = _value(value).text
    return (Run("("), *text, Run(")")) if value < 0 or len(text) > 1 else text


def _display(*lines: Sequence[Piece]) -> list[Block]:
    return [Equation((_formula(*line),)) for line in lines]


def _sums_table(context: ModelContext, sums: WorkedSteps) -> list[Block]:
    narrator = context.narrator
    totals = (*sums.totals, sums.raw[0, 0], sums.raw[1, 1], sums.raw[0, 1])
    columns = [[values[position] for values in sums.rows] for position in range(len(totals))]
    formats = [
        narrator.numbers.as_given([*values, total]) for values, total in zip(columns, totals, strict=True)
    ]
    body = [
        row(number, *(shown(value) for shown, value in zip(formats, values, strict=True)))
        for number, values in enumerate(sums.rows, 1)
    ]
    body.append(
        row(narrator.say("row.sum"), *(shown(total) for shown, total in zip(formats, totals, strict=True)))
    )
    headings: list[Heading] = [
        ("case", "center"),
        *decimal(*map(markup, ("*X*", "*Y*", "*X*^{2}", "*Y*^{2}", "*XY*"))),
    ]
    table = narrator.table("sums", headings, body)
    sentence = narrator.say(
        "worked.sums",
        predictor=context.column_name(context.model.slopes[0]),
        response=context.response,
        table=table,
    )
    return [*paragraph(sentence), table]


def _simple_estimates(context: ModelContext, sums: WorkedSteps) -> list[Block]:
    narrator, model = context.narrator, context.model
    n, names = exact(model.size), "XY"
    lines: list[list[Piece]] = []
    for first, second in ((0, 0), (0, 1), (1, 1)):
        a, b = names[first], names[second]
        product, totals = f"Σ*{a}*^{{2}}" if a == b else "Σ*XY*", sums.totals
        line: list[Piece] = [f"*l*_{{*{a}{b}*}} = {product}"]
        if model.design.intercept:
            symbols = f"(Σ*{a}*)^{{2}}" if a == b else "(Σ*X*)(Σ*Y*)"
            numbers: list[Piece] = (
                [_operand(totals[first]), "^{2}"]
                if a == b
                else [_operand(totals[0]), "×", _operand(totals[1])]
            )
            raw = _precise(sums.raw[first, second], sums.corrected[first, second])
            line += [" − ", _over([symbols], ["*n*"]), " = ", raw, " − ", _over(numbers, [n])]
        lines.append([*line, " = ", _value(sums.corrected[first, second])])
    slope = model.fit.parameters[model.slopes[0]]
    ratio = _over([_value(sums.corrected[0, 1])], [_value(sums.corrected[0, 0])])
    estimates: list[list[Piece]] = [
        ["*b* = ", _over(["*l*_{*XY*}"], ["*l*_{*XX*}"]), " = ", ratio, " = ", _value(slope)]
    ]
    if model.design.intercept:
        x_mean, y_mean = sums.means
        substituted: list[Piece] = [_value(y_mean), " − ", _operand(slope), "×", _operand(x_mean)]
        estimates.append(
            ["*a* = *Y\u0304* − *b**X\u0304* = ", *substituted, " = ", _value(model.fit.parameters[0])]
        )
    return [
        *_sums_table(context, sums),
        *paragraph(narrator.say("worked.products" if model.design.intercept else "worked.raw_products")),
        *_display(*lines),
        *paragraph(narrator.say("worked.estimates")),
        *_display(*estimates),
    ]


def _precise(value: float, difference: float) -> Number:
    """A sum from which a nearly equal one is taken keeps the decimals of their difference."""
    return exact(float(rounded(value, decimals_needed(difference or value, _DIGITS))), 15)


def _normal_equations(context: ModelContext, sums: WorkedSteps) -> list[Block]:
    narrator, model = context.narrator, context.model
    symbols = [markup(f"*b*_{{{number}}}") for number in range(1, len(model.slopes) + 1)]
    legend = [
        narrator.say("worked.symbol", number=number, name=context.column_name(c))
        for number, c in enumerate(model.slopes, 1)
    ]
    equations: list[Block] = []
    for products in sums.corrected[:-1]:
        terms = [
            (value, _value(abs(value)).text + symbol)
            for value, symbol in zip(products, symbols, strict=False)
        ]
        pieces = [*signed_sum((), terms), (Run(" = "), *_value(products[-1]).text)]
        equations.append(Equation(broken_lines(narrator, pieces)))
    slopes = model.fit.parameters[list(model.slopes)]
    solved = [(*symbol, Run("="), *_value(value).text) for symbol, value in zip(symbols, slopes, strict=True)]
    blocks: list[Block] = [
        *paragraph(
            narrator.say(
                "worked.normal_equations" if model.design.intercept else "worked.raw_normal_equations",
                symbols=join(legend, "，"),
            )
        ),
        *equations,
        *paragraph(narrator.say("worked.solved", values=join(solved, "，"))),
    ]
    if not model.design.intercept:
        return blocks
    means = sums.means
    parts = [
        (-1.0, (*_operand(b), Run("×"), *_operand(mean))) for b, mean in zip(slopes, means, strict=False)
    ]
    pieces = signed_sum(
        markup("*b*_{0} = *Y\u0304* − Σ*b*_{*j*}*X\u0304*_{*j*}"),
        [(means[-1], _value(abs(means[-1])).text), *parts],
    )
    return [
        *blocks,
        Equation(broken_lines(narrator, [*pieces, (Run(" = "), *_value(model.fit.parameters[0]).text)])),
    ]


def _decision(context: ModelContext, kind: str, p_value: float, **values: Value) -> list[Block]:
    verdict = "rejected" if p_value < context.narrator.alpha else "retained"
    return paragraph(
        context.narrator.say(
            f"worked.{kind}.{verdict}", p=context.narrator.p(p_value), response=context.response, **values
        )
    )


def _f_lines(context: ModelContext, sums: WorkedSteps, f: Number) -> list[list[Piece]]:
    narrator, model = context.narrator, context.model
    summary = context.linear
    regression = narrator.say("symbol.ss_model")
    residual = narrator.say("symbol.ss_residual")
    ss_model = summary.explained.sum_of_squares
    ss_residual = summary.residual.sum_of_squares
    # The residual is the difference of the two as printed, so that the line is right as it stands.
    decimals = decimals_needed(min(ss_residual, ss_model or ss_residual), _DIGITS - 1)
    whole, part = rounded(summary.total.sum_of_squares, decimals), rounded(ss_model, decimals)
    total, explained, rest = (exact(float(amount), 15) for amount in (whole, part, whole - part))
    products: list[Piece] = [" = Σ*b*_{*j*}*l*_{*jY*}"]
    if len(model.slopes) == 1:
        slope = model.fit.parameters[model.slopes[0]]
        products = [" = *b**l*_{*XY*} = ", _operand(slope), "×", _operand(sums.corrected[0, 1])]
    ratio = _over([explained, f"/{len(model.slopes)}"], [rest, f"/{model.fit.df}"])
    return [
        [regression, *products, " = ", explained],
        [residual, " = *l*_{*YY*} − ", regression, " = ", total, " − ", explained, " = ", rest],
        ["*F* = ", _over([regression, "/*ν*_{1}"], [residual, "/*ν*_{2}"]), " = ", ratio, " = ", f],
    ]


def _f_test(context: ModelContext, sums: WorkedSteps) -> list[Block]:
    narrator, model = context.narrator, context.model
    if (test := model.fit.overall_test) is None:
        return []
    f, critical = map(narrator.numbers.statistic, (test.statistic, sums.critical_f))
    return [
        *paragraph(narrator.say("worked.f.hypotheses" if len(model.slopes) > 1 else "worked.f.hypothesis")),
        *(
            _display(*_f_lines(context, sums, f))
            if model.errors.is_classical
            else _display([narrator.say("symbol.wald"), " = ", f])
        ),
        *_decision(
            context, "f", test.p_value, df1=len(model.slopes), df2=model.fit.df or 0, critical=critical, f=f
        ),
    ]


def _t_test(context: ModelContext, sums: WorkedSteps, position: int, column: int) -> list[Block]:
    narrator, model = context.narrator, context.model
    if model.design.regressors[column].term in model.design.knots:
        return []
    estimate = model.coefficient(column)
    if not estimate or estimate.std_error is None or estimate.statistic is None or estimate.p_value is None:
        return []
    index = f"_{{{position}}}" if len(model.slopes) > 1 else ""
    lines: list[list[Piece]] = []
    if len(model.slopes) == 1 and model.errors.is_classical:
        residual = context.linear.residual
        symbols = Root(_formula(_over([narrator.say("symbol.ss_residual"), "/*ν*"], ["*l*_{*XX*}"])))
        numbers = Root(
            _formula(
                _over([_operand(residual.sum_of_squares), f"/{model.fit.df}"], [_value(sums.corrected[0, 0])])
            )
        )
        lines.append(["*SE*(*b*) = ", symbols, " = ", numbers, " = ", _value(estimate.std_error)])
    ratio = _over([_value(estimate.value)], [_value(estimate.std_error)])
    lines.append(
        [
            "*t* = ",
            _over([f"*b*{index}"], [f"*SE*(*b*{index})"]),
            " = ",
            ratio,
            " = ",
            narrator.numbers.statistic(estimate.statistic),
        ]
    )
    values: dict[str, Value] = {"name": context.column_name(column), "beta": markup(f"*β*{index}")}
    critical, t = (
        narrator.numbers.statistic(sums.critical_t, 4),
        narrator.numbers.statistic(abs(estimate.statistic)),
    )
    return [
        *paragraph(narrator.say("worked.t.hypotheses", **values)),
        *_display(*lines),
        *_decision(context, "t", estimate.p_value, df=model.fit.df or 0, critical=critical, t=t, **values),
    ]


def worked_section(context: ModelContext) -> list[Section]:
    narrator, model = context.narrator, context.model
    if not context.shows("worked") or not model.slopes or not all(model.coefficients.values()):
        return []
    sums = worked_steps(model)
    small = len(model.slopes) <= _MAX_PREDICTORS
    if len(model.slopes) == 1:
        estimates = _simple_estimates(context, sums)
    else:
        estimates = (
            _normal_equations(context, sums)
            if small
            else paragraph(narrator.say("worked.too_many", most=_MAX_PREDICTORS))
        )
    t_tests = [
        block
        for numbered in enumerate(model.slopes if small else (), 1)
        for block in _t_test(context, sums, *numbered)
    ]
    parts = {"worked_estimates": estimates, "worked_f": _f_test(context, sums), "worked_t": t_tests}
    return narrator.section(
        "worked", [section for key, blocks in parts.items() for section in narrator.section(key, blocks)]
    )
