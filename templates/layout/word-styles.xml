{# The styles of the Word file. Sizes are in half points, spacing in twentieths and rules in eighths of a point. #}
{% set em = style.body_size %}
{% set latin = style.latin_font or "Times New Roman" %}
{% macro fonts(chinese) -%}
<w:rFonts w:ascii="{{ latin }}" w:hAnsi="{{ latin }}" w:eastAsia="{{ chinese }}" w:cs="{{ latin }}"/>
{%- endmacro %}
{% macro size(points) %}<w:sz w:val="{{ (points * 2) | int }}"/>{% endmacro %}
{% macro twips(points) %}{{ (points * 20) | round | int }}{% endmacro %}
{% macro spacing(before, after, line) -%}
<w:spacing w:before="{{ twips(before) }}" w:after="{{ twips(after) }}" w:line="{{ twips(line) }}" w:lineRule="atLeast"/>
{%- endmacro %}
{% macro rule(side, points) -%}
<w:{{ side }} w:val="single" w:sz="{{ [2, (points * 8) | round | int] | max }}" w:space="0" w:color="000000"/>
{%- endmacro %}
{% macro paragraph(id, name, points=none, heading=false, custom=false) %}
<w:style w:type="paragraph" w:styleId="{{ id }}"{% if custom %} w:customStyle="1"{% endif %}>
<w:name w:val="{{ name }}"/><w:basedOn w:val="Normal"/>{% if heading %}<w:next w:val="BodyText"/>{% endif %}<w:qFormat/>
<w:pPr>{{ caller() }}</w:pPr>
<w:rPr>{{ fonts(style.heading_font or "黑体") if heading }}{{ size(points) if points }}</w:rPr>
</w:style>
{% endmacro %}
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:docDefaults>
<w:rPrDefault><w:rPr>{{ fonts(style.body_font or "宋体") }}{{ size(em) }}<w:lang w:val="en-US" w:eastAsia="zh-CN"/></w:rPr></w:rPrDefault>
<w:pPrDefault/>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal">
<w:name w:val="Normal"/><w:qFormat/><w:pPr><w:widowControl/></w:pPr><w:rPr>{{ fonts(style.body_font or "宋体") }}{{ size(em) }}</w:rPr>
</w:style>
{% call paragraph("BodyText", "Body Text") %}
{{ spacing(0, 0, em * style.line_height) }}<w:ind w:firstLineChars="200" w:firstLine="{{ twips(2 * em) }}"/><w:jc w:val="both"/>
{% endcall %}
{% call paragraph("Title", "Title", em * title[0], heading=true) %}
<w:keepNext/>{{ spacing(em * title[1], em * title[2], em * title[0] * 1.4) }}<w:jc w:val="center"/>
{% endcall %}
{% call paragraph("Subtitle", "Subtitle") %}{{ spacing(0, 0, em * style.line_height) }}<w:jc w:val="center"/>{% endcall %}
{% call paragraph("CoverTitle", "封面标题", em * 2, heading=true, custom=true) %}
{{ spacing(184, 170, em * 2.8) }}<w:jc w:val="center"/>
{% endcall %}
{% call paragraph("CoverByline", "封面署名", em * 1.25, custom=true) %}{{ spacing(0, 0, em * 2.5) }}<w:jc w:val="center"/>{% endcall %}
{% for level in range(1, 6) %}
{% set scale, above, below = headings[[level, 3] | min] %}
{% call paragraph("Heading" ~ level, "heading " ~ level, em * scale, heading=true) %}
<w:keepNext/><w:keepLines/>{{ spacing(em * above, em * below, em * scale * 1.4) }}<w:outlineLvl w:val="{{ level - 1 }}"/>
{% endcall %}
{% endfor %}
{% call paragraph("TOCHeading", "TOC Heading", em * title[0], heading=true) %}
<w:keepNext/>{{ spacing(em * 1.5, em, em * 2) }}<w:jc w:val="center"/>
{% endcall %}
{% for level in range(1, 4) %}
{% call paragraph("TOC" ~ level, "toc " ~ level) %}
<w:tabs><w:tab w:val="right" w:leader="dot" w:pos="{{ twips(text_width) }}"/></w:tabs>
{{ spacing(0, 0, em * style.line_height) }}<w:ind w:left="{{ twips((level - 1) * 1.5 * em) }}"/>
{% endcall %}
{% endfor %}
{% call paragraph("Equation", "公式", custom=true) %}
<w:tabs><w:tab w:val="center" w:pos="{{ twips(text_width / 2) }}"/><w:tab w:val="right" w:pos="{{ twips(text_width) }}"/></w:tabs>
{{ spacing(em * 0.2, em * 0.2, em * style.line_height) }}
{% endcall %}
{% call paragraph("Picture", "插图", custom=true) %}<w:keepNext/>{{ spacing(em * display_space, 3, em) }}<w:jc w:val="center"/>{% endcall %}
{% call paragraph("Caption", "caption", style.table_size) %}
<w:keepNext/><w:keepLines/>{{ spacing(0, 3, style.table_size * 1.4) }}<w:jc w:val="center"/>
{% endcall %}
{% call paragraph("TableText", "表格文字", style.table_size, custom=true) %}
<w:autoSpaceDE w:val="0"/><w:autoSpaceDN w:val="0"/>
{{ spacing(style.table_size * cell.space, style.table_size * cell.space, style.table_size * cell.line_height) }}<w:jc w:val="center"/>
{% endcall %}
{% call paragraph("TableNote", "表注图注", style.table_size * note_size + 0.25, custom=true) %}
<w:keepLines/>{{ spacing(3, em * display_space, style.table_size * note_size * 1.5) }}<w:jc w:val="both"/>
{% endcall %}
{% call paragraph("Footer", "footer", style.table_size) %}<w:jc w:val="center"/>{% endcall %}
<w:style w:type="table" w:default="1" w:styleId="TableNormal">
<w:name w:val="Normal Table"/><w:semiHidden/>
<w:tblPr><w:tblCellMar><w:left w:w="108" w:type="dxa"/><w:right w:w="108" w:type="dxa"/></w:tblCellMar></w:tblPr>
</w:style>
<w:style w:type="table" w:customStyle="1" w:styleId="ThreeLine">
<w:name w:val="三线表"/><w:basedOn w:val="TableNormal"/><w:qFormat/>
<w:tblPr><w:tblBorders>{{ rule("top", style.rules[0]) }}{{ rule("bottom", style.rules[2]) }}</w:tblBorders></w:tblPr>
<w:tblStylePr w:type="firstRow"><w:tcPr><w:tcBorders>{{ rule("bottom", style.rules[1]) }}</w:tcBorders></w:tcPr></w:tblStylePr>
</w:style>
</w:styles>
