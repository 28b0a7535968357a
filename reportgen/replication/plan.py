"""A replication: a table of numbers, and steps for each analysis. It holds none of our estimates.

A `name` is safe as a variable's name in every program. A `label` or `title` is the user's text.
"""

from dataclasses import dataclass
from typing import Literal

from reportgen.arrays import Floats


@dataclass(frozen=True)
class Level:
    code: float
    label: str


@dataclass(frozen=True)
class Groups:
    """A variable that sorts the cases: a factor, or a number with few values."""

    name: str
    label: str
    levels: tuple[Level, ...]  # their codes rise
    is_factor: bool


@dataclass(frozen=True, eq=False)
class Column:
    """Of the data file, which holds numbers alone."""

    name: str
    label: str
    origin: Literal["row", "sample", "file", "computed", "shifted", "treated", "since", "identifier"]
    values: Floats
    levels: tuple[Level, ...] = ()
    is_whole: bool = False
    definition: str = ""  # of one that we worked out, where its label may not tell


class Step:
    """It has a template of its own name, in lower case, for each program."""

    @property
    def template(self) -> str:
        return type(self).__name__.lower()


@dataclass(frozen=True)
class Section:
    title: str
    steps: tuple[Step, ...]


@dataclass(frozen=True, eq=False)
class Replication:
    title: str
    alpha: float
    columns: tuple[Column, ...]
    preparations: tuple[Step, ...]
    sections: tuple[Section, ...]
