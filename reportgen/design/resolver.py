"""What a name or a label in a spec refers to."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from reportgen.data.columns.identity import identifies
from reportgen.data.dataset import ambiguous_label
from reportgen.data.text import fold
from reportgen.data.variable import Declaration
from reportgen.design.computed import Computed, Formula, Shift, logarithm_of, sources
from reportgen.design.days import read_days
from reportgen.design.logarithms import logged_quantity
from reportgen.design.maker import ScopeMaker
from reportgen.design.preparation import Days
from reportgen.errors import suggest
from reportgen.terms.parser import parse_term
from reportgen.terms.tree import ColumnName, Derived, Expression, column_names, is_own_variable
from reportgen.terms.vocabulary import Vocabulary

if TYPE_CHECKING:
    from reportgen.design.scope import Scope


class Resolver:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.vocabulary = Vocabulary(
            (*scope.dataset.names, *scope.derivations),
            self._lookup,
            self._levels,
            self.hint,
            self._sole_labels,
            self._is_private,
            self._days,
            ScopeMaker(scope),
        )
        self._derived: dict[str, Derived] = {}

    def find(self, text: str) -> str | None:
        """The column or derived variable that has this name or label."""
        name = fold(text)
        if name in self.scope.derivations or name in self.scope.dataset.table.named:
            return name
        return self._sole_labels().get(name) if name in self._labels else self.scope.dataset.find(name)

    def hint(self, name: str) -> str:
        if len(labelled := self._labels.get(fold(name), [])) > 1:
            return ambiguous_label(labelled)
        near = suggest(name, self.vocabulary.names)
        return (
            near
            if any(f"“{derived}”" in near for derived in self.scope.derivations)
            else self.scope.dataset.hint(name)
        )

    @cached_property
    def _labels(self) -> dict[str, list[str]]:
        """The variables that each label may mean. A label that is also a name means that."""
        labels = dict(self.scope.dataset.labels)
        for name in self.scope.derivations:
            if label := fold(self.scope.declarations.get(name, Declaration()).label or ""):
                labels[label] = [*labels.get(label, ()), name]
        taken = {name.casefold() for name in self.vocabulary.names}
        return {label: names for label, names in labels.items() if label.casefold() not in taken}

    def _sole_labels(self) -> dict[str, str]:
        return {label: names[0] for label, names in self._labels.items() if len(names) == 1}

    def _is_private(self, name: str) -> bool:
        return name not in self.scope.derivations and identifies(self.scope.dataset.source(name))

    def _levels(self, name: str) -> dict[str, int]:
        recipe = self.scope.derivations.get(name)
        if isinstance(recipe, Computed):  # known without its values, which may need the filter being read
            if named := self.scope.declarations.get(name, Declaration()).levels:  # of a comparison
                return {fold(word): index for index, words in enumerate(named) for word in words}
            is_moved = isinstance(recipe, Shift) and recipe.function != "diff"
            source = sources(recipe)[0] if is_moved else None
            return self._levels(source.name) if isinstance(source, ColumnName) else {}
        factor = self.scope.grouping(name).factor
        spellings = (factor.codes, factor.levels) if factor else ()
        return {fold(word): index for words in spellings for index, word in enumerate(words)}

    def _lookup(self, name: str) -> Expression:
        text = self.scope.derivations.get(name)
        if not isinstance(text, str):
            return self.column(name)
        if name not in self._derived:
            with self.scope.nesting.resolving(name):
                body = parse_term(fold(text), self.vocabulary)
            recipe = self.scope.derivations.get(body.name) if isinstance(body, ColumnName) else None
            if not isinstance(recipe, Days | Computed) or recipe.is_named:
                recipe = Formula(body) if self._is_opaque(Derived(name, body)) else None
            if recipe:
                self.scope.derivations[name] = replace(recipe, is_named=True)
                return self.column(name)
            self._derived[name] = Derived(name, body)
        self.scope.nesting.use(name)
        return self._derived[name]

    def _is_opaque(self, derived: Derived) -> bool:
        if derived.name in self.scope.tails or logged_quantity(self.scope, derived.name):
            return True
        return self.scope.is_econometric and len(column_names(derived)) > 1 and is_own_variable(derived)

    def column(self, name: str) -> ColumnName:
        return ColumnName(name, logarithm_of(self.scope, name))

    def _days(self, start: str, end: str) -> Expression:
        """The days between two dates are a variable of their own, since a date is none."""
        name = f"days({start}, {end})"
        self.scope.derivations[name] = read_days(self.scope.dataset, start, end)
        return ColumnName(name)
