"""Typing a column: from its cells and what is declared of them to a variable."""
