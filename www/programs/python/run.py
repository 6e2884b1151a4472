"""Runs a program once. It takes a Job, and gives an Outcome, of ../types.js."""

import ast
import builtins
import contextvars
import json
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

from .absent import Absent, import_or_stand_in, stand_in
from .batches import BatchingRecorder
from .boards import contents, digit_of
from .instrument import Instrumenter
from .outline import FILE, called_name, imported_modules, outside_functions
from .surroundings import Input, built_in_names, puzzle_files, reads_files_itself, surroundings
from .tracer import PATIENCE, Tracer, is_own


class Stopped(BaseException):
    """The program has passed a limit."""


class Statement(NamedTuple):
    code: CodeType
    is_import: bool


@lru_cache(maxsize=1)
def prepare(source: str, skip: tuple[str, ...]) -> tuple[list[Statement], Instrumenter, list[str]]:
    """The top-level statements, the sites in them, and the modules that they import."""
    tree = ast.parse(source, FILE)
    tree.body = [each for each in tree.body if not any(called_name(node) in skip for node in outside_functions(each))]
    imported = list(imported_modules(tree))
    sites = Instrumenter()
    tree = ast.fix_missing_locations(sites.visit(tree))
    statements = [
        Statement(compile(ast.Module([each], []), FILE, "exec"), isinstance(each, ast.Import | ast.ImportFrom))
        for each in tree.body
    ]
    return statements, sites, imported


def run(job_json: str, shared_recorder: Any, listen_for_signals: Callable[[bool], None]) -> str:
    job = json.loads(job_json)
    recorder = BatchingRecorder(shared_recorder)
    statements, sites, imported = prepare(job["source"], tuple(job["skip"]))
    tracer = Tracer(job["puzzle"], sites.site_count, recorder)
    stdin = Input(job["input"], recorder)
    main = ModuleType("__main__")
    names = vars(main)
    names |= {"__patience__": tracer.patience, "__wrote__": tracer.wrote, "__entered__": tracer.entered}
    names |= {"__builtins__": built_in_names(stdin, "class Solution" in job["source"]), "__file__": "solver.py"}
    # An argument for ../start/calls.js to pass. It has no name, since no package is missing.
    names["__window__"] = stand_in("")
    Absent.reset()
    ours = set(names)
    outcome: dict[str, Any] = {}

    def check_in(_: int, frame: FrameType | None) -> None:
        while frame and not is_own(frame):
            frame = frame.f_back
        if frame and not recorder.flush().checkIn(frame.f_lineno or frame.f_code.co_firstlineno):
            raise Stopped

    signal.signal(signal.SIGINT, check_in)
    sys.modules["__main__"] = main
    with puzzle_files(job["source"], job["input"]), surroundings(stdin, recorder, imported):
        try:
            listen_for_signals(True)
            contextvars.Context().run(execute, statements, job.get("call"), names, outcome)
        except (Stopped, SystemExit):
            pass
        except BaseException as error:
            note_missing(error, outcome)
            # An error that follows from an answer of ours is not the program's fault.
            if not (stdin.made_up_an_answer and isinstance(error, ValueError | EOFError)):
                outcome["error"] = describe(error)
        finally:
            listen_for_signals(False)

    patience = tracer.patience
    searches = [writes for entry, writes in sites.searches if patience[entry] != PATIENCE]
    outcome["neverPlaced"] = any(writes and all(patience[site] == PATIENCE for site in writes) for writes in searches)
    outcome["readInput"] = stdin.was_read or reads_files_itself(job["source"])
    outcome["ranOutOfInput"] = stdin.made_up_an_answer
    if Absent.uses and "missing" not in outcome:
        outcome |= {"missing": Absent.first_used, "askedNothing": not Absent.was_asked}
    outcome["unreadResult"] = bool(searches) and is_unread(names.get("__result__"), tracer)
    recorder.flush()
    tracer.compare(0, None)
    outcome |= answers([value for name, value in reversed(names.items()) if name not in ours], tracer)
    names.clear()
    return json.dumps(outcome)


def execute(statements: list[Statement], call: str | None, names: dict[str, Any], outcome: dict[str, Any]) -> None:
    for code, is_import in statements:
        # An import within `try` must still fail, because the program has another way.
        names["__builtins__"]["__import__"] = import_or_stand_in if is_import else builtins.__import__
        try:
            exec(code, names)
        except (Exception, SystemExit) as error:
            # When we make the call, only the definitions matter.
            if not call:
                raise
            note_missing(error, outcome)
    if call:
        names["__builtins__"]["__import__"] = builtins.__import__
        uses_before = Absent.uses
        exec(call, names)
        if isinstance(names["__result__"], Iterator):
            names["__result__"] = next(names["__result__"], None)
        # What only the top level lacked, such as a window, had no part in a call that returned.
        if Absent.uses == uses_before:
            Absent.reset()
            outcome.pop("missing", None)


def note_missing(error: BaseException, outcome: dict[str, Any]) -> None:
    if isinstance(error, ModuleNotFoundError):
        outcome.setdefault("missing", str(error) if error.name is None else error.name)
    elif isinstance(error, RuntimeError) and "thread" in str(error):
        outcome.setdefault("missing", "threading")
    elif isinstance(error, OSError):
        outcome.setdefault("missing", str(error.filename or "the operating system"))


def describe(error: BaseException) -> dict[str, Any]:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if is_own(frame)]
    return {"name": type(error).__name__, "message": str(error)[:500], "line": lines[-1] if lines else 0}


def is_unread(result: Any, tracer: Tracer) -> bool:
    return not isinstance(result, bool | int | None) and not any(map(tracer.read, islice(contents([result]), 500)))


def answers(variables: list[Any], tracer: Tracer) -> dict[str, Any]:
    boards, texts = [], []
    # The program's own objects may raise anything when they are looked at.
    with suppress(Exception):
        for value in islice(contents(variables), 20_000):
            if isinstance(value, str) and tracer.size**2 <= len(value) < 5000:
                texts.append(value)
            if values := tracer.read(value):
                boards.append(list(map(digit_of, values)))
    return {"board": tracer.digits(), "boards": boards[:50], "texts": texts[:50]}
