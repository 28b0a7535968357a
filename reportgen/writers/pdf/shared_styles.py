"""Our own page, rewritten so that WeasyPrint computes few styles. It prints the same.

Elements share a style only if the same rules match them and all their ancestors, and none of those has a
`style` or an `id` attribute. Without sharing, computing each cell's style takes as long as laying it out.

This is not for a user's CSS, which may use footnotes, or give tables a margin that WeasyPrint would apply to
only the first of those that share it.
"""

from copy import copy
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import weasyprint


class SharedStyles(weasyprint.HTML):  # type: ignore[misc]
    def __init__(self, **source: Any) -> None:
        super().__init__(**source)
        _move_ids_to_captions(self.etree_element)
        _replace_styles_by_classes(self.etree_element)

    def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
        return list(map(_without_markers, super()._ua_stylesheets(forms)))


def _move_ids_to_captions(root: Element) -> None:
    """A table begins with its caption, so links lead to the same place."""
    for figure in root.iterfind(".//figure[@id][table]"):
        figure[0].set("id", figure.attrib.pop("id"))


def _replace_styles_by_classes(root: Element) -> None:
    names: dict[str, str] = {}
    for table in root.iter("table"):
        for element in table.iter():
            if element.tag in ("table", "col", "td") and (declaration := element.attrib.pop("style", "")):
                name = names.setdefault(declaration, f"style-{len(names)}")
                element.set("class", f"{element.get('class', '')} {name}")
    rules = (f".{name}{{{declaration}!important}}" for declaration, name in names.items())
    SubElement(root[0], "style").text = "".join(rules)


def _without_markers(sheet: Any) -> Any:
    """The rules for the marks of lists and notes match every element, and give each six more styles."""
    sheet = copy(sheet)
    sheet.matcher = copy(sheet.matcher)
    selectors = sheet.matcher.other_selectors
    sheet.matcher.other_selectors = [
        (test, specificity, order, pseudo_element, rule)
        for test, specificity, order, pseudo_element, rule in selectors
        if pseudo_element is None
    ]
    return sheet
