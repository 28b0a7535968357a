"""A finished document in, files out. Writers never see a model."""
