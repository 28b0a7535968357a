"""What a file's value labels say of a column."""

import re

import numpy as np

from reportgen.arrays import Floats
from reportgen.data.columns.codes import is_conventional_code
from reportgen.data.columns.source import Source
from reportgen.data.spelling import is_number, spell_number, to_number
from reportgen.data.text import fold

_NO_VALUE = (
    r"(系统|数据|用户)?缺[失省漏]值?|漏[填答]|未(回?答|作答|填写?|测|查|调查)|[无没]有?回答|"
    r"拒绝?(回答|作答|答)|不愿意?(回答|透露)|跳[过答转]|(此题|本题)?不适用|无法(判断|回答)|"
    r"missing( data| value)?|n/?a|n\.a\.|iap|inap(plicable|\..*)?|"
    r"not (applicable|asked|ascertained|answered)|"
    r"refus(ed|al)( to answer)?|no (answer|response)|(valid |legitimate )?skip(ped)?"
)
# No quantity, but among categories these may be one.
_NO_OPINION = (
    r"不知道|不清楚|不详|未知|说不清楚?|不好说|记不清楚?|不记得|无法选择|"
    r"dk|do(n['’]?t| not) know|unknown|not sure|can['’]?t (say|choose)"
)


def _says(label: str, pattern: str) -> bool:
    """Whether the label, less a code before it, is nothing but such words, as in 9. 不知道/拒答."""
    bare = re.sub(r"^[-(\[]*\d+[\])]?[\s.:、=]*", "", fold(label))
    return bool(re.fullmatch(rf"(?:(?:{pattern})(?:[\s/,、或]+|\.?$))+", bare, re.IGNORECASE))


def labelled_gaps(source: Source) -> list[str]:
    """The codes whose labels mean missing. 3 = 不知道 beside 1 = 是 and 2 = 否 is an answer."""
    labels = source.column.value_labels
    gaps = [code for code, label in labels if _says(label, f"{_NO_VALUE}|{_NO_OPINION}")]
    if not gaps:
        return []
    kind = source.declared.type
    is_quantity = kind == "numeric" or (kind is None and len(unlabelled(source, source.column.numbers)) > 1)
    return [
        code
        for code in gaps
        if is_quantity or _is_set_apart(to_number(code)) or _says(dict(labels)[code], _NO_VALUE)
    ]


def _is_set_apart(code: float) -> bool:
    return code < 0 or is_conventional_code(code)


def _labelled(source: Source) -> Floats:
    return np.array([to_number(code) for code, _ in source.column.value_labels if is_number(code)])


def unlabelled(source: Source, values: Floats) -> Floats:
    """The distinct values that have no label."""
    return np.setdiff1d(values[~np.isnan(values)], _labelled(source))


def is_mostly_labelled(source: Source, values: Floats) -> bool:
    """Names on the two ends of a longer scale do not count."""
    if not source.column.value_labels:
        return False
    distinct, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    named = np.isin(distinct, _labelled(source))
    if named.sum() < 2 or not named[1:-1].any():
        return bool(named.sum() == 2 and len(distinct) == 3)
    return bool(2 * named.sum() >= len(distinct) or 2 * counts[named].sum() > counts.sum())


def names_both_ends(source: Source, values: Floats) -> bool:
    return bool(np.isin([np.nanmin(values), np.nanmax(values)], _labelled(source)).all())


def outlying_labelled(source: Source, values: Floats) -> list[str]:
    """Labelled codes that stand apart from a quantity, whatever their labels say."""
    if not source.column.value_labels:
        return []
    present = np.intersect1d(values, _labelled(source)).tolist()
    codes = [code for code in present if _is_set_apart(code) or code in (7, 8, 9)]
    rest = np.setdiff1d(values[~np.isnan(values)], codes)
    if not len(rest):
        return []
    below = [code for code in codes if code < 0 <= rest[0]]
    above = [code for code in codes if code > rest[-1]]
    if above and above[0] - rest[-1] <= 1:
        above = [code for code in above if code > max(9, 2 * rest[-1])]  # the others go on with the scale
    return [spell_number(code) for code in below + above]
