"""Stubs take the place of libraries that draw, while a program's functions are tried blindly."""

from __future__ import annotations

import collections
import functools
import importlib.util
import io
import re
import signal
import sys
import types
from typing import Any, Callable, Iterator, NoReturn

import clock

PAUSES = {"flip", "tick", "wait", "delay", "pause", "getch", "getkey", "waitKey", "Sleep"}
MAIN_LOOPS = {"mainloop", "show", "exec", "exec_", "done", "exitonclick"}
GEOMETRY = re.compile(r"pygame\.(.*\.)?(Rect|Vector2)")  # it draws nothing, so it can be real
PAUSES_MAX = 3
PRINTED_MAX = 100

# What these calls give while nobody touches the keys or the mouse.
RESULTS: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(("btn", "btnp", "btnr", "is_pressed", "kbhit"), lambda *_: False),
    **dict.fromkeys(("get_ticks", "tick"), lambda *_: int(clock.read())),
    "event.get": lambda *_: [],
    "mouse.get_pressed": lambda count=3: (False,) * count,
    "get_pressed": lambda *_: collections.defaultdict(bool),
    "colored": lambda *words: " ".join(map(str, words)),
}


class Stop(BaseException):
    """Not an Exception, so that the program's `except Exception` lets it through."""


class Shown(Stop):
    """The program has put up its window, so it left no work half done."""


class Trace:
    """What the statement or the call that is under way has done."""

    printed: list[str] = []  # or given to a stub
    pauses = 0.0
    called_missing = False  # a library that is not installed
    asked_stub = False  # whether something is true or equal

    is_contrary = False  # stubs then give the opposite answers
    typed_number = 1  # what an entry or a scale holds


def stop(*_: object) -> NoReturn:
    raise Stop


def pause(*_: object, share: float = 1) -> None:
    Trace.pauses += share
    if Trace.pauses > PAUSES_MAX:
        stop()


def attempt(action: Callable[[], Any], seconds: float) -> tuple[Any, BaseException | None]:
    """Returns the action's result, or else what ended it. The limit is on processor time."""
    Trace.printed, Trace.pauses, Trace.called_missing, Trace.asked_stub = [], 0, False, False
    signal.signal(signal.SIGVTALRM, stop)
    try:
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.05)
            return action(), None
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except BaseException as error:
        return None, error


class Printer(io.FileIO):
    """Standard output, whose text goes to the trace."""

    def write(self, data: Any) -> int:
        if len(Trace.printed) < PRINTED_MAX:
            Trace.printed.append(bytes(data).decode("utf-8", "replace"))
        return len(data)


def refuse_stub_as_file(event: str, arguments: tuple[Any, ...]) -> None:
    """As a number, it would be the terminal's descriptor."""
    if event == "open" and isinstance(arguments[0], Stub):
        raise FileNotFoundError(arguments[0])


def watch_output() -> None:
    sys.addaudithook(refuse_stub_as_file)
    stdout = io.TextIOWrapper(Printer(1, "w", closefd=False), "utf-8", write_through=True)
    vars(stdout).update(mode="w")
    vars(sys).update(stdout=stdout, __stdout__=stdout, stderr=stdout)


@functools.lru_cache(None)
def real_pygame() -> types.ModuleType | None:
    return importlib.import_module("pygame") if importlib.util.find_spec("pygame") else None


class Stub(int):
    """A number, which can also be called, indexed and derived from, and has any attribute."""

    _path, _name, _is_missing = "", "", False
    _window = 800, 600
    _options: dict[Any, Any]  # of a widget, which may be where the program keeps its data
    _owner: Stub  # of a method

    def __new__(cls, path: str = "", is_missing: bool = False) -> Stub:
        number = Trace.typed_number if ".get()" in path else 1
        stub = super().__new__(cls, 2 if Trace.is_contrary else number)
        stub._path, stub._name, stub._is_missing = path, path.rpartition(".")[2], is_missing
        stub._options, stub._owner = {}, stub
        return stub

    def __getattr__(self, name: str) -> Stub:
        if name.startswith("__"):
            raise AttributeError(name)
        stub = vars(self)[name] = Stub(f"{self._path}.{name}", self._is_missing)
        stub._owner = self
        return stub

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        name = self._name
        if len(arguments) == 1 and isinstance(arguments[0], types.FunctionType):
            # curses calls the function, and a decorator gives it back.
            return arguments[0](Stub("window")) if name == "wrapper" else arguments[0]
        if GEOMETRY.fullmatch(self._path) and real_pygame():
            return getattr(real_pygame(), name)(*arguments)
        Trace.called_missing |= self._is_missing
        if len(Trace.printed) < PRINTED_MAX:
            Trace.printed += [word for word in (*arguments, *named.values()) if type(word) is str]
        if name in MAIN_LOOPS and not (name == "show" and "Qt" in self._path):
            raise Shown
        if name in PAUSES or (name == "update" and not arguments):
            pause()
        result = RESULTS.get(".".join(self._path.split(".")[-2:]), RESULTS.get(name))
        return result(*arguments) if result else self._as_widget_method(arguments, named)

    def _as_widget_method(self, arguments: tuple[Any, ...], named: dict[str, Any]) -> Any:
        """A widget gives back what was put in it."""
        name, widget = self._name, self._owner
        if name.startswith("item") and arguments and isinstance(arguments[0], Stub):
            widget, arguments = arguments[0], arguments[1:]  # a shape on a canvas
        if name.endswith("cget") and arguments:
            return widget[arguments[0]]
        if name in ("set", "insert") and arguments:  # a variable, a scale or an entry
            widget._options["value"] = str(arguments[-1]) if name == "insert" else arguments[-1]
        if name == "get" and "value" in widget._options:
            return widget["value"]
        made = Stub(self._path + "()", self._is_missing)
        (widget if "config" in name else made)._options.update(named)
        if name == "set_mode" and arguments:
            Stub._window = arguments[0]
        if name in ("set_mode", "get_surface"):
            width, height = size = Stub._window
            vars(made).update(get_size=lambda: size, get_width=lambda: width,
                              get_height=lambda: height)
        return made

    def __add__(self, other: Any) -> Any:
        return f"{self} {other}" if isinstance(other, str) else int(self) + other

    def __radd__(self, other: Any) -> Any:
        return f"{other} {self}" if isinstance(other, str) else other + int(self)

    def __bool__(self) -> bool:
        Trace.asked_stub = True
        return not Trace.is_contrary

    def __eq__(self, other: object) -> bool:
        return self is other if isinstance(other, Stub) else not self

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __str__(self) -> str:
        return self._name

    def __hash__(self) -> int:
        return id(self)

    def __getitem__(self, key: object) -> Any:
        return self._options.get(key, self) if isinstance(key, str) else self

    def __setitem__(self, key: object, value: object) -> None:
        self(value)
        self._options[str(key)] = value

    def __iter__(self) -> Iterator[Stub]:
        return iter((self, self))

    def __deepcopy__(self, _: object) -> Stub:
        return self

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (type("Widget", (Widget,), {}),)


class Widget:
    """What a class that derives from a stub really derives from."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getitem__(self, option: str) -> Any:
        return getattr(self, f"option {option}")

    def __setitem__(self, option: str, value: object) -> None:
        setattr(self, f"option {option}", value)

    def __getattr__(self, name: str) -> Stub:
        return Stub("widget").__getattr__(name)
