"""Changing a spec file as its owner would: the rest of it stays as it was."""
