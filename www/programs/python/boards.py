"""Reads a Sudoku board out of a Python value: nested or flat lists, strings, NumPy arrays or a dictionary."""

from collections.abc import Iterable, Iterator
from itertools import islice
from types import FunctionType, ModuleType
from typing import Any

VALUE_NAMES = ("value", "val", "digit", "number", "num")
"""Where a cell that is an object or a dictionary keeps its digit."""

COLLECTIONS = (list, tuple, set, frozenset)
DIGITS: dict[Any, int] = {key: digit for digit in range(64) for key in (digit, str(digit))}


def digit_of(value: Any) -> int:
    """A cell holds a digit if it has just one candidate. Anything else is a blank, which is 0."""
    if type(value) is int:
        return DIGITS.get(value, 0)
    if isinstance(value, str):
        return DIGITS.get(value, 0) if len(value) == 1 else 0
    if isinstance(value, COLLECTIONS):
        return digit_of(next(iter(value))) if len(value) == 1 else 0
    if isinstance(value, dict):
        return next((digit_of(value[name]) for name in VALUE_NAMES if name in value), 0)
    for name in VALUE_NAMES if hasattr(value, "__dict__") else ():
        if hasattr(value, name):
            value = getattr(value, name)
            break
    try:
        return DIGITS.get(value, 0)
    except TypeError:
        return 0


def holds_a_value(value: Any) -> bool:
    """Whether it may be a cell that keeps its digit under a name."""
    return hasattr(value, "__dict__") or (isinstance(value, dict) and any(name in value for name in VALUE_NAMES))


def holds_candidates(value: Any) -> bool:
    return isinstance(value, COLLECTIONS) or (isinstance(value, str) and len(value) > 1)


def is_sequence(value: Any, length: int) -> bool:
    return (isinstance(value, list | tuple | str) or getattr(value, "ndim", 0)) and len(value) == length


def values_of(board: Any, size: int) -> list[Any] | None:
    """What the cells hold, in reading order, if the value has the shape of a board."""
    if isinstance(board, dict):
        try:
            board = [board[key] for key in sorted(board)] if len(board) in (size, size * size) else None
        except TypeError:
            return None
    elif type(board).__module__ == "numpy":
        board = board.tolist() if hasattr(board, "tolist") else None
    if is_sequence(board, size * size):
        return list(board)
    if is_sequence(board, size) and all(is_sequence(row, size) for row in board):
        return [value for row in board for value in row]
    return None


def contents(values: Iterable[Any], depth: int = 3) -> Iterator[Any]:
    """The values, and what is inside those that are collections or objects."""
    for value in values:
        if isinstance(value, ModuleType | FunctionType | int):
            continue
        yield value
        inside = value if isinstance(value, (dict, *COLLECTIONS)) else getattr(value, "__dict__", ())
        if depth > 0:
            yield from contents(islice(inside.values() if hasattr(inside, "values") else inside, 30), depth - 1)
