"""The report as LaTeX sources for XeLaTeX: a fragment, its tables and figures, and a main file."""
