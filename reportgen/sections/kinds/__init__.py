"""The chapter of each kind of analysis that fits models."""
