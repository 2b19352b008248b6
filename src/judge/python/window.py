"""Runs a program on the real Pygame, with no display, and lets the checker be its user.

A *turn* lasts from one time that the program looks for events to the next. The checker's requests
are served between turns: see life/window/private.h.
"""

from __future__ import annotations

import io
import os
import sys
import threading
import time
from typing import Any, Callable, NoReturn

import clock
from clock import Time
from devices import Devices
from student import Program, call_library, hear, leave, report, say, watch_keyboard

pygame: Any = None

TURN_MS = 8  # at least, however little the program waits
DEAF_SECONDS, DEAF_WAITS = 2, 500  # it draws or waits this much, and never looks for events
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
            pygame.image.save(self.shown, file, "frame.png")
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


class User:
    def __init__(self, program: Program) -> None:
        self.display, self.devices = Display(), Devices(pygame)
        self.peek = pygame.event.peek
        self.keys = sorted((name[2:] for name in program.names
                            if name[:2] == "K_" and hasattr(pygame, name)),
                           key=lambda key: (key in "rd", key))  # those may clear the grid
        self.turn_start = 0.0
        self.is_one_by_one = False  # the program takes events so
        self.callers: set[tuple[object, int]] = set()  # the lines that looked for events this turn
        self.waits, self.busy_since = 0, 0.0
        self.gets = self.shared_turns = 0  # of all the events, this turn; turns with several

    def give_up(self, *reason: str) -> NoReturn:
        say("away", *reason)
        self.linger()

    def linger(self) -> NoReturn:
        while hear() == ["png"]:
            self.display.send_png()
        leave(0)

    def note_activity(self, has_waited: bool = False) -> None:
        if threading.active_count() > 1:
            self.give_up("other", "threads")
        self.waits += has_waited
        self.busy_since = self.busy_since or time.process_time()
        if time.process_time() - self.busy_since > DEAF_SECONDS or self.waits > DEAF_WAITS:
            self.give_up("deaf")

    def has_input(self) -> bool:
        return bool(self.peek([pygame.QUIT, pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEMOTION,
                               pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP], False))

    def end_turn(self) -> None:
        # Which of two loops gets an event is a matter of timing, which this clock cannot settle.
        self.shared_turns, self.gets = (self.shared_turns + 1) * (self.gets > 1), 0
        if self.shared_turns > 2:
            self.give_up("other", "two loops over pygame.event.get()")
        clock.wait(self.turn_start + TURN_MS - Time.now)
        self.turn_start = Time.now
        if time.process_time() > SECONDS_MAX:
            self.give_up("other", f"more than {SECONDS_MAX} s")
        self.display.copy()
        has_backlog = self.is_one_by_one and self.has_input()
        if not has_backlog:
            self.devices.catch_up()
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
        for event in clock.due_events():
            pygame.event.post(event)
        self.callers, self.waits, self.busy_since = set(), 0, 0.0

    def arrive(self) -> None:
        """One turn may look for events at several lines, or take them one by one at one line."""
        if not pygame.display.get_init():
            return  # Pygame's own error follows
        frame = sys._getframe(2)
        caller = frame.f_code, frame.f_lineno
        is_back = caller in self.callers and not (self.is_one_by_one and self.has_input())
        if is_back or (self.busy_since and (caller in self.callers or not self.callers)):
            self.end_turn()
        self.callers.add(caller)


USER: User


def stand_in(real: Any, other: Any) -> None:
    """Pygame offers some things under several names, such as time.Clock and Clock."""
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] == "pygame" and module:
            vars(module).update({key: other for key, value in vars(module).items()
                                 if value is real})


def watch_events() -> None:
    """The events stay Pygame's. These only tell when a turn ends."""
    real, devices = vars(pygame.event).copy(), USER.devices

    def get(eventtype: Any = None, pump: bool = True, exclude: Any = None) -> Any:
        if pump:  # as with a real keyboard, a turn's events come in during the pump, not before
            call_library(real["pump"])
        USER.arrive()
        USER.gets += eventtype is None
        return devices.followed(call_library(real["get"], eventtype, False, exclude))

    def peek(*arguments: Any, **named: Any) -> Any:
        USER.arrive()
        return call_library(real["peek"], *arguments, **named)

    def pump() -> None:
        call_library(real["pump"])
        USER.arrive()

    def poll() -> Any:
        USER.is_one_by_one = True
        USER.arrive()
        return devices.follow(call_library(real["poll"]))

    def wait(timeout: int = 0) -> Any:
        USER.is_one_by_one, start = True, Time.now
        event = call_library(real["poll"])
        while event.type == pygame.NOEVENT and not 0 < timeout <= Time.now - start:
            USER.end_turn()
            event = real["poll"]()
        USER.busy_since = 0.0
        return devices.follow(event)

    for function in get, peek, pump, poll, wait:
        stand_in(real[function.__name__], function)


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


def replace_clock_and_mouse() -> None:
    devices, buttons = USER.devices, pygame.mouse.get_pressed

    def get_pressed(*arguments: Any, **named: Any) -> tuple[bool, ...]:
        return tuple(devices.buttons[:len(call_library(buttons, *arguments, **named))])

    Time.on_wait = USER.note_activity
    for real, other in (
            (pygame.time.Clock, clock.Clock), (pygame.time.set_timer, clock.set_timer),
            (pygame.time.wait, clock.wait), (pygame.time.delay, clock.wait),
            (pygame.time.get_ticks, lambda: int(clock.read())),
            (pygame.key.set_repeat, lambda *_: None),  # it counts real time
            (pygame.key.get_focused, lambda: True), (pygame.mouse.get_focused, lambda: True),
            (pygame.mouse.get_pos, lambda *_, **__: devices.position), (buttons, get_pressed)):
        stand_in(real, other)


def import_pygame(program: Program) -> None:
    """Most of Pygame's start goes on two libraries that it can do without."""
    global pygame
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    needs_numpy = program.names & {"numpy", "np", "surfarray"}
    unwanted = ["pkg_resources"] + ([] if needs_numpy or "numpy" in sys.modules else ["numpy"])
    modules: dict[str, Any] = sys.modules
    modules.update(dict.fromkeys(unwanted))
    try:
        pygame = __import__("pygame")
    except ImportError:
        say("away pygame")
        leave(0)
    for name in unwanted:
        del modules[name]


def serve(program: Program) -> None:
    global USER
    program.prepare()
    import_pygame(program)
    USER = User(program)
    watch_events()
    watch_display()
    replace_clock_and_mouse()
    clock.replace_python_clocks("asyncio" in program.names)
    watch_keyboard(lambda prompt: USER.give_up("other", "input()"))
    error = program.run()
    if error:
        report(error)
        USER.linger()
    leave(0)
