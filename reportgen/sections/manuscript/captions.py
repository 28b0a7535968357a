"""Captions as the spec sets them, after their section's title, and unlike each other."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from reportgen.document.nodes import Block, Figure, Table, walk
from reportgen.document.text import Run, Text, literal, plain
from reportgen.errors import suggest
from reportgen.models.notices import Notice
from reportgen.sections.blocks import rewrite
from reportgen.sections.contribution import Caution
from reportgen.sections.titles import Titled, as_attribute, names_a_method, without_preamble
from reportgen.wording.narrator import Narrator, part_name

# An analysis's main table is the first of these that it has. `coefficients` names it, whichever it is.
MAIN_TABLES = ("columns", "by", "adjustment", "hierarchical", "moderation", "mediation", "coefficients")

_CHINESE = re.compile("[\u3400-\u9fff]+")
_SIZE = re.compile(r"（n=[^（）]*）$")


def captioned(blocks: Sequence[Block]) -> list[Table | Figure]:
    return [block for block in walk(blocks) if isinstance(block, Table | Figure)]


def by_caption_name(blocks: Sequence[Block]) -> dict[str, list[Table | Figure]]:
    """By each name that `captions` may use. Where a table and a figure share a name, it is the table's."""
    named: dict[str, list[Table | Figure]] = {}
    for block in sorted(captioned(blocks), key=lambda block: isinstance(block, Figure)):
        name = part_name(block)
        if isinstance(block, Figure) and any(isinstance(other, Table) for other in named.get(name, ())):
            name += "_figure"
        named.setdefault(name, []).append(block)
    if main := next((name for name in MAIN_TABLES if name in named), None):
        named["coefficients"] = named[main]
    return named


def _replaced(blocks: Sequence[Block], changed: Mapping[str, Table | Figure]) -> list[Block]:
    return rewrite(
        blocks, lambda block: changed.get(block.key, block) if isinstance(block, Table | Figure) else block
    )


def _split_size(caption: Text) -> tuple[Text, Text]:
    """The caption apart from its closing （n=459）, and what stands within those brackets."""
    size = _SIZE.search(plain(caption))
    if not size:
        return caption, ()
    characters = [replace(run, text=character) for run in caption for character in run.text]
    return _merged(characters[: size.start()]), _merged(characters[size.start() + 1 : -1])


def _merged(characters: Sequence[Run]) -> Text:
    runs: list[Run] = []
    for character in characters:
        if runs and replace(runs[-1], text=character.text) == character:
            runs[-1] = replace(character, text=runs[-1].text + character.text)
        else:
            runs.append(character)
    return tuple(runs)


def _qualified(narrator: Narrator, caption: Text, qualifier: Text) -> Text:
    words, size = _split_size(caption)
    key = "caption.qualified.sized" if size else "caption.qualified"
    return narrator.say(key, caption=words, qualifier=qualifier, size=size)


def following_title(narrator: Narrator, blocks: Sequence[Block], title: Text) -> list[Block]:
    """The main table, or else a lone one, takes the title that the spec gave its section."""
    title = literal(without_preamble(plain(title)))
    tables = [block for block in captioned(blocks) if isinstance(block, Table)]
    main = by_caption_name(blocks).get("coefficients")
    says_what_of = not names_a_method(title) or re.fullmatch(
        ".{6,}比较|(?!.*资料).{3,}比较|.{2,}单因素分析", plain(title)
    )
    is_of_a_figure = main and "亚组" in plain(title) and any(isinstance(own, Figure) for own in walk(blocks))
    if not title or is_of_a_figure or not (main or (len(tables) == 1 and says_what_of)):
        return list(blocks)
    table = (main or tables)[0]
    if plain(title) in plain(table.caption):
        return list(blocks)
    caption = title
    if part_name(table) == "coefficients" and narrator.style.coefficient_table == "full":
        caption = _qualified(narrator, table.caption, title)  # one of several tables of the results
    else:
        if main and not names_a_method(title):
            method = plain(_split_size(table.caption)[0]).rpartition("的")[2]
            method = (
                method
                if "回归" in method and not narrator.style.is_stacked
                else plain(narrator.say("caption.results"))
            )
            caption = narrator.say("caption.topic", title=as_attribute(plain(title)), method=method)
        elif not main and "组间比较" in plain(table.caption) and not names_a_method(title):
            caption = narrator.say("caption.compared", title=as_attribute(plain(title)))
        elif main and not plain(title).endswith("结果"):
            caption = narrator.say("caption.method", title=title)
        if size := _split_size(table.caption)[1]:
            caption = _qualified(narrator, caption, size)
    return _replaced(blocks, {table.key: replace(table, caption=caption)})


def with_captions(narrator: Narrator, blocks: Sequence[Block], captions: Mapping[str, str]) -> list[Block]:
    changed: dict[str, Table | Figure] = {}
    named = by_caption_name(blocks)
    for key, caption in captions.items():
        for original in named.get(key.removesuffix("_en"), ()):
            block = changed.get(original.key, original)
            if not key.endswith("_en"):
                changed[block.key] = replace(block, caption=literal(caption))
            elif narrator.style.bilingual:
                changed[block.key] = replace(block, caption_en=literal(caption))
    return _replaced(blocks, changed)


def unused_captions(
    narrator: Narrator, pieces: Sequence[Sequence[Block]], captions: Mapping[str, str]
) -> Iterator[Caution]:
    names = list(dict.fromkeys(name for blocks in pieces for name in by_caption_name(blocks)))
    for key in captions:
        if key.removesuffix("_en") not in names:
            remedy = narrator.say("review.unused_caption.names", names=list(names)) if names else ()
            hint = suggest(key, names) if names else ""
            yield Caution(
                Notice("unused_caption", {"part": key}),
                narrator.say("review.unused_caption", part=key, hint=hint if hint.endswith("？") else ""),
                remedy,
            )


def made_distinct(narrator: Narrator, blocks: Sequence[Block], analyses: Sequence[Titled]) -> list[Block]:
    """A repeated caption names its analysis. One that repeats even so is numbered."""
    owners = {
        block.key: analysis for analysis in analyses for block in captioned(analysis.chapter.content.blocks)
    }
    items = captioned(blocks)
    users: dict[str, set[Text]] = {}
    for item in items:
        users.setdefault(plain(item.caption), set()).add(owners[item.key].title if item.key in owners else ())
    for position, item in enumerate(items):
        if item.key in owners and len(users[plain(item.caption)]) > 1:
            owner = owners[item.key]
            sharing = [analysis for analysis in analyses if analysis.title in users[plain(item.caption)]]
            if [own for own in sharing if not own.options.title] == [owner] == sharing[:1]:
                continue  # the main analysis, whose own title would only repeat the caption
            tags = [analysis.tag for analysis in sharing]
            tag = owner.tag if tags.count(owner.tag) == 1 else owner.title
            items[position] = replace(item, caption=_qualified(narrator, item.caption, tag))
    numbers = _repeat_numbers([item.caption for item in items])
    english_numbers = _repeat_numbers([item.caption_en for item in items])
    changed = {}
    for item, number, english_number in zip(items, numbers, english_numbers, strict=True):
        changed[item.key] = replace(
            item,
            caption=_qualified(narrator, item.caption, literal(str(number))) if number else item.caption,
            caption_en=item.caption_en + literal(f" ({english_number})" if english_number else ""),
        )
    return _replaced(blocks, changed)


def _repeat_numbers(captions: Sequence[Text]) -> list[int]:
    """1, 2, … for captions that are alike, and 0 for the others."""
    texts = list(map(plain, captions))
    counts = Counter(filter(None, texts))
    return [texts[: index + 1].count(text) if counts[text] > 1 else 0 for index, text in enumerate(texts)]


def missing_english(narrator: Narrator, blocks: Sequence[Block]) -> Iterator[Caution]:
    runs = (run for item in captioned(blocks) for run in item.caption_en)
    if names := list(dict.fromkeys(run.text for run in runs if _CHINESE.search(run.text))):
        yield Caution(
            Notice("missing_english", {"names": names}),
            narrator.say("review.missing_english", names=list(names)),
            narrator.say("review.missing_english.remedy"),
        )
