"""How well a linear model fits: in sentences, in a note, and at the foot of a table of several."""

from collections.abc import Sequence

from reportgen.document.nodes import Table
from reportgen.document.text import Text, plain
from reportgen.models.model import Change
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Narrator


def r2_key(context: ModelContext, name: str = "r2") -> str:
    """Under `column.`."""
    return name if context.design.intercept else f"uncentred_{name}"


def intercept_note(context: ModelContext) -> Text:
    return () if context.design.intercept else context.say("note.no_intercept")


def _fit_names(context: ModelContext) -> dict[str, Value]:
    summary, numbers = context.linear, context.narrator.numbers
    return {
        "n": context.model.size,
        "percent": numbers.explained(summary.r2),
        "r2": numbers.share(summary.r2),
        "adjusted_r2": numbers.share(summary.adjusted_r2),
        "within": numbers.share(summary.r2_within),
    }


def fit_note(context: ModelContext) -> Text:
    if context.model.setup.effects:
        return context.say("note.fit_within", **_fit_names(context))
    test = context.model.fit.overall_test
    return context.say(
        "note.fit" if test else "note.fit_untested",
        r2_symbol=context.say(f"column.{r2_key(context)}"),
        evidence=context.narrator.f_evidence(test, "evidence.f_with_df") if test else (),
        **_fit_names(context),
    )


def overall_sentences(context: ModelContext, table: Table) -> list[Text]:
    """The overall test comes first, so that nothing is read into a model that fails it."""
    model = context.model
    test = model.fit.overall_test
    if model.fit.is_perfect:
        return [context.say("regression.perfect", anova_table=table)]
    verdict = context.verdict(test)
    if context.appraisal.is_targeted:
        return [context.say("absorbed.results", table=table)]
    if test and (within := context.linear.r2_within) is not None:
        names = _fit_names(context) | {"percent": context.narrator.numbers.explained(within)}
        return [
            context.say(f"absorbed.overall.{verdict}", evidence=context.test_evidence(test), table=table),
            context.say("absorbed.explained", **names) if verdict == "significant" else (),
        ]
    if model.setup.effects:
        return [context.say("regression.overall.untested", anova_table=table)]
    overall = context.say(
        f"regression.overall.{verdict}",
        test=context.say("test.anova" if model.errors.is_classical else "test.wald"),
        evidence=context.test_evidence(test),
        anova_table=table,
    )
    key = "several" if len(model.terms) > 1 else "one"
    if not context.design.intercept:
        key = "uncentred"
    elif verdict == "insignificant":
        key = "chance"
    predictors = context.term_names(list(model.terms))
    return [overall, context.say(f"regression.explained.{key}", predictors=predictors, **_fit_names(context))]


def overall_finding(context: ModelContext) -> Text:
    key: str = context.appraisal.standing
    if key == "empty":
        return context.say("finding.no_predictors", n=context.model.size)
    is_of_one = context.appraisal.focus and context.narrator.style.results_heading  # the fit is not its point
    if key in ("significant", "untested") and (context.model.is_transformed or is_of_one):
        return ()
    if key in ("significant", "untested") and not context.design.intercept:
        key = "uncentred"
    predictors = context.studied_names(with_controls=key == "perfect")
    names = _fit_names(context)
    if key == "significant" and plain(context.plain_response.text) != plain(context.response.text):
        names["response"] = context.say("word.after_log", name=context.plain_response)
    return context.say(f"finding.overall.{key}", predictors=predictors, **names)


def _has_r2(context: ModelContext) -> bool:
    """That of two-stage least squares is no share of anything."""
    return not context.model.law and not context.model.setup.instruments


def foot_rows(
    narrator: Narrator, contexts: Sequence[ModelContext], changes: Sequence[Change | None], with_f: bool
) -> list[tuple[Text, Sequence[Value | None]]]:
    models = [context.model for context in contexts]
    share = narrator.numbers.share
    foot: dict[str, Sequence[Value | None]] = {}
    # A centred and an uncentred R² never share a row.
    for intercept, prefix in ((True, ""), (False, "uncentred_")):
        fits = [
            context.linear if context.design.intercept == intercept and _has_r2(context) else None
            for context in contexts
        ]
        if any(fits):
            foot[f"column.{prefix}r2"] = [share(fit.r2) if fit else None for fit in fits]
            foot[f"column.{prefix}adjusted_r2"] = [share(fit.adjusted_r2) if fit else None for fit in fits]
    within = [context.linear.r2_within if _has_r2(context) else None for context in contexts]
    if any(value is not None for value in within):
        foot["column.within_r2"] = [None if value is None else share(value) for value in within]
    if with_f and any(model.fit.overall_test and not model.law for model in models):
        foot["column.f"] = [
            None if model.law else narrator.numbers.starred_statistic(model.fit.overall_test)
            for model in models
        ]
    if changes and not models[-1].law:
        foot["row.r2_change"] = [share(change.r2) if change else None for change in changes]
        foot["row.f_change"] = [
            narrator.numbers.starred_statistic(change.test) if change else None for change in changes
        ]
    return [(narrator.say(key), cells) for key, cells in foot.items()]


def change_evidence(context: ModelContext, change: Change) -> Text:
    narrator = context.narrator
    tested = narrator.f_evidence(change.test, "evidence.f_change") if change.test else ()
    key = "evidence.change" if tested else "evidence.change_untested"
    return narrator.say(key, r2=narrator.numbers.share(change.r2), test=tested)
