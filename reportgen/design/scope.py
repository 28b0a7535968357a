"""The variables of a report, each made on first use, and the rows that its filter keeps."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import UnionType

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data.columns.questions import IS_DATE, IS_IDENTIFIER, TOO_MANY_LEVELS
from reportgen.data.columns.source import ColumnError
from reportgen.data.dataset import Dataset
from reportgen.data.text import fold
from reportgen.data.variable import Declaration, Factor, Variable
from reportgen.design import preparation
from reportgen.design.computed import Computed, Shift, Treated, sources
from reportgen.design.evaluate import DomainError, Frame, decide, evaluate
from reportgen.design.nesting import Nesting
from reportgen.design.panel import Panel, PanelKeys, read_panel
from reportgen.design.preparation import Preparation, Recipe, Winsorize
from reportgen.design.recipes import make_variable
from reportgen.design.resolver import Resolver
from reportgen.design.weighting import Weighting, WeightKind
from reportgen.errors import name_rows, refuse
from reportgen.terms.parser import parse_condition, parse_term, with_names
from reportgen.terms.tree import (
    ColumnName,
    Condition,
    Derived,
    Expression,
    LevelTest,
    Node,
    column_names,
    unnamed,
)


@dataclass(frozen=True)
class Term:
    name: str = field(compare=False)  # a column's or derived term's name, else the text as written
    expression: Expression


@dataclass(frozen=True, eq=False)
class Filter:
    condition: Condition
    verdicts: Floats  # of `decide`, for every row of the file


class Scope:
    """Resolves names on first use, so that a column that nothing uses is never read."""

    def __init__(
        self,
        dataset: Dataset,
        declarations: Mapping[str, Declaration],
        derivations: Mapping[str, str | Recipe | Computed],
        filter_text: str = "",
        panel_keys: PanelKeys | None = None,
        tails: Mapping[str, float] | None = None,
    ) -> None:
        self.dataset = dataset
        self.row_numbers = dataset.row_numbers
        self.weighting: Weighting | None = None
        self.declarations = {fold(name): declaration for name, declaration in declarations.items()}
        self.derivations = {fold(name): derivation for name, derivation in derivations.items()}
        self.preparations: dict[str, Preparation] = {}
        # Where each variable has cost some analysis a row so far, and whether all analyses lose those rows.
        self.gaps: dict[str, tuple[Variable, Mask]] = {}
        self.has_common_sample = False
        self.panel_keys = panel_keys
        self.tails = dict(tails or {})  # of the variables that are winsorized under their own names
        # With a panel or absorbed effects, 对数 is natural, and two ratios to 总资产 are two variables.
        self.is_econometric = panel_keys is not None
        self.winsorized: dict[str, Preparation] = {}
        self._filter_text = filter_text
        self._resolver = Resolver(self)
        self._vocabulary = self._resolver.vocabulary
        self._prepared: dict[str, Variable] = {}
        self._clipped: dict[str, Variable] = {}
        self.nesting = Nesting()
        self._is_filtering = False

    def term(self, text: str) -> Term:
        expression = parse_term(fold(text), self._vocabulary)
        if not column_names(expression):
            hint = "若这是一个列名，请用反引号括起来，如 `2020`。"
            raise refuse(f"“{text}”是常数，不含任何变量。", hint, quote=text)
        if isinstance(expression, ColumnName | Derived) and not self.unnamed_recipe(expression):
            return Term(expression.name, expression)
        named = with_names(fold(text), self._vocabulary)
        return Term(text if named == fold(text) else named, expression)

    def weighted(self, kind: WeightKind, text: str) -> "Scope":
        term = self.term(text)
        weighting = Weighting(kind, term.name, term.expression)
        if kind == "frequency":
            counts = self.evaluate(text, term.expression)
            dataset = self.dataset.repeated(weighting.repeated_rows(counts, self.row_numbers))
            scope = Scope(
                dataset, self.declarations, self.derivations, self._filter_text, self.panel_keys, self.tails
            )
            scope.is_econometric = self.is_econometric
        else:
            scope = copy(self)
        scope.weighting = weighting
        return scope

    def find(self, text: str) -> str | None:
        return self._resolver.find(text)

    def hint(self, name: str) -> str:
        return self._resolver.hint(name)

    def variable(self, name: str) -> Variable:
        """The report's filter reads values as they were before winsorizing."""
        if name not in self.tails or self._is_filtering:
            return self._unclipped(name)
        if name not in self._clipped:
            kept, values = self.kept_rows(), self._unclipped(name).values
            if values is None or self._unclipped(name).factor:
                raise refuse(f"“{name}”是分类变量，不能缩尾。", "请把它从 winsorize 中删去。", quote=name)
            clipped, self.winsorized[name] = preparation.winsorize(
                Winsorize(name, self.tails[name]), ColumnName(name), values, kept
            )
            self._clipped[name] = replace(self._unclipped(name), values=clipped)
        return self._clipped[name]

    def _unclipped(self, name: str) -> Variable:
        recipe = self.derivations.get(name)
        if not isinstance(recipe, Recipe | Computed):
            return self.dataset.variable(name)
        if name not in self._prepared:
            self.kept_rows()  # the filter may need this variable too
            with self.nesting.resolving(name):
                self._prepared[name] = make_variable(self, name, recipe)
        self.nesting.use(name)
        return self._prepared[name]

    def grouping(self, name: str) -> Variable:
        """As `variable`, but names, IDs and dates are welcome: a filter may pick rows by them."""
        try:
            return self.variable(name)
        except ColumnError as error:
            if error.note not in (IS_DATE, IS_IDENTIFIER, TOO_MANY_LEVELS):
                raise
            return self.dataset.variable(name, identifier=True)

    def factor(self, expression: Expression) -> Factor | None:
        """The levels of a term that is a categorical variable and nothing more."""
        body = unnamed(expression)
        return self.variable(body.name).factor if isinstance(body, ColumnName) else None

    def codes(self, name: str) -> Floats:
        """The number behind each level of a coded factor."""
        factor = self.variable(name).factor
        assert factor is not None
        by_level = np.zeros(len(factor.levels) + 1)
        by_level[factor.index] = self._numbers(name)
        return by_level

    def frame(self, rows: Integers | None = None) -> Frame:
        # A slice is a view: complete data is not copied.
        index = slice(None) if rows is None or len(rows) == len(self.row_numbers) else rows

        def levels(name: str) -> Integers:
            factor = self.grouping(name).factor
            assert factor is not None
            return factor.index[index]

        return Frame(len(self.row_numbers[index]), lambda name: self._numbers(name)[index], levels)

    def evaluate(self, text: str, expression: Expression, rows: Integers | None = None) -> Floats:
        """On all the rows, or on some. A message calls the expression `text`."""
        with self.naming_rows(text, self.row_numbers if rows is None else self.row_numbers[rows]):
            return evaluate(expression, self.frame(rows), {})

    def filter(self, text: str) -> Filter:
        condition = parse_condition(fold(text), self._vocabulary)
        with self.naming_rows(text, self.row_numbers):
            return Filter(condition, decide(condition, self.frame()))

    def filter_of(self, test: LevelTest) -> Filter:
        return Filter(test, decide(test, self.frame()))

    @cached_property
    def report_filter(self) -> Filter | None:
        with self.before_filter() as condition:
            return Filter(condition, decide(condition, self.frame())) if condition else None

    @contextmanager
    def before_filter(self) -> Iterator[Condition | None]:
        """Gives the report's condition. Within, variables are made from all the rows."""
        outer = self._is_filtering, self.nesting, set(self._prepared)
        self._is_filtering, self.nesting = True, Nesting()
        try:
            with self.naming_rows(self._filter_text, self.row_numbers):
                yield (
                    parse_condition(fold(self._filter_text), self._vocabulary) if self._filter_text else None
                )
        finally:
            self._is_filtering, self.nesting, earlier = outer
            for name in set(self._prepared) - earlier if self.tails else ():
                if isinstance(self.derivations[name], Computed):
                    del self._prepared[name]

    @cached_property
    def panel(self) -> Panel | None:
        return read_panel(self, self.panel_keys) if self.panel_keys else None

    def computed(self, recipe: Computed) -> ColumnName:
        self.derivations.setdefault(str(recipe), recipe)
        return self._resolver.column(str(recipe))

    def unnamed_recipe(self, expression: Expression) -> Computed | None:
        """Of a lag or the like that the spec writes in place, without a name."""
        recipe = self.derivations.get(expression.name) if isinstance(expression, ColumnName) else None
        return recipe if isinstance(recipe, Computed) and not recipe.is_named else None

    def rests_on(self, node: Node, kind: type | UnionType) -> bool:
        recipes = [self.derivations.get(name) for name in column_names(node)]
        return any(
            isinstance(recipe, kind) or any(self.rests_on(source, kind) for source in sources(recipe))
            for recipe in recipes
        )

    def needs_panel(self, node: Node) -> bool:
        return self.rests_on(node, Shift | Treated)

    @contextmanager
    def naming_rows(self, text: str, row_numbers: Integers) -> Iterator[None]:
        """Turns a domain error into a message. Such rows are never dropped silently."""
        try:
            yield
        except DomainError as error:
            rows = f"{self.dataset.table.file_name or '数据'}的{name_rows(row_numbers[error.rows].tolist())}"
            hint = "请核对这些行；也可以改用别的变换，或用最外层的 filter 明确排除它们。"
            raise refuse(f"“{text}”在{rows}无法计算：{error.cause}。", hint, quote=text) from None

    def _numbers(self, name: str) -> Floats:
        values = self.variable(name).values
        if values is None:
            hint = "若各水平有高低之分，可在 variables 中写明 levels 的顺序和 type: numeric，按1、2、3…计分。"
            raise refuse(f"“{name}”是文字型的分类变量，不能当作数值使用。", hint, quote=name)
        return values

    def kept_rows(self) -> Mask:
        """The rows that the report's filter keeps, or all of them for a variable that this filter reads."""
        if self._is_filtering or self.report_filter is None:
            return np.ones(len(self.row_numbers), dtype=bool)
        return self.report_filter.verdicts == 1

    def value_labels(self, expression: Expression) -> dict[float, str]:
        """What the numbers of a scored variable stand for."""
        body = unnamed(expression)
        return dict(self.variable(body.name).scores) if isinstance(body, ColumnName) else {}

    def declaration(self, expression: Expression) -> Declaration:
        """What the spec says of a term that is one variable."""
        if not isinstance(expression, ColumnName | Derived):
            return Declaration()
        return self.declarations.get(expression.name) or self.dataset.declaration(expression.name)

    def unit(self, expression: Expression) -> str:
        if isinstance(expression, Derived):
            return self.declarations.get(expression.name, Declaration()).unit or ""
        return self.variable(expression.name).unit if isinstance(expression, ColumnName) else ""
