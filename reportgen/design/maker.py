"""From the parser's lags, dates and comparisons to variables of a scope."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from reportgen.data.columns.calendar import day_number
from reportgen.design.computed import DatePart, Indicator, Shift, Treated
from reportgen.errors import refuse
from reportgen.terms.spelling import spell
from reportgen.terms.tree import ColumnName, Condition, Constant, Day, Expression, column_names

if TYPE_CHECKING:
    from reportgen.design.scope import Scope


@dataclass(frozen=True)
class ScopeMaker:
    scope: Scope

    def shift(self, function: str, source: Expression, periods: int) -> Expression:
        return self.scope.computed(Shift(function, source, periods)) if column_names(source) else source

    def date_part(self, function: str, column: str) -> Expression:
        dataset = self.scope.dataset
        if not (found := dataset.find(column)):
            raise refuse(f"{function} 中的“{column}”不是数据中的列。", dataset.hint(column), quote=column)
        return self.scope.computed(DatePart(function, found))

    def treated(self, start: str) -> Expression:
        if not (found := self.scope.find(start)):
            raise refuse(f"treated 中的“{start}”不是数据中的列。", self.scope.hint(start), quote=start)
        return self.scope.computed(Treated(found))

    def indicator(self, condition: Condition) -> Expression:
        return self.scope.computed(Indicator(condition))

    def day(self, text: str) -> Expression:
        if (number := day_number(text)) is None:
            raise refuse(f"没有“{text}”这一天。", "日期的写法如 2020-12-31。", quote=text)
        return Day(number, text)

    def compared(self, left: Expression, right: Expression) -> tuple[Expression, Expression]:
        if not any(isinstance(side, Day) or self._holds_dates(side) for side in (left, right)):
            return left, right
        return self._as_days(left), self._as_days(right)

    def _holds_dates(self, side: Expression) -> bool:
        if not isinstance(side, ColumnName) or side.name not in self.scope.dataset.names:
            return False
        source = self.scope.dataset.source(side.name)
        is_typed = source.declared.type or source.declared.levels
        return not is_typed and source.column.holds_dates()

    def _as_days(self, side: Expression) -> Expression:
        if isinstance(side, Day):
            return side
        if isinstance(side, ColumnName) and side.name in self.scope.dataset.names:
            return self.date_part("date", side.name)
        text = spell(side)
        if isinstance(side, Constant) and len(text) == len("20201231") and day_number(text):
            return self.day(text)
        hint = "请写完整的日期，如 日期 >= 2020-01-01；或比较年份，如 year(日期) >= 2020。"
        raise refuse(f"“{text}”不是日期，不能与日期比较。", hint, quote=text)
