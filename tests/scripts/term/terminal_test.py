"""What the three screens share: giving the terminal back, resizing, and poor terminals."""

import re
import signal

import support
from terminal import ScreenTest, needs, with_pid

LEVEL = "[#][#][^][#][#]\n"

# A command, and something at the far right of its top line.
SCREENS = {
    "life-play": "torus 40",
    "mm-play": "12 tries",
    "mario-run --animate level.txt": "END",
}


@needs("mm-play")
class TerminalTest(ScreenTest):
    def each_screen(self, wrap=lambda command: command):
        self.write("level.txt", LEVEL)
        for command, corner in SCREENS.items():
            terminal = self.start(wrap(command))
            terminal.see("Quit")
            terminal.press("End")
            terminal.see(corner)
            self.assertEqual(terminal.modes()[:2], "11")
            yield terminal, corner

    def test_each_follows_a_resize_and_restores_the_terminal(self):
        for terminal, corner in self.each_screen():
            terminal.resize(20, 5)
            terminal.see("Window too small")
            for width, height in ((40, 12), (120, 40)):
                terminal.resize(width, height)
                terminal.see(re.compile(rf"\A(?=.{{{width - 1}}}\n).*{corner}"),
                             re.compile(rf"\A(.*\n){{{height - 1}}}.*Quit"))
            terminal.click("Quit")
            self.assertEqual(terminal.status(), 0)

    def test_a_signal_ends_each_with_the_terminal_restored(self):
        numbers = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT)
        for (terminal, _), number in zip(self.each_screen(with_pid), numbers):
            terminal.kill(number)
            self.assertEqual(terminal.status(), 128 + number)

    def test_ctrl_c_works_inside_a_dialog(self):
        terminal = self.start("mm-play")
        terminal.click("Level")
        terminal.see("Timer")
        terminal.press("C-c")
        self.assertEqual(terminal.status(), 128 + signal.SIGINT)

    def test_suspend_gives_the_terminal_back_until_fg(self):
        terminal = self.start("PS1='ready ' ENV= sh -i")
        terminal.see("ready")
        terminal.type(f"stty -g >before; {with_pid('mm-play --seed 1')}\n")
        terminal.see("Guess 1 of 12")
        for number, suspend in enumerate((lambda: terminal.press("C-z"),
                                          lambda: terminal.kill(signal.SIGTSTP))):
            suspend()
            terminal.wait_until_restored()
            terminal.until(lambda: terminal.text().count("Stopped") > number, "the shell")
            terminal.type("stty -g >during; fg\n")
            terminal.see(f"Guess {number + 1} of 12")
            self.assertEqual(self.read("during"), self.read("before"))
            self.assertEqual(terminal.modes()[:2], "11")
            terminal.type("gggg\n")
            terminal.see(f"Guess {number + 2} of 12")

    def test_each_is_plain_ascii_in_the_c_locale_even_in_french(self):
        self.write("level.txt", LEVEL)
        for command in SCREENS:
            terminal = self.start(f"LC_ALL=C NO_COLOR=1 {command} --lang fr")
            screen = terminal.see("Quitter")
            self.assertTrue(screen.isascii(), screen)
            self.assertNotRegex(screen, r"\w\?|\?\w")
            self.assertNotRegex(terminal.text(colors=True), r"\033\[([\d;]*;)?[34][0-8][;m]")

    def test_french_needs_no_installed_locale(self):
        terminal = self.start("LC_ALL=fr_CA.UTF-8 life-play")
        terminal.see("PAUSE", "Génération 0", "tore 40×30", "Aléatoire")
        terminal.press("Space")
        terminal.see("LECTURE")

    def test_a_terminal_without_cursor_movement_is_refused(self):
        terminal = self.start("TERM=dumb life-play")
        terminal.see("life-play: cannot draw on a terminal of type 'dumb'")
        self.assertEqual(terminal.status(), 2)

    def test_no_terminal_is_an_error(self):
        for command, text in (("life-play", ".O\n"), ("mario-animate", LEVEL)):
            done = support.run(command, stdin=text, start_new_session=True)
            self.assertEqual((done.returncode, done.stdout, done.stderr),
                             (2, "", f"{command}: there is no terminal to draw on\n"))
