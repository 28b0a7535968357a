"""Pearson, Spearman and partial correlations."""

from reportgen.analyses.kind import Kind
from reportgen.models.correlations import correlate_variables, correlations_record
from reportgen.sections.description.correlations import word_correlations

KIND = Kind(correlate_variables, correlations_record, word_correlations)
