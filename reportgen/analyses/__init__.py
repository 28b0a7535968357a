"""One module per kind of analysis: it names the functions that compute, record and word it."""
