"""Rich text for places that have no superscripts: spreadsheet cells and data frames."""

from reportgen.document.text import Run, Text

_RAISED = str.maketrans("0123456789−-+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺")
_COMBINING = {"": "", "bar": "\u0304", "hat": "\u0302"}


def flat(text: Text) -> str:
    """Exponents stay raised, so that 10⁻⁸ does not read as 10−8."""
    return "".join(run.text.translate(_RAISED) if run.script == "sup" else accented(run) for run in text)


def accented(run: Run) -> str:
    return run.text + _COMBINING[run.accent]
