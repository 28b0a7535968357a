"""The short name that a label and one of its levels make: 吸烟者, 未行切除术者, 农村患者."""

import re

from reportgen.document.text import Text, plain
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator

_SEX = re.compile(r"性别|sex|gender", re.IGNORECASE)
GROUPING = re.compile(r"组别?|分组|处理|group", re.IGNORECASE)
# A label that names a trait, once a leading 是否 or 有无 is gone. One that asks a question does not.
TRAIT = re.compile(
    r"(?:是否有|有无|是否为|是否)?([A-Zα-ω]{0,4}(?:[行认]为|(?![是否无吗为])[\u4e00-\u9fff])+[0-9A-Za-z]*)"
)
# It names a rule that is in force, not something that a case is or does.
_RULE = re.compile(r"(?:法|政策|制度|规定|试点|改革|冲击)$")
# It already names people or firms, so it takes no 者.
KIND_OF_CASE = re.compile(r"(?:会员|党员|人员|成员|[黑白]人|学生|子女|企业|公司|儿童|居民|民族|裔|者)$")
_ORIGIN = re.compile(r"种族|人种|民族|族裔")
_WHOSE_SEX = re.compile(r"([\u4e00-\u9fff]{2,}?)的?性别")
_MARITAL = ("已婚", "未婚", "在婚", "离异", "离婚", "丧偶", "单身")
# The level can stand before these: 本科学历者.
_QUALIFIED = ("学历", "文化程度", "户籍", "户口", "血型")
_RESIDENCE = re.compile(r"居住地|居住地区|居住地类型|常住地|城乡")
_UNIT = re.compile(r"^(?:年级|学校|医院|分期|临床分期|分型|科室)$")
_TREATMENT = re.compile(r"^(?!接受|使用|参加).+(?:治疗|化疗|放疗|教育|培训)$")
_DISEASE = re.compile(r"(?:病|症|炎|癌|哮喘|高血压)$")
# Done once, so that its opposite is 未戒烟者.
_ACT = re.compile(
    r"^(?:戒|居住|就读|从事|接种|接受|参加|参与|使用|服用|发生|获得|生育|购买|参保|加入|拥有|持有|缴纳|签订|申请|迁移|完成|受援)"
    r"|(?:手术|住院|就诊|就业|复发|转移|感染|死亡|治疗|化疗|放疗|教育|培训)$"
)
# Not a noun, so that 组 cannot follow it directly.
# 其他组 would be all the other groups.
PHRASE = re.compile(r"[或很较]|^(?!不[合良全足佳]$).?不.?$|经常|有时|偶尔|总是|一般|^其[他它余]$|^[0-9]+个$")
_REGIMEN = re.compile(r"(?:治疗|用药|化疗|手术|麻醉|干预)(?:方案|方式|方法|措施)$|^术式$")
# Its opposite is 孕期不吸烟: 非孕期吸烟 would be smoking at another time.
HABIT = re.compile(r"(.+[期前后时])(吸烟|饮酒|喝酒|锻炼|运动|服药|用药|熬夜)")
# A clause, which is denied at its verb: 肿瘤未局限于前列腺.
CLAUSE = re.compile(
    r"(.{2,}?)((?:局限|位)于.+|(?:累及|侵及|达到|超过|接受|使用|服用|参加|发生|合并|伴有).{2,})"
)
# A finding, which a case has or lacks.
_FINDING = re.compile(r"..(?:侵犯|浸润|积液|出血|损伤|受累|狭窄|异常|梗阻|破裂|溃疡|水肿|癌栓)$")
# The time stands before 有: 近12个月有住院史者.
_WITHIN = re.compile(
    r"((?:近|过去)[0-9一二两三六半]+个?[年月周天]内?|.{2,3}时(?![间长期]))(?:有无|是否有)?([\u4e00-\u9fff]{2,})"
)
# Said of the label directly: 活动能力受限者.
STATE = re.compile(
    r"受限|不受限|正常|异常|不良|良好|[不欠]佳|较[好差]|升高|降低|下降|减退|缺乏|不足|充足|[阳阴]性|相合|不合|不?匹配"
)
_ASKED = re.compile("([\u4e00-\u9fff]*)是否((?!为)[\u4e00-\u9fff]{2,})")  # 户主是否识字
_DOING = re.compile("(?:是否)?(携带.+|(?:使用|服用|接受|合并|感染).*[A-Za-z].*)")  # whatever its object
_NAMES_NO_FACULTY = re.compile(r"(?:状态|状况|情况|分组|组别|类型|结局|表达|分[类级型])$|是否|有无")
# An adverb, and the habit that it stands before: 从不吸烟者.
_WHEN = re.compile("从[未不]|既往|曾经?|近期|[目当]前|现在|偶尔|有时|经常|每[天日]|很少")
_HABITUAL = re.compile(
    "(.{0,2}(?:吸烟|吸毒|饮酒|喝酒|锻炼|运动|服药|用药|熬夜))(?:史|情况|状[况态]|频率|习惯)?"
)
_CHANGED = re.compile("(.{2,})(延长|延迟|缩短|[升增]高|降低|下降|增加|减少|加重|恶化|受损|改善|好转|达标)")
# A label that is a whole predicate, whatever its length: 第1次随访呼吸状况良好.
_PREDICATE = re.compile("(?!.*(?:是否|有无)).{2,}(?:良好|正常|异常|有效|成功|[阳阴]性)")
_PROCEDURE = re.compile("(?!行|接受).*(?:去除|切除术?|清扫术?|移植|置管|造瘘)")
_RECOVERY = re.compile("好转|缓解|改善|治愈|愈合|达标|复发|进展")
LONGEST_NOUN = 7  # 非 before a longer phrase would be read with its first word only


def level_as_group(narrator: Narrator, level: str) -> Text:
    if level.endswith("组") and len(level) > 1:
        return join([level])
    is_bare = len(level) > 1 and not level.isdigit() and not PHRASE.search(level)
    return narrator.say("group.named", level=level if is_bare else narrator.say("group.quoted", level=level))


def say_of_cases(narrator: Narrator, key: str, **values: Value) -> Text:
    if narrator.things:
        return narrator.say(f"{key}.things", subjects=narrator.things, **values)
    return narrator.say(key, **values)


def short_form(narrator: Narrator, label: str, level: str) -> Text:
    if _SEX.fullmatch(label) and level in ("男", "女", "男性", "女性"):
        is_at_school = plain(narrator.say("word.subjects")).endswith(("学生", "中生", "科生", "究生"))
        return narrator.say("group.sex.pupil" if is_at_school else "group.sex", level=level[0])
    if _SEX.fullmatch(label) and re.fullmatch("[男女][生孩童婴士工]", level):
        return join([level])
    if narrator.things and level.endswith(narrator.things) and level != narrator.things:  # 务农家庭
        return join([level])
    if GROUPING.fullmatch(label) and level.endswith("组"):
        return join([level])
    if (whose := _WHOSE_SEX.fullmatch(label)) and level in ("男", "女", "男性", "女性"):
        sex = narrator.say("group.sex", level=level[0])
        if whose[1] == plain(narrator.say("word.subjects")):
            return sex + join([whose[1]])
        # 女性医生的满意度 would be the doctor's own.
        return say_of_cases(narrator, "group.level", predictor=whose[1], level=sex)
    if asked := _ASKED.fullmatch(label):
        who, what = asked.groups()
        denial = "无" + what[1:] if what[0] == "有" else ("未" if _ACT.search(what) else "不") + what
        answer = {"是": what, "否": denial}.get(level, level)
        if answer in (what, denial, "未" + what, "不" + what) and (who or level not in "是否"):
            return say_of_cases(narrator, "group.answering", predictor=who + answer)
    if (
        _RECOVERY.fullmatch(done := level.removeprefix("未")) and label.endswith(done) and label != done
    ):  # 影像学未好转
        return say_of_cases(narrator, "group.trait", predictor=label.removesuffix(done) + level)
    if _WHEN.fullmatch(level) and (habit := _HABITUAL.fullmatch(label)):
        return say_of_cases(narrator, "group.trait", predictor=level + habit[1])
    if STATE.fullmatch(level) and not label.isascii() and not _NAMES_NO_FACULTY.search(label):
        return say_of_cases(narrator, "group.trait", predictor=label + level)
    is_word = quoted_level(narrator, level) == join([level])
    if _REGIMEN.search(label) and (is_word or re.fullmatch("[A-Za-z]{3}.*", level)):  # or a drug's name
        return level_as_group(narrator, level)
    if len(level) > 3 and len(label) > 3 and label[:2] in level and label.endswith("方向"):
        return say_of_cases(narrator, "group.trait", predictor=level)  # 正面碰撞, of 碰撞方向
    if label.startswith("婚姻") and level in _MARITAL:
        return say_of_cases(narrator, "group.trait", predictor=level)
    if label in _QUALIFIED and level == "文盲":
        return say_of_cases(narrator, "group.trait", predictor=level)
    if label in ("出生地", "出生国") and is_word:
        return narrator.say("group.born", place=level)
    if label in _QUALIFIED and is_word and not re.search("[或其]|学历|户|文化", level):
        return say_of_cases(narrator, "group.trait", predictor=level + label)
    if _RESIDENCE.fullmatch(label) and is_word and not level.startswith("非"):
        return cases_at_level(narrator, level) or narrator.say("group.resident", place=level)
    if _UNIT.search(label) and len(level) > 1 and level[-1] == label[-1]:  # 八年级, 乙校, Ⅱ期
        return cases_at_level(narrator, level) or narrator.say("group.trait", predictor=level)
    if label.endswith("分型") and len(level) > 3 and level.endswith("型"):  # M4/M5型, of FAB分型
        return cases_at_level(narrator, level) or narrator.say("group.trait", predictor=level)
    if (
        label.endswith(("状态", "状况", "情况")) and len(label) > 3 and label[-3] in level and level[1:]
    ):  # 绝经后, of 绝经状态
        return say_of_cases(narrator, "group.trait", predictor=level)
    if label.endswith(("状态", "状况", "情况")) and len(level) > 2 and level[0] in "有无":  # 无家可归
        return say_of_cases(narrator, "group.trait", predictor=level)
    if KIND_OF_CASE.search(level) and len(level) > 3 and label[:2] in level:  # 工会会员, of 工会身份
        return join([level])
    is_origin = _ORIGIN.fullmatch(label) and level.endswith(("人", "族", "裔"))
    if is_origin or (len(level) > 3 and level.endswith("者") and not level.endswith("患者")):
        return join([level])
    if level in ("有", "无") and (dated := _WITHIN.fullmatch(label)):
        return say_of_cases(narrator, "group.having", level=dated[1] + level, predictor=dated[2])
    if level in ("是", "否") and (dated := _WITHIN.fullmatch(label.replace("是否", ""))):
        is_had = label.replace("是否", "").removeprefix(dated[1]).startswith("有") or label.endswith("史")
        done = dated[2].removeprefix("有")
        marks = {"是": "有", "否": "无"} if is_had else {"是": "", "否": "未"}
        return say_of_cases(narrator, "group.trait", predictor=dated[1] + marks[level] + done)
    if level in ("是", "否") and (doing := _DOING.fullmatch(label)):
        return say_of_cases(narrator, "group.trait", predictor=("未" if level == "否" else "") + doing[1])
    if level in ("是", "否") and _PREDICATE.fullmatch(label) and len(label) > LONGEST_NOUN:
        return (
            say_of_cases(narrator, "group.trait", predictor=label)
            if level == "是"
            else narrator.say("group.rest")
        )
    if level in ("是", "否") and _PROCEDURE.fullmatch(done := label.replace("是否", "")):
        return say_of_cases(narrator, "group.trait", predictor=("行" if level == "是" else "未行") + done)
    if not (match := TRAIT.fullmatch(label)):
        return ()
    trait = match[1]
    if level in ("发生", "未发生") and not re.search("发生|结局|状态|情况|分组|组别", trait):
        return say_of_cases(narrator, "group.trait", predictor=level + trait)
    if level in ("是", "否") and (
        label.startswith(("有", "是否有")) or trait.endswith(("史", "行为")) or _FINDING.search(trait)
    ):
        level = "有" if level == "是" else "无"
    if level in ("有", "无"):
        return say_of_cases(narrator, "group.having", level=level, predictor=trait.removeprefix("有"))
    if level not in ("是", "否") or _RULE.search(trait):
        return ()
    if level == "否" and trait.endswith("受限"):
        return say_of_cases(narrator, "group.trait", predictor=trait.replace("受限", "不受限"))
    if level == "否" and trait.endswith(("不良", "障碍")):
        return say_of_cases(narrator, "group.having", level="无", predictor=trait)
    if level == "否" and (change := _CHANGED.fullmatch(trait)):
        return say_of_cases(narrator, "group.trait", predictor=f"{change[1]}未{change[2]}")
    if level == "否" and (habit := HABIT.fullmatch(trait)):
        return narrator.say("group.abstaining", time=habit[1], habit=habit[2])
    if level == "否" and (clause := CLAUSE.fullmatch(trait)):
        denied = clause[1] + plain(narrator.say("group.yet", group=clause[2]))
        return say_of_cases(narrator, "group.trait", predictor=denied)
    if len(trait) > LONGEST_NOUN and not any(
        kind.search(trait) for kind in (CLAUSE, _CHANGED, _ACT, _DISEASE, HABIT, KIND_OF_CASE)
    ):
        return ()
    if KIND_OF_CASE.search(trait):
        name = join([trait])
    elif _DISEASE.search(trait) and not narrator.things:
        name = narrator.say("group.patients", predictor=trait)
    else:
        treated = narrator.say("group.treated", predictor=trait) if _TREATMENT.match(trait) else trait
        name = say_of_cases(narrator, "group.trait", predictor=treated)
    return (
        name
        if level == "是"
        else narrator.say("group.yet" if _ACT.search(trait) else "group.lacking", group=name)
    )


def cases_at_level(narrator: Narrator, level: str) -> Text:
    """农村患者. Empty unless the spec names the cases."""
    return narrator.say("group.trait.things", predictor=level) if narrator.names_its_cases else ()


def quoted_level(narrator: Narrator, level: str) -> Text:
    """A word, an abbreviation or a dose stands bare; a code or one character would run on."""
    is_plain = (
        len(level) > 1
        and re.search(r"[\u4e00-\u9fff]|^[A-Z][A-Z0-9/]+$|^[0-9.]+\s[A-Za-zμ]", level)
        and not re.match("其.$|其余", level)
    )
    return join([level]) if is_plain else narrator.say("group.quoted", level=level)
