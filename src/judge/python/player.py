"""Makes a game in a window look like a console game, so that the checker plays both in one way.

The window is real. With gesture 0, this prints a line for each way to enter a guess:
`ludix gesture`, its rank, and `clicked`, `typed`, or `spaced` for a word in each of several
entries. With another number it takes that way, and prints `ludix clicks PEGS COLOURS` if colours
are clicked. It then reads guesses, and after each prints the window's texts, and words that say how
each of its shapes looks. `ludixerror` tells that a handler used a name that does not exist.
"""

from __future__ import annotations

import collections
import functools
import os
import re
import sys
import zlib
from typing import NoReturn

from gestures import Actions, Gesture, find_start, gestures
from things import Library, Thing, survey, topmost

STARTS_MAX = 3
SAME_WINDOW_DOUBT = 3  # of a gesture, if the buttons before it seemed to do nothing
DELAYS_MAX = 30
UNANSWERED_MAX = 2
NUMBERS_MAX = 12
WORDS_A_LINE = 50  # they must fit in a struct shown_line
SHADES = re.compile(r"(?i)\W*?(?:(?P<black>black|#0+|\(0, 0, 0)|"
                    r"(?P<white>white|#f+|\(255, 255, 255))\b")


@functools.lru_cache(None)
def word_for(*traits: object) -> str:
    number = zlib.crc32(repr(traits).encode())
    return "ludix" + "".join("bcdfghjklmnpqrst"[number >> shift & 15] for shift in range(0, 32, 4))


@functools.lru_cache(None)
def shade_of(paint: str) -> str:
    """The word black or white, if the first colour of a paint is one of those."""
    found = SHADES.match(paint)
    return str(found.lastgroup) if found else ""


def is_same(things: list[Thing], before: list[Thing]) -> bool:
    return list(map(Thing.look, things)) == list(map(Thing.look, before))


def describe(things: list[Thing], before: list[Thing]) -> None:
    """Shapes come last: all of them, and again those that there are now more of."""
    words = []
    old = collections.Counter(map(Thing.shape, topmost(before)))
    for thing in topmost(things):
        if thing.text.strip() and "Entry" not in thing.kind:
            print(thing.text.strip())
        if len(thing.text) <= 2:
            old[thing.shape()] -= 1
            shade = shade_of(thing.paint)
            for is_new in {False, old[thing.shape()] < 0}:
                words += [word_for(is_new, thing.kind, *traits) + shade for traits in (
                    (thing.paint,), (thing.look(), thing.family()), (thing.look(),))]
    for start in range(0, len(words), WORDS_A_LINE):
        print(*words[start:start + WORDS_A_LINE])
    # A number in a cell of its own is known only by its place among those that have changed.
    texts = {(thing.path, thing.item): thing.text for thing in before}
    changed = [thing.text for thing in things if thing.text.strip().isdigit()
               and thing.text != texts.get((thing.path, thing.item))]
    for place, number in enumerate(changed[:NUMBERS_MAX]):
        print(word_for(place), number)
    if is_same(things, before):
        print("unchanged")
    # A control code is no word of the reply, but it tells screens apart by the places of things.
    print(f"\033[{zlib.crc32(repr([thing[3:10] for thing in things]).encode())}z")


def show(things: list[Thing], before: list[Thing]) -> None:
    describe(things, before)
    print("ludix guess:", end=" ", flush=True)


def settle() -> Actions:
    for _ in range(DELAYS_MAX):
        if Library.is_busy():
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
    seen: list[list[Thing]] = []
    for _ in range(STARTS_MAX + 1):
        yield from settle()
        things = survey()
        start = find_start(things, pressed)
        doubt = SAME_WINDOW_DOUBT * sum(is_same(things, other) for other in seen)
        seen.append(things)
        for rank, gesture in enumerate(gestures(things), doubt):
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
        pressed.append(start.text or start.name)
        for entry in things:
            if "Entry" in entry.kind and entry.is_active and not entry.text:
                yield lambda: entry.write("4")
        yield start.click


def leave() -> NoReturn:
    sys.stdout.flush()
    os._exit(0)
