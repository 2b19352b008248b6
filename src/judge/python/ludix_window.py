"""Makes a tkinter game look like a console game, so that the checker plays both in one way.

The window is real. With gesture 0, this prints a line for each way to enter a guess:
`ludix gesture`, its rank, and `clicked`, `typed`, or `spaced` for a word in each of several
entries. With another number it takes that way, and prints `ludix clicks PEGS COLOURS` if colours
are clicked. It then reads guesses, and after each prints the window's texts, and words that say how
each of its shapes looks.
"""

from __future__ import annotations

import collections
import os
import sys
import tkinter
import tkinter.commondialog
import tkinter.simpledialog
import zlib
from typing import Any, Callable

from ludix_gestures import Actions, Gesture, find_start, gestures
from ludix_things import ROOTS, SURVEY, Thing, open_roots, survey, topmost

STARTS_MAX = 3
SHORT_DELAY = 1000  # milliseconds; a longer one is a game's clock, which must not run out
DELAYS_MAX = 30
UNANSWERED_MAX = 2
NUMBERS_MAX = 12


class Loop:
    script: Actions
    quits = 0
    delays = 0  # short ones that have not yet come


def word_for(*traits: object) -> str:
    number = zlib.crc32(repr(traits).encode())
    return "ludix" + "".join("bcdfghjklmnpqrst"[number >> shift & 15] for shift in range(0, 32, 4))


def is_same(things: list[Thing], before: list[Thing]) -> bool:
    return list(map(Thing.look, things)) == list(map(Thing.look, before))


def show(things: list[Thing], before: list[Thing]) -> None:
    """Shapes come last: all of them, and again those that there are now more of."""
    words = []
    old = collections.Counter(map(Thing.shape, topmost(before)))
    for thing in topmost(things):
        if thing.text.strip() and "Entry" not in thing.kind:
            print(thing.text.strip())
        if len(thing.text) <= 2:
            old[thing.shape()] -= 1
            for is_new in {False, old[thing.shape()] < 0}:
                words += [word_for(is_new, thing.kind, *traits) for traits in (
                    (thing.paint,), (thing.look(), thing.family()), (thing.look(),))]
    for start in range(0, len(words), 64):
        print(*words[start:start + 64])
    # A number in a cell of its own is known only by its place among those that have changed.
    texts = {(thing.path, thing.item): thing.text for thing in before}
    changed = [thing.text for thing in things if thing.text.strip().isdigit()
               and thing.text != texts.get((thing.path, thing.item))]
    for place, number in enumerate(changed[:NUMBERS_MAX]):
        print(word_for(place), number)
    if is_same(things, before):
        print("unchanged")
    print("ludix guess:", end=" ", flush=True)


def settle() -> Actions:
    for _ in range(DELAYS_MAX):
        if Loop.delays:
            yield lambda: None


def play(gesture: Gesture) -> Actions:
    yield from gesture.prepare()
    if gesture.pegs:
        print("\nludix clicks", gesture.pegs, len(gesture.palette))
    things, unanswered = survey(), 0
    show(things, [])
    while unanswered < UNANSWERED_MAX and (guess := sys.stdin.readline()):
        yield from gesture.enter(guess.strip())
        yield from settle()
        before, things = things, survey()
        unanswered = unanswered + 1 if is_same(things, before) and unanswered >= 0 else -1
        show(things, before)


def script(wanted: int) -> Actions:
    """Gestures are counted on the first window, then after each button that may start a game."""
    pressed: list[str] = []
    number = 0
    for _ in range(STARTS_MAX + 1):
        yield from settle()
        things = survey()
        start = find_start(things, pressed)
        for rank, gesture in enumerate(gestures(things)):
            number += 1
            if number == wanted:
                yield from play(gesture)
                return
            if not wanted:
                print("\nludix gesture", rank, gesture.spelling)
        if not wanted:
            print(*(thing.text for thing in things if thing.text), sep="\n")
        if not start:
            return
        pressed.append(start.text)
        for entry in things:
            if "Entry" in entry.kind and entry.is_active and not entry.text:
                yield lambda: entry.write("4")
        yield start.click


def leave() -> None:
    sys.stdout.flush()
    os._exit(0)


def run_until(is_over: Callable[[], bool]) -> None:
    """In place of Tk's loops. One that an action starts goes on with the same script."""
    while open_roots():
        try:
            for root in open_roots():
                root.update()
            if is_over() or not open_roots():
                return
            next(Loop.script, leave)()
        except tkinter.TclError:
            pass  # what was to be clicked is gone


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


def take_over(gesture: str) -> None:
    Loop.script = script(int(gesture))
    open_root, after = tkinter.Tk.__init__, tkinter.Misc.after

    def open_watched_root(self: tkinter.Tk, *arguments: Any, **named: Any) -> None:
        open_root(self, *arguments, **named)
        self.tk.eval(SURVEY)
        ROOTS.append(self)

    def without_delay(self: tkinter.Misc, ms: Any, function: Any = None, *arguments: Any) -> Any:
        if ms == "idle" or int(ms) >= SHORT_DELAY:
            return after(self, ms, function, *arguments) if function else None
        if not function:
            return None
        Loop.delays += 1

        def call() -> None:
            Loop.delays -= 1
            function(*arguments)

        return after(self, 1, call)

    def call_back(self: Any, *arguments: Any) -> Any:
        """As in Tk's own loop, an error ends only the callback, and sys.exit() the program."""
        try:
            return self.func(*(self.subst(*arguments) if self.subst else arguments))
        except SystemExit:
            leave()
        except Exception:
            pass

    for owner, name, replacement in (
            (tkinter.Tk, "__init__", open_watched_root), (tkinter.Misc, "after", without_delay),
            (tkinter, "mainloop", main_loop), (tkinter.Misc, "mainloop", main_loop),
            (tkinter.Misc, "quit", quit_loop), (tkinter.Misc, "wait_window", wait_window),
            (tkinter.Misc, "wait_variable", wait_variable),
            (tkinter.CallWrapper, "__call__", call_back),
            (tkinter.commondialog.Dialog, "show", show_dialog),
            (tkinter.simpledialog, "askstring", lambda *_, **__: "player"),
            (tkinter.simpledialog, "askinteger", lambda *_, **named: named.get("initialvalue", 4))):
        setattr(owner, name, replacement)
