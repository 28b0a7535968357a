"""What to call the event of a yes/no or survival outcome."""

import re

from reportgen.design.scope import Term
from reportgen.document.text import Text, literal, plain
from reportgen.wording.narrator import Narrator

# A value that only says that the column's name holds.
_AFFIRMING = re.compile(r"1|是|有|已?发生|病例组?|y|yes|true", re.IGNORECASE)
# A name that says nothing of what happened.
_GENERIC = re.compile(
    r".*(?:状态|状况|情况|结局|转归|结果|终点|组别?|预后|疗效|删失|截尾|类型|类别|分类|性别|效果|变量|方式|程度|意愿)|事件"
)
BARE_OUTCOME = re.compile(r"结局|状态|预后|转归")
_STANDS_ALONE = re.compile(r".*(?:死亡|复发|进展|转移|治愈|痊愈|缓解|出院|入院|感染|存活|患病|发病|[炎癌症])")
_QUALITY = re.compile(r"不良|良好|较差|阳性|阴性")
_OCCURRENCE = re.compile(r"(?:是否发生|是否有|是否为|是否|有无)?((?:(?!是否|有无)[\w-])+?)(?:与否)?")
_AILMENT = (
    r"病|症|炎|癌|感染|出血|高血压|体重儿?|损伤|血栓|梗死|衰竭|不孕"
    r"|卒中|中风|骨折|休克|栓塞|梗阻|贫血|谵妄|压疮|溃疡|早产|流产|瘘|(?<![镇止])痛|呕吐|恶心"
    r"|再激活|排斥|中毒|狭窄|水肿|积液|低血[压糖]|衰弱|痴呆|障碍|耐药|脱管|脱位|穿孔|破裂|粘连|龋齿|心律失常|房颤|窒息"
)
_BEFALLS = re.compile(rf"(?!发生|患|发病|合并|[无未非]).*(?:{_AILMENT}|事件|反应)")
_HAD = re.compile("(?:行为|经历|习惯|倾向|意念|需求|症状)$")
_MISHAP = r"死亡|复发|进展|转移|失明|跌倒|猝死|复吸|自杀|自伤|恶化|[入住]院"
_DEATH_FROM = re.compile(r"因?(.+[瘤癌病炎症])死亡")
_WELCOME = re.compile(r"(?<![未不])(?:治愈|痊愈|愈合|缓解|出院|康复|恢复|好转|转阴|达标|妊娠|就业|成功)")
_ACHIEVED = re.compile(r"([^未不]*)(治愈|痊愈|愈合|缓解|康复|恢复|好转|转阴|达标|成功|完成|通过)")
_UNWELCOME = re.compile(
    rf".*(?:{_AILMENT}|{_MISHAP}|恶性|失败|(?:住院|通气|住院日)(?:时间)?延长|(?:愈合|苏醒|排空)延迟|加重|抑郁|焦虑|失眠|失能|肥胖|超重|近视|不良(?:事件|反应|结局)?)"
)
# An ailment that is denied, or only the object of something else. A weight or a transfer need be no harm.
_HARMLESS = re.compile(
    r"[无未非没否]|不(?!良|孕)|预防|控制|知晓|了解|治疗(?!后)|筛查|免|降低|减少|看病|正常|(?<!低)(?<!低出生)体重|(?:劳动力|就业|技术|产业)转移"
)


def _is_narrower(label: str, event: str) -> bool:
    """心血管死亡 is not any 死亡."""
    kind = label.removesuffix(event)
    return kind != label and len(kind) > 1 and not re.search("[或与]|存活|生存|患者|随访|术后$", kind)


def _own_name(label: str, event: str) -> str:
    """Empty where neither the column's name nor the value says what happened."""
    occurrence = _OCCURRENCE.fullmatch(label.replace("是否", "", 1) if "是否" in label[1:] else label)
    is_telling = not _GENERIC.fullmatch(label) and (not label.isascii() or label.isupper())
    if _AFFIRMING.fullmatch(event):
        return occurrence[1] if occurrence and is_telling else ""
    if event in ("否", "0") and occurrence and (done := _ACHIEVED.fullmatch(occurrence[1])):
        return f"{done[1]}未{done[2]}"
    if _STANDS_ALONE.fullmatch(event) and occurrence and _is_narrower(occurrence[1], event):
        return occurrence[1]
    if _STANDS_ALONE.fullmatch(event) or (occurrence and occurrence[1] == event):
        return event
    if event in ("有效", "无效", "显效") and re.fullmatch("(?:临床)?(?:疗效|治疗(?:效果|结局|结果))", label):
        return f"治疗{event}"
    if event == "恶性" and not label.isascii():
        return label.removesuffix("性质") + "为恶性" if "恶性" not in label else event
    if _QUALITY.fullmatch(event) and occurrence and not label.isascii():
        return occurrence[1] + event
    is_word = re.fullmatch(r"[\u4e00-\u9fff]{2,}", event)
    tells_of_label = len(event) > 2 and len(label) > 1 and label[-2:] in event  # 高反应, of 卵巢反应
    return event if is_word and (event in label or tells_of_label or BARE_OUTCOME.search(label)) else ""


def name_event(narrator: Narrator, outcome: Term, event: str) -> Text:
    """死亡, 术后胰腺炎 or 预后不良; failing those, status为“2”."""
    name = narrator.names(outcome.expression)
    if own := _own_name(plain(name.text), event):
        return literal(own)
    return narrator.say("filter.is", name=name, level=narrator.say("group.quoted", level=event))


def event_phrase(narrator: Narrator, outcome: Term, event: str) -> Text:
    """As what a case does: 复发, 发生术后感染, or else 疗效为“显效”."""
    name = narrator.names(outcome.expression)
    label = plain(name.text)
    if not (own := _own_name(label, event)):
        return narrator.say("event.code" if event.isdigit() else "event.level", response=name, level=event)
    if _HAD.search(own) and not own.startswith(("有", "无", "发生", "存在", "出现")):
        return narrator.say("event.has", trait=own)
    befalls = _BEFALLS.fullmatch(own) or ("发生" in label + event and "发生" not in own)
    return narrator.say("event.befalls", trait=own) if befalls else literal(own)


def as_doing(narrator: Narrator, outcome: Term, event: str) -> Text:
    """参保 or 有专利, of which there is a probability. Empty where the names do not say that much."""
    label = plain(narrator.names(outcome.expression).text)
    if _AFFIRMING.fullmatch(event) and re.search("(?:是否|有无).", label):
        return literal(label.replace("是否", "", 1).replace("有无", "有", 1))
    return event_phrase(narrator, outcome, event) if _own_name(label, event) and not label.isascii() else ()


def lacking_phrase(narrator: Narrator, phrase: Text) -> Text:
    """What follows 9例患者, of whom none had the event."""
    if cause := _DEATH_FROM.fullmatch(plain(phrase)):
        return narrator.say("event.lacking.death", cause=cause[1])
    if re.fullmatch(rf"发生.+|{_MISHAP}", plain(phrase)) or _WELCOME.fullmatch(plain(phrase)):
        return narrator.say("event.lacking.verb", event=phrase)
    if re.fullmatch(rf"[^无未]+(?:{_MISHAP})", plain(phrase)):
        return narrator.say("event.lacking.verb", event=narrator.say("event.befalls", trait=phrase))
    return narrator.say("event.lacking", event=phrase)


def is_welcome(name: Text) -> bool:
    return bool(_WELCOME.search(plain(name)))


def is_unwelcome(name: Text) -> bool:
    """Only where that is plain. Of 病理结果为“恶性”, the value decides."""
    words = plain(name).rpartition("“")[2].removesuffix("”")
    return bool(_UNWELCOME.fullmatch(words)) and not _HARMLESS.search(words)
