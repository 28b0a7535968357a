"""Data files in, typed variables out."""
