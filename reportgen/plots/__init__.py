"""Figures, drawn by matplotlib. `layout` and `files` load it only when something is drawn."""
