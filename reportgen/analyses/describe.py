"""Descriptives, frequencies, histograms and normality tests."""

from reportgen.analyses.kind import Kind
from reportgen.models.descriptives import describe, descriptives_record
from reportgen.sections.description.descriptives import word_descriptives

KIND = Kind(describe, descriptives_record, word_descriptives)
