"""Models side by side in the columns of one table."""

from reportgen.analyses.kind import Kind
from reportgen.models.columns import columns_record, compute_columns
from reportgen.sections.kinds.columns import word_columns

KIND = Kind(compute_columns, columns_record, word_columns)
