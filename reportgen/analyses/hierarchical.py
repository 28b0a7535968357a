"""Blocks of predictors entered in turn."""

from reportgen.analyses.kind import Kind
from reportgen.models.hierarchical import compute_hierarchy, hierarchy_record
from reportgen.sections.kinds.hierarchical import word_hierarchy

KIND = Kind(compute_hierarchy, hierarchy_record, word_hierarchy)
