"""The page of `reportgen open`. It edits a spec file, and calls the pipeline on it."""
