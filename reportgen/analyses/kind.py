"""What a kind of analysis is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from reportgen.models.records import Record
from reportgen.models.study import Study
from reportgen.sections.contribution import Chapter
from reportgen.wording.narrator import Narrator

OptionsT = TypeVar("OptionsT")
ResultT = TypeVar("ResultT")


@dataclass(frozen=True, eq=False)
class Computed:
    """A result, whatever its kind: ready to be recorded and worded."""

    record: Callable[[], Record]
    word: Callable[[Narrator], Chapter]
    result: object


@dataclass(frozen=True)
class Kind(Generic[OptionsT, ResultT]):
    compute: Callable[[OptionsT, Study], ResultT]
    record: Callable[[ResultT], Record]
    word: Callable[[ResultT, Narrator], Chapter]

    def run(self, options: OptionsT, study: Study) -> Computed:
        result = self.compute(options, study)
        return Computed(partial(self.record, result), partial(self.word, result), result)
