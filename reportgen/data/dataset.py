"""A table's columns by name or label, typed when first asked for."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property

from reportgen.arrays import Floats, Integers
from reportgen.data.column import Column
from reportgen.data.columns.calendar import read_dates
from reportgen.data.columns.identity import are_cells
from reportgen.data.columns.interpret import describe, interpret
from reportgen.data.columns.source import ColumnError, Source
from reportgen.data.runs import columns_named
from reportgen.data.spelling import split_unit
from reportgen.data.table import Table
from reportgen.data.text import fold, shorten
from reportgen.data.variable import Declaration, MadeMissing, Variable
from reportgen.errors import refuse, suggest


class Dataset:
    def __init__(
        self, table: Table, declarations: Mapping[str, Declaration], missing: tuple[str, ...] | None = None
    ) -> None:
        self.table = table
        self.names = tuple(dict.fromkeys(table.names))
        self.common_missing = missing
        self._declarations = declarations
        self._keys: dict[str | None, list[str]] = defaultdict(list)  # of `declarations`, by column
        for key in declarations:
            self._keys[self._find(key, declared_labels=False)].append(key)
        self._shared: dict[str, Declaration] = {}  # what is declared of a run or a whole question
        self._scored: dict[str, Variable] = {}
        self.row_numbers = table.row_numbers
        self.repeats: Integers | None = None  # the table's row behind each of ours, under frequency weights
        self._repeated: dict[tuple[str, bool], Variable] = {}
        self._variables: dict[tuple[str, bool], Variable] = {}
        self._dates: dict[str, Variable] = {}

    def find(self, name: str) -> str | None:
        """The column's own name: an exact match, or else the only one in another case or with this label."""
        return self._find(name, declared_labels=True)

    def declaration(self, name: str) -> Declaration:
        keys, shared = self._keys.get(name), self._shared.get(name)
        own = self._declarations[keys[0]] if keys else Declaration()
        given = {key: value for key, value in vars(own).items() if value != getattr(Declaration, key)}
        return replace(shared, **given) if shared else own

    def columns_named(self, text: str) -> list[str]:
        """Those of a run or of a question. Empty for any other text."""
        return columns_named(self.table, self.find, text)

    def share_declaration(self, key: str) -> bool:
        """Gives what `variables` says of a run or a question to each of its columns, if it is one."""
        names, declared = self.columns_named(key), self._declarations[key]
        if names and (declared.label or declared.label_en):
            hint = "请逐列给出名称；要合成一个变量，请在 derive 中用 mean 或 sum。"
            raise refuse(f"“{key}”不是一列的名称，不能共用一个 label。", hint, quote=key)
        for name in names:
            if self._shared.setdefault(name, declared) is not declared:
                raise refuse(f"variables 中有两串都含有“{name}”列。", "请让它们不重叠。", quote=key)
        return bool(names)

    def spelled_out(self, texts: Sequence[str]) -> tuple[str, ...]:
        """With each run or question replaced by its columns."""
        return tuple(
            name for text in texts for name in list(map(self.short_name, self.columns_named(text))) or [text]
        )

    def short_name(self, name: str) -> str:
        """A question's code, if that finds it."""
        question = self.table.questions.get(name)
        return question.code if question and question.code and self.find(question.code) == name else name

    def scored(self, source: Source, values: Floats) -> Floats:
        """Notes that a scale has scored the column's words, and gives the scores on our rows."""
        label = source.declared.label or describe(source)[0]
        self._scored[source.name] = Variable(source.name, label, values, made_missing=source.made_missing)
        return values if self.repeats is None else values[self.repeats]

    def is_scored(self, name: str) -> bool:
        return name in self._scored

    def _find(self, name: str, *, declared_labels: bool) -> str | None:
        name = fold(name)
        if name in self.table.named:
            return name
        alike = [column for column in self.names if column.casefold() == name.casefold()]
        alike = alike or (self.labels if declared_labels else self._file_labels).get(name, [])
        return alike[0] if len(alike) == 1 else None

    @cached_property
    def _file_labels(self) -> dict[str, list[str]]:
        labels = defaultdict(list)
        for name, column in zip(self.table.names, self.table.columns, strict=True):
            for label in self._labels_in_file(name, column):
                labels[label].append(name)
        return dict(labels)

    def _labels_in_file(self, name: str, column: Column) -> set[str]:
        printed, _ = describe(Source(self.table, name, column, Declaration()))
        texts = [column.label, printed]
        if question := self.table.questions.get(name):
            texts += [split_unit(column.label or name)[0], *question.names]
        return {fold(text) for text in texts if text}

    def _declared_label(self, name: str) -> str:
        keys = self._keys.get(name)
        return fold(self._declarations[keys[0]].label or "") if keys else ""

    @cached_property
    def labels(self) -> dict[str, list[str]]:
        """The columns that each label may mean."""
        labels = dict(self._file_labels)
        for name in self._keys:
            if name and (label := self._declared_label(name)):
                labels[label] = list(dict.fromkeys([*labels.get(label, ()), name]))
        return labels

    def labels_of(self, name: str) -> set[str]:
        in_file = (self._labels_in_file(name, column) for column in self.table.named.get(name, ()))
        return {self._declared_label(name)}.union(*in_file) - {""}

    def like(self, table: Table) -> "Dataset":
        """Values to predict at, under our names and declarations. They are meant as they stand."""
        found = [self.find(name) or name for name in table.names]
        names = (
            ours if ours not in table.names else theirs
            for ours, theirs in zip(found, table.names, strict=True)
        )
        declarations = {name: self.declaration(name) for name in (*self._keys, *self._shared) if name}
        return Dataset(replace(table, names=tuple(names)), declarations, self.common_missing or ())

    def variable(self, name: str, *, identifier: bool = False) -> Variable:
        """With `identifier`, the column only tells rows apart: it is a factor, however many its levels."""
        found = self.find(name)
        if found is None:
            raise refuse(f"{self.table.place()} 中没有名为“{name}”的列", self.hint(name), quote=name)
        if (found, identifier) not in self._variables:
            try:
                self._variables[found, identifier] = interpret(self.source(found), identifier=identifier)
            except ColumnError:
                # 2, 3, 4, 非常同意 can be read only as a scale's item.
                if identifier or found not in self._scored:
                    raise
                self._variables[found, identifier] = self._scored[found]
        variable = self._variables[found, identifier]
        if self.repeats is None:
            return variable
        if (found, identifier) not in self._repeated:
            self._repeated[found, identifier] = variable.on_rows(self.repeats)
        return self._repeated[found, identifier]

    def repeated(self, rows: Integers) -> "Dataset":
        """Columns are still typed as the file has them."""
        dataset = copy(self)
        dataset.repeats = rows
        dataset.row_numbers = self.table.row_numbers[rows]
        dataset._repeated = {}
        return dataset

    def dates(self, name: str) -> Variable:
        """A column of dates, whose values count days."""
        if name not in self._dates:
            source = self.source(name)
            self._dates[name] = replace(
                read_dates(source), label=source.declared.label or describe(source)[0]
            )
        return self._dates[name] if self.repeats is None else self._dates[name].on_rows(self.repeats)

    def made_missing(self) -> tuple[MadeMissing, ...]:
        """What is not blank but was read as missing, in the columns used so far."""
        variables = (*self._variables.values(), *self._dates.values(), *self._scored.values())
        found = (cells for variable in variables for cells in variable.made_missing)
        return tuple(sorted(dict.fromkeys(found), key=lambda cells: self.names.index(cells.column)))

    def source(self, name: str) -> Source:
        column, *namesakes = self.table.named[name]
        if namesakes:
            raise refuse(
                f"有{len(namesakes) + 1}列都叫“{name}”，无法确定用哪一列",
                "在数据中给它们起不同的列名。",
                place=self.table.place(),
            )
        key, *others = self._keys.get(name) or [self.short_name(name)]
        if others:
            raise refuse(f"variables 中有{len(others) + 1}项都指“{name}”列", "把它们合成一项。", quote=name)
        return Source(self.table, name, column, self.declaration(name), key, self.common_missing)

    def hint(self, name: str) -> str:
        """What to write instead of a name that is no column."""
        wanted = fold(name).casefold()
        if alike := [known for known in self.names if known.casefold() == wanted]:
            return f"“{'”“'.join(alike)}”只有大小写不同，请照原样写出其中一个。"
        if parts := [part.code for part in self.table.questions.values() if part.whole.casefold() == wanted]:
            if len(parts) > 1 and all(parts):
                return f"这道题有{parts[0]}～{parts[-1]}几列。请写其中一列，或在 derive 中合成。"
            if not all(parts):
                return "问卷的题号不止一套，请改写列名。"
        if self.table.questions and re.fullmatch(r"q\d+(_\d+)?", wanted):
            codes = [question.code for question in self.table.questions.values()]
            number = wanted.partition("_")[0].upper()
            near = [code for code in codes if code.partition("_")[0] == number] or codes
            return f"数据中有{near[0]}～{near[-1]}。" if len(near) > 1 else f"是否想写“{near[0]}”？"
        if labelled := self.labels.get(fold(name)):
            return ambiguous_label(labelled) if len(labelled) > 1 else f"是否想写“{labelled[0]}”？"
        if are_cells(self.names):
            return "读到的列名像是一行数据。请给数据加上列名，或在 data 下用 header_row 写明它在哪一行。"
        if len(self.names) == 1 and wanted in self.names[0].casefold() and self.table.delimiter:
            return f"整行被读成了一列“{shorten(self.names[0])}”；各列之间请用半角逗号或制表符分隔。"
        if len(longer := [known for known in self.names if wanted and wanted in known.casefold()]) == 1:
            return f"是否想写“{longer[0]}”？"
        hint = suggest(name, self.names, listed="数据中的列有")
        if self.table.file_name and not hint.endswith("？"):
            hint += "若这些不是列名或是乱码，可在 data 下写明 header_row 或 encoding。"
        return hint


def ambiguous_label(names: list[str]) -> str:
    return f"“{'”“'.join(names[:20])}”都以它为标签，请写出其中一个的名称。"
