"""A turtle's window is one of tkinter's. Here turtles draw at once, instead of walking."""

from __future__ import annotations

import turtle

import play_tkinter


def take_over(gesture: str) -> None:
    play_tkinter.take_over(gesture)
    setattr(turtle.TurtleScreenBase, "_update", lambda screen: None)
    setattr(turtle.TurtleScreenBase, "mainloop", play_tkinter.main_loop)
    setattr(turtle.TPen, "_speed", property(lambda pen: 0, lambda pen, speed: None))
