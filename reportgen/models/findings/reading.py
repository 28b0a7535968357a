"""From a model's groups of terms to their findings."""

from collections.abc import Sequence

from reportgen.arrays import unit_rows
from reportgen.design.structure import TermGroup, is_product
from reportgen.models.findings.contrasts import Contrasts
from reportgen.models.findings.curves import describe_shape
from reportgen.models.findings.interactions import is_polynomial, read_products
from reportgen.models.findings.steps import choose_step
from reportgen.models.findings.surfaces import describe_surface
from reportgen.models.findings.values import Association, Claim, Effect, Finding, Interaction, Product
from reportgen.models.model import Model
from reportgen.terms.tree import Expression


def read_group(model: Model, group: TermGroup, focus: Sequence[Expression] = ()) -> Finding:
    """A variable in `focus` is the one that an interaction is read for."""
    contrasts = Contrasts(model, group)
    if model.equations:
        return Finding(group, (Association(contrasts.claim("variable", group.atoms, group.terms)),))
    if group.is_simple and (len(group.atoms) == 1 or not is_product(group.terms[0].expression)):
        return Finding(group, (_alone(contrasts),))
    if len(group.atoms) == 1 or not is_polynomial(group):
        return Finding(
            group, tuple(_by_own_terms(contrasts, atom, len(group.atoms) == 1) for atom in group.atoms)
        )

    is_surface = group.is_surface and all(group.degree(atom) > 1 for atom in group.atoms)
    parts = list(read_products(contrasts, focus, with_effects=not is_surface))
    products = tuple(part for part in parts if isinstance(part, Product))
    # Beside a bare product, a variable's own terms would carry the effect of the one that is missing.
    atoms = () if products else group.atoms
    inside = [term for term in group.terms if term in model.terms]
    read = {term for part in parts for term in part.claim.terms}
    return Finding(
        group,
        tuple(_by_own_terms(contrasts, atom, is_readable=True) for atom in atoms),
        tuple(part for part in parts if isinstance(part, Interaction)),
        products,
        describe_surface(contrasts) if is_surface and model.is_sound else None,
        contrasts.claim("product", group.atoms, inside) if products and not read.issuperset(inside) else None,
    )


def _by_own_terms(contrasts: Contrasts, atom: Expression, is_readable: bool) -> Association:
    group = contrasts.group
    claim = contrasts.claim("variable", [atom], group.terms_with(atom))
    if not is_readable:
        return Association(claim)
    if group.degree(atom) == 1:
        return Association(claim, tuple(contrasts.effects(atom)))
    if atom in group.factors or (len(group.atoms) == 1 and not group.is_continuous):
        return Association(claim)
    return Association(claim, shape=describe_shape(contrasts, atom))


def _alone(contrasts: Contrasts) -> Association:
    model, design = contrasts.model, contrasts.model.design
    (term,) = contrasts.group.terms
    columns = model.terms[term]
    if tied_to := model.ties.get(term):
        return Association(
            Claim("variable", (term.expression,), (term,), None, False), is_alone=True, tied_to=tied_to
        )
    claim = contrasts.claim("variable", [term.expression], [term])
    effects = []
    if coding := design.sole_coding(term.expression):
        levels = {column: design.regressors[column].indicators[0][1] for column in design.columns_of(term)}
        # A dummy that selection passed over leaves its level in the reference group.
        pooled = [
            level
            for column, level in levels.items()
            if column not in columns and column not in model.aliases.columns
        ]
        references = sorted([coding.reference, *pooled])
        for column, level in levels.items():
            if level not in pooled:
                estimate = model.coefficient(column)
                effects.append(
                    contrasts.effect(
                        term.expression, estimate, level=level, references=references, column=column
                    )
                )
    else:
        step = choose_step(design, term.expression)
        effects.append(
            contrasts.effect(term.expression, model.coefficient(columns[0]), step, column=columns[0])
        )
    reverses = len(effects) == 1 and _reverses_sign(model, effects[0])
    return Association(claim, tuple(effects), is_alone=True, reverses_sign=reverses)


def _reverses_sign(model: Model, effect: Effect) -> bool:
    # Its first stage rests on the other terms, so a two-stage model cannot just leave them out.
    if model.setup.instruments or (model.law and model.law.equations(model.design)):
        return False
    if not effect.sign or effect.column is None or not model.design.intercept or len(model.slopes) == 1:
        return False
    unadjusted = model.setup.family.fit_roughly(model.setup, (0, effect.column))
    if unadjusted.parameters[effect.column] * effect.sign >= 0:
        return False
    (contrast,) = unit_rows([effect.column], len(model.design.regressors))
    estimate = unadjusted.estimate(contrast)
    return estimate is not None and estimate.is_significant(model.alpha)
