"""Paths as a spec writes them."""

import os
from pathlib import Path


def resolve(folder: Path, text: str) -> Path:
    """Relative to `folder`. Backslashes separate on every system, so a spec from Windows builds anywhere."""
    return folder / os.path.expanduser(text.replace("\\", "/"))
