"""模型1, 模型2, 模型3: one association under more and more adjustment, as medical papers report it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.design.preparation import Cut
from reportgen.design.scope import Term
from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text, plain
from reportgen.models.appraisal import Appraisal
from reportgen.models.columns import SideBySide, strata_of
from reportgen.sections.coefficients.rows import row_notes
from reportgen.sections.coefficients.unadjusted import ESTIMATE_HEADINGS, estimate_cells, heads_of_terms
from reportgen.sections.contribution import Contribution, Point, as_one_point
from reportgen.sections.findings.across_columns import builds_on
from reportgen.sections.findings.levels import changed_levels, factor_direction
from reportgen.sections.findings.reading import read_model
from reportgen.sections.findings.sizes import ratio_number
from reportgen.sections.findings.steps import per_unit_note
from reportgen.sections.findings.table_column import TableColumn, own_association, own_effect
from reportgen.sections.fit import overall_finding
from reportgen.sections.left_out import left_out_sentence
from reportgen.sections.likelihood.cox import drift_remark
from reportgen.sections.likelihood.fit import family_notes
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import logged
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Heading, cell, row

_MOST_ACROSS = 3  # more models stand beneath each other


def gives_p_values(result: SideBySide, context: ModelContext) -> bool:
    """Rather than stars over standard errors, which the style or the spec may ask for."""
    style = context.narrator.style
    asks_for_stacks = result.folded or "beneath" in result.options.model_fields_set
    return style.coefficient_table == "compact" and not (
        style.stars or asks_for_stacks or context.model.is_transformed
    )


def is_adjustment(result: SideBySide, columns: Sequence[TableColumn]) -> bool:
    """Each column adds controls to the one before, and the style gives P values."""
    last = columns[-1].context
    return (
        gives_p_values(result, last)
        and len(columns) > 1
        and all(map(builds_on, columns[1:], columns))
        and bool(last.key_terms)
        and all(column.context.key_terms == last.key_terms for column in columns)
        and all(own.alone or last.appraisal.is_control(own.group) for own in last.appraisal.findings)
        and all(column.context.appraisal.standing != "failed" for column in columns)
    )


def as_models(columns: Sequence[TableColumn]) -> list[TableColumn]:
    return [
        replace(column, own_name=column.title or column.context.say("model.number", number=number))
        for number, column in enumerate(columns, 1)
    ]


def _adjustments(models: Sequence[TableColumn]) -> Text:
    clauses = []
    held: list[Term] = []
    strata = strata_of(models[0].context.model)  # the table's note has those of all the models
    for model in models:
        context = model.context
        added = [term for term in context.design.terms if context.is_control(term) and term not in held]
        key = "adjustment.further" if held else "adjustment.first" if added else "adjustment.none"
        names = context.narrator.names.each([term.expression for term in added])
        clause = context.say(key, model=model.name, terms=names)
        if new := [term for term in strata_of(context.model) if term not in strata]:
            key = "adjustment.and_strata" if added else "adjustment.strata"
            clause = context.say(key, clause=clause, model=model.name, strata=context.term_names(new))
        clauses.append(clause)
        held, strata = [*held, *added], strata_of(context.model)
    return join(clauses, "；")


def _sizes(models: Sequence[TableColumn]) -> Value:
    """A further control may cost some cases."""
    by_size: dict[int, list[Value]] = {}
    for model in models:
        by_size.setdefault(model.context.model.size, []).append(model.name)
    sizes = [
        models[0].context.say("adjustment.size", n=size, models=names) for size, names in by_size.items()
    ]
    return join(sizes, "、") if sizes[1:] else models[0].context.model.size


def _table(models: Sequence[TableColumn]) -> Table:
    contexts = [model.context for model in models]
    last = contexts[-1]
    narrator, terms = last.narrator, last.key_terms
    heads = heads_of_terms(last, terms, "full")
    body: list[Row] = []
    if len(models) <= _MOST_ACROSS:
        headings: list[Heading] = ESTIMATE_HEADINGS * len(models)
        spanners = [cell(None), *(cell(model.name, len(ESTIMATE_HEADINGS)) for model in models)]
        for head in heads:
            body.append(head.row(*(value for context in contexts for value in estimate_cells(context, head))))
    else:
        headings, spanners = ESTIMATE_HEADINGS, []
        for model in models:
            body.append(row(model.name, keep_with_next=True))
            body += [replace(head, indented=True).row(*estimate_cells(model.context, head)) for head in heads]
    has_numbers = any(not narrator.scope.factor(term.expression) for term in terms)
    notes = [
        last.say("adjustment.note", adjustments=_adjustments(models), n=_sizes(models)),
        *family_notes([(models[0].name, contexts[0])], "adjustment.family"),
        per_unit_note(last, terms) if has_numbers and last.model.law else (),
        last.say("note.response") if logged(last.design.response.expression) else (),
        *row_notes(contexts, terms),
        last.errors_kind_note,
    ]
    return narrator.table(
        "adjustment",
        [("variable", "left"), *headings],
        body,
        notes,
        spanners,
        response=last.response,
        predictors=last.term_names(terms),
    )


def _ratio(model: TableColumn, term: Term) -> Text:
    context, effect = model.context, own_effect(model, term, despite_overall=True)
    if not (context.model.law and effect and effect.size and effect.size.scale == "ratio"):
        return ()
    return context.say("adjustment.ratio", value=ratio_number(context, effect.size, effect.size.value))


def _with_ratio(model: TableColumn, term: Term) -> Text:
    ratio = _ratio(model, term)
    return model.name + (ratio and model.context.say("effect.evidence", evidence=ratio))


def _earlier_models(models: Sequence[TableColumn]) -> Iterator[Text]:
    """How each key term fares before the last model."""
    *earlier, last = models
    context = last.context
    for term in context.key_terms:
        final = own_effect(last, term)
        by_verdict: dict[str, list[Value]] = {}
        for model in earlier:
            verdict = model.context.verdict(model.context.appraisal.term_tests.get(term))
            effect = own_effect(model, term)
            is_reversed = effect and final and effect.sign * final.sign < 0
            test = model.context.appraisal.term_tests.get(term)
            p = context.narrator.p(test.p_value) if test else ()
            named = p and context.say(
                "effect.with_p", name=model.name, p=join([_ratio(model, term), p], "，")
            )
            by_verdict.setdefault("reversed" if is_reversed else verdict, []).append(named or model.name)
        clauses = [
            context.say(
                f"adjustment.earlier.{verdict}", models=names, all=context.narrator.all_of(len(names))
            )
            for verdict, names in by_verdict.items()
        ]
        key = "adjustment.earlier.one" if len(context.key_terms) == 1 else "adjustment.earlier"
        yield context.say(key, predictor=context.name(term.expression), clauses=join(clauses, "，"))


def _all_alike(models: Sequence[TableColumn]) -> Text:
    """Of one exposure that has the last model's verdict in every model."""
    *earlier, last = models
    term, *others = last.context.key_terms
    verdicts = {model.context.verdict(model.context.appraisal.term_tests.get(term)) for model in models}
    signs = {effect.sign for model in models if (effect := own_effect(model, term))}
    if others or len(verdicts) > 1 or len(signs) > 1 or "untested" in verdicts:
        return ()
    alike = last.context.say(
        "adjustment.alike" if signs else "adjustment.alike.factor",
        models=[_with_ratio(model, term) for model in earlier],
        predictor=last.context.name(term.expression),
        verdict=last.context.say(f"word.{verdicts.pop()}"),
    )
    changes = [changed_levels(model.context, last.context, term) for model in earlier]
    return alike + join(
        [
            last.context.say(
                f"adjustment.level.{change}",
                models=[
                    model.name
                    for model, own in zip(earlier, changes, strict=True)
                    if own.get(change) == names
                ],
                last=last.name,
                **names,
            )
            for change, names in (changes[0] | changes[-1]).items()
        ]
    )


def _lost_finding(models: Sequence[TableColumn]) -> Text:
    """Of one exposure whose association stands in every model but the last."""
    *earlier, last = (model.context for model in models)
    term, *others = last.key_terms
    verdicts = [context.verdict(context.appraisal.term_tests.get(term)) for context in (*earlier, last)]
    if others or set(verdicts[:-1]) != {"significant"} or verdicts[-1] != "insignificant":
        return ()
    held, final = (
        [*filter(last.is_control, own.design.terms), *strata_of(own.model)] for own in (earlier[-1], last)
    )
    added = [own for own in final if own not in held]
    return last.say(
        "finding.adjustment.lost" if held else "finding.adjustment.lost.at_once",
        predictor=last.name(term.expression),
        held=last.term_names(held),
        added=last.term_names(added),
    )


def _agrees(last: TableColumn, main: Appraisal) -> bool | None:
    """Whether each key term has the verdict that it has in the main analysis. None if that cannot be told."""
    usual = replace(last, context=replace(last.context, appraisal=main))
    pairs = [(own_effect(last, term), own_effect(usual, term)) for term in last.context.key_terms]
    signs = [(own.sign, other.sign) for own, other in pairs if own and other]
    return all(own == other for own, other in signs) if len(signs) == len(pairs) else None


def read_adjustment(
    models: Sequence[TableColumn], main: Appraisal | None, closing: Sequence[Text]
) -> Contribution:
    """The last model is the one that is read, and the one that the conclusion speaks of."""
    last = models[-1].context
    table = _table(models)
    lead = last.say(
        "adjustment.lead",
        predictors=last.term_names(last.key_terms),
        adjustments=_adjustments(models),
        table=table,
    )
    opening = [lead, left_out_sentence(last.narrator, last.model)]
    agrees = _agrees(models[-1], main) if main else None
    if main and agrees is not None:
        is_main = set(main.model.terms) == set(last.model.terms) and main.model.size == last.model.size
        is_main &= strata_of(main.model) == strata_of(last.model) and bool(agrees)
        key = "same" if is_main else "agrees" if agrees else "differs"
        closing = [last.say(f"adjustment.main.{key}", model=models[-1].name), *closing]
    closing = [drift_remark(last), _all_alike(models) or join([*_earlier_models(models)]), *closing]
    if last.appraisal.standing == "insignificant":
        opening.append(last.say("columns.within", column=models[-1].name))
        opening.append(
            last.say("columns.insignificant", evidence=last.test_evidence(last.model.fit.overall_test))
        )
    else:
        opening.append(last.say("adjustment.last", model=models[-1].name))
    reading = read_model(
        last,
        opening,
        table,
        without=last.unread_terms,
        verdicts=(),
        closing=closing,
        has_told_controls=True,
    )
    return replace(reading, findings=[_finding(models, as_one_point(reading.findings), bool(agrees))])


def _as_grouped(model: TableColumn) -> Text:
    """An exposure that was cut into groups is no factor besides the number that it was cut from."""
    context = model.context
    term, *others = context.key_terms
    made = context.narrator.scope.preparations.get(term.name)
    association = own_association(model, term)
    if others or not (made and isinstance(made.recipe, Cut) and association and association.claim.holds):
        return ()
    controls = list(filter(context.is_control, context.design.terms))
    if not (controls and any(effect.sign for effect in association.effects)):
        return ()
    return context.say(
        "finding.adjustment.grouped",
        name=context.narrator.names(made.sources[0]),
        terms=context.term_names(controls),
        clauses=factor_direction(context, association, is_named=True),
    )


def _finding(models: Sequence[TableColumn], found: Point, agrees: bool) -> Point:
    last = models[-1].context
    predictors = last.term_names(last.key_terms)
    if lost := _lost_finding(models):
        return Point(lost)
    if agrees:
        return Point(last.say("finding.adjustment.agrees", predictors=predictors))
    if not last.appraisal.is_readable:
        return Point(overall_finding(last))
    if found.text and (grouped := _as_grouped(models[-1])):
        return Point(grouped, found.answers)
    is_placed = not found.text or "其他变量" in plain(found.text)
    signs = {
        (term, effect.sign if (effect := own_effect(model, term)) else 0)
        for model in models
        for term in last.key_terms
    }
    is_steady = len(signs) == len(last.key_terms) and all(sign for _, sign in signs)
    return Point(
        found.text if is_placed else last.say("finding.adjustment.last") + found.text,
        found.answers,
        last.say("finding.adjustment.steady", predictors=predictors) if is_steady else (),
    )
