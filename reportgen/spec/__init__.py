"""The spec file: its schema, its loader, and its errors in Chinese."""
