"""一般资料: its table, its paragraph and its methods."""
