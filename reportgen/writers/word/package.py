"""The parts of the .docx file, and the archive that holds them."""

import io
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from reportgen.document.nodes import Document, Figure
from reportgen.errors import refuse
from reportgen.fonts.metrics import printable, with_installed_fonts
from reportgen.page import Page
from reportgen.plots.files import Plots
from reportgen.style import Style
from reportgen.writers.typesetting.templates import fill
from reportgen.writers.word.body import Body
from reportgen.writers.word.runs import field, paragraph

_DPI = 300
_STYLES = "word-styles.xml"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_NAMESPACES = nsdecls("w", "m", "r", "wp", "a", "pic")
# Parts of python-docx's blank document that would only contradict ours.
_UNWANTED = ("/stylesWithEffects", "/customXml", "/thumbnail", "/numbering", "/webSettings")


def render_docx(
    document: Document, style: Style, templates: Path | None = None, plots: Plots | None = None
) -> bytes:
    """The file only names its fonts, so they need not be installed here."""
    file: Any = docx.Document()
    pictures = plots or Plots(with_installed_fonts(style))
    for relationships in (file.part.rels, file.part.package.rels):
        for key in [key for key, link in relationships.items() if link.reltype.endswith(_UNWANTED)]:
            del relationships[key]

    def embed(figure: Figure) -> str:
        return file.part.get_or_add_image(io.BytesIO(pictures.bitmap(figure, "png", _DPI)))[0]

    footer, footer_id = file.part.add_footer_part()
    _refill(footer.element, paragraph("Footer", field("PAGE", "1")))
    body = Body(document, style, footer_id, embed).xml()
    _refill(file.settings.element, _settings(document))
    file.styles.element[:] = _styles(style, templates)

    properties = file.core_properties
    properties.title, properties.author = printable(document.title)[:255], printable(document.author)[:255]
    properties.comments = ""
    properties.created = properties.modified = datetime(2000, 1, 1, tzinfo=UTC)
    buffer = io.BytesIO()
    file.save(buffer)
    # As text, since grafting a long table into python-docx's tree takes quadratic time.
    main = f"{_DECLARATION}<w:document {_NAMESPACES}><w:body>{body}</w:body></w:document>"
    return _repacked(buffer, main.encode())


def _refill(element: Any, xml: str) -> None:
    element[:] = parse_xml(f"<w:body {_NAMESPACES}>{xml}</w:body>")


def _styles(style: Style, templates: Path | None) -> Any:
    xml = fill(_STYLES, templates, style=style, text_width=Page.of(style).width())
    try:
        return parse_xml(xml.strip().encode())
    except SyntaxError as error:
        place = str(templates / _STYLES) if templates else _STYLES
        raise refuse(
            f"版式模板不是有效的 XML：{error}。", "请检查标签和引号是否成对。", place=place
        ) from error


def _settings(document: Document) -> str:
    # Only Word knows on which page a heading falls, so it is asked to fill in the contents.
    update = '<w:updateFields w:val="true"/>' if document.contents_title else ""
    return (
        f'<w:characterSpacingControl w:val="compressPunctuation"/>{update}<w:compat><w:useFELayout/>'
        '<w:compatSetting w:name="compatibilityMode" w:val="15"'
        ' w:uri="http://schemas.microsoft.com/office/word"/>'
        '</w:compat><m:mathPr><m:mathFont m:val="Cambria Math"/></m:mathPr>'
        '<w:themeFontLang w:val="en-US" w:eastAsia="zh-CN"/><w:doNotAutoCompressPictures/>'
        '<w:decimalSymbol w:val="."/><w:listSeparator w:val=","/>'
    )


def _repacked(archive: io.BytesIO, main: bytes) -> bytes:
    """The archive with its main part replaced, and without the time of day and the operating system."""
    buffer = io.BytesIO()
    with ZipFile(archive) as source, ZipFile(buffer, "w") as target:
        for name in source.namelist():
            entry = ZipInfo(name)
            entry.create_system = 0
            content = main if name == "word/document.xml" else source.read(name)
            target.writestr(entry, content, ZIP_STORED if name.endswith(".png") else ZIP_DEFLATED)
    return buffer.getvalue()
