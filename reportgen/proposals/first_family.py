"""The family that `init` proposes, from what the outcome looks like."""

import re
from dataclasses import dataclass

import numpy as np

from reportgen.data.columns.censoring import is_follow_up, status_column
from reportgen.data.columns.ordering import is_ranked
from reportgen.data.columns.profile import MAX_LEVELS, ColumnProfile
from reportgen.data.dataset import Dataset
from reportgen.data.table import Table

_COUNT = re.compile(
    r"次数|例数|件数|个数|(?:发作|发病|死亡|就诊|事故|事件|专利)人?数|counts?$|visits|^(?:n|num)_"
)
_OUTCOME = re.compile(r"y|outcome|结局|预后|转归|疗效|是否发生.+")
_OVERDISPERSED = 2  # the variance over the mean; predictors usually explain a smaller excess


@dataclass(frozen=True)
class Outcome:
    column: ColumnProfile
    family: str = "linear"
    reason: str = "因变量是定量变量"
    time: ColumnProfile | None = None

    @property
    def takes_categories(self) -> bool:
        return self.family in ("logistic", "cox", "ordinal", "multinomial")


def named_outcome(table: Table, columns: list[ColumnProfile]) -> ColumnProfile | None:
    """A column that says that it is the outcome, or the status of a follow-up."""
    usable = [column for column in columns if column.variable]
    named = next((column for column in usable if _OUTCOME.fullmatch(column.name.lower())), None)
    survival = _survival(table, columns)
    return named or (survival.column if survival else None)


def choose_family(table: Table, columns: list[ColumnProfile], response: ColumnProfile) -> Outcome:
    survival = _survival(table, columns, response)
    if survival and response in (survival.column, survival.time):
        return survival
    if response.distinct == 2:
        return Outcome(response, "logistic", "因变量只有两种取值")
    variable = response.variable
    if variable and variable.factor and not response.is_coded and response.distinct <= MAX_LEVELS:
        if is_ranked(variable.factor.levels):
            return Outcome(response, "ordinal", "因变量是有序的等级")
        return Outcome(
            response, "multinomial", "因变量有多个类别；若有高低之分，请用 levels 写明顺序并改为 ordinal"
        )
    if variable and variable.values is not None and _COUNT.search(response.label.lower()):
        values = variable.values[~np.isnan(variable.values)]
        if values.min() >= 0 and not np.any(values % 1):
            if values.var() > _OVERDISPERSED * values.mean():
                return Outcome(response, "negative_binomial", "因变量像是计数，且方差远大于均数")
            return Outcome(response, "poisson", "因变量像是计数")
    return Outcome(response)


def _survival(
    table: Table, columns: list[ColumnProfile], response: ColumnProfile | None = None
) -> Outcome | None:
    """The response is preferred for whichever of the two parts it can play."""
    dataset = Dataset(table, {})
    own = (column for column in columns if column.name in table.named)
    ordered = sorted(own, key=lambda column: column is not response)
    times = (column for column in ordered if column.kind == "numeric" and is_follow_up(dataset, column.name))
    time = next(times, None)
    two_valued = {column.name: column for column in ordered if column.distinct == 2}
    status = status_column(dataset, np.arange(len(table.row_numbers)), list(two_valued)) if time else None
    if time is None or status is None:
        return None
    return Outcome(two_valued[status], "cox", "数据像是随访时间和它的结局", time)
