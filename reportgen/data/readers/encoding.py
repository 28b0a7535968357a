"""Which encoding some text is in."""

import codecs

import chardet

from reportgen.errors import InputError, refuse

_OF_TEXT_FILES = ("utf-8", "utf-8-sig", "gb18030", "utf-16")
_CONTROLS = bytes(range(32))  # chardet would call the text binary, and we can say more of them


def guess_encoding(sample: bytes, among: tuple[str, ...] = _OF_TEXT_FILES) -> str | None:
    if not sample.startswith(
        (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    ):  # there they are halves of characters
        sample = sample.translate(None, _CONTROLS.translate(None, b"\t\n\r"))
    found = chardet.detect(sample, max_bytes=len(sample) + 1, include_encodings=among, no_match_encoding=None)
    return found["encoding"]


def check_encoding(name: str) -> str:
    """Python's name for an encoding that the user gave."""
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise refuse(f"不认识文字编码“{name}”", "常用的有 utf-8、gbk、utf-16、big5。", quote=name) from None
    codec = codecs.lookup(name).name
    return "gb18030" if codec in ("gbk", "gb2312") else codec


def text_encoding(sample: bytes, given: str | None) -> str:
    # 男 and 女 alone are too little to guess from. Unlike GBK, GB 2312 fails on accented Latin letters.
    return check_encoding(given) if given else guess_encoding(sample) or "gb2312"


def undecodable(given: str | None) -> InputError:
    return refuse(
        f"文件中有不符合 {given} 编码的内容"
        if given
        else "文件不是 UTF-8、GBK 或 UTF-16 编码的文本，也可能已损坏",
        "用 Excel 或 WPS 另存为“CSV UTF-8”，或在 data 下用 encoding 写明它的编码。",
    )
