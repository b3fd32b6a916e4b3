"""Calls the user's method for each n on standard input.

A line that ends in a problem's number is for that problem alone.
"""

# Running the user's code, and reporting whatever it raises, is the job.
# ruff: noqa: S102, BLE001

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

# The modules that LeetCode supplies, by star and by name.
SUPPLIED = (
    "typing string re collections heapq bisect copy math random itertools functools operator sys"
)


def refuse() -> NoReturn:
    sys.exit("QueensDriver cannot call it")


def shown_count(count: object) -> str:
    return str(count) if type(count) is int else refuse()


def shown_row(row: object) -> str:
    if isinstance(row, (list, tuple)):
        return shown_list(row, shown_row)
    return '"' + (repr(row)[1:-1] if isinstance(row, str) else repr(row)) + '"'


def shown_list(items: object, shown: Callable[[object], str]) -> str:
    return f"[{','.join(map(shown, items))}]" if isinstance(items, (list, tuple)) else refuse()


def shown_boards(boards: object) -> str:
    return shown_list(boards, lambda board: shown_list(board, shown_row))


def run(name: str, shown: Callable[[object], str]) -> None:
    sizes = [int(word) for word in sys.stdin.read().split()]
    # Under another name than __main__, code for local testing stays idle.
    names: dict[str, Any] = {"__name__": "solution"}
    for form in ("from {} import *", "import {}"):
        exec("\n".join(map(form.format, SUPPLIED.split())), names)
    del names["pow"]  # That of math would hide the built-in one.
    path = os.path.join(os.path.dirname(__file__), "main.py")
    try:
        with open(path, "rb") as source:
            exec(compile(source.read(), path, "exec"), names)
        with open("answers", "w") as out:
            for n in sizes:
                print(shown(getattr(names["Solution"](), name)(n)), file=out, flush=True)
    except Exception as error:
        import traceback

        users_frames = error.__traceback__ and error.__traceback__.tb_next
        if not users_frames:
            refuse()
        traceback.print_exception(type(error), error, users_frames)
        sys.exit(1)


run("solveNQueens", shown_boards)  # 51
run("totalNQueens", shown_count)  # 52
