"""The results as JSON, and attachments as CSV."""

import csv
import io
import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from pydantic_core import to_json

from reportgen.document.nodes import Attachment


def render_json(results: Mapping[str, Any]) -> bytes:
    """With `indent`, the json module encodes in Python, which takes seconds for many correlations."""
    return to_json(results, indent=2, inf_nan_mode="null") + b"\n"


def render_csv(attachment: Attachment) -> bytes:
    """With a byte order mark, without which Excel reads UTF-8 as GBK."""
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(map(_field, attachment.header))
    columns = (column.tolist() if isinstance(column, np.ndarray) else column for column in attachment.columns)
    writer.writerows(zip(*(map(_field, column) for column in columns), strict=True))
    return buffer.getvalue().encode("utf-8-sig")


def plain_values(value: Any) -> Any:
    """What JSON can hold: Python's own types, with None for what is undefined."""
    if value is None or type(value) in (str, int, bool):  # first, since the other tests are slow
        return value
    if type(value) is float:
        return value if math.isfinite(value) else None
    if isinstance(value, np.generic | np.ndarray):
        return plain_values(value.tolist())
    if isinstance(value, Mapping):
        return {key: plain_values(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain_values(item) for item in value]
    return value


def _field(value: float | str) -> str:
    if isinstance(value, str):
        # A spreadsheet would run text that starts like a formula.
        return "'" + value if value.lstrip().startswith(("=", "+", "-", "@")) else value
    return repr(float(value)).removesuffix(".0") if math.isfinite(value) else ""
