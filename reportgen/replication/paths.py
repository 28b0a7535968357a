"""Simple slopes, and the effects along a mediation's paths."""

from functools import partial, reduce

from reportgen.design.scope import Term
from reportgen.models.findings.values import Condition
from reportgen.models.mediation.analysis import Mediation
from reportgen.models.mediation.effects import PathEffect, Route
from reportgen.models.mediation.equations import Path
from reportgen.models.model import Model
from reportgen.models.moderation import Moderation
from reportgen.replication.fits import column_name, compare_nested, refit
from reportgen.replication.part import Part
from reportgen.replication.sheet import label_of
from reportgen.replication.steps import Bootstrap, Fit, Slope
from reportgen.terms.tree import Binary, ColumnName, Expression, column_names

_SETTINGS = {"low": "均数减 1 个标准差", "mean": "均数", "high": "均数加 1 个标准差"}
_EQUATIONS = {"total": "总效应的方程", "mediator": "中介变量的方程", "outcome": "因变量的方程"}
_EFFECTS = {
    "indirect": "间接效应",
    "indirect_total": "总间接效应",
    "index": "有调节的中介指数",
    "difference": "间接效应之差",
}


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


class _Effects:
    """A mediation's indirect effects, as arithmetic on named coefficients."""

    def __init__(self, part: Part, result: Mediation, fits: dict[Model, Fit]) -> None:
        self.part, self.result, self.fits = part, result, fits
        self.names: dict[tuple[str, str], str] = {}

    def _coefficient(self, model: Model, column: str) -> Expression:
        return ColumnName(self.names.setdefault((self.fits[model].name, column), f"b{len(self.names) + 1}"))

    def _path(self, path: Path, level: int | None, at: Condition | None) -> Expression:
        slope = _slope(self.part, path.model, path.columns[level], path.product, at)
        main = self._coefficient(path.model, slope.column)
        if not slope.product:
            return main
        product = self._coefficient(path.model, slope.product)
        return Binary("+", main, Binary("*", product, ColumnName(slope.at)) if slope.at else product)

    def _along(self, route: Route, level: int | None, at: Condition | None) -> Expression:
        first, *later = route
        slopes = [self._path(first, level, at), *(self._path(path, None, at) for path in later)]
        return reduce(partial(Binary, "*"), slopes)

    def expression(self, effect: PathEffect) -> Expression:
        if effect.kind == "indirect_total":
            routes = (self._along(route, effect.level, None) for route in self.result.routes)
            return reduce(partial(Binary, "+"), routes)
        route = self.result.route_of(effect)
        if effect.kind == "indirect":
            return self._along(route, effect.level, effect.at)
        if effect.between:
            return Binary("-", *(self._along(route, effect.level, at) for at in effect.between))
        # The index of moderated mediation: the product's coefficient in place of its path's (Hayes 2015).
        factors = []
        for path, level in zip(route, [effect.level, *[None] * (len(route) - 1)], strict=True):
            column = path.columns[level]
            if path.product:
                column = path.model.design.columns_of(path.product)[list(path.columns).index(level)]
            factors.append(self._coefficient(path.model, column_name(self.part, path.model.design, column)))
        return reduce(partial(Binary, "*"), factors)

    def label(self, effect: PathEffect) -> str:
        direct = self.result.direct
        words = [_EFFECTS[effect.kind]]
        if effect.kind != "indirect_total":
            words.append("经" + "→".join(map(self.part.label, effect.through)))
        if direct.coding and effect.level is not None:
            words.append(f"“{direct.coding.names[effect.level]}”对参照组")
        if conditions := effect.between or tuple(filter(None, [effect.at])):
            model = next(iter(self.result.interactions)).model
            words.append(" 减去 ".join(_setting(self.part, model, at)[1] for at in conditions))
        return "，".join(words)


def mediate(part: Part, result: Mediation) -> None:
    moderator = next((_numeric(part, path.moderator) for path in result.interactions if path.moderator), "")
    fits: dict[Model, Fit] = {}
    for equation in result.appraisals:
        model, path = equation.model, equation.paths[0]
        slopes = tuple(
            _slope(part, model, path.columns[effect.level], path.product, effect.at)
            for effect in result.of_kind("direct")
            if effect.at and equation.role == "outcome"
        )
        title = _EQUATIONS[equation.role]
        fit = refit(
            part, model, title, by_formula=False, slopes=slopes, moderator=moderator if slopes else ""
        )
        if equation.role != "total":
            fits[model] = fit
    made = _Effects(part, result, fits)
    effects = tuple((made.label(effect), made.expression(effect)) for effect in result.of_kind(*_EFFECTS))
    coefficients = tuple((name, *key) for key, name in made.names.items())
    options = result.options
    part.add(
        Bootstrap(tuple(fits.values()), coefficients, effects, moderator, options.resamples, options.seed)
    )
