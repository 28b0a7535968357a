"""File names in GBK bytes, to which an archive made on Windows unpacks on other systems."""

import os
import re
from pathlib import Path

from reportgen.data.readers.encoding import guess_encoding


def legible(path_text: str) -> str:
    return "/".join(map(_legible_name, path_text.split("/")))


def _legible_name(name: str) -> str:
    if not re.search("[\udc80-\udcff]", name):  # how Python holds bytes that it could not decode
        return name
    raw = os.fsencode(name)
    return raw.decode(guess_encoding(raw) or "ascii", "replace")


def as_stored(path: Path) -> Path:
    """The file that a legible path means."""
    if os.path.exists(path) or path.parent == path:
        return path
    folder = as_stored(path.parent)
    return next((file for file in folder.glob("*") if legible(file.name) == path.name), folder / path.name)
