"""Lets the player act on a Pygame window. Its things are the shapes that the program drew."""

from __future__ import annotations

import functools
import sys
import weakref
from typing import Any, Callable, NoReturn

from player import leave, script
from things import Library, Thing
from turns import Turns, import_pygame, stand_in

pygame: Any = import_pygame(needs_numpy=False)

SETTLING_TURNS = 3
OPAQUE = "rect", "image"

# For each surface, by kind and box, in the order of drawing: a colour, a text or a surface.
SHAPES: Any = weakref.WeakKeyDictionary()
TEXTS: Any = weakref.WeakKeyDictionary()  # of the surfaces that a font made


class Shape(Thing):
    def click(self, dropped_on: Thing | None = None) -> None:
        devices, start, end = self.root.devices, self.middle(), (dropped_on or self).middle()
        self.root.plan(lambda: devices.move(*start), lambda: devices.button(*start, 1, True),
                       *[lambda: devices.move(*end)] * (start != end),
                       lambda: devices.button(*end, 1, False))

    def press(self, key: str) -> None:
        self.root.plan(*(functools.partial(self.root.devices.key, key.upper(), is_down)
                         for is_down in (True, False)))


def paint_of(source: Any) -> str:
    """A few pixels tell pictures apart."""
    if not isinstance(source, pygame.Surface):
        return str(source)
    width, height = source.get_size()
    return str([source.get_at((width * x // 6, height * y // 6))
                for x in (2, 3, 4) for y in (2, 3, 4)])


class User(Turns):
    def __init__(self, gesture: str) -> None:
        super().__init__(pygame)
        self.script = script(int(gesture))
        self.screen: Any = None
        self.steps: list[Callable[[], None]] = [lambda: None]  # one for each turn to come
        self.idle_turns = 0

    def give_up(self, *reason: str) -> NoReturn:
        leave()

    def plan(self, *steps: Callable[[], None]) -> None:
        self.steps += steps
        self.idle_turns = 0

    def act(self, has_backlog: bool) -> None:
        if not has_backlog and not self.steps:
            self.idle_turns += 1
            next(self.script, leave)()
        if not has_backlog and self.steps:
            self.steps.pop(0)()

    def survey(self) -> list[Thing]:
        """Shapes that a later one has covered are forgotten."""
        shapes = SHAPES.setdefault(self.screen, {})
        things: list[Thing] = []
        covers: list[Any] = []
        for key, look in reversed(list(shapes.items())):
            kind, x, y, width, height = key
            box = x, y, width, height
            if any(cover.contains(box) for cover in covers):
                del shapes[key]
                continue
            if kind in OPAQUE:
                covers.append(pygame.Rect(box))
            text, paint = look if kind == "text" else ("", paint_of(look))
            things.append(Shape(self, "", hash(key) | 1, kind, *box, text, paint, True))
        window = Shape(self, "", 0, "Tk", 0, 0, 0, 0, "", "", False, takes_arrows=True)
        return [window, *reversed(things)]


def note(surface: Any, kind: str, box: Any, look: Any) -> None:
    shapes, key = SHAPES.setdefault(surface, {}), (kind, *box)
    if box[2] > 0 and box[3] > 0:
        shapes.pop(key, None)
        shapes[key] = look


def watched_drawing(real: Any) -> Callable[..., Any]:
    boxes: dict[str, Any] = {}

    def draw(surface: Any, color: Any, *arguments: Any, **named: Any) -> Any:
        """Nobody sees the screen's pixels, so a shape is only drawn there to learn its box."""
        key = repr((arguments, named))
        if key not in boxes or type(surface) is not Screen:
            boxes[key] = real(surface, color, *arguments, **named)
        widths = arguments[1 + (real.__name__ == "circle"):]
        is_outline = named.get("width", widths[0] if widths else 0)
        if real.__name__ != "line":
            note(surface, "outline" if is_outline else real.__name__, boxes[key], str(color))
        return boxes[key].copy()

    return draw


class Screen(pygame.Surface):  # type: ignore[misc]
    """In place of the window's own surface. It notes what is put on it, and copies no pixels."""

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Any:
        box = pygame.Rect(rect or self.get_rect())
        if box.contains(self.get_rect()):
            SHAPES[self] = {}
        else:
            note(self, "rect", box, str(color))
        return box

    def blit(self, source: Any, dest: Any, area: Any = None, special_flags: int = 0) -> Any:
        box = pygame.Rect((dest[0], dest[1]), pygame.Rect(area or source.get_rect()).size)
        if source in TEXTS:
            note(self, "text", box, TEXTS[source])
        elif box:
            is_clear = source.get_at((0, 0)).a < 255 or (source.get_alpha() or 255) < 255
            note(self, "sprite" if is_clear else "image", box, source)
        for (kind, x, y, *size), look in list(SHAPES.get(source, {}).items()):
            note(self, kind, (box.x + x, box.y + y, *size), look)
        return box

    def blits(self, blit_sequence: Any, doreturn: bool = True) -> list[Any]:
        return [self.blit(*arguments) for arguments in blit_sequence]


class Font(pygame.font.Font):  # type: ignore[misc]
    def render(self, text: Any, antialias: Any, color: Any, *arguments: Any, **named: Any) -> Any:
        surface = super().render(text, antialias, color, *arguments, **named)
        TEXTS[surface] = str(text), str(color)
        return surface


def take_over(gesture: str) -> None:
    user, open_window = User(gesture), pygame.display.set_mode
    Library.survey, Library.is_busy = user.survey, lambda: user.idle_turns < SETTLING_TURNS

    def set_mode(*arguments: Any, **named: Any) -> Any:
        user.screen = Screen(open_window(*arguments, **named).get_size())
        return user.screen

    for real in map(vars(pygame.draw).get, ("circle", "ellipse", "line", "polygon", "rect")):
        stand_in(real, watched_drawing(real))
    for real in pygame.display.flip, pygame.display.update:
        stand_in(real, lambda *_, **__: user.note_activity())
    stand_in(open_window, set_mode)
    stand_in(pygame.display.get_surface, lambda: user.screen)
    stand_in(pygame.font.Font, Font)
    stand_in(pygame.font.SysFont, lambda name, size, *_, **__: Font(None, size))
    sys.excepthook = lambda *_: leave()  # a stand-in may be the cause
