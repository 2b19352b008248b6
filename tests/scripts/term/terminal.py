"""A real terminal for the screens' tests: tmux, on a socket of its own.

Nothing here sleeps for a fixed time. Each check polls until it holds, and fails only after
PATIENCE seconds, so a slow machine makes a test slow and never wrong.
"""

import contextlib
import os
import re
import subprocess
import time
import unittest

import support

PATIENCE = 90
LEFT, RIGHT, DRAG, HOVER, WHEEL_UP = 0, 2, 32, 35, 64

# The shell outlives Ctrl-C and the command, to tell what became of the terminal.
SCRIPT = """trap : INT
stty -g >{name}.before
{command}
echo $? >{name}.draft
stty -g >{name}.after
mv {name}.draft {name}.status
exec cat
"""


def needs(command):
    """Skips a suite whose command was left out for want of ncursesw."""
    return unittest.skipUnless((support.BUILD / "bin" / command).exists(), f"no {command}")


class Terminal:
    def __init__(self, folder, name, command, width, height):
        self.folder, self.name = folder, name
        (folder / f"{name}.sh").write_text(SCRIPT.format(name=name, command=command))
        (folder / "tmux.conf").write_text("set -g status off\nset -g default-shell /bin/sh\n"
                                          "set -g default-terminal screen-256color\n")
        self.tmux("-f", "tmux.conf", "new-session", "-d", "-x", width, "-y", height,
                  "sh", f"{name}.sh")

    def tmux(self, *words):
        return support.output("tmux", "-u", "-S", self.folder / f"{self.name}.socket", *words,
                              cwd=self.folder, env={"XDG_DATA_HOME": str(self.folder / "data"),
                                                    "USER": "player"})

    def close(self):
        with contextlib.suppress(AssertionError, subprocess.SubprocessError):
            self.tmux("kill-server")

    def text(self, colors=False):
        return self.tmux("capture-pane", "-p", *(["-e"] if colors else []))

    def until(self, condition, what):
        """Polls until the condition gives something true, and returns that."""
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            # Once the command has ended, only tmux can still be catching up.
            if (self.folder / f"{self.name}.status").exists():
                deadline = min(deadline, time.monotonic() + PATIENCE / 9)
            if time.monotonic() > deadline:
                raise AssertionError(f"waited in vain for {what}; the screen:\n{self.text()}")
            time.sleep(0.01)
        return result

    def see(self, *texts, without=None):
        """Waits for one screen that shows all the texts, strings or patterns, and returns it."""
        def shown():
            screen = self.text()
            found = all(text in screen if isinstance(text, str) else text.search(screen)
                        for text in texts)
            return found and not (without and without in screen) and screen
        return self.until(shown, f"{texts} without {without!r}")

    def find(self, text):
        """The column and row, from 0, where the text first shows."""
        before = self.see(text).partition(text)[0].split("\n")
        return len(before[-1]), len(before) - 1

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", "--", text)

    def mouse(self, button, x, y):
        """Sends what a terminal sends for a press, a drag, a move or the wheel."""
        report = f"\033[<{button};{x + 1};{y + 1}"
        self.type(f"{report}M{report}m" if button in (LEFT, RIGHT) else f"{report}M")

    def click(self, text, button=LEFT):
        self.mouse(button, *self.find(text))

    def resize(self, width, height):
        self.tmux("resize-window", "-x", width, "-y", height)

    def modes(self):
        """Whether the alternate screen, the mouse and the cursor are on."""
        return self.tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}").strip()

    def wait_until_restored(self):
        self.until(lambda: self.modes() == "001", "the terminal's own modes")

    def status(self):
        """Waits for the command's end, checks that it restored the terminal, and gives its status."""
        path = self.folder / f"{self.name}.status"
        self.until(path.exists, "the command to end")
        self.wait_until_restored()
        before, after = (path.with_suffix(end).read_text() for end in (".before", ".after"))
        assert before == after, f"stty went from {before} to {after}"
        return int(path.read_text())

    def kill(self, number):
        """Signals a command that was started through `with_pid`."""
        os.kill(int((self.folder / "pid").read_text()), number)


def with_pid(command):
    return f"sh -c 'echo $$ >pid; exec {command}'"


def row(*words):
    """A pattern for words that follow each other on one line, whatever stands between them."""
    return re.compile(r"[^\w\n]+".join(re.escape(str(word)) for word in words) + r"(?!\w)")


class ScreenTest(unittest.TestCase):
    def setUp(self):
        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        self.folder = stack.enter_context(support.scratch())
        self.terminals = 0

    def start(self, command, width=80, height=24):
        self.terminals += 1
        terminal = Terminal(self.folder, f"terminal{self.terminals}", command, width, height)
        self.addCleanup(terminal.close)
        return terminal

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")
