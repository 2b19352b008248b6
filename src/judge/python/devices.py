"""A mouse and a keyboard for Pygame's window.

Their events are handed to SDL, the library under Pygame, as a real display would hand them. So
Pygame makes its own events of them, with all of their attributes, in its own queue.
"""

from __future__ import annotations

import ctypes
import struct
from typing import Any, Iterator, List

EVENT_BYTES = 56  # the layouts below are those of SDL_events.h


class Devices:
    def __init__(self, pygame: Any) -> None:
        self.pygame = pygame
        self.sdl = ctypes.CDLL(pygame.base.__file__)
        self.sdl.SDL_GetKeyboardState.restype = ctypes.POINTER(ctypes.c_uint8)
        self.position = self.sent_position = 0, 0
        self.buttons = [False] * 5
        self.unseen: list[tuple[int, tuple[int, int], int]] = []  # the mouse's events of this turn

    def push(self, kind: int, layout: str = "", *fields: Any) -> None:
        event = struct.pack("=III" + layout, kind, 0, 0, *fields)
        self.sdl.SDL_PushEvent(ctypes.create_string_buffer(event, EVENT_BYTES))

    def key(self, name: str, is_down: bool) -> None:
        pygame = self.pygame
        key = getattr(pygame, "K_" + name)
        scancode = self.sdl.SDL_GetScancodeFromKey(key)
        self.sdl.SDL_GetKeyboardState(None)[scancode] = is_down
        self.push(pygame.KEYDOWN if is_down else pygame.KEYUP, "B3xii", is_down, scancode, key)
        if is_down and 32 <= key < 127:
            pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text=chr(key), window=None))

    def move(self, x: int, y: int) -> None:
        held = next((kind == self.pygame.MOUSEBUTTONDOWN for kind, _, button in self.unseen[::-1]
                     if button), self.buttons[0])
        self.push(self.pygame.MOUSEMOTION, "IIiiii", 0, held, x, y,
                  x - self.sent_position[0], y - self.sent_position[1])
        self.sent_position = x, y
        self.unseen.append((self.pygame.MOUSEMOTION, (x, y), 0))

    def button(self, x: int, y: int, button: int, is_down: bool) -> None:
        kind = self.pygame.MOUSEBUTTONDOWN if is_down else self.pygame.MOUSEBUTTONUP
        self.push(kind, "IBBBxii", 0, button, is_down, 1, x, y)
        self.unseen.append((kind, (x, y), button))

    def obey(self, request: str, *words: str) -> None:
        if request in ("press", "release"):
            self.key(words[0], request == "press")
        elif request == "move":
            self.move(*map(int, words))
        elif request == "quit":
            self.pygame.event.post(self.pygame.event.Event(self.pygame.WINDOWCLOSE, window=None))
            self.push(self.pygame.QUIT)
        else:
            x, y, button = map(int, words)
            self.button(x, y, button, request == "down")

    def update(self, kind: int, position: tuple[int, int], button: int) -> None:
        """SDL only follows a mouse that it reads itself, so this state is kept here."""
        self.position = position
        if button:
            self.buttons[button - 1] = kind == self.pygame.MOUSEBUTTONDOWN

    def catch_up(self) -> None:
        for event in self.unseen:
            self.update(*event)
        self.unseen = []

    def follow(self, event: Any) -> Any:
        if event.type in (self.pygame.MOUSEMOTION, self.pygame.MOUSEBUTTONDOWN,
                          self.pygame.MOUSEBUTTONUP):
            self.update(event.type, getattr(event, "pos", self.position),
                        getattr(event, "button", 0))
        return event

    def followed(self, events: list[Any]) -> list[Any]:
        """The mouse moves as the events are read, so that one turn can hold many clicks."""
        follow = self.follow

        class Events(List[Any]):
            def __iter__(self) -> Iterator[Any]:
                return map(follow, super().__iter__())

        return Events(events) if events else events
