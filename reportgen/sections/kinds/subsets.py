"""The ranking of all subsets, and then the chosen model in full."""

from reportgen.document.nodes import Figure, Table
from reportgen.document.panels import Curve, Points, SubsetScores
from reportgen.document.text import Text
from reportgen.models.linear.subsets import MAX_RECORDED, PLOTTED_PER_SIZE, SubsetSearch
from reportgen.sections.checks.section import report_checks
from reportgen.sections.contribution import Chapter, Contribution, Method, combine, under_heading
from reportgen.sections.left_out import left_out_sentence
from reportgen.sections.linear.fit import intercept_note, r2_key
from reportgen.sections.linear.worked import worked_section
from reportgen.sections.model import report_model
from reportgen.sections.model_context import ModelContext, names_by_term
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Heading, Narrator, decimal, paragraph, row
from reportgen.wording.numbers import Number

_MAX_SHOWN = 15
_CRITERIA = ("r2", "adj_r2", "cp", "aic", "bic")


def _criterion_names(narrator: Narrator, result: SubsetSearch) -> dict[str, Value]:
    key = f"criterion.{result.options.criterion}"
    return {"criterion": narrator.say(key), "criterion_en": narrator.say(f"{key}_en")}


def _score(narrator: Narrator, result: SubsetSearch, criterion: str, subset: int) -> Number:
    format_of = narrator.numbers.share if criterion.endswith("r2") else narrator.numbers.statistic
    return format_of(result.subsets.criteria[criterion][subset])


def _table(context: ModelContext, result: SubsetSearch) -> Table:
    narrator = context.narrator
    shown = result.ranking[: MAX_RECORDED if context.shows("all_subsets") else _MAX_SHOWN].tolist()
    body = [
        row(
            rank,
            join(names_by_term(narrator, context.design, result.columns(subset)), "、"),
            *(_score(narrator, result, criterion, subset) for criterion in _CRITERIA),
        )
        for rank, subset in enumerate(shown, 1)
    ]
    headings: list[Heading] = [*decimal("rank"), ("predictors", "left")]
    headings += decimal(r2_key(context), r2_key(context, "adjusted_r2"), "cp", "aic", "bic")
    total = len(result.ranking)
    notes = [
        narrator.say("note.subsets_cut", count=len(shown), total=total) if len(shown) < total else (),
        narrator.say("note.criteria"),
        intercept_note(context),
    ]
    return narrator.table("subsets", headings, body, notes, (), **_criterion_names(narrator, result))


def _figure(narrator: Narrator, result: SubsetSearch) -> Figure:
    sizes, scores, best = result.plotted()
    parameters = sizes[best] + result.full.design.intercept
    panel = SubsetScores(
        narrator.say("column.term_count"),
        narrator.say(f"criterion.{result.options.criterion}"),
        Points(sizes, scores),
        narrator.say("legend.subset"),
        sizes[best],
        Curve(scores[best], narrator.say("legend.best_subset")),
        Curve(parameters, narrator.say("legend.cp_line")) if result.options.criterion == "cp" else None,
    )
    is_cut = len(sizes) < len(result.ranking)
    notes = [narrator.say("note.subsets_plotted", count=PLOTTED_PER_SIZE)] if is_cut else []
    return narrator.figure("subsets", [panel], notes, **_criterion_names(narrator, result))


def _nearest(context: ModelContext, result: SubsetSearch) -> Text:
    nearest = result.nearest
    if result.options.criterion != "cp" or nearest is None or nearest == result.ranking[0]:
        return ()
    return context.say(
        "subsets.nearest",
        predictors=context.columns_by_term(result.columns(nearest)),
        cp=_score(context.narrator, result, "cp", nearest),
        parameters=int(result.subsets.parameters[nearest]),
    )


def word_subsets(result: SubsetSearch, narrator: Narrator) -> Chapter:
    context = ModelContext(narrator, result.chosen, result.options)
    criterion = result.options.criterion
    names = _criterion_names(narrator, result)
    rule = narrator.say("subsets.largest" if criterion == "adj_r2" else "subsets.smallest", **names)
    table = _table(context, result)
    figure = _figure(narrator, result)
    candidates = context.term_names(list(result.full.terms))
    sentences = [
        context.say(
            "subsets.lead",
            candidates=candidates,
            count=len(result.ranking),
            table=table,
            figure=figure,
            **names,
        ),
        context.say("selection.kept", kept=context.columns_by_term(result.forced)) if result.forced else (),
        left_out_sentence(narrator, result.full),
        context.say(
            "subsets.best",
            rule=rule,
            predictors=context.columns_by_term(context.model.slopes),
            value=_score(narrator, result, criterion, int(result.ranking[0])),
            **names,
        ),
        _nearest(context, result),
    ]
    search = Contribution(
        [*paragraph(*sentences), table, figure],
        [Method("screening", narrator.say("methods.subsets", rule=rule))],
        limitations=[narrator.say("caution.selection")],
    )
    content = combine(
        under_heading(narrator, "subsets", search),
        under_heading(narrator, "chosen_model", report_model(context)),
        report_checks(context),
        worked_section(context),
    )
    return Chapter(context.say("title.subsets"), content, [((), context.design.sample)])
