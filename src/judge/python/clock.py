"""A clock that advances only when the program waits, so nothing depends on the machine's speed."""

from __future__ import annotations

import datetime
import select
import sys
import threading
import time
from typing import Any, Callable


class Time:
    """In milliseconds. `on_wait` is told whether each wait lasted."""

    now = 0.0
    on_wait: Callable[[bool], None]
    timers: dict[int, tuple[Any, float, int, int]] = {}  # event, when next, period, times left


def wait(milliseconds: float) -> int:
    Time.now += max(milliseconds, 0)
    Time.on_wait(milliseconds > 0)
    return int(milliseconds)


def read() -> float:
    Time.now += 0.01  # so that a loop that watches the clock ends
    return Time.now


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
    Time.timers.pop(event.type, None)
    if millis > 0:
        Time.timers[event.type] = event, Time.now + millis, millis, loops


def due_events() -> list[Any]:
    due = [timer for timer in Time.timers.values() if timer[1] <= Time.now]
    for event, when, period, loops in due:
        Time.timers[event.type] = event, max(when + period, Time.now), period, loops - 1
        if loops == 1:
            del Time.timers[event.type]
    return [timer[0] for timer in due]


class Moment(datetime.datetime):
    @classmethod
    def now(cls, tz: Any = None) -> Moment:
        return cls.fromtimestamp(time.time(), tz)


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


def sleep(seconds: float) -> None:
    wait(1000 * seconds)


def replace_python_clocks(uses_asyncio: bool) -> None:
    for name in "time", "monotonic", "perf_counter":
        setattr(time, name, lambda: 1e9 + read() / 1000)
        setattr(time, name + "_ns", lambda: 10**18 + int(read() * 1e6))
    vars(time).update(sleep=sleep)
    vars(datetime).update(datetime=Moment)
    vars(select).update(select=without_delay(select.select, 3))
    setattr(threading.Event, "wait", without_delay(threading.Event.wait, 1))
    if uses_asyncio:
        selector = __import__("selectors").DefaultSelector
        selector.select = without_delay(selector.select, 1)
