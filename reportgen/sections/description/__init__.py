"""Everything that is not a model: descriptives, correlations and comparisons of groups."""
