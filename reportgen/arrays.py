"""Names for the array types, and work on long arrays."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]
Mask = NDArray[np.bool_]

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_MANY_ROWS = 50_000
_MAX_THREADS = 4  # each holds its own temporary arrays


def unit_rows(positions: Sequence[int], width: int) -> Floats:
    """These rows of an identity matrix, without making the rest."""
    rows = np.zeros((len(positions), width))
    rows[range(len(positions)), positions] = 1
    return rows


def lengths(columns: Floats) -> Floats:
    """Of each column. numpy's norm would square a copy of them all."""
    return np.sqrt(np.einsum("i...,i...", columns, columns))


def map_arrays(function: Callable[[_Item], _Result], items: Iterable[_Item], rows: int) -> list[_Result]:
    """In threads where the rows are many, since numpy releases the interpreter lock."""
    if rows < _MANY_ROWS:
        return list(map(function, items))
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as pool:
        return list(pool.map(function, items))


def map_products(function: Callable[[_Item], _Result], items: Iterable[_Item], rows: int) -> list[_Result]:
    """For matrix products. Where BLAS has threads of its own, ours would only wait for them."""
    is_single_threaded = os.environ.get("OPENBLAS_NUM_THREADS") == "1"
    return map_arrays(function, items, rows) if is_single_threaded else list(map(function, items))
