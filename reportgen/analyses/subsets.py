"""All subsets of the candidates."""

from reportgen.analyses.kind import Kind
from reportgen.models.linear.subsets import compute_subsets, subsets_record
from reportgen.sections.kinds.subsets import word_subsets

KIND = Kind(compute_subsets, subsets_record, word_subsets)
