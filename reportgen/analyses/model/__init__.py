"""A fitted regression and all that is computed from it. Numbers only."""
