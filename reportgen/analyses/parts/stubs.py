"""The rows of a table of coefficients: each term, and under a factor its levels with the reference."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.analyses.parts.view import View
from reportgen.design.matrix import INTERCEPT, Coding, Design, split_term
from reportgen.design.scope import Term
from reportgen.document.nodes import Cell, Row
from reportgen.document.text import Text, literal
from reportgen.wording.catalogue import Value
from reportgen.wording.voice import row


@dataclass(frozen=True)
class Stub:
    term: Term
    label: Text
    level: str | None = None
    is_heading: bool = False
    indented: bool = False

    def row(self, *cells: Value | Cell | None, keep_with_next: bool = False) -> Row:
        return row(
            self.label, *cells, indented=self.indented, keep_with_next=keep_with_next or self.is_heading
        )


def sole_coding(design: Design, term: Term) -> Coding | None:
    """The coding of a term that is one factor and nothing more."""
    numeric, factors = split_term(design.scope, term.expression)
    return design.codings[factors[0]] if len(factors) == 1 and not numeric else None


def list_stubs(views: Sequence[View], *, terse: bool = False, without: Sequence[Term] = ()) -> list[Stub]:
    """`terse` is the economists' form: one row for a two-level factor, and the intercept last."""
    voice = views[0].voice
    stubs = []
    for term in dict.fromkeys(term for view in views for term in view.model.terms if term not in without):
        models = [view.model for view in views if term in view.model.terms]
        if codings := [coding for model in models if (coding := sole_coding(model.design, term))]:
            present = sorted({level for coding in codings for level in coding.present})
            levels: list[str | None] = [codings[0].names[level] for level in present]
            if terse and len(present) == 2:
                (level,) = (codings[0].names[each] for each in present if each != codings[0].reference)
                stubs.append(
                    Stub(term, voice.say("row.dummy", name=voice.stub(term.expression), level=level), level)
                )
                continue
        else:
            found = (model.design.regressors[c].level for model in models for c in model.terms[term].columns)
            levels = list(dict.fromkeys(found))
        stubs.append(Stub(term, voice.stub(term.expression), is_heading=levels != [None]))
        stubs += [Stub(term, literal(level), level, indented=True) for level in levels if level is not None]
    if not any(view.model.fit.intercept for view in views):
        return stubs
    intercept = Stub(INTERCEPT, voice.say("row.intercept"))
    return [*stubs, intercept] if terse else [intercept, *stubs]


def find_column(view: View, stub: Stub) -> int | None:
    regressors = view.model.design.regressors
    matching = (
        c
        for c in view.model.fit.columns
        if (regressors[c].term, regressors[c].level) == (stub.term, stub.level)
    )
    return None if stub.is_heading else next(matching, None)


def placeholder(view: View, stub: Stub) -> Text:
    """What stands for a level without a coefficient: it is the reference, or is pooled with it."""
    coding = sole_coding(view.model.design, stub.term) if stub.term in view.model.terms else None
    if coding is None or stub.level is None or not coding.counts[coding.names.index(stub.level)]:
        return ()
    return view.voice.say("cell.reference" if stub.level == coding.names[coding.reference] else "cell.pooled")


def has_pooled_levels(view: View) -> bool:
    model = view.model
    return any(
        sole_coding(model.design, term) and len(summary.columns) < len(model.design.columns_of(term))
        for term, summary in model.terms.items()
    )
