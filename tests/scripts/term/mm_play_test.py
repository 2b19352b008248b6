"""mm-play's board, driven through a terminal, and its line protocol where time matters."""

import fcntl
import re
import subprocess

import support
from terminal import HOVER, LEFT, RIGHT, ScreenTest, needs, row

SCORES = "data/ludix/mastermind-scores.txt"
FIRST_IS_RBJV = "--seed 455"
HIDDEN = re.compile(r"\? +\? +\? +\?")


@needs("mm-play")
class MastermindTest(ScreenTest):
    def play(self, options=FIRST_IS_RBJV):
        terminal = self.start(f"mm-play {options}")
        terminal.see("Guess 1 of")
        return terminal

    def wins(self):
        """The turns, hints and name of each win in the file."""
        lines = [line.split(maxsplit=9) for line in self.read(SCORES).splitlines()[2:]]
        return [(int(fields[5]), int(fields[7]), fields[9]) for fields in lines]

    def test_a_win_by_keyboard_is_scored_logged_and_reviewed(self):
        terminal = self.play(f"{FIRST_IS_RBJV} --log game.txt")
        terminal.see(HIDDEN, row("R", "red", "B", "blue"), row(12))
        terminal.type("rrb\n")
        terminal.see("Peg 4 has no colour yet")
        terminal.type("y")
        terminal.see("Y is not a colour")
        terminal.press("g", "BSpace", "Down", "Down", "Enter")
        terminal.type("4321\nRBJV\n")
        terminal.see(row(1, *"RRBB", "1 black", "1 white"), row(2, *"VJBR", "0 blacks", "4 whites"),
                     "You won in 3 guesses! That is number 1", without="?    ?")
        terminal.press("w")
        terminal.see(row(1, "RRBB", 1, 1, 1296, 256, "as good as any"), row(2, "VJBR", 0, 4, 208),
                     "found")
        terminal.press("Enter", "s")
        terminal.see(re.compile(r"1 +3 +\d+:\d\d +0 +\d{4}-\d\d-\d\d +player"))
        terminal.press("Enter", "q")
        self.assertEqual(terminal.status(), 0)
        self.assertEqual(self.wins(), [(3, 0, "player")])
        self.assertEqual(self.read("game.txt"), "RRBB 1 1\nVJBR 0 4\nRBJV 4 0\n")

    def test_a_game_by_mouse_with_hints_under_the_pointer(self):
        terminal = self.play()
        terminal.mouse(HOVER, *terminal.find("yellow"))
        terminal.see("type J")
        for name in ("red", "blue", "yellow", "yellow"):
            terminal.click(name)
        terminal.see(row(*"RBJJ", "Check"))
        x, y = terminal.find("J    J")
        terminal.mouse(LEFT, x + 5, y)
        terminal.mouse(LEFT, x + 5, y)
        terminal.click("[ Check ]")
        terminal.see("You won in 1 guess!")
        terminal.mouse(RIGHT, 30, 8)
        terminal.see("│ New game")
        terminal.click("New game")
        terminal.see("Guess 1 of 12", HIDDEN)
        terminal.click("Help")
        terminal.see("│ Rules")
        terminal.click("Rules")
        terminal.see("a black peg for each", "https://en.wikipedia.org/")

    def test_twelve_misses_lose_and_later_games_follow_the_seed(self):
        first, second = support.output("mm-gen", "--seed", 4, "--count", 2).split()
        terminal = self.play("--seed 4 --log games.txt")
        terminal.type("gggg\n" * 12)
        terminal.see(f"You lost: no tries left. The secret was {first}.", row(12, *"GGGG"))
        terminal.type(f"\n{second}\n")
        terminal.see("You won in 1 guess!")
        terminal.type("\n" + "gggg\n" * 12 + "q")
        self.assertEqual(terminal.status(), 1)
        self.assertEqual(re.findall("%%.*", self.read("games.txt")),
                         ["%% game 1", "%% game 2", "%% game 3"])

    def test_the_turn_number_moves_and_the_timer_loses(self):
        terminal = self.play()
        places = set()
        terminal.until(lambda: places.add(terminal.find("▸")) or len(places) > 1, "movement")
        terminal = self.start("mm-play --secret RBJV --time 1")
        terminal.see("You lost: time is up. The secret was RBJV.", "0:00")
        terminal.press("q")
        self.assertEqual(terminal.status(), 1)

    def test_the_level_form_sets_all_five_things(self):
        terminal = self.play()
        terminal.press("l", "Right", "Down", "Left", "Left", "Down", "Right", "Enter")
        terminal.see("there must be a colour for each peg")
        terminal.press("Up", "Right", "Right", "Right", "Down", "Down", "Left", "Down")
        terminal.press("-N", "20", "Right")
        terminal.see("10:00")
        terminal.click("[ Start ]")
        terminal.see("5 pegs, 7 colours, 11 tries, no repeats, 10:00", "Time left")
        terminal.type("rbjar\n")
        terminal.see("R is there twice", "Guess 1 of 11")

    def test_a_second_player_types_unseen(self):
        terminal = self.play()
        terminal.type("toogx\n")
        terminal.see("That is not a code")
        terminal.type("oogg")
        self.assertNotIn("oogg", terminal.see("●●●●").lower())
        terminal.type("\nggoo\n")
        terminal.see(HIDDEN, row(1, *"GGOO", "0 blacks", "4 whites"))

    def test_a_secret_that_was_given_earns_no_score(self):
        terminal = self.play("--secret RBJV")
        terminal.type("RBJV\n")
        terminal.see("You won in 1 guess!")
        self.assertFalse((self.folder / SCORES).exists())

    def test_a_secret_that_was_shown_earns_no_score(self):
        terminal = self.play()
        terminal.click("?    ?")
        terminal.click("[ Show it ]")
        terminal.see(re.compile(r"R +B +J +V"))
        terminal.type("x")
        terminal.see(HIDDEN)
        terminal.type("gggg\nq")
        terminal.click("[ Keep playing ]")
        terminal.type("rbjv\nq")
        self.assertEqual(terminal.status(), 0)
        self.assertFalse((self.folder / SCORES).exists())

    def test_hints_are_the_solvers_guesses(self):
        turns = support.output("mm-solve", "RBJV").splitlines()
        terminal = self.play()
        terminal.press("p", "C-u")
        terminal.type("équipe 2\n")
        for number, turn in enumerate(turns, 1):
            terminal.see(f"Guess {number} of")
            terminal.press("h")
            terminal.see(f"Hint: try {turn.split()[0]}.")
            terminal.press("h", "Enter")
        terminal.see("You won")
        self.assertEqual(self.wins(), [(len(turns), len(turns), "équipe 2")])

    def test_the_game_goes_on_while_a_large_hint_is_sought(self):
        terminal = self.play("--secret 1234567 --colors 7 -j 1")
        terminal.type("1111222\nh3333333\n")
        terminal.see("Guess 3 of 12")

    def test_the_largest_game_fits_and_keeps_its_commands(self):
        secret = "RBJVOGACDEFHIKLMNPQSTUWXYZ012345"
        terminal = self.play(f"--secret {secret} --colors 36 --tries 100")
        terminal.see("F9 Quit", "F4 Hint")
        terminal.press("F4")
        terminal.see("too many codes")
        terminal.type(f"{secret[::-1]}\n" * 14)
        terminal.see(row(14, secret[::-1], "0 blacks", "32 whites"), "Guess 15 of 100")
        terminal.press("PPage")
        terminal.see(row(" 1", secret[::-1]))

    def test_two_games_that_end_at_once_both_count(self):
        terminals = [self.play(f"{FIRST_IS_RBJV} --name {name}") for name in ("one", "two")]
        self.write(f"{SCORES}.lock", "")
        with open(self.folder / f"{SCORES}.lock") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            for terminal in terminals:
                terminal.type("rbjv")
                terminal.see("Enter plays this guess")
                terminal.press("Enter")
            self.assertFalse((self.folder / SCORES).exists())
        for terminal in terminals:
            terminal.see("You won")
        self.assertEqual(sorted(self.wins()), [(1, 0, "one"), (1, 0, "two")])

    def test_released_score_files_open_whole(self):
        self.write(SCORES, (support.ROOT / "tests/frozen/1.0/scores.txt").read_text())
        terminal = self.play()
        terminal.type("s")
        terminal.see(row("2026-12-25", "team", "2"), row("2026-12-24", "team", "1"))
        terminal.type("\nrbjv\n")
        terminal.see("number 1 in the high scores")
        self.assertEqual(self.wins(), [(1, 0, "player"), (4, 0, "team 2"), (5, 1, "team 1")])

    def test_a_damaged_score_file_is_kept_and_reported(self):
        damaged = "ludix-scores 1\n4 6 1 12 0 5 60 0 2026-01-02 old\n4 6 1 twelve\n"
        self.write(SCORES, damaged)
        terminal = self.play()
        terminal.type("s")
        terminal.see("The file of high scores is damaged", "'tries'", "left as it is")
        terminal.press("Enter")
        terminal.see(row("2026-01-02", "old"))
        terminal.type("\nrbjv\n")
        terminal.see("The file of high scores is damaged", "Your win")
        self.assertEqual(self.read(f"{SCORES}.damaged-1"), damaged)
        self.assertEqual(self.wins(), [(1, 0, "player"), (5, 0, "old")])

    def test_a_win_that_cannot_be_saved_is_printed(self):
        self.write(SCORES, "ludix-scores 2\n")
        terminal = self.play()
        terminal.type("rbjv\n")
        terminal.see("The high score was not saved", "newer")
        terminal.type("\nq")
        self.assertEqual(terminal.status(), 2)
        terminal.see("could not be added", re.compile(r"4 6 1 12 0 1 \d+ 0 [\d-]+ player"))
        self.assertEqual(self.read(SCORES), "ludix-scores 2\n")

    def test_the_timer_ends_a_wait_on_a_silent_pipe(self):
        with subprocess.Popen(["mm-play", "--secret", "RBJV", "--time", "1"], text=True,
                              stdin=subprocess.PIPE, stderr=subprocess.PIPE) as game:
            self.assertEqual(game.wait(90), 1)
            self.assertEqual(game.stderr.read(), "mm-play: time is up; the secret was RBJV\n")
