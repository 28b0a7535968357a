"""What a table of models in columns says: of each key variable across them, and then within each."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from reportgen.design.scope import Term
from reportgen.design.structure import is_product
from reportgen.document.nodes import Paragraph
from reportgen.document.text import Text, plain
from reportgen.models.columns import held_terms
from reportgen.models.model import Model
from reportgen.models.robustness import key_effect
from reportgen.sections.contribution import Contribution, Point, as_one_point, combine
from reportgen.sections.findings.agreement import (
    key_effects,
    named_signs,
    read_agreeing,
    shared_effects,
    shared_finding,
)
from reportgen.sections.findings.reading import read_model
from reportgen.sections.findings.table_column import (
    MAX_TRACED,
    TableColumn,
    coefficient_clause,
    own_effect,
    reads_key_coefficients,
    trace,
)
from reportgen.sections.left_out import left_out_sentence
from reportgen.sections.linear.absorbed import effect_names
from reportgen.terms.tree import Binary
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import paragraph

_MAX_NAMED_CONTROLS = 4
_FINDING_KEYS = {
    "group": "finding.in_group",
    "titled": "finding.titled_column",
    "numbered": "finding.column",
    "fullest": "finding.fullest",
}


def _agree(run: Sequence[TableColumn], hidden: Sequence[Term]) -> bool:
    """Whether every term that is read has one verdict in all the columns that hold it."""
    last = run[-1].context
    read = [term for term in last.model.terms if term not in hidden and not last.is_control(term)]
    for term in read:
        effects = [own_effect(column, term) for column in run]
        if len({effect.sign for effect in effects if effect}) > 1:
            return False
    return True


def _added(column: TableColumn, previous: TableColumn | None, folded: Mapping[str, Sequence[Term]]) -> Value:
    """The terms and effects that a column adds, with a folded group by its name."""
    before = previous.context.design.terms if previous else ()
    added = [term for term in column.context.design.terms if term not in before]
    effects = (
        [name for name in effect_names(column.context) if name not in effect_names(previous.context)]
        if previous
        else []
    )
    whole = [name for name, terms in folded.items() if set(terms) <= set(added)]
    inside = {term for name in whole for term in folded[name]}
    names = column.context.narrator.names.each([term.expression for term in added if term not in inside])
    if len(names) > _MAX_NAMED_CONTROLS and all(map(column.context.is_control, added)):
        plain_terms = [
            term for term in added if term not in inside and not isinstance(term.expression, Binary)
        ]
        first = [column.context.narrator.names(term.expression) for term in plain_terms[:_MAX_NAMED_CONTROLS]]
        names = [column.context.say("columns.controls", names=join(first, "、"))]
    absorbed = [column.context.say("row.effect", name=effects)] if effects else []
    return listing(column.context.narrator, [*names, *whole, *absorbed], 6)


def _growth(run: Sequence[TableColumn], folded: Mapping[str, Sequence[Term]]) -> Text:
    context = run[-1].context
    clauses = []
    held = [set(column.context.design.terms) for column in run]
    comes_back = any((before - after) & held[-1] for before, after in pairwise(held))
    is_nested = all(map(builds_on, run[1:], run)) and not comes_back
    for previous, column in zip([None, *run], run, strict=False):
        previous = previous if is_nested else None
        is_alone = len(column.context.design.terms) == 1
        key = "columns.adds" if previous else "columns.starts_alone" if is_alone else "columns.starts"
        terms = _added(column, previous, folded)
        own = set(column.context.design.terms)
        if not is_nested and own > set(context.key_terms):
            extent = "all" if own == held[-1] else "some"
            keys = context.narrator.names.each([term.expression for term in context.key_terms])
            terms = [*keys, context.say(f"columns.{extent}_controls")]
        clause = context.say(key, column=column.name, terms=terms)
        effects = [] if previous else effect_names(column.context)
        clause += context.say("columns.with_effects", effects=effects) if effects else ()
        before = previous.context.design.terms if previous else ()
        dropped = [term for term in before if term.expression not in held_terms(column.context.model)]
        clauses.append(
            clause + (context.say("columns.drops", terms=context.term_names(dropped)) if dropped else ())
        )
    return context.say(
        "columns.growing",
        clauses=join(clauses, "；" if "，" in plain(join(clauses)) else "，"),
        first=run[0].number,
        last=run[-1].number,
    )


def _traces(run: Sequence[TableColumn], hidden: Sequence[Term]) -> list[Text]:
    if run[-1].context.appraisal.focus:
        traced = run[-1].context.key_terms
    else:
        traced = [term for term in run[0].context.model.terms if term not in hidden]
    return [trace(term, run) for term in traced[:MAX_TRACED]]


def _earlier_products(run: Sequence[TableColumn]) -> Text:
    """A key product whose verdict in the last column is not that of an earlier one."""
    *earlier, last = run
    sentences = []
    for term in last.context.key_terms if reads_key_coefficients(last.context) else ():
        verdict = last.context.verdict(last.context.appraisal.term_tests.get(term))
        for column in earlier if is_product(term.expression) and not own_effect(last, term) else ():
            context, held = column.context, column.context.model.terms.get(term, ())
            if len(held) == 1 and context.verdict(context.appraisal.term_tests.get(term)) != verdict:
                estimate = coefficient_clause(context, held[0])
                sentences.append(
                    estimate and context.say("columns.product", column=column.name, estimate=estimate)
                )
    return join(sentences)


def builds_on(column: TableColumn, previous: TableColumn) -> bool:
    """Under a focus, further controls may cost some rows, and further effects may replace a control."""
    later, earlier = column.context.model, previous.context.model
    (effects, instruments), (earlier_effects, earlier_instruments) = (
        later.setup.strategy,
        earlier.setup.strategy,
    )

    def traits(model: Model) -> object:
        conditions = [step.condition for step in model.design.sample.exclusions]
        return model.design.response, model.errors, model.law, conditions

    has_more_terms = {*held_terms(earlier), *earlier_effects} < {*held_terms(later), *effects}
    has_more_effects = (
        set(earlier_effects) < set(effects) and column.context.key_terms == previous.context.key_terms
    )
    return column.extends_previous or (
        bool(column.context.appraisal.focus)
        and (traits(later), instruments) == (traits(earlier), earlier_instruments)
        and (has_more_terms or has_more_effects)
    )


def _lead_up_to_last(columns: Sequence[TableColumn]) -> bool:
    """As when one column has the effects, the next the controls, and the last both."""
    *earlier, last = columns
    is_one_question = bool(last.context.appraisal.focus) and len(set(map(_subject, columns))) == 1
    return is_one_question and all(builds_on(last, column) for column in earlier)


def _read_column(
    column: TableColumn,
    opening: Sequence[Text],
    hidden: Sequence[Term],
    *,
    is_example: bool,
    is_typical: bool,
    adds_key: bool,
    is_traced: bool,
    is_only: bool,
    speaks_for_all: bool,
) -> Contribution:
    context = column.context
    appraisal, model = context.appraisal, context.model
    has_product = any(len(group.atoms) > 1 and not appraisal.is_control(group) for group in model.groups)
    if not is_example or adds_key or (has_product and not appraisal.treatment):
        hidden = [*hidden, *filter(context.is_control, model.terms)]
    lead = context.say(
        "columns.example" if is_example and is_typical and not adds_key else "columns.within",
        column=column.name,
    )
    if is_only and not is_example:  # a table of one column does not number it
        lead = ()
    findings: list[Text | Point] = []
    if appraisal.standing == "perfect":
        lead += context.say("regression.perfect_brief")
    elif appraisal.standing == "insignificant":
        lead += context.say("columns.insignificant", evidence=context.test_evidence(model.fit.overall_test))
        findings.append(context.say("finding.column_insignificant", column=column.group or column.name))
    if is_example and appraisal.focus and not model.law:  # its significance has just been given
        is_fullest = is_only and not (speaks_for_all or column.group or column.title)
        prefixes = ["example", *["fullest"] * (is_fullest and reads_key_coefficients(context))]
        context = replace(context, narrator=context.narrator.preferring(prefixes))
    reading = read_model(context, without=hidden, verdicts=(), with_sizes=is_example or speaks_for_all)
    texts = [block.text for block in reading.blocks if isinstance(block, Paragraph)]
    rest = [block for block in reading.blocks if not isinstance(block, Paragraph)]
    if is_traced and reads_key_coefficients(context) and (main := key_effect(appraisal)) and not main.sign:
        texts = []  # the trace has given its verdict, and there is no size to tell
    said = join([*texts, left_out_sentence(context.narrator, model)])
    if (found := as_one_point(reading.findings)).text:
        key = "group" if column.group else "titled" if column.title else "numbered"
        key = "fullest" if key == "numbered" and is_only and appraisal.focus else key
        within = context.say(
            _FINDING_KEYS[key],
            column=column.name,
            group=column.group,
            title=column.title,
            findings=found.text,
        )
        findings += reading.findings if speaks_for_all else [within]
    has_text = said or (not appraisal.is_readable and appraisal.standing != "empty")
    blocks = [*paragraph(*opening, lead if has_text else (), said), *rest]
    return replace(reading, blocks=blocks, findings=findings)


def _subject(column: TableColumn) -> tuple[Term, frozenset[Term]]:
    """The response, and the terms in focus."""
    return column.context.design.response, frozenset(column.context.key_terms)


def read_columns(
    columns: Sequence[TableColumn], folded: Mapping[str, Sequence[Term]], lead: Text, closing: Sequence[Text]
) -> Contribution:
    """A run of growing models is summed up, and only its last is read in full. `lead` opens the text."""
    hidden = [term for terms in folded.values() for term in terms]
    runs: list[list[TableColumn]] = []
    for column in columns:
        if not runs or not (builds_on(column, runs[-1][-1]) or _lead_up_to_last(columns)):
            runs.append([])
        runs[-1].append(column)
    is_named = len(runs) == len(columns) > 1 and all(column.title for column in columns)
    shared = shared_effects(columns) if is_named else {}
    reads_coefficients = columns[0].context.narrator.style.is_stacked  # others give sizes
    keys = key_effects(columns) if is_named and reads_coefficients else []
    if keys or (shared and len(columns) > 2 and not columns[0].group):
        return read_agreeing(columns, shared, keys, lead, closing)
    readings = []
    # Findings of different terms or responses tell themselves apart, with no column's number.
    subjects = {_subject(run[-1]) for run in runs}
    are_distinct = reads_coefficients and len(subjects) == len(runs) > 1 and all(own[1] for own in subjects)
    for run in runs:
        traces = _traces(run, hidden) if len(run) > 1 else []
        is_traced = any(traces)
        has_focus = bool(run[-1].context.appraisal.focus)
        is_settled = (_agree(run, hidden) and (is_traced or not has_focus)) or (has_focus and all(traces))
        if len(run) == len(columns) > 1 and is_settled:
            # Verdicts follow what they rest on.
            by_last = run[-1].context.say("columns.by_last", column=run[-1].name)
            has_all = all(held_terms(own.context.model) <= held_terms(run[-1].context.model) for own in run)
            is_disputed = join(closing) and has_all and not _agree(run, hidden)
            traces, closing = [*traces, by_last if is_disputed else (), *closing], ()
        growth = _growth(run, folded) if len(run) > 1 else ()
        leads_with_key = has_focus and len(runs) == 1 and _agree(run, hidden)
        opening = [*traces, growth] if leads_with_key else [growth, *traces]
        opening.append(products := _earlier_products(run))
        if run is runs[0]:
            is_across = has_focus and len(runs) == len(columns)
            opening = [lead, *(_traces(columns, hidden) if is_across else ()), *opening]
        reading = _read_column(
            run[-1],
            opening,
            hidden,
            is_example=len(run) > 1,
            is_typical=_agree(run, hidden) and not products,
            adds_key=len(run) > 1 and run[-1].context.key_terms != run[-2].context.key_terms,
            is_traced=is_traced,
            is_only=len(runs) == 1,
            speaks_for_all=(len(runs) == 1 or are_distinct) and _agree(run, hidden),
        )
        readings.append(reading)
    whole = combine(*readings, paragraph(*closing))
    if shared:
        whole = replace(whole, findings=[shared_finding(columns, named_signs(columns[0].context, shared))])
    if columns[0].context.appraisal.focus and all(isinstance(block, Paragraph) for block in whole.blocks):
        # A sentence or two for each column make one paragraph.
        texts = [block.text for block in whole.blocks if isinstance(block, Paragraph)]
        return replace(whole, blocks=paragraph(*texts))
    return whole
