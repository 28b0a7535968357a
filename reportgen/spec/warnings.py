"""The codes of warnings, as the results give them and `accept` takes them. docs/review.md explains each."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from reportgen.spec.fields import as_list

# The most serious first.
WarningCode = Literal[
    "censored_response",
    "not_converged", "separation",
    "weak_instrument",
    "perfect_fit", "not_estimable", "void_robust_error", "dependent_column", "lower_order_missing",
    "clustered_subjects", "many_incomplete", "many_singletons", "check_failed",
    "unclustered_effects", "few_clusters", "small_sample", "linear_probability",
    "curves_cross", "reversed_marker", "borderline_interval",
    "impossible_prediction", "extrapolation", "low_alpha", "reversed_item",
    "weak_item", "factor_structure", "low_kmo", "common_method",
    "unused_override",
    "unused_caption", "missing_english", "unlabelled",
]  # fmt: skip
# What a check_failed is about, again the most serious first.
Check = Literal[
    "pre_trend",
    "overidentification",
    "linearity",
    "independence",
    "influence",
    "outliers",
    "variance",
    "collinearity",
    "intercept",
    "normality",
    "proportional_hazards",
    "parallel_lines",
    "overdispersion",
    "calibration",
]

Accepted = Annotated[tuple[Literal[WarningCode, Check], ...], BeforeValidator(as_list)]
