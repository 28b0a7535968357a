"""Every name that a spec may use: the file's columns and what is derived from them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import UnionType

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data.columns.identity import identifies
from reportgen.data.columns.questions import IS_DATE, IS_IDENTIFIER, TOO_MANY_LEVELS
from reportgen.data.columns.source import ColumnError
from reportgen.data.dataset import Dataset, ambiguous_label
from reportgen.data.text import fold
from reportgen.data.variable import Declaration, Factor, Variable
from reportgen.design import preparation
from reportgen.design.computed import (
    Computed,
    Formula,
    Shift,
    Treated,
    compute,
    logarithm_of,
    sources,
    values_of,
)
from reportgen.design.days import days_between, days_label, read_days
from reportgen.design.evaluate import DomainError, Frame, decide, evaluate, evaluate_with_error, snap
from reportgen.design.items import prepare_scale
from reportgen.design.maker import ScopeMaker
from reportgen.design.nesting import Nesting
from reportgen.design.panel import Panel, PanelKeys, read_panel
from reportgen.design.preparation import Cut, Days, Preparation, Recipe, Scale, Winsorize
from reportgen.design.weighting import Weighting, WeightKind
from reportgen.errors import name_rows, refuse, suggest
from reportgen.terms.parser import parse_condition, parse_term, with_names
from reportgen.terms.tree import (
    ColumnName,
    Condition,
    Derived,
    Expression,
    LevelTest,
    Node,
    column_names,
    is_own_variable,
    unnamed,
)
from reportgen.terms.vocabulary import Vocabulary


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
        # In a panel, 负债/总资产 and 利润/总资产 are two variables, not two functions of 总资产.
        self.keeps_ratios_whole = panel_keys is not None
        self.winsorized: dict[str, Preparation] = {}
        self._filter_text = filter_text
        self._vocabulary = Vocabulary(
            (*dataset.names, *self.derivations),
            self._lookup,
            self._levels,
            self.hint,
            self._sole_labels,
            self._is_private,
            self._days,
            ScopeMaker(self),
        )
        self._derived: dict[str, Derived] = {}
        self._prepared: dict[str, Variable] = {}
        self._clipped: dict[str, Variable] = {}
        self._nesting = Nesting()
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
            with self.naming_rows(text, self.row_numbers):
                counts = evaluate(term.expression, self.frame(), {})
            dataset = self.dataset.repeated(weighting.repeated_rows(counts, self.row_numbers))
            scope = Scope(
                dataset, self.declarations, self.derivations, self._filter_text, self.panel_keys, self.tails
            )
            scope.keeps_ratios_whole = self.keeps_ratios_whole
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
            with self._nesting.resolving(name):
                self._prepared[name] = self._prepare(name, recipe)
        self._nesting.use(name)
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
        with self.before_filter() as condition:
            return Filter(condition, decide(condition, self.frame())) if condition else None

    @contextmanager
    def before_filter(self) -> Iterator[Condition | None]:
        """Gives the report's condition. Within, variables are made from all the rows."""
        outer = self._is_filtering, self._nesting, set(self._prepared)
        self._is_filtering, self._nesting = True, Nesting()
        try:
            with self.naming_rows(self._filter_text, self.row_numbers):
                yield (
                    parse_condition(fold(self._filter_text), self._vocabulary) if self._filter_text else None
                )
        finally:
            self._is_filtering, self._nesting, earlier = outer
            for name in set(self._prepared) - earlier if self.tails else ():
                if isinstance(self.derivations[name], Computed):
                    del self._prepared[name]

    @cached_property
    def panel(self) -> Panel | None:
        return read_panel(self, self.panel_keys) if self.panel_keys else None

    def computed(self, recipe: Computed) -> ColumnName:
        self.derivations.setdefault(str(recipe), recipe)
        return self._column(str(recipe))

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
        recipe = self.derivations.get(name)
        if isinstance(recipe, Computed):  # known without its values, which may need the filter being read
            is_moved = isinstance(recipe, Shift) and recipe.function != "diff"
            source = sources(recipe)[0] if is_moved else None
            return self._levels(source.name) if isinstance(source, ColumnName) else {}
        factor = self.grouping(name).factor
        spellings = (factor.codes, factor.levels) if factor else ()
        return {fold(word): index for words in spellings for index, word in enumerate(words)}

    def _lookup(self, name: str) -> Expression:
        text = self.derivations.get(name)
        if not isinstance(text, str):
            return self._column(name)
        if name not in self._derived:
            with self._nesting.resolving(name):
                body = parse_term(fold(text), self._vocabulary)
            recipe = self.derivations.get(body.name) if isinstance(body, ColumnName) else None
            if not isinstance(recipe, Days | Computed) or recipe.is_named:
                recipe = Formula(body) if self._is_opaque(Derived(name, body)) else None
            if recipe:
                self.derivations[name] = replace(recipe, is_named=True)
                return self._column(name)
            self._derived[name] = Derived(name, body)
        self._nesting.use(name)
        return self._derived[name]

    def _is_opaque(self, derived: Derived) -> bool:
        if derived.name in self.tails or self.declaration(derived).log_of:
            return True
        return self.keeps_ratios_whole and len(column_names(derived)) > 1 and is_own_variable(derived)

    def _column(self, name: str) -> ColumnName:
        return ColumnName(name, logarithm_of(self, name))

    def _days(self, start: str, end: str) -> Expression:
        """The days between two dates are a variable of their own, since a date is none."""
        name = f"days({start}, {end})"
        self.derivations[name] = read_days(self.dataset, start, end)
        return ColumnName(name)

    def kept_rows(self) -> Mask:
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

    def _prepare(self, name: str, recipe: Recipe | Computed) -> Variable:
        declared = self.declarations.get(name, Declaration())
        variable = Variable(
            name, declared.label or name, None, label_en=declared.label_en or "", unit=declared.unit or ""
        )
        if isinstance(recipe, Computed):
            return compute(self, variable, recipe, self.kept_rows())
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
            cut = preparation.at_quantiles(self._source(cut.source, self.kept_rows())[1], cut)
        source, values = self._source(cut.source, self.kept_rows(), cut.breaks)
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
        kept = self.kept_rows()
        source = self.term(recipe.source).expression
        values = values_of(self, recipe.source, source, kept)
        clipped, self.preparations[variable.name] = preparation.winsorize(recipe, source, values, kept)
        return replace(variable, values=clipped, unit=variable.unit or self.unit(source))

    def _score(self, name: str, scale: Scale) -> Floats:
        kept = self.kept_rows()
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
