"""The rows of a table of coefficients: each term, and under a factor its levels with the reference."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from reportgen.design.matrix import INTERCEPT, Coding
from reportgen.design.scope import Term
from reportgen.design.structure import uncentred, without_centring
from reportgen.document.nodes import Cell, Row
from reportgen.document.text import Text, literal
from reportgen.models.likelihood.summary import declared_step
from reportgen.sections.findings.steps import step_amount
from reportgen.sections.model_context import ModelContext
from reportgen.sections.splines import spline_notes
from reportgen.terms.tree import Spline, multiplicands
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator, row
from reportgen.wording.numbers import UNDEFINED, exact

# full: the constant first, and every level. terse: the constant last, and one row for a two-level factor.
# flat: no constant, no headings and no reference rows.
Layout = Literal["full", "terse", "flat"]


@dataclass(frozen=True)
class RowHead:
    term: Term
    label: Text
    level: str | None = None
    is_heading: bool = False
    indented: bool = False

    def row(self, *cells: Value | Cell | None, keep_with_next: bool = False) -> Row:
        return row(
            self.label, *cells, indented=self.indented, keep_with_next=keep_with_next or self.is_heading
        )


def ordered_terms(contexts: Sequence[ModelContext], without: Collection[Term] = ()) -> list[Term]:
    """Those in focus first, and otherwise as the spec has them."""
    terms = dict.fromkeys(term for context in contexts for term in context.model.terms if term not in without)
    return sorted(terms, key=lambda term: contexts[-1].appraisal.rank([term]))


def row_heads(
    contexts: Sequence[ModelContext], terms: Sequence[Term], layout: Layout = "full"
) -> list[RowHead]:
    narrator = contexts[0].narrator
    heads = [head for term in terms for head in _heads_of(contexts, term, layout)]
    if layout == "flat" or not any(context.model.has_constant for context in contexts):
        return heads
    intercept = RowHead(INTERCEPT, narrator.say("row.intercept"))
    return [*heads, intercept] if layout == "terse" else [intercept, *heads]


def _heads_of(contexts: Sequence[ModelContext], term: Term, layout: Layout) -> list[RowHead]:
    narrator = contexts[0].narrator
    models = [context.model for context in contexts if term in context.model.terms]
    name = narrator.stub(term.expression)
    if isinstance(term.expression, Spline):  # its columns mean nothing one by one
        return [RowHead(term, name)]
    codings = [coding for model in models if (coding := model.design.sole_coding(term.expression))]
    if codings:
        present = sorted({level for coding in codings for level in coding.present})
        if layout == "flat" or (layout == "terse" and len(present) == 2):
            return _dummies(narrator, term, codings[0], present)
        levels = [codings[0].names[level] for level in present]
    else:
        regressors = [
            model.design.regressors[column]
            for model in models
            for column in model.design.columns_of(term)
            if column in model.columns or column in model.aliases.columns
        ]
        levels = list(
            dict.fromkeys(regressor.level for regressor in regressors if regressor.level is not None)
        )
        if layout == "flat" and len(levels) == 1:  # the factor's own row has said which level is 1
            return [RowHead(term, narrator.names(term.expression).text, levels[0])]
        if levels and (layout == "flat" or (layout == "terse" and len(levels) == 1)):
            return [RowHead(term, narrator.names.at_level(term.expression, level), level) for level in levels]
    under = [RowHead(term, literal(level), level, indented=True) for level in levels]
    return [RowHead(term, name, is_heading=bool(levels)), *under]


def _dummies(narrator: Narrator, term: Term, coding: Coding, present: Sequence[int]) -> list[RowHead]:
    key = "row.dummy" if len(present) == 2 else "term.level"
    name = narrator.stub(term.expression)
    reference = coding.names[coding.reference]
    levels = [coding.names[level] for level in present if level != coding.reference]
    return [
        RowHead(term, narrator.say(key, name=name, level=level, reference=reference), level)
        for level in levels
    ]


def with_step(context: ModelContext, head: RowHead) -> RowHead:
    """年龄（每10岁）, in a table whose ratios are for the declared steps."""
    if not context.model.law or not (per := declared_step(context.model, head.term)):
        return head
    narrator, variable = context.narrator, head.term.expression
    step = step_amount(narrator, variable, per)
    return replace(head, label=context.say("row.stepped", name=narrator.names(variable), step=step))


def find_column(context: ModelContext, head: RowHead) -> int | None:
    """The row's column, if the model has a coefficient for it."""
    regressors = context.design.regressors
    for column in () if head.is_heading else context.design.columns_of(head.term):
        if regressors[column].level == head.level and context.model.coefficient(column):
            return column
    return None


def placeholder(context: ModelContext, head: RowHead) -> Text:
    """For a row without a coefficient: it is the reference, is pooled with it, or cannot be estimated."""
    design, model = context.design, context.model
    if head.is_heading or (
        head.term not in model.terms and (head.term != INTERCEPT or not model.has_constant)
    ):
        return ()
    if head.term in design.knots:
        return context.say("spline.cell")
    columns = [
        column for column in design.columns_of(head.term) if design.regressors[column].level == head.level
    ]
    if columns:
        is_unidentified = columns[0] in model.columns or columns[0] in model.aliases.columns
        return UNDEFINED.text if is_unidentified else context.say("cell.pooled")
    coding = design.sole_coding(head.term.expression)
    return context.say("cell.reference") if coding and head.level == coding.names[coding.reference] else ()


def conditional_note(contexts: Sequence[ModelContext], terms: Sequence[Term]) -> Text:
    """Beside a product, a variable's own row is not its effect. Centring makes it the average one."""
    groups = [
        group
        for context in contexts
        if not context.model.setup.whole
        for group in context.model.groups
        if not (context.appraisal.treatment and context.appraisal.treatment.term in group.terms)
    ]
    products = [
        term.expression
        for group in groups
        for term in group.terms
        if len(group.terms) > 1 and len(group.atoms_in(term)) > 1 and term in terms
    ]
    say = contexts[0].narrator.say
    if products and all(map(without_centring, products)):
        return say("note.conditional.centred")
    has_factors = any(group.factors for group in groups if len(group.atoms) > 1)
    has_centred = any(uncentred(part) != part for product in products for part in multiplicands(product))
    note = say("note.conditional" if has_factors else "note.conditional.numeric") if products else ()
    names = contexts[0].narrator.names
    unmarked: list[Value] = [
        names(term.expression) for term in terms if names.notes_centring and without_centring(term.expression)
    ]
    centred = say("note.centred_products", products=unmarked) if unmarked else ()
    return join([centred, note, say("note.conditional.means") if has_centred else ()])


def reference_note(context: ModelContext, terms: Sequence[Term], unlabelled: Collection[Term] = ()) -> Text:
    """For a flat table, which has no reference rows. A dummy's label gives it, unless `unlabelled`."""
    clauses = [
        context.say(
            "note.reference", name=context.name(term.expression), level=coding.names[coding.reference]
        )
        for term in terms
        if (coding := context.design.sole_coding(term.expression))
        and (len(coding.present) > 2 or term in unlabelled)
    ]
    return context.say("note.references", clauses=join(clauses, "，")) if clauses else ()


def _coding_note(context: ModelContext) -> Text:
    """A two-valued response keeps its codes, so its constant is a probability only if they are 0 and 1."""
    observed = context.design.observed
    if not context.model.is_two_valued or (observed.min(), observed.max()) == (0, 1):
        return ()
    return context.say("note.response_codes", low=exact(observed.min(), 4), high=exact(observed.max(), 4))


def _constant_lacks_error(context: ModelContext) -> bool:
    constant = context.model.coefficient(0) if context.design.intercept else None
    return constant is not None and constant.std_error is None and not context.model.fit.is_perfect


def row_notes(
    contexts: Sequence[ModelContext], terms: Sequence[Term], titles: Sequence[Text] = ()
) -> list[Text]:
    """What the reader needs to know of the rows that are not plain coefficients."""
    keys = []
    for context in contexts:
        appraisal, model = context.appraisal, context.model
        columns = {
            column for term in terms if term in model.terms for column in model.design.columns_of(term)
        }
        applies = {
            "note.pooled": columns - {*model.columns, *model.aliases.columns},
            "note.not_estimable": columns & set(appraisal.unidentified),
            "note.adjusted_covariance": model.has_adjusted_covariance,
            "note.runaway": not model.is_sound,
            "note.void_error": columns & set(appraisal.without_error) or _constant_lacks_error(context),
        }
        keys += [key for key in applies if applies[key]]
    notes = [
        *map(contexts[0].narrator.say, keys),
        conditional_note(contexts, terms),
        *spline_notes(contexts, terms, titles),
        *map(_coding_note, contexts),
    ]
    return list(dict.fromkeys(notes))
