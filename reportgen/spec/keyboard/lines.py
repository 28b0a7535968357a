"""The repair of indents, dashes and keys, and of values that stand outside brackets."""

import re
from dataclasses import dataclass, field

from reportgen.flow import quote
from reportgen.spec.fields import Typing
from reportgen.spec.keyboard.brackets import Brackets, opens
from reportgen.spec.keyboard.roles import Role, root_role
from reportgen.spec.keyboard.scalars import (
    CURLY_QUOTED,
    QUOTED,
    WIDE_QUOTES,
    Doubt,
    literal_path,
    needs_quotes,
)

_DASH = re.compile(r"[-－—–](?!-)(\s*)")
_MINUS_KEY = re.compile(r"\S(?!\s).*?[:：]")
_OPTION = re.compile(r"[a-z_]+\s*[:：]")
_FIRST_COLON = re.compile(r"([^:：#]{1,200}?)\s*[:：](?!\\)")
_QUOTED_KEY = re.compile(rf"({QUOTED.pattern}|{CURLY_QUOTED.pattern})\s*[:：]")
# A column's name may hold a full-width colon, so a proper colon wins over one that comes before it.
_PROPER_COLON = re.compile(r"((?:(?![:：]\s*[\[{｛]|\s#).){1,200}?)\s*(?::(?=\s|$)|[:：](?=\s*[\[{｛]))")
_NO_COLON = re.compile(r"([a-z_]+)[\s=＝;；]+")
_BLOCK_TEXT = re.compile(r"[|>][-+\d]{0,2}(\s+#.*)?")
_COMMENT = re.compile(r"(?:^|(?<!\s)\s+)[#＃]")

_MIXED_INDENT = Doubt(
    "缩进混用了制表符（Tab）和空格，看不出这一行属于哪一层。", "缩进只能用空格。若它紧接着上一个键，"
)
_HASH = Doubt("“#”之后的内容会被当作注释略去。", "若它确是注释，请在 # 之后加一个空格；否则")
_BARE_LIST = Doubt("多个值要写在方括号内，用英文逗号分隔。", "若这是一个值，请用英文单引号把它括起来；否则")
_MINUS = Doubt("看不出“-”是负号还是列表项的开头。", "若不是负号，请在它之后加一个空格；否则")
_DEEPER_ITEM = Doubt("这一项比上一项缩进得多，会被当成减去它。", "若确是减法，请把算式写在一行；否则")
_ITEM_AFTER_VALUE = Doubt(
    "上一行的冒号之后已经有值，这一项会被当成减去它。",
    "若是列表，请把上一行的值也另起一行，以“- ”开头；若确是减法，请把算式写在一行。",
    is_mended=False,
)
_TWO_KEYS = Doubt("这一行像是写了两个键。", "若是两个键，请分作两行；否则")


def repair(text: str) -> tuple[str, dict[int, Doubt]]:
    """The mended text, and the doubts by line number."""
    lines = re.sub("[\ufeff\u200b]", "", text).split("\n")
    indents = {line[0] for line in lines if line[:1].isspace() and line.strip()[:1] not in ("", "#")}
    mender = _Mender(tabs_only=indents == {"\t"})
    mended = []
    doubts: dict[int, Doubt] = {}
    for number, line in enumerate(lines, 1):
        mender.doubt = None
        mended.append(mender.mend(line))
        if mender.doubt:
            doubts[number] = mender.doubt
    return "\n".join(mended), doubts


def _widen(space: str) -> str:
    return " " * (len(space) + space.count("\u3000") + space.count("\t"))


@dataclass
class _Mender:
    tabs_only: bool
    doubt: Doubt | None = None
    keys: list[tuple[int, Role]] = field(default_factory=list)  # the column and role of the enclosing keys
    # What the last value has left open; deeper lines go on with it.
    column: int = -1
    awaits_value: bool = False
    brackets: Brackets | None = None
    open_quote: str = ""
    in_block_text: bool = False
    in_plain_text: bool = False
    after_item: bool = False

    def mend(self, line: str) -> str:
        body = line.lstrip()
        space = line[: len(line) - len(body)]
        indent = _widen(space)
        if not body:
            return ""
        is_deeper = len(indent) > self.column
        if self.open_quote:
            self.open_quote = "" if QUOTED.match(self.open_quote + line) else self.open_quote
            return line
        if self.in_block_text and is_deeper:
            return line if line.startswith(" " * (self.column + 1)) else indent + body
        self.in_block_text = False
        if self.brackets and self.brackets.is_open and (is_deeper or not _OPTION.match(body)):
            mended, self.doubt = self.brackets.feed(body)
            return indent + mended
        if line.startswith("```"):  # copied from a web page or a chat with its Markdown fence
            return ""
        if body[0] in "#＃":
            return f"{indent}#{body[1:]}"
        if body.startswith(("---", "...", "%YAML")):
            return line
        if self.in_plain_text and is_deeper and not _OPTION.match(body):
            return self._further_line(indent, body)
        self.brackets, self.in_plain_text = None, False
        if "\t" in space and not self.tabs_only:
            self.doubt = _MIXED_INDENT
            if self.keys and not _DASH.match(body):
                indent = " " * (self.keys[-1][0] + 2 * self.awaits_value)
        return self._entry(indent, body.rstrip())

    def _further_line(self, indent: str, body: str) -> str:
        """YAML joins it to the value above, so a list item that is indented too far would be subtracted."""
        role = self.keys[-1][1] if self.keys else Role()
        is_formula = role.may_be_single and role.may_be_mapping  # a derivation may go on with a minus
        if not _DASH.match(body) or Typing.PROSE in role or is_formula:
            return indent + body
        if self.after_item:
            self.doubt = _DEEPER_ITEM
            return self._entry(" " * self.column, body.rstrip())
        self.doubt = _ITEM_AFTER_VALUE
        return ""

    def _entry(self, head: str, body: str) -> str:
        # The code in `-1: 反对` is a key.
        is_code = _MINUS_KEY.match(body) and self._has_free_keys(len(head))
        is_item = bool(_DASH.match(body)) and not is_code
        # The items of a list may stand in the column of its key.
        while self.keys and self.keys[-1][0] >= len(head) + is_item:
            self.keys.pop()
        parent = self.keys[-1][1] if self.keys else root_role()
        self.column = len(head) if is_item else self.keys[-1][0] if self.keys else -1
        self.after_item = is_item
        if is_item:
            head, body = self._dashes(head, body)
            self.column = head.rindex("-")  # the innermost list's, in `- - a`
        if not body:
            return head
        holds_mappings = parent.lists and parent.may_be_mapping and Typing.PHRASES not in parent
        may_be_key = holds_mappings or parent == Role() or not is_item  # an unknown key may hold anything
        if may_be_key and body[0] not in "[{｛" and (key := self._key(body, parent)):
            name, rest = key
            role = parent.under(name)
            self.column = len(head)
            self.after_item = False
            self.keys.append((self.column, role))
            return f"{head}{name}: {self._value(rest, role)}".rstrip()
        if not is_item and parent.is_plain_list and not opens(body, 0, parent):
            self.column, head = len(head), f"{head}- "
        return head + self._value(body, parent, is_item=True)

    def _has_free_keys(self, column: int) -> bool:
        """Whether names and codes, as in `variables` and `levels`, are the keys in this column."""
        parent = next((role for start, role in reversed(self.keys) if start < column), Role())
        return parent.entry is not None and (not parent.lists or Typing.PHRASES in parent)

    def _dashes(self, head: str, body: str) -> tuple[str, str]:
        if re.fullmatch(r"-[\d.]+", body):
            self.doubt = _MINUS
            return f"{head}- ", body
        while dash := _DASH.match(body):
            head, body = f"{head}-{_widen(dash[1]) or ' '}", body[dash.end() :]
            if not body.startswith("- "):
                break
        return head, body

    def _key(self, body: str, parent: Role) -> tuple[str, str] | None:
        found = _QUOTED_KEY.match(body)
        if found and not body[0].isascii():
            self.doubt = WIDE_QUOTES
            return quote(found[1][1:-1]), body[found.end() :]
        if not found and body[0] not in "'\"":
            found = (parent.entry and _PROPER_COLON.match(body)) or _FIRST_COLON.match(body)
        if not found and not self.keys and (found := _NO_COLON.match(body)):
            self.doubt = Doubt("键之后缺少冒号。", "")
        if not found:
            return None
        return quote(found[1]) if needs_quotes(found[1]) else found[1], body[found.end() :]

    def _value(self, typed: str, role: Role, *, is_item: bool = False) -> str:
        text = typed.strip()
        self.awaits_value = text[:1] in ("", "#")
        if _BLOCK_TEXT.fullmatch(text):
            self.in_block_text = True
            return text
        is_name = is_item and role.lists < 2 and re.match(r"[【［][^,，、]*$", text)  # as in - 【总分】
        if text and Typing.PROSE not in role and not is_name and opens(text, 0, role):
            self.brackets = Brackets(role)
            mended, doubt = self.brackets.feed(text)
            self.doubt = self.doubt or doubt
            return mended
        quoted = QUOTED.match(text)
        if not quoted and text.startswith(("'", '"')):
            self.open_quote = text[0]
            return text
        comment = _COMMENT.search(text, quoted.end() if quoted else 0)
        value, remark = (text[: comment.start()], text[comment.end() :]) if comment else (text, "")
        may_hold_hash = Typing.PROSE in role or (
            Typing.CELLS in role and remark.isascii() and not value
        )  # as in #N/A
        if may_hold_hash and comment and len(comment[0]) <= 2 and remark[:1].strip() and not quoted:
            self.doubt = _HASH
            return quote(text)
        if quoted and quoted[0] == value:
            mended = literal_path(value, role)
        else:
            mended = self._plain(value, role, is_item)
        return f"{mended}  #{remark}" if comment else mended

    def _plain(self, value: str, role: Role, is_item: bool) -> str:
        self.in_plain_text = bool(value) or Typing.PROSE in role
        if CURLY_QUOTED.fullmatch(value):
            self.doubt = WIDE_QUOTES
            return quote(value[1:-1])
        if role.typings & {Typing.KEYWORDS, Typing.PHRASES} and not is_item:
            gaps = r"[,，、；;\s]+" if re.fullmatch(r"[-\d.,，、；;\s]+", value) else "[,，、]"
            items = [item.strip() for item in re.split(gaps, value)]
            if len(items) > 1:
                self.doubt = _BARE_LIST
                return f"[{', '.join(filter(None, items))}]"
        if Typing.PROSE in role and re.search(r"[\s,，][a-z_]+: ", value):
            self.doubt = _TWO_KEYS
        is_misread = Typing.PROSE in role and bool(re.search(r":(\s|$)|^[\[{'\"]", value))
        return quote(value) if is_misread or needs_quotes(value, role) else value
