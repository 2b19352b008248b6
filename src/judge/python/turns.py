"""Runs a program on the real Pygame, with no display, and stops it between turns.

A *turn* lasts from one time that the program looks for events to the next.
"""

from __future__ import annotations

import sys
import threading
import time
from typing import Any, NoReturn

import clock
import pacing
from clock import Time
from devices import Devices

TURN_MS = 8  # at least, however little the program waits
DEAF_SECONDS, DEAF_WAITS = 2, 500  # it draws or waits this much, and never looks for events


def call_library(function: Any, *arguments: Any, **named: Any) -> Any:
    """For a stand-in that passes a call on. If that call fails, the driver is not the cause."""
    return function(*arguments, **named)


class Turns:
    """A user of the window derives from this."""

    def __init__(self, pygame: Any, uses_asyncio: bool = False) -> None:
        self.pygame, self.devices = pygame, Devices(pygame)
        self.peek = pygame.event.peek
        self.turn_start = 0.0
        self.is_one_by_one = False  # the program takes events so
        self.callers: set[tuple[object, int]] = set()  # the lines that looked for events this turn
        self.waits, self.busy_since = 0, 0.0
        self.gets = self.shared_turns = 0  # of all the events, this turn; turns with several
        watch_events(self)
        replace_clock_and_mouse(self)
        pacing.replace_waits(self.note_activity, uses_asyncio)

    def give_up(self, *reason: str) -> NoReturn:
        raise NotImplementedError

    def act(self, has_backlog: bool) -> None:
        """Looks at the window, and works the devices."""
        raise NotImplementedError

    def note_activity(self, waited: float = 0) -> None:
        if threading.active_count() > 1:
            self.give_up("other", "threads")
        self.waits += waited > 0
        self.busy_since = self.busy_since or time.process_time()
        if time.process_time() - self.busy_since > DEAF_SECONDS or self.waits > DEAF_WAITS:
            self.give_up("deaf")

    def has_input(self) -> bool:
        pygame = self.pygame
        return bool(self.peek([pygame.QUIT, pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEMOTION,
                               pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP], False))

    def end_turn(self) -> None:
        # Which of two loops gets an event is a matter of timing, which this clock cannot settle.
        self.shared_turns, self.gets = (self.shared_turns + 1) * (self.gets > 1), 0
        if self.shared_turns > 2:
            self.give_up("other", "two loops over pygame.event.get()")
        clock.wait(self.turn_start + TURN_MS - Time.now)
        self.turn_start, Time.looks = Time.now, 0
        has_backlog = self.is_one_by_one and self.has_input()
        if not has_backlog:
            self.devices.catch_up()
        self.act(has_backlog)
        for event in pacing.due_events():
            self.pygame.event.post(event)
        self.callers, self.waits, self.busy_since = set(), 0, 0.0

    def arrive(self) -> None:
        """One turn may look for events at several lines, or take them one by one at one line."""
        if not self.pygame.display.get_init():
            return  # Pygame's own error follows
        frame = sys._getframe(2)
        caller = frame.f_code, frame.f_lineno
        is_back = caller in self.callers and not (self.is_one_by_one and self.has_input())
        if is_back or (self.busy_since and (caller in self.callers or not self.callers)):
            self.end_turn()
        self.callers.add(caller)


def stand_in(real: Any, other: Any) -> None:
    """Pygame offers some things under several names, such as time.Clock and Clock."""
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] == "pygame" and module:
            vars(module).update({key: other for key, value in vars(module).items()
                                 if value is real})


def watch_events(user: Turns) -> None:
    """The events stay Pygame's. These only tell when a turn ends."""
    pygame = user.pygame
    real, devices = vars(pygame.event).copy(), user.devices

    def get(eventtype: Any = None, pump: bool = True, exclude: Any = None) -> Any:
        if pump:  # as with a real keyboard, a turn's events come in during the pump, not before
            call_library(real["pump"])
        user.arrive()
        user.gets += eventtype is None
        return devices.followed(call_library(real["get"], eventtype, False, exclude))

    def peek(*arguments: Any, **named: Any) -> Any:
        user.arrive()
        return call_library(real["peek"], *arguments, **named)

    def pump() -> None:
        call_library(real["pump"])
        user.arrive()

    def poll() -> Any:
        user.is_one_by_one = True
        user.arrive()
        return devices.follow(call_library(real["poll"]))

    def wait(timeout: int = 0) -> Any:
        user.is_one_by_one, start = True, Time.now
        event = call_library(real["poll"])
        while event.type == pygame.NOEVENT and not 0 < timeout <= Time.now - start:
            user.end_turn()
            event = real["poll"]()
        user.busy_since = 0.0
        return devices.follow(event)

    for function in get, peek, pump, poll, wait:
        stand_in(real[function.__name__], function)


def replace_clock_and_mouse(user: Turns) -> None:
    pygame = user.pygame
    devices, buttons = user.devices, pygame.mouse.get_pressed

    def get_pressed(*arguments: Any, **named: Any) -> tuple[bool, ...]:
        return tuple(devices.buttons[:len(call_library(buttons, *arguments, **named))])

    for real, other in (
            (pygame.time.Clock, pacing.Clock), (pygame.time.set_timer, pacing.set_timer),
            (pygame.time.wait, clock.wait), (pygame.time.delay, clock.wait),
            (pygame.time.get_ticks, lambda: int(clock.read())),
            (pygame.key.set_repeat, lambda *_: None),  # it counts real time
            (pygame.key.get_focused, lambda: True), (pygame.mouse.get_focused, lambda: True),
            (pygame.mouse.get_pos, lambda *_, **__: devices.position), (buttons, get_pressed)):
        stand_in(real, other)


def import_pygame(needs_numpy: bool) -> Any:
    """Most of Pygame's start goes on two libraries that it can do without."""
    unwanted = ["pkg_resources"] + ([] if needs_numpy or "numpy" in sys.modules else ["numpy"])
    modules: dict[str, Any] = sys.modules
    modules.update(dict.fromkeys(unwanted))
    try:
        return __import__("pygame")
    finally:
        for name in unwanted:
            del modules[name]
