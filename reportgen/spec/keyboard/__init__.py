"""Turns YAML as typed on a Chinese keyboard into YAML, line for line.

What has one reading is mended silently: a full-width colon after a key, a missing space, a wide indent.
What might be part of a name or a sentence is mended too, so that checking can go on, but with a doubt,
which the user sees with the corrected line.
"""
