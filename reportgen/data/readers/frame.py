"""A pandas DataFrame, to a table."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from reportgen.data import limits
from reportgen.data.column import Column, column_of_numbers, column_of_objects, spell_cell
from reportgen.data.readers.precision import as_typed, from_single
from reportgen.data.table import Table, table_of_cases
from reportgen.errors import refuse

if TYPE_CHECKING:
    import pandas as pd


def read_frame(frame: "pd.DataFrame") -> Table:
    import pandas as pd

    if not isinstance(frame, pd.DataFrame):
        raise refuse(
            f"data 应是 pandas 的 DataFrame，而不是 {type(frame).__name__}", "先用 pandas.DataFrame 转换。"
        )
    # After set_index or groupby, some of the variables stand in the index.
    levels = [
        (name, frame.index.get_level_values(position).to_series())
        for position, name in enumerate(frame.index.names)
        if name is not None and name not in frame.columns
    ]
    if frame.empty:
        raise refuse("传入的 DataFrame 中没有数据", "请检查生成它的筛选条件。")
    named = [*levels, *frame.items()]
    limits.check_shape(len(frame), len(named))
    headings = ["_".join(map(str, name)) if isinstance(name, tuple) else str(name) for name, _ in named]
    return table_of_cases(headings, [_column(series) for _, series in named])


def _column(series: "pd.Series[Any]") -> Column:
    kind = series.dtype.kind
    if series.dtype.name == "category":
        categories = tuple(filter(None, map(spell_cell, series.cat.categories)))
        return replace(
            _column(series.astype(object)), categories=categories, ordered=bool(series.cat.ordered)
        )
    if kind in "biuf":
        numbers = series.to_numpy(np.float64, copy=True, na_value=np.nan)
        if kind == "b":
            return Column(numbers, value_labels=(("0", "FALSE"), ("1", "TRUE")))
        if kind == "f":
            is_single = series.dtype.name.lower().startswith("float32")
            return column_of_numbers(from_single(numbers) if is_single else as_typed(numbers))
        if not (np.abs(numbers) >= 2**53).any():  # a longer ID would lose digits
            return column_of_numbers(numbers)
    return column_of_objects(series.astype(object).where(series.notna(), None).tolist())
