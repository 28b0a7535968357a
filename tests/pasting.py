"""Doing to a spec what a message says, as a user would."""

import re

_EDIT = re.compile(r"(?:末尾加一行|第(\d+)行之后加一行|第(\d+)(?:～(\d+))?行改为)：(.*)")


def paste(text, advice):
    """The spec's text after following one printed answer."""
    after, first, last, line = _EDIT.search(str(advice)).groups()
    lines = text.splitlines()
    if first:
        lines[int(first) - 1 : int(last or first)] = [line]
    else:
        lines.insert(int(after) if after else len(lines), line)
    return "\n".join(lines) + "\n"
