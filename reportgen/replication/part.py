"""The steps on one sample: choosing its rows, and making each variable when it is first needed."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from reportgen.arrays import Floats
from reportgen.data.variable import Variable
from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Term
from reportgen.models.comparisons import grouping_of
from reportgen.replication.plan import Groups, Level, Step
from reportgen.replication.sheet import is_arithmetic, label_of, renamed
from reportgen.replication.steps import Centre, Formula, Narrow, Number, Product, Select, Weigh
from reportgen.replication.variables import Variables
from reportgen.terms.spelling import spell
from reportgen.terms.tree import (
    CENTRINGS,
    Binary,
    Call,
    ColumnName,
    Constant,
    Derived,
    Expression,
    column_names,
)


class Part:
    def __init__(self, sheet: Variables, sample: Sample, steps: list[Step]) -> None:
        """It adds to `steps`."""
        self.sheet, self.sample, self.scope, self._steps = sheet, sample, sample.scope, steps
        self._start = len(steps)
        self._made: dict[Expression, str] = {}
        self.weighting: Weigh | None = None
        self.add(Select(sheet.flag(sample), sample.size))
        if weighting := self.scope.weighting:
            source = self.number(weighting.expression)
            name = source if weighting.kind == "frequency" else sheet.name_for(("weight", source), "w")
            self.weighting = Weigh(weighting.kind, source, name)
            self.add(self.weighting)

    @property
    def weight(self) -> str:
        """Frequencies aside, which every later step honours unasked."""
        return self.weighting.name if self.weighting and self.weighting.kind != "frequency" else ""

    def add(self, *steps: Step) -> None:
        self._steps.extend(steps)

    def add_once(self, step: Step) -> None:
        if step not in self._steps[self._start :]:
            self.add(step)

    def define(self, key: Hashable, wish: str, step: Callable[[str], Step]) -> str:
        """A variable has one name throughout the script."""
        name = self.sheet.name_for(key, wish)
        self.add_once(step(name))
        return name

    def label(self, term: Term) -> str:
        return label_of(self.scope, term.expression)

    def number(self, expression: Expression) -> str:
        if expression not in self._made:
            self._made[expression] = self._make(expression)
        return self._made[expression]

    def supply(self, expression: Expression, wish: str, step: Callable[[str], Step]) -> str:
        """Has the script make, by this step, a variable that would else be written in the data file."""
        self._made[expression] = self.define(expression, wish, step)
        return self._made[expression]

    def _make(self, expression: Expression) -> str:
        label = label_of(self.scope, expression)
        if isinstance(expression, ColumnName):
            return self.sheet.number(self.scope, expression.name)
        if isinstance(expression, Call) and expression.function in CENTRINGS:
            source, is_scaled = self.number(expression.argument), expression.function == "z"
            return self.define(
                expression,
                f"{source}_{'z' if is_scaled else 'c'}",
                lambda name: Centre(name, label, source, is_scaled, self.weight),
            )
        if not is_arithmetic(expression):
            return self.sheet.computed(self.sample, expression, self.sample.values(Term(label, expression)))
        formula = renamed(expression.body if isinstance(expression, Derived) else expression, self.number)
        wish = spell(expression if isinstance(expression, Derived) else formula)
        return self.define(expression, wish, lambda name: Formula(name, label, formula))

    def own_rows(self, *terms: Term) -> Sample:
        """Those of its rows on which the terms are not missing."""
        is_known = np.isin(self.sample.rows, select_rows(self.scope, terms).rows)
        return replace(self.sample, rows=self.sample.rows[is_known])

    def groups(self, term: Term, sample: Sample | None = None) -> Groups:
        """With the levels that occur, in the order of `grouping_of`."""
        sample = sample or self.sample
        if self.scope.factor(term.expression):
            whole = self.sheet.factor(self.scope, column_names(term.expression)[0])
            present = np.unique(sample.levels(term)).tolist()
            return replace(whole, levels=tuple(whole.levels[level] for level in present))
        grouping, name = grouping_of(sample, term), self.number(term.expression)
        codes = grouping.codes.tolist()
        if (grouping.codes % 1).any() or not isinstance(term.expression, ColumnName):
            # Equality of fractions is not to be trusted.
            name, codes = self._numbered(name), list(range(1, len(codes) + 1))
        return Groups(name, self.label(term), tuple(map(Level, codes, grouping.levels)), False)

    def product(
        self,
        indicators: Sequence[tuple[Groups, Level]],
        numbers: Sequence[str] = (),
        is_implied: bool = False,
    ) -> str:
        pairs = tuple((replace(groups, levels=()), level) for groups, level in indicators)
        wish = "*".join([*numbers, *(f"{groups.name}_{level.code:g}" for groups, level in pairs)])
        label = " × ".join([*numbers, *(f"{groups.label}：{level.label}" for groups, level in pairs)])
        return self.define(
            (pairs, tuple(numbers)),
            wish,
            lambda name: Product(name, label, tuple(numbers), pairs, is_implied),
        )

    def indicator(self, term: Term, scores: Floats, sample: Sample | None = None) -> str:
        """1 at that level of a two-valued term which has the higher score."""
        groups = self.groups(term, sample)
        position = grouping_of(sample or self.sample, term).index[scores.argmax()]
        return self.product([(groups, groups.levels[position])])

    def crossing(self, variables: Sequence[Variable]) -> str:
        """A serial number for each combination of their values."""
        first, *others = variables
        name = self.sheet.identifier(self.scope, first)
        for variable in others:
            assert variable.factor is not None
            other = self.sheet.identifier(self.scope, variable)
            shifted = Binary("*", ColumnName(name), Constant(10 ** len(str(len(variable.factor.levels)))))
            pair = Binary("+", shifted, ColumnName(other))
            source = self.define(pair, f"{name}*{other}", partial(Formula, label="", expression=pair))
            name = self._numbered(source)
        return name

    def _numbered(self, source: str) -> str:
        return self.define(("numbered", source), f"{source}_g", lambda name: Number(name, source))

    def narrow(self, groups: Groups, level: Level | None) -> None:
        self.add(Narrow(groups, level))
        if self.weighting and self.weight:
            self.add(self.weighting)
