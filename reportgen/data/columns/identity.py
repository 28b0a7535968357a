"""Columns that tell who or which, rather than how much."""

import re
from collections.abc import Sequence

import numpy as np

from reportgen.arrays import Floats
from reportgen.data.columns.source import Source
from reportgen.data.spelling import is_number, is_padded
from reportgen.data.table import SURVEY_METADATA

_PRIVATE_NAME = re.compile(
    r"(姓名|名字|昵称|电话|手机|邮箱|身份证|住址|地址|联系方式|微信|qq)(号码?)?[:?]?$|"
    r"(学|工|考|住院|病案|病历|门诊|卡|账|证件?|流水|订单)号$|"
    r"(^|[^a-z])(ip|e-?mail|phone|mobile|tel|address)$|^((full|first|last|sur|user|patient)[ ._]?)?name$",
    re.IGNORECASE,
)
_ID_NAME = re.compile(
    r"(序号|编号|编码|代码|邮编)$|(?i:(^|[^a-z])(id|no\.?|obs|stkcd|rownames)$)|[a-z]I[Dd]$"
)
_PRIVATE_VALUE = re.compile(
    r"1[3-9]\d{9}|\d{17}[\dXx]|\d{1,3}(\.\d{1,3}){3}(\(.*)?|\S+@\S+\.\w+|1\d\d[-* \d]{8,10}"
)
_ROLE = re.compile(
    r"(人|者|员|师|生|士|长|主|主任|家属|客户|doctor|physician|nurse|teacher|student|patient|author|owner)$",
    re.IGNORECASE,
)
_SURNAMES = (
    "王李张刘陈杨赵吴徐孙胡朱郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖董袁潘蒋蔡杜叶程魏吕丁"
    "沈姚卢姜崔钟谭汪范廖贾韦傅邹孟熊秦邱尹薛闫侯陶贺顾郝龚邵覃戴莫孔"
)
_SURNAMES_AND_WORDS = "黄周高马田于余苏任陆金石夏付方白江段雷龙史黎毛万钱严武向汤常康易乔赖文欧"

_COUNTER_NAME = re.compile(r"第\d+列|.*(号|样本|id|num|number|index|case|subject)|unnamed.*", re.IGNORECASE)
_GROUP_NAME = re.compile(
    r"(号|码|学校|班级?|医院|中心|科室|社区|村|家庭|企业|公司|省份?|城市|区县|地区|行业|职业|民族|患者|受试者|被试)$|"
    r"(^|[^a-z])(school|class|hospital|cent(er|re)|site|cluster|village|household|family|firm|company|state|"
    r"county|country|city|region|district|industry|subject|patient|person|code|zip)(id)?$",
    re.IGNORECASE,
)
_QUANTITY_NAME = re.compile(
    r"(数|量|龄|额|率|次|分|费|价|年限|时间|时长|温度|浓度|收入)$|"
    r"(^|[^a-z])(age|count|dose|score|time|years?|days|temp|price|income|conc|length)$",
    re.IGNORECASE,
)


def _is_named(source: Source, pattern: re.Pattern[str]) -> bool:
    return any(map(pattern.search, (source.name, source.column.label)))


def _share_with(surnames: str, words: Sequence[str]) -> float:
    names = (word for word in words if re.fullmatch(rf"[{surnames}] *[\u4e00-\u9fff*Xx×]{{1,2}}", word))
    return len(list(names)) / max(len(words), 1)


def are_cells(headings: Sequence[str]) -> bool:
    """Whether what was taken for the header may be a person's row."""
    if any(map(_PRIVATE_VALUE.fullmatch, headings)):
        return True
    return _share_with(_SURNAMES, headings) > 0 and any(map(is_number, headings))


def names_people(source: Source) -> bool:
    words = source.column.words[:200]
    surnamed = _share_with(_SURNAMES + _SURNAMES_AND_WORDS, words)
    if _is_named(source, _ROLE):
        in_latin = sum(bool(re.fullmatch(r"[A-Z][a-z]*[.,]?( [A-Z][a-z]*\.?)+", word)) for word in words)
        return surnamed > 0.5 or 2 * in_latin > len(words)
    return len(words) > 1 and surnamed >= 0.7 and _share_with(_SURNAMES, words) >= 0.4


def identifies(source: Source) -> bool:
    """Names, IDs, contact details, and what a survey site notes of each response."""
    column = source.column
    if source.table.is_survey_export and {source.name, column.label} & SURVEY_METADATA:
        return True
    cells = column.texts(np.flatnonzero(column.filled())[:50].tolist())
    if cells and sum(bool(_PRIVATE_VALUE.fullmatch(cell)) for cell in cells) > 0.9 * len(cells):
        return True
    if names_people(source) or _is_named(source, _ID_NAME):
        return True
    # 是否使用手机 is a question, and its few short answers identify nobody.
    answers = len(set(cells)) <= min(7, len(cells) // 2) and all(len(cell) <= 4 for cell in cells)
    return _is_named(source, _PRIVATE_NAME) and not answers


def is_serial_number(source: Source, values: Floats) -> bool:
    """Of whole numbers. A short 1, 2, 3… may well be a dose or a time, so it takes a name or many rows."""
    if len(values) < 3:
        return False
    is_counter = any(_COUNTER_NAME.fullmatch(name) for name in (source.name, source.column.label))
    if is_counter and len(np.unique(values)) == len(values):
        return True
    if _is_named(source, _QUANTITY_NAME):
        return False
    if values.min() >= 1e7 and len(f"{values.min():.0f}") == len(f"{values.max():.0f}"):
        return bool(values.min() >= 1e9 or values.max() < 1.02 * values.min()) and bool(np.any(values % 100))
    return len(values) >= 30 and not _are_years(values) and bool(np.all(np.diff(values) == 1))


def is_group_number(source: Source, values: Floats) -> bool:
    """Of whole numbers: the number of a school, a firm or a subject, with too many to be categories."""
    distinct = np.unique(values)
    if len(distinct) <= 5 and distinct[-1] < 100:
        return False
    if _is_named(source, _GROUP_NAME) or (len(distinct) > 12 and any(map(is_padded, source.column.words))):
        return True
    if _is_named(source, _QUANTITY_NAME) or _are_years(values) or 2 * len(distinct) > len(values):
        return False
    if 4 <= len(distinct) <= 12:
        return bool(distinct[0] > 1000 and np.any(distinct % 5))
    # 1, 1, 1, 2, 2, 2… down the file.
    return bool(len(distinct) > 12 and values[0] == 1 and np.isin(np.diff(values), (0, 1)).all())


def are_codes(source: Source, values: Floats) -> bool:
    """Of whole numbers: so few, and so often repeated, that they may only name categories."""
    distinct = np.unique(values)
    if _is_named(source, _QUANTITY_NAME) or _are_years(values) or 2 * len(distinct) > len(values):
        return False
    is_numbered = distinct[0] == 1 or any(map(is_padded, source.column.words))
    return len(distinct) <= (12 if is_numbered else 7)


def _are_years(values: Floats) -> bool:
    return bool(values.min() >= 1800 and values.max() <= 2100)
