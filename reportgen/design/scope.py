"""Every name that a spec may use: the file's columns and what is derived from them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data.dataset import Dataset
from reportgen.data.questions import IS_DATE, IS_IDENTIFIER, TOO_MANY_LEVELS
from reportgen.data.source import ColumnError
from reportgen.data.text import fold
from reportgen.data.variable import Declaration, Factor, Variable
from reportgen.design import preparation
from reportgen.design.evaluate import DomainError, Frame, decide, evaluate
from reportgen.design.preparation import Cut, Preparation, Recipe, Scale, Winsorize
from reportgen.errors import name_rows, refuse, suggest
from reportgen.terms.parser import Vocabulary, parse_condition, parse_term
from reportgen.terms.tree import Column, Condition, Derived, Expression, LevelTest, column_names, unnamed

MAX_DERIVATION_DEPTH = 20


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
        derivations: Mapping[str, str | Recipe],
        filter_text: str = "",
    ) -> None:
        self.dataset = dataset
        self.row_numbers = dataset.table.row_numbers
        self.declarations = {fold(name): each for name, each in declarations.items()}
        self.derivations = {fold(name): each for name, each in derivations.items()}
        self.preparations: dict[str, Preparation] = {}
        self._filter_text = filter_text
        self._vocabulary = Vocabulary(
            (*dataset.names, *self.derivations), self._lookup, self._levels, self.hint
        )
        self._derived: dict[str, Derived] = {}
        self._prepared: dict[str, Variable] = {}
        self._resolving: list[str] = []
        self._is_filtering = False

    def term(self, text: str) -> Term:
        expression = parse_term(fold(text), self._vocabulary)
        if not column_names(expression):
            hint = "若这是一个列名，请用反引号括起来，如 `2020`。"
            raise refuse(f"“{text}”是常数，不含任何变量。", hint, quote=text)
        return Term(expression.name if isinstance(expression, Column | Derived) else text, expression)

    def variable(self, name: str) -> Variable:
        recipe = self.derivations.get(name)
        if not isinstance(recipe, Recipe):
            return self.dataset.variable(name)
        if name not in self._prepared:
            with self._resolve(name):
                self._prepared[name] = self._prepare(name, recipe)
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
        return self.variable(body.name).factor if isinstance(body, Column) else None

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

    def filter(self, text: str) -> Filter:
        condition = parse_condition(fold(text), self._vocabulary)
        with self.naming_rows(text, self.row_numbers):
            return Filter(condition, decide(condition, self.frame()))

    def filter_of(self, test: LevelTest) -> Filter:
        return Filter(test, decide(test, self.frame()))

    @cached_property
    def report_filter(self) -> Filter | None:
        self._is_filtering = True
        try:
            return self.filter(self._filter_text) if self._filter_text else None
        finally:
            self._is_filtering = False

    @contextmanager
    def naming_rows(self, text: str, row_numbers: Integers) -> Iterator[None]:
        """Turns a domain error into a message. Such rows are never dropped silently."""
        try:
            yield
        except DomainError as error:
            rows = f"{self.dataset.table.file_name or '数据'}的{name_rows(row_numbers[error.rows].tolist())}"
            hint = "请核对这些行；也可以改用别的变换，或用 filter 明确排除它们。"
            raise refuse(f"“{text}”在{rows}无法计算：{error.cause}。", hint, quote=text) from None

    def hint(self, name: str) -> str:
        near = suggest(name, self._vocabulary.names)
        return near if any(f"“{each}”" in near for each in self.derivations) else self.dataset.hint(name)

    def _numbers(self, name: str) -> Floats:
        values = self.variable(name).values
        if values is None:
            hint = "若各水平有高低之分，可在 variables 中写明 levels 的顺序和 type: numeric，按1、2、3…计分。"
            raise refuse(f"“{name}”是文字型的分类变量，不能当作数值使用。", hint, quote=name)
        return values

    def _levels(self, name: str) -> dict[str, int]:
        factor = self.grouping(name).factor
        spellings = (factor.codes, factor.levels) if factor else ()
        return {fold(word): index for words in spellings for index, word in enumerate(words)}

    def _lookup(self, name: str) -> Expression:
        text = self.derivations.get(name)
        if not isinstance(text, str):
            return Column(name)
        if name not in self._derived:
            with self._resolve(name):
                self._derived[name] = Derived(name, parse_term(fold(text), self._vocabulary))
        return self._derived[name]

    @contextmanager
    def _resolve(self, name: str) -> Iterator[None]:
        if name in self._resolving:
            chain = " → ".join([*self._resolving[self._resolving.index(name) :], name])
            hint = "派生变量不能直接或间接地用到它自己，请改写其中一个定义。"
            raise refuse(f"派生变量循环引用：{chain}。", hint, quote=name)
        if len(self._resolving) >= MAX_DERIVATION_DEPTH:
            raise refuse(
                f"派生变量层层引用，超过了{MAX_DERIVATION_DEPTH}层。", "请合并一些定义。", quote=name
            )
        self._resolving.append(name)
        try:
            yield
        finally:
            self._resolving.pop()

    def _kept_rows(self) -> Mask:
        """The rows that the report's filter keeps, or all of them for a variable that this filter reads."""
        if self._is_filtering or self.report_filter is None:
            return np.ones(len(self.row_numbers), dtype=bool)
        return self.report_filter.verdicts == 1

    def _source(self, text: str, kept: Mask) -> tuple[Expression, Floats]:
        rows = np.flatnonzero(kept)
        expression = self.term(text).expression
        values = np.full(len(self.row_numbers), np.nan)
        with self.naming_rows(text, self.row_numbers[rows]):
            values[rows] = evaluate(expression, self.frame(rows), {})
        return expression, values

    def _prepare(self, name: str, recipe: Recipe) -> Variable:
        declared = self.declarations.get(name, Declaration())
        variable = Variable(
            name, declared.label or name, None, label_en=declared.label_en or "", unit=declared.unit or ""
        )
        if isinstance(recipe, Scale):
            return replace(variable, values=self._score(name, recipe))
        if isinstance(recipe, Cut):
            return self._group(variable, recipe, declared.reference)
        return self._winsorize(variable, recipe)

    def _group(self, variable: Variable, cut: Cut, reference: str | None) -> Variable:
        source, values = self._source(cut.source, self._kept_rows())
        factor = preparation.group_values(values, cut)
        if reference is not None:
            if reference not in factor.levels:
                message = f"变量“{variable.name}”没有“{reference}”这个水平。"
                raise refuse(message, suggest(reference, factor.levels), quote=reference)
            factor = replace(factor, reference=factor.levels.index(reference))
        self.preparations[variable.name] = Preparation(cut, (source,))
        unit = variable.unit or ("" if cut.labels else self.unit(source))
        return replace(variable, factor=factor, unit=unit)

    def _winsorize(self, variable: Variable, recipe: Winsorize) -> Variable:
        kept = self._kept_rows()
        source, values = self._source(recipe.source, kept)
        limits = preparation.winsorizing_limits(values, kept, recipe.tail)
        clipped = np.clip(values, *limits) if limits else values
        changed = int((np.abs(clipped - values) > 0).sum())
        self.preparations[variable.name] = Preparation(recipe, (source,), rows=changed, limits=limits)
        return replace(variable, values=clipped, unit=variable.unit or self.unit(source))

    def _score(self, name: str, scale: Scale) -> Floats:
        kept = self._kept_rows()
        sources, columns = zip(*(self._source(item, kept) for item in scale.items), strict=True)
        items = np.column_stack(columns)
        reverse = [scale.items.index(item) for item in scale.reverse]
        if scale.range:
            low, high = scale.range
            for item, values in zip(scale.items, columns, strict=True):
                if (outside := (values < low) | (values > high)).any():
                    rows = name_rows(self.row_numbers[outside].tolist())
                    hint = "请核对数据；若它是缺失值代码，请在 variables 中用 missing 写明。"
                    raise refuse(f"题项“{item}”在{rows}的值超出了{low:g}～{high:g}。", hint, quote=item)
            items[:, reverse] = low + high - items[:, reverse]
        complete = items[~np.isnan(items).any(axis=1)]
        reversed_items = tuple(sources[position] for position in reverse)
        alpha = preparation.cronbach_alpha(complete)
        self.preparations[name] = Preparation(scale, sources, reversed_items, alpha, len(complete))
        return preparation.score_scale(items, scale)

    def unit(self, expression: Expression) -> str:
        if isinstance(expression, Derived):
            return self.declarations.get(expression.name, Declaration()).unit or ""
        return self.variable(expression.name).unit if isinstance(expression, Column) else ""
