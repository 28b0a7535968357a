"""Arrays and labels in, a drawing out."""
