"""The calculation step by step, for coursework and appendices."""

from collections.abc import Sequence

from reportgen.analyses.parts.equation import broken_lines, signed_sum
from reportgen.analyses.parts.residuals import MAX_LISTED_CASES
from reportgen.analyses.parts.view import View
from reportgen.document.nodes import Block, Equation, Formula, Fraction, Root, Section
from reportgen.document.text import Run, Text
from reportgen.stats.distributions import f_critical
from reportgen.stats.sums import Sums, sums_of_products
from reportgen.wording.catalogue import Value, as_text, join, markup
from reportgen.wording.numbers import Number, decimals_needed, exact, rounded
from reportgen.wording.voice import Heading, decimal, paragraph, row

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


def _sums_table(view: View, sums: Sums) -> list[Block]:
    voice, design = view.voice, view.model.design
    x, y = design.matrix[:, view.model.fit.slopes[0]], design.observed
    totals = (*sums.totals, sums.raw[0, 0], sums.raw[1, 1], sums.raw[0, 1])
    listed = len(y) <= MAX_LISTED_CASES
    columns: list[list[float]] = [each.tolist() if listed else [] for each in (x, y, x * x, y * y, x * y)]
    formats = [
        voice.numbers.as_given([*values, total]) for values, total in zip(columns, totals, strict=True)
    ]
    body = [
        row(number, *(shown(value) for shown, value in zip(formats, values, strict=True)))
        for number, values in enumerate(zip(*columns, strict=True), 1)
    ]
    body.append(
        row(voice.say("row.sum"), *(shown(total) for shown, total in zip(formats, totals, strict=True)))
    )
    headings: list[Heading] = [
        ("case", "center"),
        *decimal(*map(markup, ("*X*", "*Y*", "*X*^{2}", "*Y*^{2}", "*XY*"))),
    ]
    table = voice.table("sums", headings, body)
    sentence = voice.say(
        "worked.sums", predictor=view.regressor(view.model.fit.slopes[0]), response=view.response, table=table
    )
    return [*paragraph(sentence), table]


def _simple_estimates(view: View, sums: Sums) -> list[Block]:
    voice, fit = view.voice, view.model.fit
    n, names = exact(fit.size), "XY"
    lines: list[list[Piece]] = []
    for first, second in ((0, 0), (0, 1), (1, 1)):
        a, b = names[first], names[second]
        product, totals = f"Σ*{a}*^{{2}}" if a == b else "Σ*XY*", sums.totals
        line: list[Piece] = [f"*l*_{{*{a}{b}*}} = {product}"]
        if fit.intercept:
            symbols = f"(Σ*{a}*)^{{2}}" if a == b else "(Σ*X*)(Σ*Y*)"
            numbers: list[Piece] = (
                [_operand(totals[first]), "^{2}"]
                if a == b
                else [_operand(totals[0]), "×", _operand(totals[1])]
            )
            raw = _precise(sums.raw[first, second], sums.corrected[first, second])
            line += [" − ", _over([symbols], ["*n*"]), " = ", raw, " − ", _over(numbers, [n])]
        lines.append([*line, " = ", _value(sums.corrected[first, second])])
    slope = fit.coefficients[fit.slopes[0]]
    ratio = _over([_value(sums.corrected[0, 1])], [_value(sums.corrected[0, 0])])
    estimates: list[list[Piece]] = [
        ["*b* = ", _over(["*l*_{*XY*}"], ["*l*_{*XX*}"]), " = ", ratio, " = ", _value(slope)]
    ]
    if fit.intercept:
        x_mean, y_mean = sums.totals / fit.size
        substituted: list[Piece] = [_value(y_mean), " − ", _operand(slope), "×", _operand(x_mean)]
        estimates.append(
            ["*a* = *Y\u0304* − *b**X\u0304* = ", *substituted, " = ", _value(fit.coefficients[0])]
        )
    return [
        *_sums_table(view, sums),
        *paragraph(voice.say("worked.products" if fit.intercept else "worked.raw_products")),
        *_display(*lines),
        *paragraph(voice.say("worked.estimates")),
        *_display(*estimates),
    ]


def _precise(value: float, difference: float) -> Number:
    """A sum from which a nearly equal one is taken keeps the decimals of their difference."""
    return exact(float(rounded(value, decimals_needed(difference or value, _DIGITS))), 15)


def _normal_equations(view: View, sums: Sums) -> list[Block]:
    voice, fit = view.voice, view.model.fit
    symbols = [markup(f"*b*_{{{number}}}") for number in range(1, fit.df_model + 1)]
    legend = [
        voice.say("worked.symbol", number=number, name=view.regressor(c))
        for number, c in enumerate(fit.slopes, 1)
    ]
    equations: list[Block] = []
    for products in sums.corrected[:-1]:
        terms = [
            (value, _value(abs(value)).text + symbol)
            for value, symbol in zip(products, symbols, strict=False)
        ]
        pieces = [*signed_sum((), terms), (Run(" = "), *_value(products[-1]).text)]
        equations.append(Equation(broken_lines(voice, pieces)))
    slopes = fit.coefficients[list(fit.slopes)]
    solved = [(*symbol, Run("="), *_value(value).text) for symbol, value in zip(symbols, slopes, strict=True)]
    blocks: list[Block] = [
        *paragraph(
            voice.say(
                "worked.normal_equations" if fit.intercept else "worked.raw_normal_equations",
                symbols=join(legend, "，"),
            )
        ),
        *equations,
        *paragraph(voice.say("worked.solved", values=join(solved, "，"))),
    ]
    if not fit.intercept:
        return blocks
    means = sums.totals / fit.size
    parts = [
        (-1.0, (*_operand(b), Run("×"), *_operand(mean))) for b, mean in zip(slopes, means, strict=False)
    ]
    pieces = signed_sum(
        markup("*b*_{0} = *Y\u0304* − Σ*b*_{*j*}*X\u0304*_{*j*}"),
        [(means[-1], _value(abs(means[-1])).text), *parts],
    )
    return [
        *blocks,
        Equation(broken_lines(voice, [*pieces, (Run(" = "), *_value(fit.coefficients[0]).text)])),
    ]


def _decision(view: View, kind: str, p_value: float, **values: Value) -> list[Block]:
    verdict = "rejected" if p_value < view.voice.alpha else "retained"
    return paragraph(
        view.voice.say(f"worked.{kind}.{verdict}", p=view.voice.p(p_value), response=view.response, **values)
    )


def _f_lines(view: View, sums: Sums, f: Number) -> list[list[Piece]]:
    voice, fit = view.voice, view.model.fit
    model, residual = voice.say("symbol.ss_model"), voice.say("symbol.ss_residual")
    # The residual is the difference of the two as printed, so that the line is right as it stands.
    decimals = decimals_needed(min(fit.ss_residual, fit.ss_model or fit.ss_residual), _DIGITS - 1)
    whole, part = rounded(fit.ss_total, decimals), rounded(fit.ss_model, decimals)
    total, explained, rest = (exact(float(each), 15) for each in (whole, part, whole - part))
    products: list[Piece] = [" = Σ*b*_{*j*}*l*_{*jY*}"]
    if fit.df_model == 1:
        slope = fit.coefficients[fit.slopes[0]]
        products = [" = *b**l*_{*XY*} = ", _operand(slope), "×", _operand(sums.corrected[0, 1])]
    ratio = _over([explained, f"/{fit.df_model}"], [rest, f"/{fit.df_residual}"])
    return [
        [model, *products, " = ", explained],
        [residual, " = *l*_{*YY*} − ", model, " = ", total, " − ", explained, " = ", rest],
        ["*F* = ", _over([model, "/*ν*_{1}"], [residual, "/*ν*_{2}"]), " = ", ratio, " = ", f],
    ]


def _f_test(view: View, sums: Sums) -> list[Block]:
    voice, fit, inference = view.voice, view.model.fit, view.model.inference
    if (test := inference.overall_test) is None:
        return []
    f, critical = map(
        voice.numbers.statistic, (test.statistic, f_critical(voice.alpha, fit.df_model, inference.df))
    )
    return [
        *paragraph(voice.say("worked.f.hypotheses" if fit.df_model > 1 else "worked.f.hypothesis")),
        *(
            _display(*_f_lines(view, sums, f))
            if inference.is_classical
            else _display([voice.say("symbol.wald"), " = ", f])
        ),
        *_decision(view, "f", test.p_value, df1=fit.df_model, df2=inference.df, critical=critical, f=f),
    ]


def _t_test(view: View, sums: Sums, position: int, column: int) -> list[Block]:
    voice, fit, inference = view.voice, view.model.fit, view.model.inference
    estimate = inference.coefficients[column]
    if estimate.std_error is None or estimate.statistic is None or estimate.p_value is None:
        return []
    index = f"_{{{position}}}" if fit.df_model > 1 else ""
    lines: list[list[Piece]] = []
    if fit.df_model == 1 and inference.is_classical:
        symbols = Root(_formula(_over([voice.say("symbol.ss_residual"), "/*ν*"], ["*l*_{*XX*}"])))
        numbers = Root(
            _formula(
                _over([_operand(fit.ss_residual), f"/{fit.df_residual}"], [_value(sums.corrected[0, 0])])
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
            voice.numbers.statistic(estimate.statistic),
        ]
    )
    values: dict[str, Value] = {"name": view.regressor(column), "beta": markup(f"*β*{index}")}
    critical, t = (
        voice.numbers.statistic(inference.critical, 4),
        voice.numbers.statistic(abs(estimate.statistic)),
    )
    return [
        *paragraph(voice.say("worked.t.hypotheses", **values)),
        *_display(*lines),
        *_decision(view, "t", estimate.p_value, df=inference.df, critical=critical, t=t, **values),
    ]


def report_worked_steps(view: View) -> list[Section]:
    voice, fit = view.voice, view.model.fit
    if "worked" not in view.shown or not fit.slopes:
        return []
    sums = sums_of_products(fit)
    small = fit.df_model <= _MAX_PREDICTORS
    if fit.df_model == 1:
        estimates = _simple_estimates(view, sums)
    else:
        estimates = (
            _normal_equations(view, sums)
            if small
            else paragraph(voice.say("worked.too_many", most=_MAX_PREDICTORS))
        )
    t_tests = [
        block for each in enumerate(fit.slopes if small else (), 1) for block in _t_test(view, sums, *each)
    ]
    parts = {"worked_estimates": estimates, "worked_f": _f_test(view, sums), "worked_t": t_tests}
    return voice.section(
        "worked", [section for key, blocks in parts.items() for section in voice.section(key, blocks)]
    )
