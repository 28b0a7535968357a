"""The report as HTML."""

from reportgen.writers.html.page import render_html, render_review

__all__ = ["render_html", "render_review"]
