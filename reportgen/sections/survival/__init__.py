"""The sentences, table and figures of a survival analysis."""
