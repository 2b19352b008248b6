"""Lets the player act on a tkinter window, in place of Tk's main loop, delays and dialogs."""

from __future__ import annotations

import builtins
import contextlib
import re
import sys
import tkinter
import tkinter.commondialog
import tkinter.simpledialog
from typing import Any, Callable

from gestures import Actions
from player import describe, leave, script
from things import Library, Thing
from widgets import ROOTS, SURVEY, open_roots, survey

SHORT_DELAY = 1000  # milliseconds; a longer one is a game's clock, which must not run out
UPDATES_A_LOOK = 8
ASKS_FOR_GUESS = re.compile("(?i)guess|essai|propos|combin")


class Loop:
    script: Actions
    quits = 0
    delays = 0  # short ones that have not yet come
    updates = 0  # in a row from one place, since the last action
    updater: object = None
    looked_at: list[Thing] = []
    described: list[Thing] = []


def ask(prompt: object = "") -> str:
    """A game may take its guesses on the terminal, and draw its replies."""
    for root in open_roots():
        root.tk.call("update")
    before, Loop.described = Loop.described, survey()
    if Loop.described:
        describe(Loop.described, before)
    print(prompt, end="", flush=True)
    # input() would keep Tk busy, and never be seen to wait.
    return sys.stdin.readline().rstrip("\n")


def ask_in_dialog(title: str, prompt: str, **_: Any) -> str:
    return ask(prompt) if ASKS_FOR_GUESS.search(prompt) else "player"


def act() -> None:
    Loop.updates, Loop.looked_at = 0, []
    with contextlib.suppress(tkinter.TclError):  # what was to be clicked is gone
        next(Loop.script, leave)()


def run_until(is_over: Callable[[], bool]) -> None:
    """In place of Tk's loops. One that an action starts goes on with the same script."""
    while open_roots():
        for root in open_roots():
            with contextlib.suppress(tkinter.TclError):
                root.tk.call("update")
        if is_over() or not open_roots():
            return
        act()


def update(self: tkinter.Misc) -> None:
    """A loop of the program's own waits for the user once the window stays the same."""
    self.tk.call("update")
    caller = sys._getframe(1)
    place = caller.f_code, caller.f_back and caller.f_back.f_lineno
    Loop.updates, Loop.updater = Loop.updates * (place == Loop.updater) + 1, place
    if Loop.updates % UPDATES_A_LOOK == 0:
        before, Loop.looked_at = Loop.looked_at, survey()
        if before == Loop.looked_at:
            act()


def main_loop(*_: object) -> None:
    quits = Loop.quits
    run_until(lambda: Loop.quits > quits)


def quit_loop(_: object) -> None:
    Loop.quits += 1


def wait_window(self: tkinter.Misc, window: tkinter.Misc | None = None) -> None:
    run_until(lambda: not (window or self).winfo_exists())


def wait_variable(self: tkinter.Misc, variable: tkinter.Variable) -> None:
    writes: list[object] = []
    variable.trace_add("write", lambda *write: writes.append(write))
    run_until(lambda: bool(writes))


def show_dialog(self: Any, **options: Any) -> str:
    options = {**self.options, **options}
    is_question = "no" in options.get("type", "")
    print("\n", options.get("message", ""), "(yes/no)" * is_question, flush=True)
    return "no" if is_question else "ok"


def with_system_colours(real: Any) -> Any:
    """Windows and macOS have colours of their own, such as SystemButtonFace."""

    def options(*arguments: Any, **named: Any) -> Any:
        return tuple("grey94" if isinstance(word, str) and word[:6].lower() == "system" else word
                     for word in real(*arguments, **named))

    return options


def take_over(gesture: str) -> None:
    Loop.script = script(int(gesture))
    Library.survey, Library.is_busy = survey, lambda: Loop.delays > 0
    open_root, after = tkinter.Tk.__init__, tkinter.Misc.after

    def open_watched_root(self: tkinter.Tk, *arguments: Any, **named: Any) -> None:
        open_root(self, *arguments, **named)
        self.tk.eval(SURVEY)
        ROOTS.append(self)

    def without_delay(self: tkinter.Misc, ms: Any, func: Any = None, *arguments: Any) -> Any:
        if ms == "idle" or int(ms) >= SHORT_DELAY:
            return after(self, ms, func, *arguments) if func else None
        if not func:
            return None
        Loop.delays += 1

        def call() -> None:
            Loop.delays -= 1
            func(*arguments)

        return after(self, 1, call)

    def call_back(self: Any, *arguments: Any) -> Any:
        """As in Tk's own loop, an error ends only the callback, and sys.exit() the program."""
        try:
            return self.func(*(self.subst(*arguments) if self.subst else arguments))
        except SystemExit:
            leave()
        except Exception as error:
            if isinstance(error, (NameError, AttributeError)):
                print("ludixerror")

    for name in "iconbitmap", "state", "attributes":  # there is no window manager to obey these
        for prefix in "", "wm_":
            setattr(tkinter.Wm, prefix + name, lambda *_, **__: "normal")
    for owner, name, replacement in (
            (tkinter.Misc, "_options", with_system_colours(vars(tkinter.Misc)["_options"])),
            (tkinter.Tk, "__init__", open_watched_root), (tkinter.Misc, "after", without_delay),
            (tkinter, "mainloop", main_loop), (tkinter.Misc, "mainloop", main_loop),
            (tkinter.Misc, "quit", quit_loop), (tkinter.Misc, "wait_window", wait_window),
            (tkinter.Misc, "wait_variable", wait_variable), (tkinter.Misc, "update", update),
            (tkinter.CallWrapper, "__call__", call_back), (builtins, "input", ask),
            (tkinter.commondialog.Dialog, "show", show_dialog),
            (tkinter.simpledialog, "askstring", ask_in_dialog),
            (tkinter.simpledialog, "askinteger", lambda *_, **named: named.get("initialvalue", 4))):
        setattr(owner, name, replacement)
