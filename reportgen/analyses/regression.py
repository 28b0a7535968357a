"""One regression, with optional screening, selection and prediction."""

from reportgen.analyses.kind import Kind
from reportgen.models.regression import compute_regression, regression_record
from reportgen.sections.kinds.regression import word_regression

KIND = Kind(compute_regression, regression_record, word_regression)
