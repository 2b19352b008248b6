"""The calls that may step a Life board."""

from __future__ import annotations

import ast
import functools
import itertools
import random
import re
import time
from dataclasses import dataclass, replace
from typing import Any, Generator, Iterator

from functions import ANSWER_SECONDS, TRY_SECONDS, UNSET, Call, Function, Proof, Search, Variable
from functions import clone, is_array
from grids import Form, Rows, is_grid, is_plain, made_up_forms, may_be_grid, own_forms, table_of
from loops import main_loops
from stubs import Stop, Stub, Trace
from student import Program
from usage import names_in

SIDE = 12  # of a board, when the program asks for one
CALLER_TRIES = 6
FRAMES_MAX = 64  # from one generation to the next
ROWS = re.compile("row|lig|height|haut|^h$|fila", re.IGNORECASE)
COLUMNS = re.compile("col|width|larg|^w$", re.IGNORECASE)
SIZES = re.compile(f"{ROWS.pattern}|{COLUMNS.pattern}|size|taille|dim|^n$", re.IGNORECASE)
GRIDS = re.compile("(?i)new|next|nouv|suiv|futur|temp|buffer|gri|board|matri|tab")
NEIGHBOURS = re.compile("(?i)neigh|voisin|vecin|vizinh|nachbar|adjac")
STEPS = re.compile("(?i)step|next|suiv|proch|gener|evol|update|jour|maj|tick|iter|avanc|regle|rule|"
                   "tour|cycle")


@functools.lru_cache(None)
def sample_board(width: int, height: int) -> Rows:
    draw = random.Random(1)
    return [[draw.random() < 0.4 for _ in range(width)] for _ in range(height)]


@dataclass
class Plan:
    """One way to give a board to a function, and to get the next one back."""

    search: Search
    function: Function
    inputs: list[Variable]  # that are given the board
    form: Form
    fills_spares: bool = False  # the function's other grids get the board too, rather than no cell
    switch: str = ""  # a variable that is turned over, as the key that starts the game would
    output: Variable | None = None  # where the next board is found, unless it is returned
    last: Any = None
    frames: int = 0  # that the first board took
    was_idle: bool = False  # the last call left the board as it was, and gave nothing else

    @functools.cached_property
    def spares(self) -> list[Variable]:
        function, values = self.function, self.function.arguments
        grids = [Variable(name, False) for name in function.required
                 if is_grid(values.get(name)) or (name not in values and GRIDS.search(name))]
        for name in function.stored:
            table = table_of(function.initial(name))
            if len(table) == self.form.height + 2 * self.form.margin and is_plain(table[0][0]):
                grids.append(Variable(name, True))
        return [each for each in grids if each not in self.inputs and not self.form.objects]

    def without_size(self) -> object:
        form = self.form
        return (self.function, tuple(self.inputs), self.fills_spares, self.switch, form.make,
                form.field, form.dead, form.alive, form.margin)

    def others(self) -> list[str]:
        return [name for name in self.function.required
                if (name, False) not in self.inputs + self.spares]

    def fill(self, name: str) -> Any:
        known = clone(self.function.arguments.get(name, UNSET))
        size = (self.form.height if ROWS.search(name) else
                self.form.width if COLUMNS.search(name) or len(name) == 1 else UNSET)
        choices = (known, size) if self.form.is_own else (size, known)
        return next((value for value in choices if value is not UNSET), Stub(name))

    def frame(self, grid: Any, spares: dict[Variable, Any]) -> tuple[list[Any], Any]:
        """Calls the function. Returns each place where a board may be, with its value."""
        values = {Variable(name, False): self.fill(name) for name in self.others()}
        values.update({**spares, **dict.fromkeys(self.inputs, grid)})
        if self.switch:
            values[Variable(self.switch, True)] = not self.function.initial(self.switch)
        result, ending = self.function.run(values)
        parts = [result, *result] if type(result) is tuple else [result]
        parts += vars(result).values() if self.search.is_class(type(result)) else []
        places: list[Any] = [(None, part) for part in parts if part is not None]
        for each in self.inputs + self.spares * (not self.function.is_loop):
            found = self.function.current(each.name) if each.is_stored else [values[each]]
            places += [(each, value) for value in found]
        return places, ending

    def counters(self) -> list[Any]:
        return [value for name in self.function.stored for value in self.function.current(name)
                if type(value) is int]

    def step(self, rows: Rows, grid: Any, spares: dict[Variable, Any]) -> tuple[list[Any], Any]:
        """Returns each place that holds a board, with its value and the board; changed ones first.

        A counter may let only some of the frames make a generation, or show it a frame late.
        """
        end = time.process_time() + self.function.seconds / 3
        for frames in range(1, FRAMES_MAX + 1):
            counters = self.counters()
            places, ending = self.frame(grid, spares)
            boards = [(place, value, self.form.read(value)) for place, value in places]
            self.was_idle = not ending and all(each[2] == rows for each in boards)
            boards = sorted((each for each in boards if each[2]), key=lambda each: each[2] == rows)
            is_still = counters == self.counters() or time.process_time() > end
            if ending or not boards or boards[0][2] != rows or (is_still and frames >= self.frames):
                break
        self.frames = self.frames or frames
        return boards, ending

    def start(self, rows: Rows) -> tuple[list[Any], Any]:
        self.function.restore()
        spare = rows if self.fills_spares else [[False] * len(row) for row in rows]
        spares = {each: self.form.write(spare) for each in self.spares}
        return self.step(rows, self.form.write(rows), spares)

    def board_in(self, boards: list[Any]) -> Rows | None:
        self.last, board = next((each[1:] for each in boards if each[0] == self.output),
                                (None, None))
        return board

    def ask(self, words: list[str]) -> Any:
        """Steps a board or, without one, goes on from the function's own last result."""
        self.function.seconds = ANSWER_SECONDS
        if words:
            boards, ending = self.start([[cell == "1" for cell in word] for word in words])
        elif self.output in self.spares or not all(each.is_stored for each in self.spares):
            return None
        else:
            grid = self.last if self.output else clone(self.last)
            boards, ending = self.step(self.form.read(grid) or [], grid, {})
        self.function.seconds = TRY_SECONDS
        board = self.board_in(boards)
        if isinstance(ending, Exception) or not board:
            return ending
        return " ".join("".join("01"[cell] for cell in row) for row in board)

    def never_moves_on(self, value: Any, board: Rows) -> bool:
        """A loop may put the next board in another variable, and step the old one for ever."""
        for _ in range(2):  # two grids may take turns
            boards, ending = self.step(board, value, {})
            if ending or any(each[2] != board for each in boards):
                return False
        return True

    def depends_on_stubs(self, rows: Rows, board: Rows) -> bool:
        """Whether a check box, a key or a made-up argument can give another next board."""
        Trace.is_contrary = True
        other = self.board_in(self.start(rows)[0])
        Trace.is_contrary = False
        return other not in (None, rows, board)

    def needs(self, rows: Rows, board: Rows) -> Proof:
        """The more the driver had to make up, the less a wrong answer says about the program."""
        form = self.form
        if form.margin or self.depends_on_stubs(rows, board):
            return Proof.RIGHT
        guesses_sides = form.width != form.height and any(
            type(self.fill(name)) is int and name not in self.function.arguments
            for name in self.others())
        if not form.is_sure or guesses_sides:
            return Proof.KNOWN_MISTAKE
        return Proof.ANSWERS if self.function.is_named and form.is_own else Proof.RESEMBLES


def is_likely(function: Function) -> bool:
    tests = [part for node in function.nodes if isinstance(node, ast.Compare)
             for part in ast.walk(node) if isinstance(part, ast.Constant)]
    return (function.is_named or any(test.value in (2, 3, 4) for test in tests)
            or any(map(NEIGHBOURS.search, names_in(function.nodes))))


def likelihood(function: Function) -> tuple[Any, ...]:
    """A caller comes before what it calls, since it shows more of the program."""
    has_loop = any(isinstance(node, ast.While) for node in function.nodes)
    return not function.is_named, not STEPS.search(function.name), has_loop, -len(function.nodes)


class LifeSearch(Search):
    usual_name = "prochaine_etape"

    def __init__(self, program: Program) -> None:
        Trace.typed_number = SIDE
        super().__init__(program)
        self.seen: set[object] = set()
        self.is_stuck = False  # the main loop is, so a right function would prove nothing
        self.running: list[Function] = []  # the loops that were under way when loading stopped
        self.slow: set[Function] = set()
        self.hopeless: set[object] = set()  # plans that no other size can help
        self.set_up()

    def set_up(self) -> None:
        """The board may only be made once a button is pressed."""
        scopes = self.values, *map(vars, self.objects.values())
        if any(may_be_grid(value) for scope in scopes for value in scope.values()):
            return
        makers = [each for each in self.functions if all(map(SIZES.search, each.required))]
        for function in self.for_a_while(sorted(makers, key=lambda each: len(each.required))):
            sizes = {name: function.arguments.get(name) for name in function.required}
            _, ending = function.run({Variable(name, False): size if type(size) is int and size
                                      else SIDE for name, size in sizes.items()})
            made = [value for name in function.stored for value in function.current(name)]
            if any(map(may_be_grid, made)) and not isinstance(ending, Exception):
                self.survey()
                return
            function.restore()

    def guess_number(self, question: str) -> int:
        return SIDE

    def guess_data(self, name: str) -> Any:
        return [[0] * SIDE for _ in range(SIDE)]

    def plans_of_callers(self, plan: Plan) -> Iterator[Plan]:
        """Those that store a board of the same size for a function or a loop that calls it."""
        calls = [call for call, _ in self.usage.calls[plan.function.short_name()]]
        for caller in self.running + self.functions:
            own = caller.nodes if caller.is_loop else self.usage.bodies[caller.short_name()]
            if caller is not plan.function and any(call in own for call in calls):
                plans = itertools.chain(self.own_plans(caller), self.switched_plans(caller))
                yield from (each for each in plans if each.inputs[0].is_stored
                            and each.form.width == plan.form.width
                            and each.form.height == plan.form.height)

    def is_misused(self, plan: Plan, rows: Rows, board: Rows) -> bool:
        """The board that a function returns proves nothing if its caller fails on a name that does
        not exist, steps by other code, or loses, alters or steps that board before it is shown."""
        if self.program.wanted:
            return False
        if self.usage.drops_result(plan.function.short_name()):
            return True
        is_lost = False
        for caller in itertools.islice(self.plans_of_callers(plan), CALLER_TRIES):
            without = []  # the new boards that it made without the function
            for is_contrary in True, False:
                Trace.is_contrary = is_contrary
                with plan.function.watched(lambda value: (
                        plan.form.read(value), len(Trace.printed), Trace.pauses)) as returned:
                    boards, ending = caller.start(rows)
                Trace.is_contrary = False
                if self.loader.is_about_unknown_name(ending):
                    return True
                held = [caller.form.read(value) for name in caller.function.stored
                        for value in caller.function.current(name)]
                if board in held + [each[2] for each in boards]:
                    return False
                if boards and not ending:
                    is_twice = len(returned) == 2 and returned[0] == (board, *returned[1][1:])
                    is_lost |= is_twice or bool(returned and returned[-1][0] == board)
                    without += [boards[0][2]] * (not returned and boards[0][2] != rows)
            if len(without) == 2 and without[0] == without[1] and any(map(any, without[0])):
                return True
        return is_lost

    def offer(self, plan: Plan) -> Iterator[Call]:
        """A call for each place where the plan leaves a new board that no other plan gave."""
        form, function = plan.form, plan.function
        rows, start = sample_board(form.width, form.height), time.process_time()
        try:
            boards, ending = plan.start(rows)
        except (TypeError, ValueError, LookupError):  # the data only looked like a grid
            return
        is_cut_short = type(ending) is Stop or Trace.called_missing
        if plan.was_idle or isinstance(ending, (TypeError, AttributeError, NameError)):
            self.hopeless.add(plan.without_size())
        if time.process_time() - start > TRY_SECONDS:
            self.slow.add(function)
        # A function that bears the right name is judged even if it fails, or makes no new board.
        is_vouched = function.is_named and form.is_own and not form.margin
        changed = [each for each in boards if each[2] != rows and any(map(any, each[2]))]
        if isinstance(ending, Exception):
            boards = [(None, None, [[]])] * (is_vouched and type(ending) in (IndexError, NameError))
        elif changed or not is_vouched:
            boards = changed
        for place, value, board in boards:
            if function.is_loop and plan.fills_spares and plan.never_moves_on(value, board):
                self.is_stuck = True
                return
            key = function, repr(board)
            # With the board in its other grids too, any parameter would pass for the input.
            is_masked = plan.fills_spares and place == plan.inputs[0] and not place.is_stored
            if key in self.seen or is_masked:
                continue
            if place is None and self.is_misused(plan, rows, board):
                function.is_named = False  # its name no longer vouches for any other plan
                continue
            self.seen.add(key)
            found = replace(plan, output=place)
            yield Call(function.describe(plan.inputs),
                       Proof.RIGHT if is_cut_short else found.needs(rows, board),
                       (form.width, form.height), found.ask)

    def own_plans(self, function: Function) -> Iterator[Plan]:
        parameters = [Variable(name, False) for name in function.parameters[:5]]
        for name in function.stored:
            stored = Variable(name, True)
            for form in own_forms(function.initial(name), function):
                for inputs in ([stored], *([each, stored] for each in parameters)):
                    yield Plan(self, function, inputs, form)
        grids = {(type(grid), len(table), len(table[0]), type(table[0][0])): grid
                 for grid in self.values.values() if is_grid(grid) for table in [table_of(grid)]}
        for each in parameters:
            known = function.arguments.get(each.name, UNSET)
            for grid in [known] if is_grid(known) or is_plain(known) else [known, *grids.values()]:
                for form in own_forms(grid, function):
                    yield Plan(self, function, [each], form)

    def made_up_plans(self, function: Function) -> Iterator[Plan]:
        choices = [[Variable(name, False)] for name in function.parameters[:5]]
        for name in function.stored:
            value = function.initial(name)
            if value is None or value is UNSET or (
                    (type(value) in (set, list, dict) or is_array(value)) and not is_grid(value)):
                choices.append([Variable(name, True)])
                if name in function.parameters:
                    choices.append([Variable(name, False), Variable(name, True)])
        for form in made_up_forms(self, function):
            yield from (Plan(self, function, inputs, form) for inputs in choices)

    def switched_plans(self, function: Function) -> Iterator[Plan]:
        tested = names_in(part for node in function.nodes if isinstance(node, (ast.If, ast.While))
                          for part in ast.walk(node.test))
        for name in function.stored:
            value = function.initial(name)
            if name in tested and type(value) in (bool, int) and value in (0, 1):
                yield from (replace(plan, switch=name) for plan in self.own_plans(function))

    def variants(self, plans: Iterator[Plan]) -> Iterator[Plan]:
        for plan in plans:
            yield plan
            if plan.spares:
                yield replace(plan, fills_spares=True, frames=0)

    def calls_of(self, function: Function, *kinds: Any) -> Generator[Call, None, bool]:
        """Each kind of plan is tried only if those before it gave no call. True if one did."""
        self.tried.append(function.name)
        found = False
        for kind in kinds:
            for plan in () if found else self.for_a_while(self.variants(kind(function))):
                if function in self.slow:
                    break
                for call in () if plan.without_size() in self.hopeless else self.offer(plan):
                    found = True
                    yield call
                    yield from self.offer_inside(plan)
        return found

    def offer_inside(self, plan: Plan) -> Iterator[Call]:
        """The outer cells may be copies of the opposite edge, and no part of the board."""
        form = plan.form
        if form.is_own and not form.objects and not form.is_flat:
            inner = replace(form, width=form.width - 2, height=form.height - 2, margin=1)
            yield from self.offer(replace(plan, form=inner))

    def calls(self) -> Iterator[Call]:
        loops = main_loops(self)
        for loop in self.for_a_while(loop for loop in loops if loop.has_run):
            self.running.append(loop.function())
            for call in self.calls_of(self.running[-1], self.own_plans, self.switched_plans):
                yield replace(call, is_main_loop=True)
        if self.is_stuck:
            return
        functions = sorted(self.functions, key=likelihood)
        later = (loop.function() for loop in loops if not loop.has_run and self.has_time())
        yield from self.calls_among(itertools.chain(filter(is_likely, functions), later))
        yield from self.calls_among(itertools.filterfalse(is_likely, functions))

    def calls_among(self, functions: Iterator[Function]) -> Iterator[Call]:
        """There are many boards to make up, so the program's own are all tried first."""
        left = []
        for function in functions:
            if not (yield from self.calls_of(function, self.own_plans, self.switched_plans)):
                left.append(function)
        for function in left:
            yield from self.calls_of(function, self.made_up_plans)


def serve(program: Program) -> None:
    LifeSearch(program).serve()
