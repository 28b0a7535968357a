"""Terms as mathematics, with the user's labels and units."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from reportgen.data.variable import Declaration
from reportgen.design.computed import Computed, DatePart, EventPeriod, Formula, Indicator, Shift, Treated
from reportgen.design.scope import Scope
from reportgen.design.structure import uncentred, without_centring
from reportgen.document.text import Run, Text, literal, plain
from reportgen.terms.tree import (
    CENTRINGS,
    Binary,
    Call,
    ColumnName,
    Comparison,
    Condition,
    Constant,
    Day,
    Derived,
    Expression,
    LevelTest,
    Node,
    is_own_variable,
    multiplicands,
    square_of,
    unnamed,
)
from reportgen.wording.catalogue import Name, Say, Value, join
from reportgen.wording.numbers import exact, with_unit

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_NUMERALS = "零一两三四五六七八九十"
_RELATIONS = {"==": "=", "!=": "≠", "<=": "≤", ">=": "≥"}
_YEARS = {"<": "before", "<=": "until", ">": "after", ">=": "since", "==": "is", "!=": "is_not"}
_BINARY = {"+": ("+", _SUM), "-": ("−", _SUM), "*": ("×", _PRODUCT), "/": ("/", _PRODUCT)}


@dataclass(frozen=True)
class Names:
    scope: Scope
    say: Say
    # Subterms to print otherwise: a centred variable with its mean in an equation, say.
    substitutes: Mapping[Expression, Expression] = field(default_factory=dict)

    def __call__(self, expression: Expression) -> Name:
        return Name(self._print(expression, False)[0], self._print(expression, True)[0])

    def factor(self, expression: Expression) -> Text:
        """As it is written after a multiplication sign."""
        return self._operand(expression, False, _PRODUCT)

    def at_level(self, expression: Expression, level: Value) -> Text:
        """In a product, the level follows the factor that has it, wherever that stands."""
        parts = multiplicands(expression)
        factors = [part for part in parts if self.scope.factor(part)]
        if len(factors) != 1 or self.is_variable(expression):
            return self.say("term.level", name=self(expression), level=level)
        names = [
            self.say("term.level", name=self(part), level=level) if part in factors else self.factor(part)
            for part in parts
        ]
        return join(names, "×")

    def is_variable(self, node: Node) -> bool:
        """An unlabelled power or product is printed as mathematics, and explains itself."""
        if isinstance(node, Derived):
            declared = self.scope.declarations.get(node.name, Declaration())
            return bool(declared.label or declared.definition) or is_own_variable(node)
        return isinstance(node, ColumnName)

    def each(self, expressions: Sequence[Expression]) -> list[Value]:
        """For an enumeration. After another name, 及其平方项 could be read as the square of both."""
        bodies = list(map(unnamed, expressions))
        powers = [body.left for body in bodies if isinstance(body, Binary) and body.operator == "^"]
        squared = [own for own in expressions if square_of(own) in bodies and powers.count(own) == 1]
        squares = [square_of(own) for own in squared]
        if lags := self.lags(expressions):
            periods: list[Value] = [self.say("term.lag.periods", count=numeral(own.periods)) for own in lags]
            return [
                self.say("term.lags", periods=periods, name=self._operand(lags[0].source, False, _PRODUCT))
            ]
        names: list[Value] = []
        follows_bare = False
        for own in (own for own in expressions if unnamed(own) not in squares):
            if own not in squared:
                names.append(self(own))
                follows_bare = True
            elif follows_bare:
                names += [self(own), self.say("term.its_square", name=self(own))]
            else:
                names.append(self.say("term.with_square", name=self(own)))
        return names

    def lags(self, expressions: Sequence[Expression]) -> list[Shift]:
        """Empty unless they are several lags of one variable, with no names of their own."""
        recipes = map(self.scope.unnamed_recipe, expressions)
        lags = [own for own in recipes if isinstance(own, Shift) and own.function == "lag"]
        return lags if 1 < len(lags) == len(expressions) and len({own.source for own in lags}) == 1 else []

    def is_year(self, expression: Expression) -> bool:
        return self.scope.is_econometric and plain(self(expression).text) in ("年份", "年度")

    def unit(self, expression: Expression) -> str:
        """Empty for a factor whose levels hold it already, as 18～20岁 does."""
        unit = self.scope.unit(expression) or self.scope.unit(uncentred(expression))
        factor = self.scope.factor(expression) if unit else None
        is_in_levels = factor and any(re.search(rf"\d\s?{re.escape(unit)}", own) for own in factor.levels)
        return "" if is_in_levels else unit

    def with_unit(self, expression: Expression, manner: str) -> Text:
        """For a table's stub or header, or an axis."""
        name, unit = self(expression).text, self.unit(expression)
        if not unit or manner not in ("slash", "parentheses"):
            return name
        if manner == "parentheses":
            whole = (Run(unit, unbroken=len(unit) < 12),)  # or a stub would wrap at its slash
            return self.say("unit.parentheses", name=name, unit=whole)
        return self.say("unit.slash", name=name, unit=f"({unit})" if re.search(r"[/·\s×]", unit) else unit)

    @property
    def notes_centring(self) -> bool:
        """Economists write A×B, and say beneath the table that both were centred."""
        return self.scope.is_econometric and not self.substitutes

    def _operand(self, expression: Expression, english: bool, lowest: int) -> Text:
        text, precedence = self._print(expression, english)
        return text if precedence >= lowest else (Run("("), *text, Run(")"))

    def _print(self, expression: Expression, english: bool) -> tuple[Text, int]:
        expression = self.substitutes.get(expression, expression)
        match expression:
            case ColumnName(name):
                if printed := self._computed(self.scope.unnamed_recipe(expression), english):
                    return printed
                variable = self.scope.variable(name)
                if not english and variable.label.lower() == "year" and self.scope.is_econometric:
                    return self.say("absorbed.name.year"), _ATOM
                return _label((english and variable.label_en) or variable.label)
            case Derived(name, body):
                declared = self.scope.declarations.get(name, Declaration())
                label = (english and declared.label_en) or declared.label
                return (
                    _label(label or name)
                    if label or is_own_variable(expression)
                    else self._print(body, english)
                )
            case Day(value):
                day = date.fromordinal(int(value))
                return self.say("term.day", year=day.year, month=day.month, day=day.day), _ATOM
            case Constant(value, typed):
                return literal(typed) or exact(value).text, _ATOM if value >= 0 else _SUM
            case Call():
                return self._call(expression, english)
            case Binary("^", base, exponent):
                power = self._print(exponent, english)[0]
                if any(run.script for run in power):  # scripts do not nest
                    return (*self._operand(base, english, _ATOM), Run("^("), *power, Run(")")), _POWER
                return _raised(self._operand(base, english, _ATOM), power), _POWER
            case Binary() if self.notes_centring and (bare := without_centring(expression)):
                return self._print(bare, english)
            case Binary(operator, left, right):
                sign, precedence = _BINARY[operator]
                following = self._operand(right, english, precedence + (operator in "-/"))
                return (*self._operand(left, english, precedence), Run(sign), *following), precedence

    def condition(self, condition: Condition, within: str = "or") -> Text:
        if isinstance(condition, Comparison):
            limit = self(condition.right).text
            if self.is_year(condition.left) and re.fullmatch(r"\d{4}", plain(limit)):
                return self.say(f"year.{_YEARS[condition.operator]}", year=limit)
            if level := self._labelled(condition):
                operator = "==" if self._picks_an_end(condition) else condition.operator
                return self.say(f"filter.level.{_YEARS[operator]}", name=self(condition.left), level=level)
            if isinstance(condition.right, Constant) and not condition.right.text:
                value, unit = condition.right.value, self.unit(condition.left)
                if value >= 100_000 and value % 10_000 == 0 and not re.match("[百千万亿]", unit):
                    value, unit = value / 10_000, "万" + unit
                limit = with_unit(exact(value), unit)
            relation = _RELATIONS.get(condition.operator, condition.operator)
            return join([self(condition.left), relation, limit])
        if isinstance(condition, LevelTest):
            variable = self.scope.grouping(condition.column.name)
            assert variable.factor is not None
            return self.say(
                "filter.is" if condition.equal else "filter.is_not",
                name=self.recipe(recipe)
                if (recipe := self.scope.unnamed_recipe(condition.column))
                else variable.label,
                level=variable.factor.levels[condition.level],
            )
        left, right = (self.condition(side, condition.operator) for side in (condition.left, condition.right))
        text = self.say(f"filter.{condition.operator}", left=left, right=right)
        return (Run("（"), *text, Run("）")) if within == "and" and condition.operator == "or" else text

    def _picks_an_end(self, comparison: Comparison) -> bool:
        """差及以上, of the last level, is only 差."""
        end = {">=": max, "<=": min}.get(comparison.operator)
        codes = [code for code, _ in self.scope.declaration(comparison.left).levels or ()]
        if end is None or not isinstance(comparison.right, Constant) or not all(map(str.isdecimal, codes)):
            return False
        return end(map(int, codes)) == comparison.right.value

    def _labelled(self, comparison: Comparison) -> str:
        """What the number stands for that a coded variable is compared with."""
        column, limit = comparison.left, comparison.right
        if not (isinstance(column, ColumnName) and isinstance(limit, Constant)):
            return ""
        levels = self.scope.declaration(column).levels or ()
        return next((label for code, label in levels if code == f"{limit.value:g}" != label), "")

    def recipe(self, recipe: Computed) -> Text:
        printed = self._computed(recipe, False)
        return printed[0] if printed else ()

    def _computed(self, recipe: Computed | None, english: bool) -> tuple[Text, int] | None:
        language = "_en" * english
        match recipe:
            case Shift(function, source, periods):
                name = self._operand(source, english, _PRODUCT)
                count = periods if english else numeral(periods)
                key = f"term.{function}{'_over' * (function == 'diff' and periods > 1)}{language}"
                return self.say(key, name=name, count=count), _PRODUCT
            case DatePart(function, column) if function != "date":
                return self.say(
                    f"term.{function}{language}", name=self.scope.dataset.dates(column).label
                ), _ATOM
            case Indicator(condition):
                return self.say("term.indicator", condition=self.condition(condition)), _ATOM
            case EventPeriod(period=None, twin=twin) if twin:
                return self._print(ColumnName(twin), english)
            case Treated() | EventPeriod(period=None):
                return self.say("term.event.treated"), _ATOM
            case EventPeriod(period=int(period), is_pooled=is_pooled):
                side = "start" if period == 0 else "before" if period < 0 else "after"
                return self.say(f"term.event.{side}{'.pooled' * is_pooled}", count=abs(period)), _ATOM
            case Formula(source):
                return self._print(source, english)
        return None

    def _call(self, call: Call, english: bool) -> tuple[Text, int]:
        if call.function == "-":
            return (Run("−"), *self._operand(call.argument, english, _PRODUCT)), _SUM
        if call.function in (*CENTRINGS, "spline"):
            key = f"term.{call.function}{'_en' if english else ''}"
            return self.say(key, name=self._operand(call.argument, english, _POWER)), _ATOM
        inner = self._print(call.argument, english)[0]
        if call.function == "abs":
            return (Run("|"), *inner, Run("|")), _ATOM
        function = {"log10": "lg", "sqrt": "√"}.get(call.function, call.function)
        return (Run(f"{function}("), *inner, Run(")")), _POWER


def numeral(count: int) -> str | int:
    return _NUMERALS[count] if count < len(_NUMERALS) else count


def _raised(base: Text, power: Text) -> Text:
    """The exponent stays on the line of the base's last character."""
    *start, last = base
    end = (replace(last, text=last.text[:-1]), replace(last, text=last.text[-1:], unbroken=True))
    return (
        *start,
        *(run for run in end if run.text),
        *(replace(run, script="sup", unbroken=True) for run in power),
    )


def _label(label: str) -> tuple[Text, int]:
    text = literal(label)
    if re.search(r"[-+<>=]", label):
        return text, _SUM
    return text, _PRODUCT if re.search(r"[/×*^²³]", label) else _ATOM
