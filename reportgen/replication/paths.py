"""Simple slopes, and the effects along a mediation's paths."""

from reportgen.design.scope import Term
from reportgen.models.findings.values import Condition
from reportgen.models.model import Model
from reportgen.models.moderation import Moderation
from reportgen.replication.fits import column_name, compare_nested, refit
from reportgen.replication.part import Part
from reportgen.replication.sheet import label_of
from reportgen.replication.steps import Slope
from reportgen.terms.tree import column_names

_SETTINGS = {"low": "均数减 1 个标准差", "mean": "均数", "high": "均数加 1 个标准差"}


def _setting(part: Part, model: Model, at: Condition) -> tuple[str, str]:
    """What the scripts call a moderator's value, and how a reader does."""
    name = label_of(part.scope, at.variable)
    if at.kind == "level":
        coding = model.design.sole_coding(at.variable)
        assert coding is not None
        return "", f"{name}为“{coding.names[int(at.value)]}”"
    if at.kind == "value":
        is_least = at.value == model.design.values(at.variable).min()
        return "at_min" if is_least else "at_max", f"{name}为 {at.value:g}"
    return f"at_{at.kind}", f"{name}取{_SETTINGS[at.kind]}"


def _slope(part: Part, model: Model, column: int, product: Term | None, at: Condition | None) -> Slope:
    design = model.design
    regressor, name = design.regressors[column], column_name(part, design, column)
    if product is None or at is None:
        return Slope("", name)
    setting, label = _setting(part, model, at)
    wanted = set(regressor.indicators)
    if at.kind == "level":
        wanted.add((column_names(at.variable)[0], int(at.value)))
    # The moderator's reference level has no product.
    products = [own for own in design.columns_of(product) if set(design.regressors[own].indicators) == wanted]
    label = f"{name} 的斜率，{label}"
    return Slope(label, name, column_name(part, design, products[0]) if products else "", setting)


def _numeric(part: Part, moderator: Term) -> str:
    return "" if part.scope.factor(moderator.expression) else part.number(moderator.expression)


def moderate(part: Part, result: Moderation) -> None:
    model = result.full.model
    *_, focal, moderator, product = model.design.terms
    additive = refit(part, result.additive.model, "模型1", by_formula=False)
    conditions = dict.fromkeys(effect.at[0] for effect in result.interaction.effects)
    slopes = tuple(
        _slope(part, model, column, product, at) for at in conditions for column in model.terms[focal]
    )
    source = _numeric(part, moderator) if slopes else ""
    full = refit(part, model, "模型2", by_formula=False, slopes=slopes, moderator=source)
    compare_nested(part, [additive, full])
