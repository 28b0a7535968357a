"""The fonts of a style: finding them, measuring text in them, and cutting them down to embed."""
