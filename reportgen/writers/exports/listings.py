"""The results as JSON, and attachments as CSV."""

import csv
import io
import json
import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from reportgen.document.nodes import Attachment


def render_json(results: Mapping[str, Any]) -> bytes:
    return (json.dumps(results, ensure_ascii=False, indent=2, allow_nan=False) + "\n").encode()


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
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {key: plain_values(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain_values(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _field(value: float | str) -> str:
    if isinstance(value, str):
        # A spreadsheet would run text that starts like a formula.
        return "'" + value if value.lstrip().startswith(("=", "+", "-", "@")) else value
    return repr(float(value)).removesuffix(".0") if math.isfinite(value) else ""
