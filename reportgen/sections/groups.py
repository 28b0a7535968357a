"""What to call the cases at one level of a factor. A short form is used only where it loses nothing."""

import re
from collections.abc import Sequence

from reportgen.design.preparation import Cut
from reportgen.document.text import Text, plain
from reportgen.sections.short_forms import (
    CLAUSE,
    GROUPING,
    HABIT,
    KIND_OF_CASE,
    LONGEST_NOUN,
    PHRASE,
    STATE,
    TRAIT,
    cases_at_level,
    level_as_group,
    quoted_level,
    say_of_cases,
    short_form,
)
from reportgen.terms.tree import ColumnName, Expression
from reportgen.wording.catalogue import join
from reportgen.wording.lists import either
from reportgen.wording.narrator import Narrator

_DEGREES = {degree: degree for degree in (*"高低大小长短多少好差轻重", "一般", "良好")} | {
    "中": "中等",
    "中等": "中等",
}
ANSWERS = ("是", "否", "有", "无")


# A marker, which stands before its level: CXCL17高表达.
_MARKER = re.compile(r"(.{2,}?)的?表达(?:水平|情况|状态|量)?")
# It can stand for the whole label: 高地位组, of 家庭社会经济地位.
_HEAD_NOUN = re.compile(r"(?:地位|收入|风险|剂量|学历|强度|浓度|负荷|难度|时间|病程|距离|规模|年限)$")
_ONE_OTHERWISE_ZERO = re.compile("[取为=＝]值?为?1[，,；;]?否则")
_CATEGORY = re.compile(
    r"(?:别|性质|身份|状[态况]|情况|[类模]型|类|方式|属性|水平|程度|规模|区域|地区?|户[籍口]|学历|[民种]族|婚姻|变量|项|[组后前期])$"
)
UNKNOWN = re.compile("不详|未知|不明|缺失|不清楚|未记录")
_LONGEST_REPEATED = 4  # characters of a label that a sentence has named


# 死亡 and 未发生 say what a group is. 是, 2 and ≥60 need the variable's name.
TELLING = re.compile(r"(?!其[他它]$)[\u4e00-\u9fff]{2,}|.+组")


def is_denial(level: str) -> bool:
    """非会员, 无 and 其他 are what another level is not, so a sentence had better be about that other."""
    return level.startswith(("非", "无", "未", "否", "其他", "其它"))


def name_group(narrator: Narrator, factor: Expression, levels: Sequence[str], *, again: bool = False) -> Text:
    """女性, 有高血压史者 or 户籍为农村者. `again` is for a sentence that has already named the factor."""
    label = plain(narrator.names(factor).text)
    unit = narrator.names.unit(factor)
    if again and len(levels) == 1 and STATE.fullmatch(levels[0]) and len(label) > _LONGEST_REPEATED:
        return say_of_cases(narrator, "group.others", levels=levels[0])
    if len(levels) == 1 and (short := _short_name(narrator, factor, levels[0])):
        return short
    shorts = [short_group_name(narrator, factor, own) for own in levels]
    if all(shorts) and all(own in ANSWERS or UNKNOWN.fullmatch(own) for own in levels):
        return either(shorts)
    if all(plain(short).endswith("组") for short in shorts):
        return join([[*shorts]])
    if again and _is_the_rest(narrator, factor, levels[0]):
        return narrator.say("group.rest")
    level = either([quoted_level(narrator, level + unit) for level in levels])
    degree = levels[0].removesuffix(label[-2:])  # 高收入, of 家庭收入
    if len(levels) == 1 and degree in _DEGREES:
        return say_of_cases(
            narrator, "group.degree", predictor=narrator.names(factor), level=_DEGREES[degree]
        )
    if len(levels) == 1 and levels[0].endswith("组") and not again:
        names_itself = label[-2:] in levels[0]  # 高兴趣组, of 政治兴趣
        return join([() if names_itself else narrator.names(factor), levels[0]])
    if len(levels) == 1 and re.search("^[<>≤≥]|[0-9]～|^[0-9]+岁", levels[0]):
        name = re.sub("(?<=..)(?:分?组|段)$", "", label)
        is_needed = levels[0][0] in "<>≤≥" and len(name) <= _LONGEST_REPEATED  # 低于<40岁者 has two signs
        name = "" if again and not is_needed else name
        return say_of_cases(narrator, "group.degree", predictor=name, level=levels[0] + unit)
    if not again:
        return say_of_cases(narrator, "group.level", predictor=narrator.names(factor), level=level)
    if plain(level).endswith("组") or KIND_OF_CASE.search(plain(level)):
        return level
    return say_of_cases(narrator, "group.others", levels=level)


def name_share(narrator: Narrator, factor: Expression, level: str) -> Text:
    """Those who make up a share of some group, and so are not called a group themselves."""
    name = name_group(narrator, factor, [level])
    if not plain(name).endswith("组"):
        return name
    if level.endswith("组"):
        return cases_at_level(narrator, plain(name)) or name
    return say_of_cases(
        narrator, "group.level", predictor=narrator.names(factor), level=quoted_level(narrator, level)
    )


def _is_the_rest(narrator: Narrator, factor: Expression, level: str) -> bool:
    """Beside one other level, 其他 is just the other cases."""
    found = narrator.scope.factor(factor) if level in ("其他", "其它") else None
    return found is not None and len(found.levels) == 2


def _graded(label: str, level: str) -> str:
    """高收入 for 高, and CXCL17高表达 for 高表达. Empty for a level that needs no noun."""
    degree = level.removesuffix("组").removesuffix("表达")
    if (marker := _MARKER.fullmatch(label)) and degree in ("高", "中", "低", "阳性", "阴性"):
        return marker[1] + degree + "表达" * (len(degree) == 1)
    if level not in ("高", "中", "中等", "低", "长", "短", "大", "小"):
        return ""
    noun = re.sub("(?<=..)(?:分组|组别|等级|程度|水平|组)$", "", label)
    if head := _HEAD_NOUN.search(noun):
        noun = head[0]
    elif level in "长短大小":
        return ""
    return "" if GROUPING.fullmatch(noun) or len(noun) > LONGEST_NOUN else _DEGREES[level] + noun


def as_group(narrator: Narrator, level: str, factor: Expression | None = None) -> Text:
    """高中组, where a sentence has named the factor and compares several of its levels."""
    if factor is not None and _is_the_rest(narrator, factor, level):
        return narrator.say("group.rest")
    is_answer = level in ANSWERS or UNKNOWN.fullmatch(level)
    if factor is not None and is_answer and (short := short_group_name(narrator, factor, level)):
        return short
    if factor is not None:
        label, found = plain(narrator.names(factor).text), narrator.scope.factor(factor)
        degrees = [own for own in (found.levels if found else ()) if own in _DEGREES]
        if all(_graded(label, own) for own in degrees):  # parallel groups are named alike
            level = _graded(label, level) or level
    return level_as_group(narrator, level)


def short_group_name(narrator: Narrator, factor: Expression, level: str) -> Text:
    """Empty unless each of the factor's levels has a short form, since parallel groups are named alike."""
    found = narrator.scope.factor(factor)
    if found and not all(_short_name(narrator, factor, other) for other in found.levels):
        return ()
    return _short_name(narrator, factor, level)


def marks_a_trait(narrator: Narrator, variable: Expression) -> bool:
    """Whether the author's words for a 0/1 variable say that 1 is having what its label names."""
    label = plain(narrator.names(variable).text)
    is_defined = _ONE_OTHERWISE_ZERO.search(narrator.scope.declaration(variable).definition or "")
    is_trait = "是否" in label or (is_defined and not _CATEGORY.search(label) and not label.isascii())
    return bool(is_trait and all(short_form(narrator, label, level) for level in "是否"))


def brief_group_name(narrator: Narrator, factor: Expression, level: str) -> Text:
    """Its short form, unless that repeats a long label before a level that tells by itself."""
    is_long = len(plain(narrator.names(factor).text)) > _LONGEST_REPEATED
    if is_long and STATE.fullmatch(level):
        return say_of_cases(narrator, "group.others", levels=level)
    return short_group_name(narrator, factor, level)


def _short_name(narrator: Narrator, factor: Expression, level: str) -> Text:
    found = narrator.scope.factor(factor)
    levels = found.levels if found else ()
    known = [own for own in levels if not UNKNOWN.fullmatch(own)]
    if len(known) > 2 and level in ANSWERS:  # 无, of 无、轻度、中度, denies nothing
        return ()
    if UNKNOWN.fullmatch(level) and set(known) <= set(ANSWERS):
        name = re.sub("是否|有无", "", plain(narrator.names(factor).text))
        return say_of_cases(narrator, "group.unknown", predictor=name, level=level)
    if marked := marker_level(narrator, factor, level):
        return as_group(narrator, marked)
    label = plain(narrator.names(factor).text)
    is_arm = factor in narrator.groupings and all(TELLING.fullmatch(own) for own in levels)
    if is_arm and not all(short_form(narrator, label, own) for own in levels):  # arms are named alike
        return level_as_group(narrator, level)
    return short_form(narrator, label, level)


def as_regimen(narrator: Narrator, factor: Expression, level: str) -> str:
    """熊去氧胆酸治疗, of 治疗方案. Empty for any other kind of factor."""
    kind = re.search("(治疗|化疗|手术|麻醉)(?:方案|方式|方法)$", plain(narrator.names(factor).text))
    level = level.removesuffix("组")
    if not kind or len(level) < 3 or PHRASE.search(level):
        return ""
    return level if re.search("[疗术麻醉]", level) else level + kind[1]


def marker_level(narrator: Narrator, factor: Expression, level: str) -> str:
    label = plain(narrator.names(factor).text)
    return _graded(label, level) if _MARKER.fullmatch(label) else ""


def name_as_question(narrator: Narrator, factor: Expression) -> Text:
    """是否吸烟 for 吸烟, where a sentence says that something differs with it."""
    name = narrator.names(factor).text
    made = narrator.scope.preparations.get(factor.name) if isinstance(factor, ColumnName) else None
    if made and isinstance(made.recipe, Cut) and (grouped := re.fullmatch("(..+?)分?组", plain(name))):
        source = narrator.names(made.sources[0]).text
        return source if plain(source).endswith(grouped[1]) else name  # 年龄, for 年龄组
    levels = narrator.scope.factor(factor)
    match = TRAIT.fullmatch(plain(name))
    if levels is None or match is None or match[1] != plain(name):
        return name
    key = {frozenset("是否"): "group.whether", frozenset("有无"): "group.whether_having"}.get(
        frozenset(levels.levels)
    )
    if key == "group.whether" and (split := HABIT.fullmatch(plain(name)) or CLAUSE.fullmatch(plain(name))):
        return join([split[1], narrator.say(key, predictor=split[2])])  # 孕期是否吸烟
    return narrator.say(key, predictor=name) if key else name


def name_groups(
    narrator: Narrator, factor: Expression, level: str, references: Sequence[str]
) -> dict[str, Text]:
    """The two sides of a comparison, as the names `group` and `others`."""
    return {
        "group": name_group(narrator, factor, [level]),
        "others": name_group(narrator, factor, references, again=True),
    }
