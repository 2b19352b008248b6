"""A clock that advances only when the program waits or looks at it, on any machine alike."""

from __future__ import annotations

import _thread
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

FIRST_LOOKS = 8
MAIN_THREAD, REAL_SLEEP = _thread.get_ident(), time.sleep


def wait_in_background(milliseconds: float) -> None:
    """A thread that counts down the player's time must not run out of it at once."""
    if _thread.get_ident() != MAIN_THREAD:
        REAL_SLEEP(milliseconds / 1000)


class Time:
    """In milliseconds. These values suit a console game.

    A program may divide by the time that has passed, so the first looks each take a whole unit of
    its clock. The later ones take a little, so that a loop that watches the clock ends.
    """

    now, origin, looks = 0.0, 0.0, 0
    first_look, later_look = 1000.0, 1.0
    on_wait: Callable[[float], None] = wait_in_background


def wait(milliseconds: float) -> int:
    Time.now += max(milliseconds, 0)
    Time.on_wait(max(milliseconds, 0))
    return int(milliseconds)


def read() -> float:
    Time.looks += 1
    Time.now += Time.first_look if Time.looks <= FIRST_LOOKS else Time.later_look
    return Time.now


def sleep(seconds: float) -> None:
    wait(1000 * seconds)


def replace(name: str) -> None:
    setattr(time, name, lambda: (Time.origin + read()) / 1000)
    setattr(time, name + "_ns", lambda: int((Time.origin + read()) * 1e6))


def start(seed: int) -> None:
    """Programs seed their draws with the time, so each seed has a date of its own.

    Python's own timeouts go by time.monotonic, which is left to those who also replace the waits.
    """
    Time.origin = 1000 * (1.7e9 + seed % 10**8)
    replace("time")
    replace("perf_counter")
    vars(time).update(sleep=sleep)

    def now(cls: Any, tz: Any = None) -> Any:
        return cls.fromtimestamp(time.time(), tz)

    dates: Any = __import__("_datetime")  # datetime, which is slower to import, takes it from here
    dates.datetime = type("datetime", (dates.datetime,),
                          {"now": classmethod(now), "__module__": "datetime", "__slots__": ()})
