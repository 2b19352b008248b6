"""Lets the checker be the user of a Pygame window: see life/window/private.h."""

from __future__ import annotations

import io
import time
from typing import Any, Callable, NoReturn

import start
from clock import Time
from student import Program, hear, leave, report, say, watch_keyboard
from turns import Turns, call_library, import_pygame, stand_in

pygame: Any = None

PIXELS_MAX = 4_000_000
SECONDS_MAX = 8  # of processor time, for the whole session
UNTRIED_KEYS = "SPACE", "ESCAPE", "q", "BACKSPACE", "DELETE", "a", "c"


class Display:
    """What the window shows: its pixels at the last update, and the texts among them."""

    def __init__(self) -> None:
        self.window: Any = None  # of pygame-ce, if the program made one
        self.shown: Any = None
        self.sent = b""
        self.is_stale = False  # `shown` lacks an update of a part of the window
        self.texts: list[str] = []  # rendered since the last update
        self.shown_texts: list[str] = []
        self.has_text = False

    def surface(self) -> Any:
        return self.window.get_surface() if self.window else pygame.display.get_surface()

    def update(self, is_whole: bool) -> None:
        """A program may update each cell apart, so those updates are copied once a turn."""
        self.is_stale = True
        self.has_text |= bool(self.texts)
        if self.texts or is_whole:
            self.shown_texts, self.texts = self.texts, []
        if is_whole:
            self.copy()

    def copy(self) -> None:
        surface = self.surface()
        if surface is None:
            USER.give_up("other", "a window that pygame.display.set_mode() did not make")
        if surface.get_width() * surface.get_height() > PIXELS_MAX:
            USER.give_up("other", "a very large window")
        if self.shown is None or self.shown.get_size() != surface.get_size():
            self.shown = pygame.Surface(surface.get_size(), 0, 32)
        if self.is_stale:
            self.shown.blit(surface, (0, 0))
        self.is_stale = False

    def send_pixels(self) -> None:
        pixels = self.shown.get_buffer().raw if self.shown else b""
        size = self.shown.get_size() if self.shown else (0, 0)
        is_new, self.sent = pixels != self.sent, pixels
        say(*size, int(is_new), int(self.has_text), " ".join(self.shown_texts)[:1000],
            data=pixels if is_new else b"")

    def send_png(self) -> None:
        file = io.BytesIO()
        if self.shown:
            # A surface from before pygame.quit() can still be read, but not always saved.
            pixels, size = pygame.image.tostring(self.shown, "RGB"), self.shown.get_size()
            pygame.image.save(pygame.image.frombuffer(pixels, size, "RGB"), file, "frame.png")
        say(len(file.getvalue()), data=file.getvalue())

    def thin(self, text: object, whole: Any) -> Any:
        """Text keeps a few dots, on one line in four: it still shows, but never hides a cell."""
        thin = pygame.Surface(whole.get_size(), pygame.SRCALPHA, 32)
        for y in range(2, whole.get_height(), 4):
            thin.blit(whole, (0, y), (0, y, whole.get_width(), 1))
        for x in range(0, whole.get_width(), 3):
            thin.fill(0, (x, 0, 1, whole.get_height()))
        self.texts.append(str(text))
        return thin


class User(Turns):
    def __init__(self, program: Program) -> None:
        super().__init__(pygame, "asyncio" in program.names)
        self.display = Display()
        self.keys = sorted((name[2:] for name in program.names
                            if name[:2] == "K_" and hasattr(pygame, name)),
                           key=lambda key: (key in "rd", key))  # those may clear the grid

    def give_up(self, *reason: str) -> NoReturn:
        say("away", *reason)
        self.linger()

    def linger(self) -> NoReturn:
        while hear() == ["png"]:
            self.display.send_png()
        leave(0)

    def act(self, has_backlog: bool) -> None:
        if time.process_time() > SECONDS_MAX:
            self.give_up("other", f"more than {SECONDS_MAX} s")
        self.display.copy()
        say("turn", int(Time.now), int(has_backlog))
        for request in iter(hear, ["go"]):
            if request == ["look"]:
                self.display.send_pixels()
            elif request == ["png"]:
                self.display.send_png()
            elif request == ["keys"]:
                say(int("SPACE" in self.keys),
                    *(key for key in self.keys if key not in UNTRIED_KEYS))
            else:
                self.devices.obey(*request)


USER: User


def watched_update(real: Any) -> Callable[..., None]:
    def update(*arguments: Any, **named: Any) -> None:
        call_library(real, *arguments, **named)
        if arguments and isinstance(arguments[0], getattr(pygame, "Window", ())):
            USER.display.window, arguments = arguments[0], ()
        USER.display.update(is_whole=not arguments and not named)
        USER.note_activity()

    return update


def watch_display() -> None:
    real_font = pygame.font.Font

    class Font(real_font):  # type: ignore[misc, valid-type]
        def render(self, text: Any, *arguments: Any, **named: Any) -> Any:
            whole = call_library(real_font.render, self, text, *arguments, **named)
            return USER.display.thin(text, whole)

    stand_in(real_font, Font)
    # The fonts of the teacher's machine must not change a mark.
    stand_in(pygame.font.SysFont, lambda name, size, *_, **__: call_library(Font, None, size))
    for real in pygame.display.flip, pygame.display.update:
        stand_in(real, watched_update(real))
    if hasattr(pygame, "Window"):
        stand_in(pygame.Window,
                 type("Window", (pygame.Window,), {"flip": watched_update(pygame.Window.flip)}))


def serve(program: Program) -> None:
    global pygame, USER
    try:
        pygame = import_pygame(bool(program.names & {"numpy", "np", "surfarray"}))
    except ImportError:
        say("away pygame")
        leave(0)
    USER = User(program)
    watch_display()
    watch_keyboard(lambda prompt: USER.give_up("other", "input()"))
    try:
        start.run(program.entry, program.root)
    except SystemExit:
        pass
    except BaseException as error:
        report(error)
        USER.linger()
    leave(0)
