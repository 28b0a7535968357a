"""Every name that a spec may use: the file's columns and what is derived from them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data.columns.identity import identifies
from reportgen.data.columns.questions import IS_DATE, IS_IDENTIFIER, TOO_MANY_LEVELS
from reportgen.data.columns.source import ColumnError
from reportgen.data.dataset import Dataset, ambiguous_label
from reportgen.data.text import fold
from reportgen.data.variable import Declaration, Factor, Variable
from reportgen.design import preparation
from reportgen.design.days import days_between, days_label, read_days
from reportgen.design.evaluate import DomainError, Frame, decide, evaluate, evaluate_with_error, snap
from reportgen.design.items import prepare_scale
from reportgen.design.preparation import Cut, Days, Preparation, Recipe, Scale, Winsorize
from reportgen.design.weighting import Weighting, WeightKind
from reportgen.errors import name_rows, refuse, suggest
from reportgen.terms.parser import Vocabulary, parse_condition, parse_term, with_names
from reportgen.terms.tree import ColumnName, Condition, Derived, Expression, LevelTest, column_names, unnamed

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
        self.row_numbers = dataset.row_numbers
        self.weighting: Weighting | None = None
        self.declarations = {fold(name): declaration for name, declaration in declarations.items()}
        self.derivations = {fold(name): derivation for name, derivation in derivations.items()}
        self.preparations: dict[str, Preparation] = {}
        # Where each variable has cost some analysis a row so far, and whether all analyses lose those rows.
        self.gaps: dict[str, tuple[Variable, Mask]] = {}
        self.has_common_sample = False
        self._filter_text = filter_text
        self._vocabulary = Vocabulary(
            (*dataset.names, *self.derivations),
            self._lookup,
            self._levels,
            self.hint,
            self._sole_labels,
            self._is_private,
            self._days,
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
        if isinstance(expression, ColumnName | Derived):
            return Term(expression.name, expression)
        named = with_names(fold(text), self._vocabulary)
        return Term(text if named == fold(text) else named, expression)

    def weighted(self, kind: WeightKind, text: str) -> "Scope":
        term = self.term(text)
        weighting = Weighting(kind, term.name, term.expression)
        if kind == "frequency":
            with self.naming_rows(text, self.row_numbers):
                counts = evaluate(term.expression, self.frame(), {})
            dataset = self.dataset.repeated(weighting.repeated_rows(counts, self.row_numbers))
            scope = Scope(dataset, self.declarations, self.derivations, self._filter_text)
        else:
            scope = copy(self)
        scope.weighting = weighting
        return scope

    def find(self, text: str) -> str | None:
        """The column or derived variable that has this name or label."""
        name = fold(text)
        if name in self.derivations:
            return name
        return self._sole_labels().get(name) if name in self._labels else self.dataset.find(name)

    @cached_property
    def _labels(self) -> dict[str, list[str]]:
        """The variables that each label may mean. A label that is also a name means that."""
        labels = dict(self.dataset.labels)
        for name in self.derivations:
            if label := fold(self.declarations.get(name, Declaration()).label or ""):
                labels[label] = [*labels.get(label, ()), name]
        taken = {name.casefold() for name in self._vocabulary.names}
        return {label: names for label, names in labels.items() if label.casefold() not in taken}

    def _sole_labels(self) -> dict[str, str]:
        return {label: names[0] for label, names in self._labels.items() if len(names) == 1}

    def _is_private(self, name: str) -> bool:
        return name not in self.derivations and identifies(self.dataset.source(name))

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
        if len(labelled := self._labels.get(fold(name), [])) > 1:
            return ambiguous_label(labelled)
        near = suggest(name, self._vocabulary.names)
        return (
            near if any(f"“{derived}”" in near for derived in self.derivations) else self.dataset.hint(name)
        )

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
            return ColumnName(name)
        if name not in self._derived:
            with self._resolve(name):
                body = parse_term(fold(text), self._vocabulary)
            days = self.derivations.get(body.name) if isinstance(body, ColumnName) else None
            if isinstance(days, Days) and not days.is_named:
                self.derivations[name] = replace(days, is_named=True)
                return ColumnName(name)
            self._derived[name] = Derived(name, body)
        return self._derived[name]

    def _days(self, start: str, end: str) -> Expression:
        """The days between two dates are a variable of their own, since a date is none."""
        name = f"days({start}, {end})"
        self.derivations[name] = read_days(self.dataset, start, end)
        return ColumnName(name)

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

    def _source(self, text: str, kept: Mask, bounds: Sequence[float] = ()) -> tuple[Expression, Floats]:
        """A value that only rounding keeps from one of the `bounds` is set to it."""
        rows = np.flatnonzero(kept)
        expression = self.term(text).expression
        values = np.full(len(self.row_numbers), np.nan)
        with self.naming_rows(text, self.row_numbers[rows]):
            found, error = evaluate_with_error(expression, self.frame(rows))
        for bound in bounds:
            found = snap(found, bound, error)
        values[rows] = found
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
        if isinstance(recipe, Days):
            return self._count_days(variable, recipe)
        return self._winsorize(variable, recipe)

    def _count_days(self, variable: Variable, days: Days) -> Variable:
        values = days_between(self.dataset, days)
        if not days.is_named:
            return replace(variable, values=values, label=days_label(self.dataset, days))
        self.preparations[variable.name] = Preparation(days, ())
        unit = variable.unit or ("" if "天" in variable.label else "d")
        return replace(variable, values=values, unit=unit)

    def _group(self, variable: Variable, cut: Cut, reference: str | None) -> Variable:
        if cut.quantiles:
            cut = preparation.at_quantiles(self._source(cut.source, self._kept_rows())[1], cut)
        source, values = self._source(cut.source, self._kept_rows(), cut.breaks)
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
        made = self.preparations[name] = prepare_scale(
            name,
            scale,
            self.dataset,
            kept,
            lambda text: self.term(text).expression,
            lambda text, bounds: self._source(text, kept, bounds)[1],
        )
        assert made.items is not None
        return preparation.score_scale(made.items, scale)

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
