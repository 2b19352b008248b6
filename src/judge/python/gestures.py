"""The ways in which a hand may enter a guess in a window.

A gesture is a generator of actions. The caller carries each one out, since an action may open
another window and stay in its main loop.
"""

from __future__ import annotations

import functools
import itertools
import re
from typing import Any, Callable, Iterator, Sequence

from things import Thing, group, lines_of, survey, without_shadows

Actions = Iterator[Callable[[], None]]

SUBMIT = re.compile(r"(?i)valid|check|submit|guess|^ok$|v[eé]rif|essa|test|confirm|enter|propos|"
                    r"envoy|soum|devin|try|go\b|[✓✔✅☑]|compar|eval|done|^[>→]+$")
START = re.compile(r"(?i)jou|play|start|nouv|new|commenc|marrer|lanc|easy|facile|"
                   r"normal|solo|begin|al.atoire|random")
OTHER = re.compile(r"(?i)quit|exit|ferm|close|help|aide|r[eè]gle|rule|reset|undo|clear|effac|annul|"
                   r"suppr|delet|back|retour|about|propos$|score|aband|give up|solution|reveal|"
                   r"show|hint|indice|triche|cheat|menu|option|setting|param|save|sauv|load|"
                   r"rejou|recomm|restart|again|^[<←⌫xX]+$")
PEGS = range(3, 7)
COLOURS_MAX = 10
BUTTON_HEIGHT_MAX, LABEL_MAX = 150, 30


def is_button(thing: Thing) -> bool:
    return thing.is_active and not re.search("(?i)entry|box|menu|toplevel|^tk$", thing.kind)


def is_command(thing: Thing) -> bool:
    return "Entry" not in thing.kind and any(words.search(thing.text)
                                             for words in (SUBMIT, START, OTHER))


def submit_buttons(things: list[Thing]) -> list[Thing]:
    """Those whose words say that they end a guess; or else the one whose name does."""
    buttons = [thing for thing in things if is_button(thing) and not OTHER.search(thing.text)
               and not re.search("Radio|Check", thing.kind) and len(thing.text) <= LABEL_MAX]
    named = [thing for thing in buttons if SUBMIT.search(thing.name)
             and not OTHER.search(thing.name)]
    worded = [thing for thing in buttons if SUBMIT.search(thing.text)]
    return (sorted(worded, key=lambda thing: ("Button" not in thing.kind, thing not in named))
            or named * (len(named) == 1))


def find_start(things: list[Thing], pressed: list[str]) -> Thing | None:
    buttons = [thing for thing in things if is_button(thing) and not OTHER.search(thing.text)
               and (thing.text or thing.name) not in pressed]
    return next(iter([thing for thing in buttons if START.search(thing.text)]
                     + [thing for thing in buttons if START.search(thing.name)
                        and not OTHER.search(thing.name)]), None)


def rows_of(things: list[Thing], family: object) -> list[list[Thing]]:
    """A family's rows of holes, which on some boards stand upright."""
    for lines in lines_of(thing for thing in things if thing.family() == family
                          and thing.is_active and not is_command(thing)):
        lengths = [len(line) for line in lines if len(line) in PEGS]
        if lengths:
            usual = max(PEGS, key=lambda length: (lengths.count(length), -abs(length - 4)))
            return [line for line in lines if len(line) == usual]
    return []


class Gesture:
    """The plainest one: a click on each colour in turn."""

    spelling = "clicked"  # how the checker is to write a guess

    def __init__(self, pegs: int, palette: Sequence[Any] = (), family: object = None,
                 is_upward: bool = False) -> None:
        self.pegs, self.palette = pegs, palette
        self.family, self.is_upward = family, is_upward  # of the holes, and of their rows
        self.submit = 0  # which of the likely buttons ends a guess
        self.used: list[tuple[int, int]] = []  # where the rows played so far start

    def prepare(self) -> Actions:
        return iter(())

    def fill(self, guess: str) -> Actions:
        for colour in guess:
            yield self.colour(int(colour)).click

    def colour(self, index: int) -> Thing:
        """The window may have been drawn again since the palette was found."""
        old: Thing = self.palette[index]
        if old.exists():
            return old
        return next((thing for thing in survey() if thing.is_active and thing.look() == old.look()
                     and thing.family() == old.family()), old)

    def finish(self, things: list[Thing]) -> Actions:
        buttons = [thing for thing in things if is_button(thing) and not OTHER.search(thing.text)]
        named = submit_buttons(things)
        if len(named) > 2 and self.used:  # one beside each row
            named.sort(key=lambda thing: abs(thing.y - self.used[-1][1]))
        alone = [same[0] for same in group(buttons, lambda thing: (thing.family(), thing.look()))
                 if len(same) == 1 and re.search("Button|image|sprite", same[0].kind)
                 and same[0].family() != self.family and same[0].height < BUTTON_HEIGHT_MAX
                 and same[0] not in self.palette]
        others: list[Any] = [None, *alone]
        likely: list[Any] = named or others if self.submit == 0 else others[self.submit:]
        typed = [thing for thing in things if "Entry" in thing.kind and thing.is_active]
        if likely and likely[0]:
            yield likely[0].click
        elif things:
            listeners = typed or [thing for thing in things if thing.takes_arrows] or things[:1]
            yield functools.partial(listeners[-1].press, "Return")

    def enter(self, guess: str) -> Actions:
        yield from self.fill(guess)
        yield from self.finish(survey())


class HoleGesture(Gesture):
    """One that acts on each hole of a row. The row is the first unused one that answers."""

    def put(self, hole: Thing, colour: str) -> Actions:
        raise NotImplementedError

    def pegs_of(self, guess: str) -> list[str]:
        return list(guess)

    def fill(self, guess: str) -> Actions:
        first, *others = self.pegs_of(guess)
        rows = rows_of(survey(), self.family)[::-1 if self.is_upward else 1]
        fresh = [row for row in rows if (row[0].x, row[0].y) not in self.used]
        row: list[Thing] = []
        for row in fresh + [row for row in rows if row not in fresh][-1:]:
            yield from self.put(row[0], first)
            if len(rows) == 1 or self.has_answered(row[0]):
                break
        for hole, colour in zip(row[1:], others):
            yield from self.put(hole, colour)
        self.used += [(hole.x, hole.y) for hole in row[:1]]

    def has_answered(self, hole: Thing) -> bool:
        """Whether something else now lies on top, at the hole's middle."""
        x, y = hole.middle()
        there = [thing for thing in survey() if thing.path.startswith(hole.path)
                 and 0 <= x - thing.x < thing.width and 0 <= y - thing.y < thing.height]
        return bool(there) and there[-1].look() != hole.look()


class ColourThenHole(HoleGesture):
    def put(self, hole: Thing, colour: str) -> Actions:
        yield from (self.colour(int(colour)).click, hole.click)


class HoleThenColour(HoleGesture):
    def put(self, hole: Thing, colour: str) -> Actions:
        yield from (hole.click, self.colour(int(colour)).click)


class Drag(HoleGesture):
    def put(self, hole: Thing, colour: str) -> Actions:
        yield functools.partial(self.colour(int(colour)).click, hole)


class Cycle(HoleGesture):
    """Each click on a hole gives the next colour, there or in a place of its own."""

    keeps_last = True  # the look that the clicks come back to is a colour
    seen: list[Thing] = []
    change: frozenset[object] = frozenset()

    def click(self, hole: Thing) -> Actions:
        before = {thing[3:10] for thing in self.seen}
        yield hole.click
        self.seen = survey()
        self.change = frozenset(thing.look() for thing in self.seen if thing[3:10] not in before
                                and not is_command(thing))

    def prepare(self) -> Actions:
        self.seen = survey()
        for hole, *_ in rows_of(self.seen, self.family)[::-1 if self.is_upward else 1]:
            changes: list[object] = []
            while len(changes) <= COLOURS_MAX and len(set(changes)) == len(changes):
                yield from self.click(hole)
                changes.append(self.change)
            if len(changes) > 3:
                self.palette = changes[:-1 if self.keeps_last else -2]
                return

    def fill(self, guess: str) -> Actions:
        self.seen = survey()
        return super().fill(guess)

    def put(self, hole: Thing, colour: str) -> Actions:
        for _ in range(COLOURS_MAX + 1):
            yield from self.click(hole)
            if not self.change or self.change == self.palette[int(colour)]:
                return

    def has_answered(self, hole: Thing) -> bool:
        return bool(self.change)


class CycleFromBlank(Cycle):
    keeps_last = False


class CycleUnseen(HoleGesture):
    """The same, with holes that start empty and never show their colour."""

    def put(self, hole: Thing, colour: str) -> Actions:
        yield from [hole.click] * (int(colour) + 1)


class Choose(HoleGesture):
    """Each hole is a menu, a combobox or a spinbox."""

    def put(self, hole: Thing, colour: str) -> Actions:
        yield functools.partial(hole.write, self.palette[int(colour)])

    def has_answered(self, hole: Thing) -> bool:
        return True


class TypeEach(Choose):
    spelling = "spaced"

    def pegs_of(self, guess: str) -> list[str]:
        return guess.split() or [""]

    def put(self, hole: Thing, colour: str) -> Actions:
        yield functools.partial(hole.write, colour)


class Type(Gesture):
    spelling = "typed"

    def fill(self, guess: str) -> Actions:
        entries = [thing for thing in survey() if "Entry" in thing.kind and thing.is_active]
        for entry in entries[-1:]:
            yield functools.partial(entry.write, guess)


class Arrows(Gesture):
    """Up gives the next colour to the hole under a cursor, and Right moves the cursor on."""

    def fill(self, guess: str) -> Actions:
        for listener in [thing for thing in survey() if thing.takes_arrows][-1:]:
            for colour in guess:
                for key in ["Up"] * (int(colour) + 1) + ["Right"]:
                    yield functools.partial(listener.press, key)


class OwnPalettes(Gesture):
    """Each hole has a button for each colour. `palette` holds them by colour, then by hole."""

    def fill(self, guess: str) -> Actions:
        for hole, colour in enumerate(guess):
            yield self.palette[int(colour)][hole].click


def of_like_size(things: list[Thing]) -> list[list[Thing]]:
    """Shapes that were placed by hand differ a little."""
    groups: list[list[Thing]] = []
    for same in group(things, lambda thing: (thing.kind, -thing.height)):
        last = groups[-1][-1] if groups else None
        if last and last.kind == same[0].kind and 5 * same[0].height >= 4 * last.height:
            groups[-1] += same
        else:
            groups.append(same)
    return sorted(groups, key=lambda alike: -alike[0].height)


def palettes_of(things: list[Thing]) -> Iterator[list[Thing]]:
    """A line of things that all look different; or those that look like no other, if in line."""
    rows, columns = lines_of(things)
    lines = [line for line in rows + columns if len({thing.look() for thing in line}) == len(line)]
    alone = [same[0] for same in group(things, Thing.look) if len(same) == 1]
    rows, columns = lines_of(alone)
    aligned = [thing for thing in alone
               if any(thing in line[:-1] + line[1:] for line in rows + columns)]
    longest = sorted((line for line in lines if len(line) > 4), key=len)[-1:]
    grid = [thing for row in rows if len(row) > 2 for thing in row]
    is_grid = len({thing.y for thing in grid}) > 1 and len(grid) <= COLOURS_MAX
    for palette in [grid] * is_grid or longest or [aligned if len(aligned) >= 4 else alone]:
        if 4 <= len(palette) <= COLOURS_MAX + 2:
            yield palette[:COLOURS_MAX]


def likely_pegs(things: list[Thing]) -> list[int]:
    """An empty board has many rows of that many like holes, larger than those for its marks."""
    for alike in group(things, lambda thing: (-thing.height, thing.shape())):
        for lines in lines_of(alike):
            lengths = [len(line) for line in lines]
            for pegs in PEGS:
                if lengths.count(pegs) > max(PEGS):
                    return sorted((4, 5, 6, 3), key=lambda other: other != pegs)
    return [4, 5, 6]


def plain_gestures(things: list[Thing]) -> Iterator[Gesture]:
    """The likeliest first."""
    submits = submit_buttons(things)
    active = [thing for thing in without_shadows(things)
              if thing.is_active and not is_command(thing) and thing not in submits]
    families = sorted(group(active, Thing.family), key=lambda family: -family[0].height)
    boards = [(family[0], rows) for family in families
              for rows in [rows_of(things, family[0].family())] if rows]
    for hole, rows in boards:
        for is_upward in (False, True)[:len(rows)]:
            if re.search("Menubutton|box", hole.kind):
                colours = [text for text in hole.choices() if text.strip()][-COLOURS_MAX:]
                yield Choose(len(rows[0]), colours, hole.family(), is_upward)
                yield Choose(len(rows[0]), colours[1:], hole.family(), is_upward)
            elif "Entry" in hole.kind:
                yield TypeEach(0, (), hole.family(), is_upward)
    boards = [(hole, rows) for hole, rows in boards if is_button(hole)]
    # A single row in which all look different is more likely the palette.
    boards = sorted(boards, key=lambda board: len(board[1]) == 1
                    and len(set(map(Thing.look, board[1][0]))) == len(board[1][0]))[:2]
    families = [family for family in families if is_button(family[0])]
    for family in families:
        looks = [same for same in group(family, Thing.look) if len(same) in PEGS]
        if len(looks) >= 4 and len(set(map(len, looks))) == 1:
            yield OwnPalettes(len(looks[0]), looks[:COLOURS_MAX])
    palettes = [palette for alike in of_like_size(list(filter(is_button, active)))
                for palette in palettes_of(alike)][:2]
    pegs, *other_pegs = likely_pegs(things)
    for palette in palettes:
        yield from (Gesture(count, palette) for count in dict.fromkeys((pegs, 4)))
    for is_upward in False, True:
        for hole, rows in boards:
            settings = hole.family(), is_upward
            kinds = ColourThenHole, HoleThenColour, Drag
            for palette, kind in itertools.product(palettes, kinds):
                if len(rows) > is_upward and rows != [palette]:
                    yield kind(len(rows[0]), palette, *settings)
            if len(rows) > is_upward:
                yield from (kind(len(rows[0]), (), *settings) for kind in (Cycle, CycleFromBlank))
    if any(thing.takes_arrows for thing in things):
        yield Arrows(pegs, range(6))
    for hole, rows in boards:
        if len(rows) == 1:
            yield CycleUnseen(len(rows[0]), range(6), hole.family())
    for palette in palettes:
        yield from (Gesture(other, palette) for other in other_pegs[:2] if other != 4)
        yield Gesture(pegs, palette[:-1])
    if any("Entry" in thing.kind for thing in active):
        yield Type(0)


def gestures(things: list[Thing]) -> list[Gesture]:
    """If no button says that it ends a guess, the first few are tried with other buttons too."""
    found = list(plain_gestures(things))
    if not submit_buttons(things):
        for submit in 1, 2:
            for gesture in itertools.islice(plain_gestures(things), 3):
                gesture.submit = submit
                found.append(gesture)
    return found
