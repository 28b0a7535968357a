"""What the numbers alone cannot tell the author: a failed check, a term left out, a doubtful method."""

from dataclasses import dataclass, field

from reportgen.models.records import Record


@dataclass(frozen=True)
class Notice:
    code: str  # as in the results, and in the spec's `accept`
    values: Record = field(default_factory=dict)  # as in the results

    def record(self) -> Record:
        return {"code": self.code, "values": self.values}
