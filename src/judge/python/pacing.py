"""All else that a program may pace itself with, in Python or in Pygame, on the simulated clock."""

from __future__ import annotations

import select
import sys
import threading
from typing import Any, Callable

import clock
from clock import Time, wait

TIMERS: dict[int, tuple[Any, float, int, int]] = {}  # event, when next, period, times left


class Clock:
    """In place of Pygame's."""

    def __init__(self) -> None:
        self._last, self._frame = Time.now, 0

    def tick(self, framerate: float = 0) -> int:
        if framerate > 0:
            wait(self._last + int(1000 / framerate) - Time.now)
        self._last, self._frame = Time.now, round(Time.now - self._last)
        return self._frame

    def get_time(self) -> int:
        return self._frame

    def get_fps(self) -> float:
        return 1000 / self._frame if self._frame else 0.0

    tick_busy_loop, get_rawtime = tick, get_time


def set_timer(event: Any, millis: int, loops: int = 0) -> None:
    event = sys.modules["pygame"].event.Event(event) if isinstance(event, int) else event
    TIMERS.pop(event.type, None)
    if millis > 0:
        TIMERS[event.type] = event, Time.now + millis, millis, loops


def due_events() -> list[Any]:
    due = [timer for timer in TIMERS.values() if timer[1] <= Time.now]
    for event, when, period, loops in due:
        TIMERS[event.type] = event, max(when + period, Time.now), period, loops - 1
        if loops == 1:
            del TIMERS[event.type]
    return [timer[0] for timer in due]


def without_delay(real: Any, place: int) -> Any:
    """For a function that waits for something, with a timeout as the argument at this place."""

    def wait_for(*arguments: Any, timeout: float | None = None) -> Any:
        timeout = arguments[place] if len(arguments) > place else timeout
        if timeout is None:
            return real(*arguments)
        found = real(*arguments[:place], 0)
        if not (any(found) if type(found) is tuple else found):
            wait(1000 * timeout)
        return found

    return wait_for


def replace_waits(on_wait: Callable[[float], None], uses_asyncio: bool) -> None:
    Time.first_look, Time.later_look, Time.on_wait = 1, 0.01, on_wait
    clock.replace("monotonic")
    vars(select).update(select=without_delay(select.select, 3))
    setattr(threading.Event, "wait", without_delay(threading.Event.wait, 1))
    if uses_asyncio:
        selector = __import__("selectors").DefaultSelector
        selector.select = without_delay(selector.select, 1)
