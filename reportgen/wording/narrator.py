"""Everything that an analysis needs to word its results."""

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from itertools import count

from reportgen.design.scope import Scope
from reportgen.design.weighting import Weighting
from reportgen.document.names import make_key, part_of
from reportgen.document.nodes import Alignment, Block, Cell, Figure, Paragraph, Row, Section, Table
from reportgen.document.panels import Panel, Scatter, Strips, shows_density
from reportgen.document.text import Run, Text, plain
from reportgen.evidence import Test
from reportgen.style import Style
from reportgen.terms.tree import Expression
from reportgen.wording.catalogue import Catalogue, Value, as_text, join
from reportgen.wording.key_names import key_name
from reportgen.wording.names import Names
from reportgen.wording.numbers import Number, Numbers, exact, probability, with_unit
from reportgen.wording.subjects import guess_counter, names_things

# A table's column: its header, as a key under column. or as text, and its alignment.
Heading = tuple[str | Text, Alignment]

# The last part of a key, by an effect's sign: 0, 1 or −1.
VERDICTS = ("insignificant", "positive", "negative")
DIRECTIONS = ("none", "positive", "negative")

_USUAL_STARS = (0.05, 0.01, 0.001)


def cell(value: Value | Cell | None, span: int = 1) -> Cell:
    if value is None or isinstance(value, Cell):
        return value or Cell(span=span)
    number = value.value if isinstance(value, Number) else value if isinstance(value, int) else None
    return Cell(as_text(value), number, span)


def row(*values: Value | Cell | None, indented: bool = False, keep_with_next: bool = False) -> Row:
    return Row(tuple(map(cell, values)), indented, keep_with_next)


def decimal(*headers: str | Text) -> list[Heading]:
    return [(header, "decimal") for header in headers]


def paragraph(*sentences: Value) -> list[Block]:
    """No paragraph at all if there is nothing to say."""
    text = join(sentences)
    return [Paragraph(text)] if text else []


def part_name(block: Block) -> str:
    """The key that a table or figure was made with, by which `captions` names it."""
    return part_of(block.key) if isinstance(block, Table | Figure) else ""


class Narrator:
    def __init__(
        self,
        style: Style,
        alpha: float,
        scope: Scope,
        wording: Mapping[str, str],
        subjects: str = "",
        counter: str = "",
    ) -> None:
        self.style, self.alpha, self.scope = style, alpha, scope
        self.numbers = Numbers(style, alpha)
        self._p_symbol = (Run(style.p_symbol, italic=True, unbroken=True),)
        constants: dict[str, Value] = {
            "P": self._p_symbol,
            "alpha": probability(alpha),
            "alpha_percent": exact(100 * alpha),
            "confidence": exact(100 * (1 - alpha)),
        }
        if subjects:
            counter = counter or guess_counter(subjects)
        self.panel_units = ""  # what the spec calls them
        # A panel's row is an observation of a firm or a patient, and not one more of them.
        if subjects and (not scope.panel or re.search("观测|样本|[年月]度?$|季度", subjects)):
            constants |= {"subjects": subjects, "counter": counter}
        elif subjects:
            constants |= {"subjects": "观测值", "counter": "个"}
            self.panel_units = subjects
        self.names_its_cases = bool(subjects) and not subjects.startswith("观测")
        self.catalogue = Catalogue([wording, style.wording], constants)
        self.say = self.catalogue.say
        self.names = Names(scope, self.say)
        if scope.panel and not self.names_its_cases:  # its observations are of its units
            subjects = plain(join([key_name(self.say, scope.panel.unit.label)]))
            counter = "人" if subjects.isascii() or subjects == "个体" else guess_counter(subjects)
        self.things = subjects if names_things(subjects, counter) else ""  # empty where they may be people
        self.groupings: frozenset[Expression] = frozenset()  # whose levels a table has introduced as groups
        self.curved: set[Expression] = set()  # by the splines so far, and shared by all copies
        self.analysis_id = ""
        self.shown: frozenset[str] = frozenset()  # the parts that appear: of that analysis, or of the report
        self.explained_symbols: set[Text] = set()  # under the equations so far, and shared by all copies
        self._keys = count(1)
        self._table_note: Text = ()
        self._points_note: Text = ()

    def for_analysis(self, analysis_id: str, shown: frozenset[str]) -> "Narrator":
        narrator = copy(self)
        narrator.analysis_id = analysis_id
        narrator.shown = shown
        return narrator

    def weighted(self, weighting: Weighting, with_note: bool) -> "Narrator":
        """Its tables name the weights, and a sentence gives way to its weighted form if it has one."""
        narrator = copy(self)
        if with_note:
            name = self.names(weighting.expression)
            narrator._table_note = self.say(f"weights.table.{weighting.kind}", name=name)
        if weighting.kind == "frequency":
            return narrator
        narrator.catalogue = copy(self.catalogue)
        narrator.catalogue.suffixes = (weighting.kind, "weighted")
        narrator.say = narrator.catalogue.say
        narrator._points_note = self.say("weights.figure")
        return narrator

    def noting(self, note: Text) -> "Narrator":
        """Each of its tables ends with this note."""
        narrator = copy(self)
        narrator._table_note = self._table_note + note
        return narrator

    def cases(self, number: int) -> Text:
        """459例患者. Sentences may also use {{ counter }} and {{ subjects }} on their own."""
        return self.say("cases.counted", n=number)

    def all_of(self, count: int) -> Text:
        """均, where a verdict covers several things."""
        return self.say("word.all") if count > 1 else ()

    def sign(self, value: float) -> Text:
        return self.say("word.positive" if value > 0 else "word.negative")

    def with_stars(self) -> "Narrator":
        """Models side by side have no room for P values, so they take stars in every style."""
        narrator = copy(self)
        narrator.style = self.style.model_copy(update={"stars": self.style.stars or _USUAL_STARS})
        narrator.numbers = replace(self.numbers, style=narrator.style)
        return narrator

    def finer(self) -> "Narrator":
        narrator = copy(self)
        narrator.numbers = replace(self.numbers, is_finer=True)
        return narrator

    def preferring(self, prefixes: Sequence[str], **constants: Value) -> "Narrator":
        """For a family of models that has its own versions of the sentences."""
        narrator = copy(self)
        narrator.catalogue = self.catalogue.preferring(prefixes, constants)
        narrator.say = narrator.catalogue.say
        return narrator

    def printing(self, substitutes: Mapping[Expression, Expression]) -> "Narrator":
        narrator = copy(self)
        narrator.names = replace(self.names, substitutes=substitutes)
        return narrator

    def new_key(self, part: str = "item") -> str:
        return make_key(part, next(self._keys), self.analysis_id)

    def p(self, p_value: float | None, *levels: float, bound: str = "") -> Text:
        """P=0.016 or P<0.001."""
        number = self.numbers.p(p_value, *levels, bound=bound).text
        relation = () if plain(number)[0] in "<>" else (Run("=", unbroken=True),)
        return (*self._p_symbol, *relation, *number)

    def f_evidence(self, test: Test, key: str = "evidence.f") -> Text:
        return self.say(
            key,
            f=self.numbers.statistic(test.statistic),
            df1=exact(test.df1 or 0, 4),
            df2=exact(test.df2 or 0, 4),
            p=self.p(test.p_value),
        )

    def stub(self, expression: Expression) -> Text:
        return self.names.with_unit(expression, self.style.units)

    def axis(self, expression: Expression) -> Text:
        """An axis always has its unit."""
        return self.names.with_unit(expression, "slash" if self.style.units == "slash" else "parentheses")

    def unit_note(self, expressions: Iterable[Expression]) -> Text:
        by_unit: dict[str, list[Value]] = {}
        for expression in dict.fromkeys(expressions):
            if unit := self.names.unit(expression):
                by_unit.setdefault(unit, []).append(self.names(expression))
        units = [self.say("unit.of", names=names, unit=unit) for unit, names in by_unit.items()]
        return self.say("unit.note", units=join(units, "，")) if units and self.style.units == "notes" else ()

    def star_note(self) -> Text:
        levels = sorted(self.style.stars, reverse=True)
        legend: list[Value] = [
            self.say(
                "note.star",
                stars=(Run("*" * stars, script="sup"),),
                level=probability(level),
                percent=exact(100 * level),
            )
            for stars, level in enumerate(levels, 1)
        ]
        if len(levels) > 1 and self.style.is_stacked:
            return self.say(
                "note.stars_together",
                legend=join(legend, "，"),
                stars=join([(Run("*" * count, script="sup"),) for count in range(1, len(levels) + 1)], "、"),
                percents=[with_unit(exact(100 * level), "%") for level in levels],
            )
        return self.say("note.stars", legend=join(legend, "，")) if legend else ()

    def section(self, key: str, children: Sequence[Block], /, **values: Value) -> list[Section]:
        """A part with nothing to say is left out."""
        return [Section(self.say(f"heading.{key}", **values), tuple(children))] if children else []

    def table(
        self,
        key: str,
        headings: Sequence[Heading],
        body: Iterable[Row],
        /,
        notes: Sequence[Value] = (),
        spanners: Sequence[Cell] = (),
        **values: Value,
    ) -> Table:
        """Short rows are filled with empty cells. A key's `_n` only chooses a caption that gives n."""
        titles = row(
            *(
                self.say(f"column.{heading}") if isinstance(heading, str) else heading
                for heading, _ in headings
            )
        )
        header = (Row(tuple(spanners)), titles) if spanners else (titles,)
        filled = (
            replace(entry, cells=entry.cells + (Cell(),) * (len(headings) - sum(c.span for c in entry.cells)))
            for entry in body
        )
        caption, caption_en = self._captions(f"table.{key}", values)
        alignments = tuple(alignment for _, alignment in headings)
        return Table(
            self.new_key(key.removesuffix("_n")),
            caption,
            alignments,
            header,
            tuple(filled),
            self._notes([*notes, self._table_note]),
            caption_en,
        )

    def figure(
        self, key: str, panels: Sequence[Panel], /, notes: Sequence[Value] = (), **values: Value
    ) -> Figure:
        caption, caption_en = self._captions(f"figure.{key}", values)
        if any(map(shows_density, panels)):
            notes = [*notes, self.say("note.density")]
        if any(isinstance(panel, Scatter | Strips) or getattr(panel, "points", None) for panel in panels):
            notes = [*notes, self._points_note]
        return Figure(self.new_key(key), caption, tuple(panels), self._notes(notes), caption_en)

    def _captions(self, key: str, values: dict[str, Value]) -> tuple[Text, Text]:
        return self.say(key, **values), self.say(f"{key}_en", **values) if self.style.bilingual else ()

    def _notes(self, notes: Sequence[Value]) -> Text:
        text = join(notes)
        return self.say("note.lead", notes=text) if text else ()
