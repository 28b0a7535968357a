"""Bytes to cells: one module for each file format."""
