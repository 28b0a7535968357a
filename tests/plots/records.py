from dataclasses import fields, is_dataclass

import numpy as np


def arrays_of(value):
    """Every array in a panel's record."""
    if isinstance(value, np.ndarray):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from arrays_of(item)
    elif is_dataclass(value):
        for field in fields(value):
            yield from arrays_of(getattr(value, field.name))
