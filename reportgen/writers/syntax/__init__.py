"""Scripts that repeat the analyses in other programs, and the data file that they read."""
