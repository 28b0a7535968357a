"""How well a likelihood model fits: in sentences, in a table, and at the foot of a table of several."""

from collections.abc import Sequence

from reportgen.document.nodes import Table
from reportgen.document.text import Text
from reportgen.evidence import Estimate, RatioTest, Test
from reportgen.models.findings.values import Size
from reportgen.models.model import Change, CoefficientKey
from reportgen.sections.findings.sizes import ratio_interval, ratio_number
from reportgen.sections.likelihood.families import family_parts
from reportgen.sections.model_context import ModelContext
from reportgen.spec.analyses import ColumnsOptions
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import most_columns
from reportgen.wording.narrator import decimal, row
from reportgen.wording.numbers import Number


def _pseudo_r2(context: ModelContext) -> dict[str, Value]:
    """Not of a fit that failed."""
    name = family_parts(context).r2
    if name is None or not context.model.is_sound:
        return {}
    return {name: context.narrator.numbers.share(getattr(context.likelihood.fit, name))}


def _pseudo_r2_text(context: ModelContext) -> Text:
    return join(
        [
            context.say("evidence.pseudo_r2", symbol=context.say(f"column.{name}"), value=value)
            for name, value in _pseudo_r2(context).items()
        ]
    )


def overall_sentences(context: ModelContext) -> list[Text]:
    """The overall test comes first, so that nothing is read into a model that fails it."""
    model = context.model
    if not context.likelihood.has_converged:
        return []
    test = model.fit.overall_test
    verdict = context.verdict(test)
    overall = context.say(
        f"regression.overall.{verdict}", evidence=context.test_evidence(test), r2=_pseudo_r2_text(context)
    )
    return [overall, *family_parts(context).fit_sentences(context)]


def overall_finding(context: ModelContext) -> Text:
    standing = context.appraisal.standing
    if standing == "empty":
        return context.say("finding.no_predictors", n=context.model.size)
    if standing != "insignificant":
        return family_parts(context).finding(context) if context.appraisal.is_readable else ()
    return context.say("finding.overall.insignificant", predictors=context.studied_names())


def _test_heading(test: Test | None) -> str:
    return "ratio_chi2" if isinstance(test, RatioTest) else "wald_chi2"


def fit_table(context: ModelContext) -> Table:
    numbers, fit, test = context.narrator.numbers, context.likelihood.fit, context.model.fit.overall_test
    columns: dict[str, Value] = {"n": context.model.size, **family_parts(context).measures(context)}
    columns["minus_twice"] = numbers.estimate(fit.minus_twice_log_likelihood)
    if test:
        columns[_test_heading(test)] = numbers.statistic(test.statistic)
        columns |= {"df": int(test.df1 or 0), "p": numbers.p(test.p_value)}
    columns |= _pseudo_r2(context)
    if fit.aic is not None:
        columns["aic"] = numbers.estimate(fit.aic)
    return context.narrator.table(
        "fit", decimal(*columns), [row(*columns.values())], response=context.response
    )


def _foot(context: ModelContext, change: Change | None, with_test: bool) -> dict[Text, Value]:
    if not context.model.law:
        return {}
    numbers = context.narrator.with_stars().numbers
    if context.narrator.style.is_stacked and not (change or with_test) and family_parts(context).r2:
        pseudo = context.likelihood.fit.mcfadden if context.model.is_sound else None
        return {context.say("column.pseudo_r2"): numbers.share(pseudo)}  # as economists' programs print it
    cells = dict(family_parts(context).measures(context))
    cells["minus_twice"] = numbers.estimate(context.likelihood.fit.minus_twice_log_likelihood)
    cells |= _pseudo_r2(context)
    if with_test and (test := context.model.fit.overall_test):
        cells[_test_heading(test)] = numbers.starred_statistic(test)
    if change:
        cells["chi2_change"] = numbers.starred_statistic(change.test)
    return {context.say(f"column.{key}"): value for key, value in cells.items()}


def foot_rows(
    contexts: Sequence[ModelContext], changes: Sequence[Change | None], with_test: bool
) -> list[tuple[Text, Sequence[Value | None]]]:
    feet = [
        _foot(context, change, with_test)
        for context, change in zip(contexts, changes or [None] * len(contexts), strict=True)
    ]
    labels = dict.fromkeys(label for foot in feet for label in foot)
    return [(label, [foot.get(label) for foot in feet]) for label in labels]


def prints_ratios(contexts: Sequence[ModelContext]) -> bool:
    """Side by side, models of one kind of ratio show that, unless style or spec wants coefficients."""
    context = contexts[0]
    ratios = {other.model.law and other.model.law.ratio for other in contexts}
    is_asked = isinstance(context.options, ColumnsOptions) and "beneath" in context.options.model_fields_set
    return len(ratios) == 1 and None not in ratios and not is_asked and not context.narrator.style.is_stacked


def tabled_ratio(context: ModelContext, key: CoefficientKey) -> Size:
    """For the variable's declared step, if it has one."""
    summary = context.likelihood
    return summary.stepped[key].ratio if key in summary.stepped else summary.ratios[key]


def ratio_cell(context: ModelContext, column: int, estimate: Estimate) -> Number:
    numbers = context.narrator.with_stars().numbers
    ratio = tabled_ratio(context, CoefficientKey(None, column))
    return numbers.starred(ratio_number(context, ratio, ratio.value), estimate.p_value)


def ratio_interval_cell(context: ModelContext, column: int, _: Estimate) -> Number:
    return ratio_interval(context, tabled_ratio(context, CoefficientKey(None, column)))


def family_notes(columns: Sequence[tuple[Text, ModelContext]], key: str = "note.one_family") -> list[Text]:
    """Which model each column is, and of what event. The columns are given with their numbers."""
    if not any(context.model.law for _, context in columns):
        return []
    numbers: dict[Text, list[Value]] = {}
    for number, context in columns:
        numbers.setdefault(context.say("note.family"), []).append(number)
    say = columns[0][1].say
    if len(numbers) == 1:
        return [say(key, model=next(iter(numbers)))]
    usual = most_columns(numbers)
    clauses = [
        say("columns.response", columns=join(own), response=model)
        for model, own in numbers.items()
        if model != usual
    ]
    clauses += [say("columns.response.others", response=usual)] if usual else []
    return [say("note.subsamples", clauses=join(clauses, "，"))]
