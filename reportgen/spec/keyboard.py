from dataclasses import dataclass


@dataclass(frozen=True)
class Doubt:
    cause: str
    otherwise: str


def repair(text: str) -> tuple[str, dict[int, Doubt]]:
    return text.replace("\ufeff", ""), {}
