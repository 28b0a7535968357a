"""A table's columns by name, typed when first asked for."""

from collections.abc import Mapping

from reportgen.data.interpret import interpret
from reportgen.data.source import Source
from reportgen.data.table import Table
from reportgen.data.text import fold, shorten
from reportgen.data.variable import Declaration, Variable
from reportgen.errors import refuse, suggest


class Dataset:
    def __init__(
        self, table: Table, declarations: Mapping[str, Declaration], missing: tuple[str, ...] | None = None
    ) -> None:
        self.table = table
        self.names = tuple(dict.fromkeys(table.names))
        self._missing = missing
        self._declarations: dict[str | None, list[Declaration]] = {}
        for key, declaration in declarations.items():
            self._declarations.setdefault(self.find(key), []).append(declaration)
        self._variables: dict[tuple[str, bool], Variable] = {}

    def find(self, name: str) -> str | None:
        """The column's own name: an exact match, or else the only one that differs in case."""
        name = fold(name)
        if name in self.names:
            return name
        alike = [each for each in self.names if each.casefold() == name.casefold()]
        return alike[0] if len(alike) == 1 else None

    def variable(self, name: str, *, identifier: bool = False) -> Variable:
        """With `identifier`, the column only tells rows apart: it is a factor, however many its levels."""
        found = self.find(name)
        if found is None:
            raise refuse(f"{self.table.place()} 中没有名为“{name}”的列", self.hint(name), quote=name)
        if (found, identifier) not in self._variables:
            variable = interpret(self._source(found), self._missing, identifier=identifier)
            self._variables[found, identifier] = variable
        return self._variables[found, identifier]

    def _source(self, name: str) -> Source:
        if (count := self.table.names.count(name)) > 1:
            raise refuse(
                f"有{count}列都叫“{name}”，无法确定用哪一列",
                "在数据中给它们起不同的列名。",
                place=self.table.place(),
            )
        declared, *others = self._declarations.get(name, [Declaration()])
        if others:
            raise refuse(f"variables 中有{len(others) + 1}项都指“{name}”列", "把它们合成一项。", quote=name)
        return Source(self.table, name, self.table.columns[self.table.names.index(name)], declared)

    def hint(self, name: str) -> str:
        """What to write instead of a name that is no column."""
        wanted = fold(name).casefold()
        if alike := [each for each in self.names if each.casefold() == wanted]:
            return f"“{'”“'.join(alike)}”只有大小写不同，请照原样写出其中一个。"
        for each, column in zip(self.table.names, self.table.columns, strict=True):
            if fold(column.label).casefold() == wanted:
                return f"这是“{each}”列的标签，请写列名“{each}”。"
        if len(self.names) == 1 and wanted in self.names[0].casefold() and self.table.delimiter:
            return f"整行被读成了一列“{shorten(self.names[0])}”；各列之间请用半角逗号或制表符分隔。"
        if len(longer := [each for each in self.names if wanted and wanted in each.casefold()]) == 1:
            return f"是否想写“{longer[0]}”？"
        hint = suggest(name, self.names, listed="数据中的列有")
        if self.table.file_name and not hint.endswith("？"):
            hint += "若这些不是列名或是乱码，可在 data 下写明 header_row 或 encoding。"
        return hint
