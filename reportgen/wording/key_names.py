"""A column of codes is named for the code, and its effects and clusters for what the code stands for."""

import re

from reportgen.wording.catalogue import Say, Value

_USUAL_NAMES = {
    "firm": r"(证券|股票)(代码|简称)|stkcd|firm_?(id)?|gvkey|permno",
    "individual": r"p?id|编号|序号|代码",
    "year": r"year|年|会计年度",
}
_CODE = re.compile(r"(?<=..)[_ ]?(?:代码|编码|编号|名称|(?<![A-Za-z])(?:ID|id))$")


def key_name(say: Say, label: str) -> Value:
    usual = (key for key, names in _USUAL_NAMES.items() if re.fullmatch(names, label, re.IGNORECASE))
    return say(f"absorbed.name.{key}") if (key := next(usual, "")) else _CODE.sub("", label)
