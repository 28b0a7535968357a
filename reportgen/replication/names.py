"""Variable names that R and SPSS both read as names and as nothing else."""

import re
from itertools import chain, count

# SPSS allows 64 bytes. These ideographs are all in GBK, the encoding of older R on Chinese Windows.
_MOST_BYTES = 48
_UNSAFE = re.compile(r"[^A-Za-z0-9\u4e00-\u9fa5]+")
# Reserved words, and those that a command may take for a keyword in a list of variables.
_KEYWORDS = re.compile(
    r"all|and|by|eq|ge|gt|le|lt|ne|not|or|to|with|of|thru|into|lo|hi|lowest|highest|collect|previous|"
    r"variables|if|else|repeat|while|function|for|in|next|break|true|false|null|inf|nan|na|t|f|tmp_.*",
    re.IGNORECASE,
)


class Names:
    """As near the user's own as can be, and distinct whatever the case."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, wish: str) -> str:
        stem = _UNSAFE.sub("_", wish.replace("*", "_x_").replace("/", "_per_")).strip("_")
        if not stem[:1].isalpha() or _KEYWORDS.fullmatch(stem):
            stem = f"v_{stem}"
        stem = stem.encode()[:_MOST_BYTES].decode(errors="ignore").rstrip("_")
        candidates = chain([stem], (f"{stem}_{number}" for number in count(2)))
        name = next(name for name in candidates if name.lower() not in self._taken)
        self._taken.add(name.lower())
        return name
