"""The linear family, and what only least squares has: sums of squares, β, subsets, worked steps."""
