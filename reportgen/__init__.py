"""From a short spec to a finished Chinese regression report."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from reportgen.errors import InputError, OutputError, Problem
from reportgen.version import __version__

if TYPE_CHECKING:
    from reportgen.pipeline import build, make

__all__ = ["InputError", "OutputError", "Problem", "__version__", "build", "make"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `reportgen --help` does not wait for numpy.
    if name in ("build", "make"):
        return getattr(import_module("reportgen.pipeline"), name)
    raise AttributeError(f"module 'reportgen' has no attribute {name!r}")
