"""A model in symbols, with a panel's subscripts and a symbol for each fixed effect."""

from collections.abc import Mapping, Sequence
from functools import partial, reduce
from itertools import cycle

from reportgen.design.grouping import Grouping
from reportgen.design.scope import Term
from reportgen.design.structure import uncentred, without_centring
from reportgen.document.nodes import Block, Equation
from reportgen.document.text import Text, literal, plain
from reportgen.models.event_study import BASE, EventStudy
from reportgen.models.panel import varies_by
from reportgen.sections.coefficients.rows import ordered_terms
from reportgen.sections.data_and_methods.making import printed_variables
from reportgen.sections.linear.absorbed import group_name
from reportgen.sections.linear.equation import MAX_TERMS, broken_lines, signed_sum
from reportgen.sections.model_context import ModelContext
from reportgen.sections.panel.extent import period_name, unit_name
from reportgen.sections.panel.treatment import cohort_sentence
from reportgen.terms.tree import Binary, Expression, logged, multiplicands, unnamed
from reportgen.wording.catalogue import Value, join, markup
from reportgen.wording.narrator import paragraph
from reportgen.wording.numbers import exact
from reportgen.wording.symbols import Symbols, subscript


def _centred_parts(term: Expression) -> list[Expression]:
    parts = multiplicands(term)
    return [part for part in parts if part != uncentred(part)] if parts[1:] else []


def _bare_product(term: Expression) -> Expression:
    """The legend says what is centred."""
    return reduce(partial(Binary, "*"), map(uncentred, multiplicands(term))) if _centred_parts(term) else term


def _symbols(context: ModelContext) -> Symbols:
    narrator, design = context.narrator, context.design
    return Symbols(
        narrator.names,
        narrator.style.variable_table != "definitions",
        lambda variable: varies_by(design, variable) if design.scope.panel else "i",
    )


def _case(context: ModelContext) -> Text:
    return subscript("it" if context.design.scope.panel else "i")


def _effects(context: ModelContext) -> list[tuple[Text, Text]]:
    """Each absorbed effect's symbol, and what that and any new subscript stand for."""
    effects, scope = context.model.setup.effects, context.design.scope
    keys = scope.panel_keys
    own = (
        {scope.find(key) or key: letter for key, letter in ((keys.id, "i"), (keys.time, "t"))} if keys else {}
    )
    others, letters = cycle("δηνξπρστφω"), cycle("jkmnpqrs")
    symbols = []
    for grouping in effects.groupings if effects else ():
        new = [part for part in grouping.parts if part.name not in own]
        own |= {part.name: next(letters) for part in new}
        indices = "".join(own[part.name] for part in grouping.parts)
        symbol = {"i": "μ", "t": "λ"}.get(indices) or next(others)
        printed = markup(f"*{symbol}*") + subscript(indices)
        clauses = [
            context.say("specification.effect", symbol=printed, name=group_name(context.narrator, grouping))
        ]
        for part in new:
            name = group_name(context.narrator, Grouping(frozenset(), (part,)))
            clauses.append(
                context.say("specification.index", letter=markup(f"*{own[part.name]}*"), name=name)
            )
        symbols.append((printed, join(clauses, "，")))
    return symbols


def _equation(
    context: ModelContext, key: Sequence[Text], has_controls: bool, sums: Sequence[str] = ()
) -> Equation:
    narrator, case = context.narrator, _case(context)
    parts = [*[markup("*β*_{0}")] * context.design.intercept, *key]
    parts += [narrator.say("specification.controls_term") + case] if has_controls else []
    parts += [markup("Σ") + literal(name) for name in sums]
    parts += [*(symbol for symbol, _ in _effects(context)), markup("*ε*") + case]
    pieces = signed_sum(_symbols(context)(context.design.response.expression), [(1, part) for part in parts])
    return Equation(broken_lines(narrator, pieces), narrator.new_key())


def _legend(context: ModelContext, explained: Sequence[Value], has_controls: bool) -> Text:
    narrator, panel = context.narrator, context.design.scope.panel
    indices = narrator.say("specification.case")
    if panel:
        indices = narrator.say(
            "specification.indices", units=unit_name(narrator), period=period_name(narrator)
        )
    clauses = [
        indices,
        *explained,
        narrator.say("specification.controls") if has_controls else (),
        *(meaning for _, meaning in _effects(context)),
    ]
    texts = [join([clause]) for clause in clauses if clause]
    fresh = [text for text in texts if text not in narrator.explained_symbols]
    narrator.explained_symbols.update(texts)
    if len(fresh) == len(texts):
        return narrator.say("specification.legend", clauses=join(texts, "；"))
    return narrator.say(
        "specification.legend.rest" if fresh else "specification.legend.same", clauses=join(fresh, "；")
    )


def _meanings(context: ModelContext, terms: Sequence[Term]) -> list[Value]:
    """What the symbols stand for, where they are not the names."""
    bare = Symbols(context.narrator.names, _symbols(context).are_labels)
    names = context.narrator.names
    variables = (
        variable for term in terms for variable in printed_variables(context.narrator, term.expression)
    )
    response = set(printed_variables(context.narrator, context.design.response.expression))
    in_focus = {own for key in context.focal for own in printed_variables(context.narrator, key)}
    multiplied = {
        uncentred(part)
        for term in terms
        if len(parts := multiplicands(term.expression)) > 1
        for part in parts
    }
    meanings: list[Value] = []
    for variable in dict.fromkeys(variables):
        symbol, name = bare(variable), names(variable).text
        role = "response" if variable in response else "focus" if in_focus == {variable} else ""
        role = role or ("moderator" if len(in_focus) == 1 and variable in multiplied else "")
        is_bare = any(term.expression == variable for term in terms)
        said = [
            context.say(f"role.{role}") if role and is_bare else (),
            name if plain(symbol) != plain(name) else (),
        ]
        if role == "response" and not is_bare and said[1] and logged(context.design.response.expression):
            meanings.append(context.say("specification.logged_response", symbol=symbol, name=name))
        elif any(said):
            meanings.append(context.say("specification.meaning", symbol=symbol, name=join(said)))
    return meanings


def specification(context: ModelContext, folded: Mapping[str, Sequence[Term]]) -> list[Block]:
    """With each folded group as one term, and the controls of a focus as one."""
    narrator, appraisal, symbols = context.narrator, context.appraisal, _symbols(context)
    hidden = [term for terms in folded.values() for term in terms]
    terms = [term for term in ordered_terms([context], hidden) if term in context.model.terms]
    controls = list(filter(context.is_control, terms))
    parts = {
        unnamed(uncentred(part))
        for term in terms
        if term not in controls
        for part in multiplicands(term.expression)
    }
    controls = [term for term in controls if unnamed(uncentred(term.expression)) not in parts]
    named = [term for term in terms if term not in controls]
    sums = [name for name in folded if "控制" not in name]
    has_controls = bool(controls) or len(sums) < len(folded)
    if not 0 < len(named) <= MAX_TERMS:
        return []
    key = [
        markup(f"*β*_{{{number}}}") + symbols.factor(_bare_product(term.expression))
        for number, term in enumerate(named, 1)
    ]
    equation = _equation(context, key, has_controls, sums)
    meanings = _meanings(context, [context.design.response, *named]) if appraisal.focus else []
    products = [number for number, term in enumerate(named, 1) if len(multiplicands(term.expression)) > 1]
    if appraisal.treatment and appraisal.treatment.term in named:
        meanings.append(
            narrator.say("treatment.coefficient", number=named.index(appraisal.treatment.term) + 1)
        )
    elif appraisal.focus and len(named) == 1:
        meanings.append(narrator.say("specification.key", coefficients=markup("*β*_{1}")))
    elif appraisal.focus and len(products) == 1:
        meanings.append(narrator.say("specification.key", coefficients=markup(f"*β*_{{{products[0]}}}")))
    if any(without_centring(term.expression) for term in named):
        meanings.append(narrator.say("specification.centred"))
    elif centred := [uncentred(part) for term in named for part in _centred_parts(term.expression)]:
        names: list[Value] = [*dict.fromkeys(symbols.factor(own) for own in centred)]
        meanings.append(narrator.say("specification.centred.some", names=names))
    has_vectors = any(len(context.model.terms[term]) > 1 for term in named)
    return [
        *paragraph(narrator.say("columns.specification", equation=equation)),
        equation,
        *paragraph(
            _legend(context, meanings, has_controls),
            narrator.say("columns.specification_vectors") if has_vectors else (),
            cohort_sentence(narrator, cohorts)
            if (cohorts := appraisal.treatment and appraisal.treatment.cohorts)
            else (),
        ),
    ]


def event_specification(context: ModelContext, result: EventStudy, closing: Sequence[Text]) -> list[Block]:
    narrator = context.narrator
    first, last = result.periods[0], result.periods[-1]
    equation = _equation(context, [narrator.say("event.sum")], bool(result.controls))
    dummies = narrator.say("event.legend", low=exact(min(first.number, BASE)), high=exact(last.number))
    legend = _legend(
        context, [*_meanings(context, [context.design.response]), dummies], bool(result.controls)
    )
    if result.repeats_estimate:
        legend = narrator.say("event.legend.brief", dummies=dummies)
    base = narrator.say("event.base.pooled" if first.is_pooled or last.is_pooled else "event.base")
    return [
        *paragraph(narrator.say("event.specification", equation=equation)),
        equation,
        *paragraph(legend, base, *closing),
    ]
