"""What a spec says about reading its data file."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from reportgen.data.text import fold


@dataclass(frozen=True)
class Directions:
    # The keys of the same names in a spec.
    sheet: str | None = None
    header_row: int | None = None
    encoding: str | None = None
    delimiter: str | None = None
    range: str | None = None
    skip: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    hidden: Literal["skip", "keep"] | None = None
    transpose: bool | None = None
    weights: object = None  # anything settles what to do with a file's own

    mentioned: str = ""  # the spec's text that names variables; it helps to find the sheet and the header
    derived: tuple[str, ...] = ()  # names that no column may take
    every_row: bool = False  # each row is meant as it stands, as in a file of values to predict at

    @cached_property
    def _searchable(self) -> str:
        return fold(self.mentioned).casefold()

    def mentions(self, name: str) -> bool:
        """Whether the spec has the name as a word of its own."""
        name = name.casefold()
        if not name or name not in self._searchable:
            return False
        return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", self._searchable))
