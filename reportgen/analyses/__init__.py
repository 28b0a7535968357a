"""One module per kind of analysis: compute gives numbers, present words them."""
