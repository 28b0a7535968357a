"""Products of variables: an interaction beside its lower-order terms, and only a product without them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from math import prod

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.scope import Term
from reportgen.design.structure import NOT_POLYNOMIAL, TermGroup
from reportgen.evidence import rejects
from reportgen.models.findings.contrasts import Contrasts
from reportgen.models.findings.curves import describe_shape
from reportgen.models.findings.values import Claim, Condition, Effect, Interaction, Product
from reportgen.stats.least_squares import fit_columns
from reportgen.terms.tree import Expression

MAX_CONDITIONAL_EFFECTS = 120
MAX_CONDITIONAL_SHAPES = 8
_STEP_DOWN_SHARE = 0.1  # of α, which the highest order has already spent

Powers = tuple[int, ...]  # of each atom in a term


def is_polynomial(group: TermGroup) -> bool:
    """Whether each term is a product of whole powers of the atoms."""
    return all(
        sum(_powers(group, term)) == group.term_degree(term, *group.atoms) < NOT_POLYNOMIAL
        for term in group.terms
    )


def read_products(
    contrasts: Contrasts, focus: Sequence[Expression], with_effects: bool
) -> Iterator[Interaction | Product]:
    """The highest orders come first: a lower one's own coefficient speaks of where the others are zero."""
    group = contrasts.group
    by_atoms: dict[tuple[Expression, ...], list[Term]] = {}
    for term in group.terms:
        # A higher-order product that is wholly left out leaves the next order the highest.
        if term in contrasts.model.terms or len(group.atoms_in(term)) < 3:
            by_atoms.setdefault(group.atoms_in(term), []).append(term)
    interactions = []
    for atoms, terms in by_atoms.items():
        if len(atoms) < 2 or any(set(atoms) < set(others) for others in by_atoms):
            continue
        coefficient = _sole_coefficient(contrasts, terms)
        if missing := _missing_lower_orders(contrasts, terms):
            if inside := [term for term in terms if term in contrasts.model.terms]:
                sign = coefficient.sign if coefficient else 0
                yield Product(contrasts.claim("product", atoms, inside), missing, sign)
            continue
        interactions.append(_interaction(contrasts, atoms, terms, focus, coefficient))
    for interaction in _with_lower_orders(contrasts, interactions, focus):
        yield _with_conditional_effects(contrasts, interaction) if with_effects else interaction


def _interaction(
    contrasts: Contrasts,
    atoms: Sequence[Expression],
    terms: Sequence[Term],
    focus: Sequence[Expression],
    coefficient: Effect | None = None,
) -> Interaction:
    focal = next(atom for atom in (*focus, *contrasts.group.numeric, *atoms) if atom in atoms)
    return Interaction(
        contrasts.claim("interaction", atoms, terms),
        focal,
        tuple(atom for atom in atoms if atom != focal),
        tuple(atom for atom in contrasts.partners(focal) if atom not in atoms),
        coefficient,
        has_one_bend=all(contrasts.group.term_degree(term, focal) == 1 for term in terms),
    )


def _with_lower_orders(
    contrasts: Contrasts, highest: Sequence[Interaction], focus: Sequence[Expression]
) -> list[Interaction]:
    """Under a higher order that does not hold, each pair is tested by all the terms that hold both."""
    group = contrasts.group
    holding = [set(interaction.claim.variables) for interaction in highest if interaction.claim.holds]
    pairs: dict[tuple[Expression, Expression], Interaction] = {}
    read = []
    for interaction in highest:
        claim = interaction.claim
        is_opened = len(claim.variables) > 2 and not claim.holds and _has_any_product(contrasts, claim)
        read.append(replace(interaction, has_lower_orders=is_opened))
        for pair in combinations(claim.variables, 2) if is_opened else ():
            if not any(variables.issuperset(pair) for variables in holding):
                terms = [term for term in group.terms if set(pair) <= set(group.atoms_in(term))]
                pairs[pair] = replace(_interaction(contrasts, pair, terms, focus), is_lower_order=True)
    return [*read, *pairs.values()]


def _has_any_product(contrasts: Contrasts, claim: Claim) -> bool:
    group, model = contrasts.group, contrasts.model
    products = [term for term in group.terms if len(set(group.atoms_in(term)) & set(claim.variables)) > 1]
    return claim.test is not None and rejects(model.test(products), model.alpha * _STEP_DOWN_SHARE)


def _sole_coefficient(contrasts: Contrasts, terms: Sequence[Term]) -> Effect | None:
    model = contrasts.model
    column, *others = (column for term in terms for column in model.design.columns_of(term))
    estimate = None if others else model.coefficient(column)
    return contrasts.effect(terms[0].expression, estimate, column=column) if estimate else None


def _powers(group: TermGroup, term: Term) -> Powers:
    return tuple(group.term_degree(term, atom) for atom in group.atoms)


def _missing_lower_orders(contrasts: Contrasts, terms: Sequence[Term]) -> tuple[tuple[Expression, ...], ...]:
    """A lower-order term need not be written: fixed effects, say, may stand in for it."""
    model, group = contrasts.model, contrasts.group
    available = {*model.columns, *model.dependent, *contrasts.aliases.columns}
    written = {
        _powers(group, term)
        for term in group.terms
        if (model.columns_of([term]) or not model.selection)
        and available.issuperset(model.design.columns_of(term))
    }
    own = {_powers(group, term) for term in terms}
    lower = {powers for top in own for powers in product(*(range(power + 1) for power in top)) if any(powers)}
    unwritten = sorted(lower - own - written, key=lambda powers: (sum(powers), powers[::-1]))
    if not unwritten:
        return ()
    products = model.columns_of(terms)
    others = [column for column in model.columns if column not in products]
    rest = fit_columns(model.setup.uninstrumented, others, refine=False)
    missing = []
    for powers in unwritten:
        columns, effects = _monomial(group, powers), model.setup.effects
        lengths = np.linalg.norm(rest.reduction.whiten(columns), axis=0)
        left = rest.unexplained(rest.reduction.whiten(effects.sweep(columns) if effects else columns))
        if (np.linalg.norm(left, axis=0) > 1e-7 * lengths).any():
            pairs = zip(group.atoms, powers, strict=True)
            missing.append(tuple(atom for atom, power in pairs for _ in range(power)))
    return tuple(missing)


def _monomial(group: TermGroup, powers: Powers) -> Floats:
    design = group.design
    choices: list[list[Floats]] = []
    for atom, power in zip(group.atoms, powers, strict=True):
        if not power:
            continue
        if atom in group.factors and (coding := design.sole_coding(atom)):
            levels = design.sample.levels(Term("", atom))
            choices.append([1.0 * (levels == level) for level in coding.present if level != coding.reference])
        else:
            values = design.values(atom)
            choices.append([(values - values.mean() * design.intercept) ** power])
    columns = [np.prod(parts, axis=0) for parts in product(*choices)]
    return np.column_stack(columns) if columns else np.zeros((design.sample.size, 1))


def moderator_conditions(contrasts: Contrasts, interaction: Interaction) -> list[tuple[Condition, ...]]:
    """With two moderators or more, a numeric one is taken only low and high."""
    alone = len(interaction.moderators) == 1
    choices = [
        [condition for condition in contrasts.conditions(moderator) if alone or condition.kind != "mean"]
        for moderator in interaction.moderators
    ]
    return list(product(*choices)) if prod(map(len, choices)) <= MAX_CONDITIONAL_EFFECTS else []


def _with_conditional_effects(contrasts: Contrasts, interaction: Interaction) -> Interaction:
    focal = interaction.focal
    conditions = moderator_conditions(contrasts, interaction)
    if contrasts.group.degree(focal) > 1:
        if len(conditions) > MAX_CONDITIONAL_SHAPES:
            return interaction
        shapes = (describe_shape(contrasts, focal, at, len(conditions)) for at in conditions)
        return replace(interaction, shapes=tuple(shapes))
    coding = contrasts.group.design.sole_coding(focal) if focal in contrasts.group.factors else None
    if len(conditions) * (len(coding.present) - 1 if coding else 1) > MAX_CONDITIONAL_EFFECTS:
        return interaction
    by_condition = [contrasts.effects(focal, at) for at in conditions]
    effects = tuple(effect for by_level in zip(*by_condition, strict=True) for effect in by_level)
    return _with_pattern(replace(interaction, effects=effects))


def _with_pattern(interaction: Interaction) -> Interaction:
    """A test of one degree of freedom is also the test that the two end effects differ."""
    claim = interaction.claim
    if not claim.holds or not claim.test or claim.test.df1 != 1 or len(interaction.moderators) > 1:
        return interaction
    first, last = interaction.effects[0], interaction.effects[-1]
    is_one_series = first.level == last.level and (first.at[0].kind == "low" or len(interaction.effects) == 2)
    if not is_one_series or not first.estimate or not last.estimate:
        return interaction
    if first.sign * last.sign < 0:
        return replace(interaction, pattern="opposite")
    sign = first.sign or last.sign
    if not sign or first.estimate.value * last.estimate.value < 0:
        return interaction
    grows = abs(last.estimate.value) > abs(first.estimate.value)
    return replace(interaction, pattern="stronger" if grows else "weaker", sign=sign)
