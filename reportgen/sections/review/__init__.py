"""The review sheet: what the author should check before signing, in our voice."""
