"""life-play, driven through a terminal."""

import re
import signal

import support
from terminal import DRAG, LEFT, RIGHT, WHEEL_UP, ScreenTest, needs


def shown_grid(screen):
    """The cells inside the frame, from characters that hold two each."""
    lines = re.findall(r"[│|](.*)[│|]", screen)
    return "".join("".join("O" if character in half else "." for character in line) + "\n"
                   for line in lines for half in ('▀█"8', "▄█o8"))


def live_cells(grid):
    return {(x, y) for y, line in enumerate(grid.split()) for x, c in enumerate(line) if c == "O"}


@needs("life-play")
class LifePlayTest(ScreenTest):
    def see_grid(self, terminal, grid):
        terminal.until(lambda: shown_grid(terminal.text()) == grid, f"the grid\n{grid}")

    def draw_one_cell(self, command):
        terminal = self.start(command)
        terminal.see("Population 0")
        terminal.press("Enter")
        terminal.see("Population 1")
        return terminal

    def test_a_circuit_is_drawn_state_by_state(self):
        terminal = self.start("life-play --rule WireWorld --size 5x3 --color=never >board.txt")
        terminal.see("WireWorld", "Pen 1")
        terminal.press("Enter", "Right", "3", "Enter")
        terminal.see("Pen 3", "Population 2", "11113333")
        terminal.press("d", "d")
        terminal.see("Pen 2")
        terminal.press("n")
        terminal.see("Generation 1", "22221111", "Cell 3,1 is in state 1")

    def test_the_whole_board_shows_and_steps_as_the_filters_do(self):
        soup = support.output("life-gen", "--seed", 5)
        for locale in ("C.UTF-8", "C"):
            terminal = self.start(f"LC_ALL={locale} life-play --seed 5 --color=never")
            terminal.see("PAUSE", "Generation 0", "Population 0", "Speed 10/s")
            terminal.press("a")
            self.see_grid(terminal, soup)
            terminal.press("n", "n", "N")
            terminal.see("Generation 3")
            self.see_grid(terminal, support.output("life-step", "-n", 3, stdin=soup))
            terminal.press("r")
            terminal.see("Generation 0", "Population 0")

    def test_space_runs_and_undo_returns_to_the_start(self):
        terminal = self.start("life-gen --seed 5 | life-play --color=never")
        terminal.see("PAUSE")
        terminal.press("Space", ">", ">", "<")
        terminal.see("LECTURE", "Speed 20/s", re.compile(r"Generation ([3-9]|\d\d)"))
        terminal.press("Space")
        generation = re.search(r"Generation (\d+)", terminal.see("PAUSE", "is "))[1]
        soup = support.output("life-gen", "--seed", 5)
        self.see_grid(terminal, support.output("life-step", "-n", generation, stdin=soup))
        terminal.press("u")
        self.see_grid(terminal, soup)

    def test_steps_double_and_halve(self):
        gun = support.ROOT / "samples/life/gosper-gun.rle"
        terminal = self.start(f"life-play {gun} >out.rle")
        terminal.see("PAUSE")
        terminal.type("/" + "*" * 41 + "/n" + "[" * 38 + "n")
        terminal.see(f"Generation {2**40 + 4} ", "2^2")
        population = support.output("life-step", "-n", 2**40 + 4, "--population", gun).strip()
        terminal.see(f"Population {population} ")
        terminal.press("u")
        terminal.see("Generation 0 ", "Population 36 ")

    def test_space_stops_a_step_that_would_never_end(self):
        terminal = self.start("life-gen --seed 1 --size 200x200 | life-play --rule B2/S")
        terminal.see("PAUSE")
        terminal.type("*" * 60 + "n")
        terminal.see("Generations left")
        terminal.press("Space")
        terminal.see("PAUSE", "Cell ")

    def test_mouse_and_cursor_draw_where_they_point(self):
        terminal = self.start("life-play >out.txt")
        left, top = (number + 1 for number in terminal.find("┌"))
        terminal.mouse(LEFT, left, top)
        terminal.mouse(RIGHT, left + 39, top + 14)
        terminal.type(f"\033[<{LEFT};{left + 6};{top + 3}M")
        terminal.mouse(DRAG, left + 8, top + 2)
        terminal.mouse(LEFT, left + 6, top + 2)
        terminal.press("Down", "Right", "Enter")
        # An older terminal's report, then a sequence whose last letter must not reset the board.
        terminal.type(f"\033[M {chr(33 + left + 1)}{chr(33 + top + 1)}\033[12;34R")
        terminal.see("Population 7", "Cell 1,2 is alive")
        terminal.mouse(WHEEL_UP, left, top)
        terminal.see("a click toggles it")
        terminal.mouse(LEFT, 2 * 10 + 1, 2 + 7)
        terminal.press("q")
        self.assertEqual(terminal.status(), 0)
        self.assertEqual(live_cells(self.read("out.txt")),
                         {(0, 0), (39, 29), (5, 4), (7, 4), (8, 4), (7, 5), (1, 2), (10, 7)})

    def test_ages_go_from_green_to_blue(self):
        self.write("both.txt", "..........\n.OO.......\n.OO..OOO..\n..........\n..........\n"
                               "..........\n")
        terminal = self.start("life-play both.txt")
        terminal.see("Population 7")
        terminal.press(*"n" * 12, "c")
        terminal.see("Generation 12", "by age")
        terminal.until(lambda: all(f"38;5;{color}m" in terminal.text(colors=True)
                                   for color in (118, 27)), "green and blue")
        terminal = self.start("life-play both.txt --color=never")
        terminal.see("Population 7")
        terminal.press(*"n" * 12, "c")
        terminal.see(re.compile(r"#{8}.*\+{4}#{4}\+{4}"))

    def test_the_plane_pans_and_zooms_out_to_its_limits(self):
        self.write("far.lif", "#Life 1.06\n-4000000000000000000 0\n4000000000000000000 5\n")
        terminal = self.start("life-play far.lif")
        terminal.see("plane", "Population 2")
        terminal.press("-N", "300", "End")
        terminal.press("Enter")
        terminal.see("too small to draw on")
        self.write("block.rle", "2o$2o!\n")
        terminal = self.start("life-play block.rle --color=never")
        terminal.see("████")
        terminal.press("End", "End", "End")
        terminal.see("Population 4", without="█")
        terminal.press("f", "-", "-")
        terminal.see("1:2", re.compile("[▀▄█]"))

    def test_it_is_an_editor_inside_a_pipeline(self):
        self.write("in.txt", "%% one\n0 0 0\n0 0 0\n0 0 0\n%% two\n1 0\n")
        terminal = self.draw_one_cell("cat in.txt | life-play | cat >out.txt")
        terminal.press("q")
        self.assertEqual(terminal.status(), 0)
        self.assertEqual(self.read("out.txt"), "%% one\n0 0 0\n0 1 0\n0 0 0\n%% two\n1 0\n")

    def test_quitting_asks_and_a_failed_save_asks_again(self):
        self.write("board.txt", "...\n...\n...\n")
        terminal = self.draw_one_cell("life-play board.txt")
        terminal.press("q")
        terminal.click("[ Cancel ]")
        terminal.see("* board.txt", without="Cancel")
        terminal.press("q", "Enter", "C-u")
        terminal.type("nowhere/b.txt\n")
        terminal.see("not saved", "nowhere/b.txt: cannot write")
        terminal.press("Enter", "C-u")
        terminal.type("board.txté")
        terminal.press("BSpace", "Enter")
        terminal.click("[ Replace ]")
        self.assertEqual(terminal.status(), 0)
        self.assertEqual(self.read("board.txt"), "...\n.O.\n...\n")

    def test_a_save_follows_the_ending_and_leaves_nothing_to_ask(self):
        terminal = self.draw_one_cell("life-play --size 3x3")
        terminal.press("s", "C-u")
        terminal.type("one.rle\n")
        terminal.see("Saved as one.rle")
        terminal.press("q")
        self.assertEqual(terminal.status(), 0)
        self.assertIn("B3/S23:T3,3", self.read("one.rle"))

    def test_a_save_over_the_source_keeps_all_that_it_held(self):
        rest = "#N b\nx = 2, y = 1, rule = LifeHistory\nAC!\n%% last\n.O\n"
        self.write("all.rle", "#N a\n#O Team Red\nx = 0, y = 0\n!\n" + rest)
        terminal = self.draw_one_cell("life-play all.rle")
        terminal.press("s", "Enter")
        terminal.click("[ Replace ]")
        terminal.see("Saved as all.rle")
        self.assertIn("#N a\n#O Team Red\nx = 1, y = 1, rule = B3/S23\no!\n" + rest,
                      self.read("all.rle"))

    def test_a_save_keeps_marks_or_is_refused(self):
        marked = "x = 1, y = 1, rule = LifeHistory\nD!\n"
        self.write("marks.rle", marked)
        terminal = self.draw_one_cell("life-play --rule Life <marks.rle")
        terminal.press("s", "C-u")
        terminal.type("marks.rle\n")
        terminal.click("[ Replace ]")
        terminal.see("not saved", "marked")
        self.assertEqual(self.read("marks.rle"), marked)
        terminal = self.start("life-play marks.rle")
        terminal.see("LifeHistory")
        terminal.press("Right", "Enter", "s", "Enter")
        terminal.click("[ Replace ]")
        terminal.see("Saved")
        self.assertIn("\nDA!", self.read("marks.rle"))

    def test_the_title_bar_names_the_output(self):
        self.draw_one_cell("life-play -o b.txt").see("* b.txt", without="life.txt")

    def test_a_drawing_outlives_ctrl_c_a_closed_window_and_a_full_disk(self):
        self.write("old.txt", "old")
        terminal = self.draw_one_cell("life-play --size 3x3 -o old.txt")
        terminal.press("C-c")
        self.assertEqual(terminal.status(), 128 + signal.SIGINT)
        terminal.see("life-play: your drawing is kept in ./life-rescue-1.rle")
        self.assertEqual(self.read("old.txt"), "old")

        terminal = self.draw_one_cell("life-play --size 3x3 >/dev/full")
        terminal.press("q")
        self.assertEqual(terminal.status(), 2)

        terminal = self.draw_one_cell("life-play --size 3x3")
        terminal.close()
        terminal.until((self.folder / "life-rescue-3.rle").exists, "the rescue")
        for number in (1, 2, 3):
            kept = support.output("life-step", "-n", 0, "--to", "grid",
                                  stdin=self.read(f"life-rescue-{number}.rle"))
            self.assertEqual(kept, "...\n.O.\n...\n")

    def test_a_run_that_cannot_go_on_keeps_the_board(self):
        self.write("old.rle", f"#CXRLE Pos=0,0 Gen={2 ** 62}\nx = 3, y = 1\n3o!\n")
        terminal = self.start("life-play old.rle")
        terminal.see("Population 3")
        terminal.press("Space")
        terminal.click("[ Close ]")
        terminal.see("PAUSE", "Population 3", without="Close")

    def test_help_scrolls_in_a_small_window(self):
        terminal = self.start("life-play", 60, 14)
        terminal.see("PAUSE")
        terminal.press("?")
        terminal.see("In Conway's Life", "There is more", without="save; quit")
        terminal.press("-N", "9", "NPage")
        terminal.see("save; quit")
