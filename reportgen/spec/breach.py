"""What a rule of the spec gives when it is broken."""

from dataclasses import dataclass

from reportgen.errors import KeyPath


@dataclass(frozen=True)
class Breach:
    """`path` leads from the options that were checked to the key at fault."""

    path: KeyPath
    message: str
    hint: str
