"""What only a linear model has: its equation, its sums of squares and its worked steps."""
