"""The sentence catalogue and the number formats."""
