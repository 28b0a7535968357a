"""Findings as results JSON: one record for each claim."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from reportgen.design.matrix import Design
from reportgen.models.findings.values import Claim, Condition, Effect, Finding, Shape
from reportgen.models.records import Record, estimate_record, statistic_record
from reportgen.terms.tree import Binary, Call, ColumnName, Constant, Derived, Expression


def spelling(expression: Expression) -> str:
    """As a spec would write it."""
    match expression:
        case ColumnName(name) | Derived(name):
            return name
        case Constant(value):
            return f"{value:g}"
        case Call(function, argument):
            return f"{function}({spelling(argument)})"
        case Binary(operator, left, right):
            sides = (f"({spelling(s)})" if isinstance(s, Binary) else spelling(s) for s in (left, right))
            return (operator if operator == "^" else f" {operator} ").join(sides)


def level_name(design: Design, variable: Expression, level: float) -> str:
    coding = design.sole_coding(variable)
    assert coding is not None
    return coding.names[int(level)]


def condition_value(design: Design, condition: Condition) -> str | float:
    is_level = condition.kind == "level"
    return level_name(design, condition.variable, condition.value) if is_level else condition.value


def finding_records(design: Design, findings: Sequence[Finding]) -> Iterator[Record]:
    for finding in findings:
        for interaction in finding.interactions:
            yield _claim(interaction.claim) | {
                "focal": spelling(interaction.focal),
                "effects": [_effect(design, effect) for effect in interaction.effects],
                "shapes": [_shape(design, shape) for shape in interaction.shapes],
                "pattern": interaction.pattern or None,
                **({"surface": asdict(finding.surface)} if finding.surface else {}),
            }
        for product in finding.products:
            yield _claim(product.claim) | {
                "missing": [" * ".join(map(spelling, parts)) for parts in product.missing],
                "together": _claim(finding.together) if finding.together else None,
                **({"surface": asdict(finding.surface)} if finding.surface else {}),
            }
        for association in finding.associations:
            yield _claim(association.claim) | {
                "effects": [_effect(design, effect) for effect in association.effects],
                "shapes": [_shape(design, association.shape)] if association.shape else [],
                "reverses_sign": association.reverses_sign,
                "tied_to": [term.name for term in association.tied_to],
            }


def _claim(claim: Claim) -> Record:
    return {
        "about": claim.about,
        "variables": [spelling(variable) for variable in claim.variables],
        "terms": [term.name for term in claim.terms],
        **statistic_record(claim.test),
        "significant": claim.holds,
    }


def _at(design: Design, conditions: Sequence[Condition]) -> Record:
    return {spelling(condition.variable): condition_value(design, condition) for condition in conditions}


def _effect(design: Design, effect: Effect) -> Record:
    return {
        "level": None if effect.level is None else level_name(design, effect.variable, effect.level),
        "references": [level_name(design, effect.variable, level) for level in effect.references],
        "step": asdict(effect.step) if effect.step else None,
        "at": _at(design, effect.at),
        **estimate_record(effect.estimate),
        "size": asdict(effect.size) if effect.size else None,
        "sign": effect.sign,
    }


def _shape(design: Design, shape: Shape) -> Record:
    return {
        "kind": shape.kind,
        "at": _at(design, shape.at),
        "nonlinearity": statistic_record(shape.nonlinearity),
        "low": shape.low,
        "high": shape.high,
        "turns": list(shape.turns),
        "vertex": shape.vertex,
        "trend": _effect(design, shape.trend),
    }
