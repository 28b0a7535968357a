"""The faults of one run, each traced to its line in the spec."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from reportgen.data.text import fold
from reportgen.errors import THIS_ANALYSIS, InputError, KeyPath, Problem
from reportgen.spec.load import LoadedSpec
from reportgen.spec.tree import Origin


class Problems:
    """Collects faults, so that one run reports them all."""

    def __init__(self, loaded: LoadedSpec) -> None:
        self.loaded = loaded
        self.found: dict[tuple[str, str], Problem] = {}

    @contextmanager
    def under(self, *path: str | int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            for problem in error.problems:
                origin = self._origin(path, problem.quote)
                placed = replace(
                    problem,
                    place=problem.place or str(origin),
                    keys=problem.keys or origin.keys or path,
                    line=problem.line if problem.place else origin.line,
                    answers=tuple(self.loaded.instructed(answer, path) for answer in problem.answers),
                )
                if not self._is_echo(placed, path):
                    self.found.setdefault((placed.place, placed.message), placed)

    def _is_echo(self, problem: Problem, path: KeyPath) -> bool:
        """An analysis that refits another's model repeats its question, but cannot hold the answer."""
        if not any(answer.path[0] == THIS_ANALYSIS for answer in problem.answers):
            return False
        models = getattr(self.loaded.spec.analyses[int(path[1])], "models", ())
        is_asked = any(message == problem.message for _, message in self.found)
        return is_asked and any(isinstance(model, str) for model in models)

    def _origin(self, path: KeyPath, quote: str) -> Origin:
        """An analysis may stumble on a fault that stands in a derivation, a filter or a declaration."""
        for candidate in (
            path,
            ("weights",),
            ("derive",),
            ("filter",),
            ("panel",),
            ("winsorize",),
            ("variables",),
            ("style",),
        ):
            if quote and candidate[0] in self.loaded.tree.entries:
                texts = [text for text, _ in self.loaded.tree.at(candidate).texts()]
                if exact := [text for text in texts if fold(text) == fold(quote)]:
                    return self.loaded.origin(candidate, exact[0])
        return self.loaded.origin(path, quote)

    def raise_any(self) -> None:
        if self.found:
            raise InputError(*self.found.values())
