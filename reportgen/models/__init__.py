"""Numbers only. All that a report prints is computed here, and recorded in its results."""
