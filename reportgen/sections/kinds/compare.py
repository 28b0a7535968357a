"""A comparison of models, and then the best one in full."""

from reportgen.document.nodes import Table
from reportgen.document.text import Run, Text, literal
from reportgen.models.linear.compare import Comparison
from reportgen.sections.checks.section import report_checks
from reportgen.sections.contribution import Chapter, Contribution, Method, combine, under_heading
from reportgen.sections.linear.worked import worked_section
from reportgen.sections.model import report_model
from reportgen.sections.model_context import ModelContext
from reportgen.sections.selection import report_selection, selection_method
from reportgen.wording.catalogue import join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Heading, Narrator, decimal, paragraph, row
from reportgen.wording.numbers import UNDEFINED, Number


def _title(result: Comparison, index: int) -> str:
    plan = result.entries[index].plan
    return plan.title or plan.id


def _name(narrator: Narrator, result: Comparison, index: int) -> Text:
    if result.options.models:
        return narrator.say("model.named", name=_title(result, index))
    return narrator.say("model.number", number=index + 1)


def _marked(number: Number, mark: str) -> Number:
    return Number(number.value, (*number.text, Run(mark, script="sup", unbroken=True))) if mark else number


def _set_name(index: int) -> str:
    return chr(ord("A") + index % 26) + (str(index // 26) if index >= 26 else "")


def _errors(narrator: Narrator, result: Comparison) -> list[Number]:
    """With more decimals where the first two places would look tied."""
    errors = [entry.loo_rmse for entry in result.entries]
    leading = [errors[index] for index in result.ranking[:2]]
    fewest = narrator.style.decimals
    for decimals in range(fewest, fewest + 4):
        if len({narrator.numbers.estimate(error, decimals).text for error in leading}) == len(leading):
            return [narrator.numbers.estimate(error, decimals) for error in errors]
    return [narrator.numbers.estimate(error) for error in errors]


def _table(narrator: Narrator, result: Comparison) -> Table:
    entries, numbers = result.entries, narrator.numbers
    sets = list(dict.fromkeys(entry.terms for entry in entries))
    by_method = len({entry.plan.method for entry in entries}) > 1
    by_intercept = not all(entry.plan.intercept for entry in entries)
    selects = any(entry.plan.method != "enter" for entry in entries)
    body = []
    for index, (entry, error) in enumerate(zip(entries, _errors(narrator, result), strict=True)):
        summary = entry.summary
        mark = "" if entry.plan.intercept else "a"
        body.append(
            row(
                literal(_title(result, index)) if result.options.models else index + 1,
                narrator.names(entry.response.expression),
                _set_name(sets.index(entry.terms)),
                *[narrator.say(f"method.{entry.plan.method}")] * by_method,
                *[narrator.say("cell.with" if entry.plan.intercept else "cell.without")] * by_intercept,
                summary.explained.df,
                _marked(numbers.share(summary.r2), mark),
                _marked(numbers.share(summary.adjusted_r2), mark),
                numbers.estimate(summary.residual.mean_square),
                *[numbers.statistic(summary.cp)] * selects,
                narrator.say("cell.unpredicted", count=entry.unpredicted) if entry.unpredicted else error,
                result.ranking.index(index) + 1 if index in result.ranking else UNDEFINED,
            )
        )
    headings: list[Heading] = [("model", "left"), ("response", "left"), ("predictors", "center")]
    headings += [("method", "left")] if by_method else []
    headings += [("intercept", "center")] if by_intercept else []
    headings += decimal("term_count", "r2", "adjusted_r2", "mse", *["cp"] * selects, "loo_rmse", "rank")
    legend = [
        narrator.say(
            "compare.set",
            letter=_set_name(index),
            predictors=listing(narrator, [narrator.names(term.expression) for term in terms], 24),
        )
        for index, terms in enumerate(sets)
    ]
    notes = [
        narrator.say("note.comparison", sets=join(legend, "；"), response=narrator.axis(result.original)),
        narrator.say("note.uncentred_mark") if by_intercept else (),
        narrator.say("note.unpredicted") if any(entry.unpredicted for entry in entries) else (),
    ]
    response = narrator.names(result.original)
    return narrator.table("comparison", headings, body, notes, response=response, n=result.sample.size)


def _places(narrator: Narrator, result: Comparison) -> list[Text]:
    errors = _errors(narrator, result)
    places = [
        narrator.say(
            key,
            model=_name(narrator, result, index),
            response=narrator.names(result.entries[index].response.expression),
            rmse=errors[index],
        )
        for key, index in zip(("compare.best", "compare.second"), result.ranking, strict=False)
    ]
    return places or [narrator.say("compare.none")]


def _best_model(narrator: Narrator, result: Comparison) -> Contribution:
    if result.best is None or result.is_reported:
        return Contribution()
    context = ModelContext(narrator, result.best, result.options)
    best = result.ranking[0]
    return combine(
        report_selection(context, result.entries[best].plan, result.step_models),
        under_heading(narrator, "best_model", report_model(context), model=_name(narrator, result, best)),
        report_checks(context),
        worked_section(context),
        Contribution(limitations=[] if result.best.model.selection else [narrator.say("caution.compared")]),
    )


def word_comparison(result: Comparison, narrator: Narrator) -> Chapter:
    original = narrator.names(result.original)
    count = len(result.entries)
    selecting = [entry.plan for entry in result.entries if entry.plan.method != "enter"]
    table = _table(narrator, result)
    places = _places(narrator, result)
    unranked = count - len(result.ranking)
    sentences = [
        narrator.say("compare.lead", count=count, n=result.sample.size, table=table),
        *places,
        narrator.say("compare.unranked", count=unranked) if unranked else (),
        narrator.say("compare.conditional") if selecting else (),
    ]
    ranked = Contribution(
        [*paragraph(*sentences), table],
        methods=[
            *(selection_method(narrator, plan) for plan in selecting),
            Method("effects", narrator.say("methods.compare")),
        ],
        findings=[narrator.say("finding.compare", count=count) + places[0]],
        variables=[
            (term.expression, "response" if term is entry.response else "predictor")
            for entry in result.entries
            for term in (entry.response, *entry.terms)
        ],
    )
    content = combine(under_heading(narrator, "comparison", ranked), _best_model(narrator, result))
    return Chapter(narrator.say("title.compare", response=original), content, [((), result.sample)])
