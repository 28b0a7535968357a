"""Values of the predictors that the spec or a file gives, checked against the model's own."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.data.dataset import Dataset
from reportgen.data.text import fold
from reportgen.design.evaluate import DomainError, Frame
from reportgen.design.matrix import Design
from reportgen.errors import name_rows, refuse, suggest
from reportgen.models.model import Model
from reportgen.terms.tree import ColumnName, Derived, Expression, children, descend, is_own_variable

MAX_NEW_ROWS = 10_000

Input = ColumnName | Derived
# A number for a numeric input, a level's position for a categorical one.
Setting = dict[Input, float]


@dataclass(frozen=True, eq=False)
class NewRows:
    design: Design
    settings: tuple[Setting, ...]

    def frame(self, fixed: Mapping[Expression, Floats] | None = None) -> Frame:
        def given(name: Input) -> Floats:
            return np.array([setting[name] for setting in self.settings])

        def numbers(name: str) -> Floats:
            values = given(ColumnName(name))
            return (
                self.design.scope.codes(name)[values.astype(int)]
                if is_factor(self.design, ColumnName(name))
                else values
            )

        named: dict[Expression, Floats] = {
            node: given(node) for node in self.settings[0] if isinstance(node, Derived)
        }
        return Frame(
            len(self.settings),
            numbers,
            lambda name: given(ColumnName(name)).astype(int),
            named | dict(fixed or {}),
        )

    def encode(self, model: Model, key: str) -> tuple[Floats, Mask]:
        """The rows of the design matrix, and which of them the model can estimate."""
        given = list(self.settings[0])
        names = [name.name for name in given]
        left_out = [
            term for term in model.left_out_terms if set(_inputs(term.expression, names)) <= set(given)
        ]
        aliases = model.aliases_of(left_out)
        try:
            rows = self.design.encode(self.frame(), [*model.columns, *aliases.columns])
        except DomainError as error:
            message = f"{key} 的第{int(error.rows.argmax()) + 1}组取值无法代入方程：{error.cause}。"
            raise refuse(message, "请修改这组取值。", quote=key) from None
        return rows, np.array([aliases.can_estimate(row) for row in rows])


def is_factor(design: Design, name: Input) -> bool:
    return design.scope.factor(name) is not None


def _inputs(expression: Expression, offered: Sequence[str]) -> list[Input]:
    """The columns that it reads, or a named variable such as BMI where that is what is offered."""
    if isinstance(expression, ColumnName):
        return [expression]
    if isinstance(expression, Derived) and is_own_variable(expression) and expression.name in offered:
        return [expression]
    parts = [part for part in children(expression) if isinstance(part, Expression)]
    return [found for part in parts for found in _inputs(part, offered)]


def needed_inputs(model: Model, offered: Sequence[str]) -> list[Input]:
    """With those of a term that was left out, if they are offered: the data may tie them to the others."""
    needed = [found for term in model.terms for found in _inputs(term.expression, offered)]
    tied = [found for term in model.left_out_terms for found in _inputs(term.expression, offered)]
    return list(dict.fromkeys([*needed, *(found for found in tied if found.name in offered)]))


def real_names(
    design: Design, texts: Mapping[str, str], key: str, also: Sequence[str] = ()
) -> dict[str, str]:
    """Candidates that selection left out may be given too, but a name outside the analysis is a slip."""
    nodes = (node for term in design.terms for node in descend(term.expression))
    known = [*dict.fromkeys(node.name for node in nodes if isinstance(node, Input)), *also]
    named = {}
    for name, text in texts.items():
        real = fold(name) if fold(name) in known else design.scope.find(name)
        if real is None or real not in known:
            raise refuse(f"{key} 中的“{name}”不是这个模型的变量。", suggest(name, known), quote=name)
        named[real] = text
    return named


def read_number(name: str, text: str, key: str) -> float:
    try:
        value = float(fold(text).replace("−", "-"))
    except ValueError:
        value = math.nan
    if not abs(value) < 1e75:
        raise refuse(f"{key} 中“{name}”的值“{text}”不是可用的数字。", "请只写数字，不带单位。", quote=key)
    return value


def read_setting(design: Design, inputs: Sequence[Input], texts: Mapping[str, str], key: str) -> Setting:
    setting: Setting = {}
    for needed in inputs:
        if needed.name not in texts:
            hint = f"每组取值都要写全：{'、'.join(name.name for name in inputs)}。"
            raise refuse(f"{key} 缺少“{needed.name}”的值。", hint, quote=key)
        text = fold(texts[needed.name])
        if factor := design.scope.factor(needed):
            present = np.flatnonzero(np.bincount(factor.index[design.sample.rows])).tolist()
            levels = {
                fold(words[level]): level for words in (factor.codes, factor.levels) for level in present
            }
            if text not in levels:
                message = f"{key} 中“{needed.name}”的水平“{text}”没有出现在用于拟合的记录中。"
                raise refuse(message, suggest(text, levels), quote=key)
            setting[needed] = levels[text]
        else:
            setting[needed] = read_number(needed.name, text, key)
    return setting


def rows_from_spec(model: Model, entries: Sequence[Mapping[str, str]]) -> NewRows:
    named = [real_names(model.design, entry, "predict") for entry in entries]
    inputs = needed_inputs(model, list(named[0]))
    return NewRows(
        model.design, tuple(read_setting(model.design, inputs, setting, "predict") for setting in named)
    )


def rows_from_file(model: Model, dataset: Dataset) -> NewRows:
    design, table = model.design, dataset.table
    if len(table.row_numbers) > MAX_NEW_ROWS:
        message = f"要预测的记录有{len(table.row_numbers)}行，超过了上限{MAX_NEW_ROWS}行。"
        raise refuse(message, "请分批预测。", place=table.file_name)
    settings: list[Setting] = [{} for _ in table.row_numbers]
    for needed in needed_inputs(model, dataset.names):
        if dataset.find(needed.name) is None:
            raise refuse(
                f"缺少预测所需的“{needed.name}”一列。", "列名须与拟合用的数据相同。", place=table.file_name
            )
        variable = dataset.variable(needed.name, identifier=is_factor(design, needed))
        if factor := variable.factor:
            read = np.full(len(factor.codes) + 1, np.nan)  # a gap's index, −1, picks the last
            for level in np.unique(factor.index[factor.index >= 0]):
                read[level] = read_setting(design, [needed], {needed.name: factor.codes[level]}, "predict")[
                    needed
                ]
            values = read[factor.index]
        else:
            assert variable.values is not None
            values = variable.values
        if (gaps := np.isnan(values)).any():
            place = f"{table.file_name} {name_rows(table.row_numbers[gaps].tolist())}"
            raise refuse(f"“{needed.name}”缺失，无法预测。", "请补上数值，或删去这些行。", place=place)
        for setting, value in zip(settings, values.tolist(), strict=True):
            setting[needed] = value
    return NewRows(design, tuple(settings))
