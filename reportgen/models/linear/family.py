"""The linear family."""

from reportgen.design.matrix import response_values
from reportgen.models.family import Family
from reportgen.models.linear import least_squares
from reportgen.models.linear.diagnosis import diagnose
from reportgen.models.linear.differences import compare_groups
from reportgen.models.linear.summary import summarize

LINEAR = Family(
    name="linear",
    read_response=response_values,
    fit=least_squares.fit,
    fit_roughly=least_squares.fit_roughly,
    fit_widened=least_squares.fit_widened,
    entry_tests=least_squares.entry_tests,
    removal_tests=least_squares.removal_tests,
    compare_nested=least_squares.compare_nested,
    compare_groups=compare_groups,
    summarize=summarize,
    check=diagnose,
    scale_effect=least_squares.scale_effect,
)
