"""The patterns that the parser looks for."""

import re

NUMBER = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
CALL = re.compile(r"([A-Za-z][A-Za-z0-9_]*)\s*\(")
OR = re.compile(r"or\b|或者?|\|\|?", re.IGNORECASE)
AND = re.compile(r"and\b|并?且|&&?", re.IGNORECASE)
COMPARISON = re.compile(r"==|!=|<>|<=|>=|[=<>≠≤≥]")
SUM = re.compile(r"[-+−]")
PRODUCT = re.compile(r"\*(?!\*)|[/×÷]")
POWER = re.compile(r"\^|\*\*")
SUPERSCRIPT = re.compile(r"[²³]")
OPEN, CLOSE = re.compile(r"\("), re.compile(r"\)")
COUNT = re.compile(r",\s*([^)]*?)\s*(?=\)|$)")
COMMA = re.compile("[,、]")
ESCAPED = re.compile(r"`([^`]*)`")
QUOTED = re.compile(r"[\"'“‘`]([^\"'”’`]*)[\"'”’`]")
BOUNDARY = re.compile(
    r"\s*(?:$|[-+−*/×÷^²³)=<>!≠≤≥&|且或]|并且|,\s*[-−]?[0-9.]+\s*\))|\s+(?:and|or)\b", re.IGNORECASE
)
WORD = re.compile(r"[^-+*/×÷^()=<>!≠≤≥&|]*")
SPELLINGS = {"−": "-", "×": "*", "÷": "/", "=": "==", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">="}
DATE = re.compile(r"[\"'“‘]?((?:1[89]|2[01])\d\d[-/.年]\d\d?[-/.月]\d\d?(?![\d.])日?)[\"'”’]?")
PADDED = re.compile(r"0\d+")
