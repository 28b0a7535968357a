"""Words only: sentences, tables and figures, from the values that `models` computed."""
