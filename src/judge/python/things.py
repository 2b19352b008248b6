"""What a window shows, and how a hand acts on it, whichever library drew it."""

from __future__ import annotations

import collections
from typing import Any, Callable, Iterable, NamedTuple

SHADOW_MAX = 3  # pixels


class Thing(NamedTuple):
    """A widget, or a shape that is drawn in one. Each library's things know how to act."""

    root: Any
    path: str
    item: int
    kind: str
    x: int
    y: int
    width: int
    height: int
    text: str
    paint: str
    is_active: bool
    takes_arrows: bool = False
    name: str = ""  # in the source: of its picture's file, or of the function that it calls

    def look(self) -> tuple[str, str]:
        return self.text, self.paint

    def shape(self) -> tuple[object, ...]:
        """All but its place, which changes when a board scrolls."""
        return self.kind, self.width, self.height, self.look()

    def family(self) -> tuple[str, int, int]:
        """Widgets side by side may be as wide as their words."""
        return self.kind, self.height // 2, self.width // 2 if self.item else 0

    def middle(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def exists(self) -> bool:
        return True

    def click(self, dropped_on: Thing | None = None) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def choices(self) -> list[str]:
        raise NotImplementedError

    def write(self, text: str) -> None:
        raise NotImplementedError


class Library:
    """The one in use fills these in."""

    survey: Callable[[], list[Thing]]
    is_busy: Callable[[], bool]  # the window is still changing by itself


def survey() -> list[Thing]:
    return Library.survey()


def topmost(things: Iterable[Thing]) -> list[Thing]:
    return list({(thing.kind, *thing[4:8]): thing for thing in things}.values())


def without_shadows(things: list[Thing]) -> list[Thing]:
    """A shadow is the same shape, drawn just before and a little to one side."""
    return [thing for thing, above in zip(things, things[1:])
            if not (thing.item and thing.family() == above.family()
                    and 0 < max(abs(thing.x - above.x), abs(thing.y - above.y)) <= SHADOW_MAX)
            ] + things[-1:]


def group(things: Iterable[Thing], key: Callable[[Thing], Any]) -> list[list[Thing]]:
    """In the order of their keys, and each from the left and the top."""
    groups = collections.defaultdict(list)
    for thing in sorted(things, key=lambda thing: (thing.x, thing.y)):
        groups[key(thing)].append(thing)
    return [groups[key] for key in sorted(groups)]


def lines_of(things: Iterable[Thing]) -> tuple[list[list[Thing]], list[list[Thing]]]:
    """Their rows and their columns. Of things drawn over each other, the last counts."""
    spots = {(thing.x, thing.y): thing for thing in things}.values()
    return group(spots, lambda thing: thing.y), group(spots, lambda thing: thing.x)
