"""The chapter of a `scales` analysis."""
