"""Terms by their variables' symbols, which a table of definitions and an equation share."""

from collections.abc import Callable
from dataclasses import dataclass

from reportgen.design.computed import Shift
from reportgen.document.text import Run, Text, plain
from reportgen.terms.tree import CENTRINGS, Binary, Call, ColumnName, Derived, Expression, column_names
from reportgen.wording.catalogue import join
from reportgen.wording.names import Names


def subscript(letters: str, shift: int = 0) -> Text:
    """it, or i,t−1."""
    if not shift:
        return (Run(letters, italic=True, script="sub"),) if letters else ()
    unit = (*subscript("i"), Run(",", script="sub")) if "i" in letters else ()
    return (*unit, *subscript("t"), Run(f"{shift:+d}".replace("-", "−"), script="sub"))


@dataclass(frozen=True)
class Symbols:
    names: Names
    are_labels: bool = False  # in a style that has no table of symbols
    letters: Callable[[Expression], str] = lambda variable: ""  # of each variable's subscript

    def __call__(self, expression: Expression, shift: int = 0) -> Text:
        recipe = self.names.scope.unnamed_recipe(expression)
        if isinstance(recipe, Shift) and recipe.function != "diff":
            return self(recipe.source, shift + recipe.periods * (1 if recipe.function == "lead" else -1))
        if isinstance(recipe, Shift):
            span = (Run(str(recipe.periods), script="sub"),) * (recipe.periods > 1)
            return (Run("Δ"), *span, *self.factor(recipe.source, shift))
        match expression:
            case Derived(_, body) if not self.names.is_variable(expression):
                return self(body, shift)
            case ColumnName(name) | Derived(name):
                is_labelled = self.are_labels or bool(recipe)
                own = self.names.factor(expression) if is_labelled else (Run(name, italic=name.isascii()),)
                return own + subscript(self.letters(expression), shift)
            case Binary("*", left, right):
                return join([self.factor(left, shift), self.factor(right, shift)], "×")
            case Binary("^", ColumnName() | Derived() as base, power) if not column_names(power):
                return (*self.factor(base, shift), Run(plain(self.names(power).text), script="sup"))
            case Binary("+" | "-" | "/" as operator, left, right):
                return join([self.factor(left, shift), self.factor(right, shift)], operator.replace("-", "−"))
            case Binary(operator, left, right):
                return join(["(", self(left, shift), ")", operator, self.factor(right, shift)])
            case Call("-", argument):
                return join(["−", self.factor(argument, shift)])
            case Call(function, argument) if function in (*CENTRINGS, "spline"):
                return self.names.say(f"term.{function}", name=self.factor(argument, shift))
            case Call(function, argument):
                return join(
                    [{"log10": "lg", "sqrt": "√"}.get(function, function), "(", self(argument, shift), ")"]
                )
        return self.names(expression).text

    def factor(self, expression: Expression, shift: int = 0) -> Text:
        """As an operand."""
        is_compound = isinstance(expression, Binary) and expression.operator in "+-/"
        return join(["(", self(expression, shift), ")"]) if is_compound else self(expression, shift)
