"""The calls that may score a Mastermind guess, in a program that cannot be played.

However a function tells its score, that is turned into *features*: the numbers that it returned,
stored or printed, and how often each word or sign stands in them. The checker looks for the blacks
and the whites among these.
"""

from __future__ import annotations

import ast
import collections
import copy
import enum
import functools
import itertools
import numbers
import random
import re
from dataclasses import dataclass, replace
from typing import Any, Callable, Dict, Iterator, List, Sequence

from functions import UNSET, Call, Function, Proof, Search, Variable, clone, is_array
from stubs import Stub, Trace
from student import Program
from usage import name_of

FEATURES_MAX = 24
RETURNED = "="  # opens the name of such a feature
USUAL_PALETTES = "RBJVOGACDEFHIKLMNPQSTUWXYZ", range(1, 37), range(36), "123456789"
PLAYS = {"input", "stdin", "mainloop", "event"}
DRAWS = {"random", "secrets", "randint", "randrange", "choice", "choices", "sample", "shuffle"}
SECRET = re.compile("(?i)secr|solu|answer|cach|hidden|target|code|reponse|cpu|ordi|comp")
COLOURS = re.compile("(?i)col|coul")
BLACKS = re.compile("(?i)noir|black|bien|bull|exact")
WHITES = re.compile("(?i)blanc|white|mal_?p|misplaced|cows|partial")

Features = Dict[str, int]
Pair = Sequence[List[int]]  # a secret and a guess
Writing = Callable[[List[Any]], Any]  # makes a code out of its pegs


@functools.lru_cache(1000)
def text_features(text: str) -> Features:
    text = re.sub("\033.[0-9;]*m", lambda code: f" c{sum(code[0].encode())} ", text)
    numerals = re.findall(r"(?<!\w)\d{1,3}(?!\d)", text)
    features = {f"#{place}": int(number) for place, number in enumerate(numerals)}
    signs = "".join(re.findall(r"[^\w\s]|\b[^\W\d]{1,8}\b", text)) + text * (len(text) <= 8)
    for kind, tokens in ("w", re.findall(r"\w+", text)), ("s", signs), ("t", text[:16]):
        features.update(collections.Counter(kind + token for token in tokens))
    return features


def add_features(features: Features, name: str, value: Any, depth: int = 0) -> None:
    if isinstance(value, (bool, Stub, enum.Enum)) or depth > 3:
        return
    if isinstance(value, numbers.Real):
        if abs(value) < 1000:
            features[name] = int(float(value))
    elif isinstance(value, str):
        features.update({name + key: count for key, count in text_features(value[:500]).items()})
    elif isinstance(value, dict):
        for key, item in list(value.items())[:16]:
            add_features(features, f"{name}.{key}", item, depth + 1)
    elif isinstance(value, (list, tuple, set)) or is_array(value):
        items = list(value)[-16:]
        features[f"length of {name}"] = len(items)
        for place, item in enumerate(items):
            is_peg = type(value) is list and isinstance(item, str) and item.isalpha()
            if not is_peg and (len(items) <= 3 or place == len(items) - 1
                               or not isinstance(item, str)):
                add_features(features, f"{name}[{place}]", item, depth + 1)
        if type(value) is list or len(items) != 2 or any(type(item) is not int for item in items):
            features.update(collections.Counter(f"{name}*{item}" for item in items))
    elif hasattr(value, "__dict__") and not callable(value):
        add_features(features, name, vars(value), depth + 1)


def palettes_in(name: str, value: Any) -> Iterator[tuple[Any, ...]]:
    """A palette is the values that stand for the colours."""
    if isinstance(value, dict):
        yield from palettes_in(name, list(value))
        value = list(value.values())
    if isinstance(value, (list, tuple, str, range, set, enum.EnumMeta)) and len(value) <= 12:
        items: list[Any] = list(value)
        is_plain = all(isinstance(item, (str, int, tuple, enum.Enum)) for item in items)
        is_long = len(items) >= (4 if COLOURS.search(name) else 6)
        if is_plain and is_long and len(set(map(repr, items))) == len(items):
            yield tuple(items)


def written_palettes(node: Any) -> Iterator[tuple[Any, ...]]:
    """Those of a list in the source, or of a call such as randint(1, 6)."""
    parts = [getattr(part, "value", None) if isinstance(part, ast.Constant) else None
             for part in (node.args if isinstance(node, ast.Call) else getattr(node, "elts", []))]
    if not isinstance(node, ast.Call):
        yield from palettes_in("", parts)
    elif name_of(node) in ("randint", "randrange") and set(map(type, parts)) == {int}:
        ends: Any = parts
        first = ends[0] if len(ends) > 1 else 0
        yield from palettes_in("colours", range(first, ends[-1] + (name_of(node) == "randint")))


def as_text(pegs: list[Any]) -> str:
    return "".join(map(str, pegs))


def writings_of(palette: tuple[Any, ...]) -> list[tuple[Writing, Writing]]:
    writings: list[tuple[Writing, Writing]] = [(list, list)]
    if all(isinstance(item, (str, int)) and len(str(item)) == 1 for item in palette):
        writings += [(list, as_text), (as_text, list)]
        if isinstance(palette[0], str):
            writings.append((as_text, as_text))
        elif 0 not in palette:
            writings.append((lambda pegs: int(as_text(pegs)),) * 2)
    return writings


def numbered(names: list[str], pegs: int) -> list[str]:
    """A code may have a variable for each peg. It is then named by all of these, with spaces."""
    groups = collections.defaultdict(list)
    for name in names:
        groups[re.sub(r"\d", "#", name, count=1)].append(name)
    return [" ".join(sorted(group)) for group in groups.values() if len(group) == pegs]


def is_board(value: Any, pegs: int) -> bool:
    return type(value) is list and len(value) > pegs and all(
        type(row) is list and len(row) == pegs for row in value)


def is_copy(node: ast.AST) -> bool:
    return isinstance(node, (ast.Subscript, ast.ListComp)) or (
        isinstance(node, ast.Call) and name_of(node) in ("list", "copy", "deepcopy"))


def counts_blacks(node: ast.AST) -> bool:
    """As in `a[i] == b[i]`, or in a sum of `a == b` over a zip."""
    if isinstance(node, (ast.GeneratorExp, ast.ListComp)):
        return name_of(node.generators[0].iter) == "zip" and any(
            isinstance(part, ast.Eq) for part in ast.walk(node))
    if not (isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq)):
        return False
    places = [name_of(getattr(side, "slice", None)) for side in (node.left, *node.comparators)]
    return bool(places[0]) and places[0] == places[1]


def variables_of(function: Function, pegs: int) -> list[Variable]:
    """Those that may hold a code, the likely secrets first."""
    found = [Variable(name, False)
             for name in numbered(function.parameters, pegs) + function.parameters[:5]]
    found += [Variable(names, True) for names in numbered(list(function.stored), pegs)]
    for name in function.stored:
        value = function.initial(name)
        if (value is None or value is UNSET or is_board(value, pegs)
                or (isinstance(value, (list, tuple, str)) and len(value) in (0, 1, pegs))
                or (type(value) is int and len(str(value)) == pegs)):
            found.append(Variable(name, True))
    return sorted(found, key=lambda variable: not SECRET.search(variable.name))


@functools.lru_cache(None)
def sample_pairs(pegs: int, colours: int) -> list[Pair]:
    draw = random.Random(1)
    code = [peg % colours for peg in range(pegs)]
    pairs: list[Pair] = [(code, code[:1] + code[2:] + code[1:2]), (code, code[1:] + code[:1]),
                         (code, code[:-2] + code[:-3:-1]), (code, code[:-1] + [colours - 1]),
                         (code, code), ([0] * pegs, [colours - 1] * pegs)]
    return pairs + [[[draw.randrange(most) for _ in code] for _ in range(2)]
                    for most in (min(3, colours), colours) * 12]


@dataclass
class Plan:
    """One way to give a secret and a guess to a function."""

    search: Search
    function: Function
    inputs: tuple[Variable, ...]
    palette: tuple[Any, ...]
    writings: tuple[Writing, Writing]
    pegs: int
    filler: Callable[[], Any] = Stub  # makes the other arguments
    is_wrapped: bool = False  # the parameter takes a second object like the method's own
    before: Plan | None = None  # counts one kind of peg, and is called first

    def others(self) -> list[str]:
        taken = [name for each in self.inputs if not each.is_stored for name in each.name.split()]
        return [name for name in self.function.required if name not in taken]

    def call(self, codes: list[Any], filler: Any) -> tuple[Any, Features, Any]:
        function = self.function
        values = {Variable(name, False): clone(self.search.values.get(name, filler))
                  for name in self.others()}
        if type(filler) is int:
            values.update({Variable(name, False): filler for name in self.others()[-1:]})
        for (names, is_stored), code in zip(self.inputs, codes):
            if is_stored and " " not in names and is_board(function.initial(names), self.pegs):
                code = [clone(code) for _ in function.initial(names)]
            values.update(zip([Variable(name, is_stored) for name in names.split()],
                              code if " " in names else [code]))
        if self.is_wrapped:
            parameter, stored = sorted(self.inputs, key=lambda each: each.is_stored)
            other = copy.copy(function.owner)
            vars(other)[stored.name], values[parameter] = values[parameter], other
        result, ending = function.run(values)
        features: Features = {}
        add_features(features, RETURNED, result)
        add_features(features, "said", " ".join(Trace.printed))
        for name in function.stored:
            if (name, True) not in values:
                add_features(features, name, function.current(name)[0])
        for name in self.others():
            add_features(features, name, values[Variable(name, False)])
        return result, features, ending if isinstance(ending, Exception) else None

    def codes(self, pair: Pair) -> list[Any]:
        return [write([self.palette[peg] for peg in code])
                for write, code in zip(self.writings, pair)]

    def score(self, pair: Pair) -> tuple[Features, Any]:
        codes = self.codes(pair)
        self.function.restore()
        if not self.before:
            return self.call(codes, self.filler())[1:]
        self.before.function.restore()
        result, first, error = self.before.call(codes, self.before.filler())
        parts = result if isinstance(result, (tuple, list)) else [result]
        leftovers = [part for part in parts if isinstance(part, (list, str))]
        count = next((part for part in parts if type(part) is int), self.filler())
        _, second, last_error = self.call(leftovers if len(leftovers) == 2 else codes, count)
        return {**{name + "'": value for name, value in first.items()}, **second}, (
            error or last_error)

    def is_read(self, target: ast.AST) -> bool:
        usage = self.search.usage
        return usage.is_library or any(
            name_of(node) == name_of(target) and isinstance(getattr(node, "ctx", None), ast.Load)
            and node not in self.function.nodes for node in usage.used)

    def is_misused(self) -> bool:
        """A right function proves nothing if it ruins the secret, its results swap or are
        never looked at, or the program also scores by other code."""
        pair = sample_pairs(self.pegs, len(self.palette))[0]  # one black, and the others white
        codes, secret = self.codes(pair), self.inputs[0]
        self.function.restore()
        result = self.call(codes, self.filler())[0]
        gives_both = type(result) in (tuple, list) and len(result) == 2
        if gives_both and not self.search.usage.is_library and any(
                counts_blacks(node) and node not in self.function.nodes
                for node in self.search.usage.used):
            return True
        ruins = bool(SECRET.search(secret.name)) and codes[0] != self.codes(pair)[0]
        for call, scope in self.search.usage.calls[self.function.short_name()]:
            assignments = [node for node in scope if isinstance(node, ast.Assign)]
            copies = {name_of(node.targets[0]) for node in assignments if is_copy(node.value)}
            given = dict(zip(self.function.parameters, call.args)).get(secret.name)
            if ruins and given and not is_copy(given) and name_of(given) not in copies:
                return True
            targets = [getattr(node.targets[0], "elts", []) for node in assignments
                       if node.value is call]
            if targets and gives_both and not all(map(self.is_read, targets[0])):
                return True
            if targets and type(result) in (tuple, list):
                taken = {name_of(target): part for target, part in zip(targets[0], result)}
                if all(any(words.search(name) and taken[name] == count for name in taken)
                       for words, count in ((WHITES, 1), (BLACKS, self.pegs - 1))):
                    return True
        return ruins and secret.is_stored

    def needs(self) -> Proof:
        """A caller may mend the answer, and a fixed secret may never show a mistake."""
        scopes = [scope for _, scope in self.search.usage.calls[self.function.short_name()]]
        subtracts = any(
            isinstance(getattr(node, "op", None), ast.Sub)
            and not any(isinstance(part, ast.Constant) for part in ast.iter_child_nodes(node))
            for scope in scopes for node in scope)
        names = self.search.usage.used_names
        is_fixed = PLAYS & names and not DRAWS & names and not self.function.is_named
        if subtracts or is_fixed or Trace.called_missing:
            return Proof.RIGHT
        if self.before or any(name not in self.search.values for name in self.others()):
            return Proof.KNOWN_MISTAKE
        return Proof.ANSWERS if self.function.is_named else Proof.RESEMBLES


class MastermindSearch(Search):
    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.seen: set[object] = set()
        self.answering: set[object] = set()  # the inputs that some palette got answers from
        self.written = [palette for node in program.nodes for palette in written_palettes(node)]

    def guess_number(self, question: str) -> int:
        return 6 if COLOURS.search(question) else 4

    def guess_data(self, name: str) -> Any:
        return [1, 2, 3, 4]

    def lengths(self) -> list[int]:
        """A game may have been written for another number of pegs than four."""
        if self.program.pegs != 4:
            return [self.program.pegs]
        written = {node.value for node in self.program.nodes if isinstance(node, ast.Constant)}
        others = [length for length in (5, 3, 6) if length in written]
        return [4, *others] if 4 in written else [*others[:2], 4]

    def palettes(self, function: Function, inputs: object) -> Iterator[tuple[Any, ...]]:
        """Colours are made up only if the program's own get no answer: they may hide a mistake."""
        own = [palette for name, value in self.values.items()
               if name in function.stored or COLOURS.search(name) or type(value) is enum.EnumMeta
               for palette in palettes_in(name, value)]
        count = self.program.colours
        own = list(dict.fromkeys(palette[:count] for palette in own + self.written))[:5]
        yield from own
        if inputs not in self.answering:
            usual = [tuple(palette[:count]) for palette in USUAL_PALETTES]
            yield from (palette for palette in usual if palette not in own)

    def plans(self, function: Function, pegs: int) -> Iterator[Plan]:
        for inputs in itertools.islice(itertools.combinations(variables_of(function, pegs), 2), 30):
            for palette in self.palettes(function, (function, inputs, pegs)):
                for writings in writings_of(palette):
                    if any(" " in each.name and write is not list
                           for each, write in zip(inputs, writings)):
                        continue
                    plan = Plan(self, function, inputs, palette, writings, pegs)
                    yield plan
                    if plan.others() and writings[0] is writings[1]:
                        yield from (replace(plan, filler=filler) for filler in (list, int))
                    if function.owner is not None and inputs[0].is_stored != inputs[1].is_stored:
                        yield replace(plan, is_wrapped=True)

    def sample(self, plan: Plan) -> tuple[list[Pair], list[Features]]:
        """Some pairs, and the plan's answers; none if they never vary, or are mostly errors."""
        pairs: list[Pair] = []
        answers: list[Features] = []
        failures = 0
        for pair in sample_pairs(plan.pegs, len(plan.palette)):
            features, error = plan.score(pair)
            failures += error is not None
            if error is None:
                pairs.append(pair)
                answers.append(features)
            is_flat = len(answers) == 5 and all(other == answers[0] for other in answers)
            if is_flat or failures > 2 + len(answers) or not self.has_time():
                return [], []
        if not failures:
            self.answering.add((plan.function, plan.inputs, plan.pegs))
        return pairs, answers

    def offer(self, plan: Plan) -> Call | None:
        """A call, if some of the plan's features may be counts of pegs that no other plan gave."""
        pairs, answers = self.sample(plan)
        unsteady: set[str] = set()
        for pair, first in zip(pairs, answers):  # a score stays the same in other colours
            second, error = plan.score(
                [[(peg + 1) % len(plan.palette) for peg in code] for code in pair])
            unsteady |= {name for name in {*first, *second}
                         if not error and first.get(name, 0) != second.get(name, 0)}
        columns: dict[tuple[int, ...], str] = {}
        floors: dict[str, int] = {}  # a sign may also stand in the words around the score
        for name in sorted(dict.fromkeys(name for answer in answers for name in answer),
                           key=lambda name: (name[0] != RETURNED, "*" not in name, len(name))):
            counts = [answer.get(name, 0) for answer in answers]
            floors[name] = min(counts) * name.startswith(("saids", "saidw"))
            column = tuple(count - floors[name] for count in counts)
            varies = len(set(column)) > 1 or (name[0] == RETURNED and not any(column))
            if varies and name not in unsteady and max(*column, -min(column)) <= plan.pegs ** 2:
                columns.setdefault(column, name)
        steps = [step for step in (plan.before, plan) if step]
        key = (*(step.function for step in steps), *columns)
        if not any(map(any, columns)) or key in self.seen:
            return None
        self.seen.add(key)
        names = list(columns.values())[:FEATURES_MAX]

        def ask(words: list[str]) -> Any:
            pegs = list(map(int, words))
            features, error = plan.score((pegs[:plan.pegs], pegs[plan.pegs:]))
            return error or " ".join(str(features.get(name, 0) - floors[name]) for name in names)

        returned = sum(name[0] == RETURNED for name in names)
        return Call(" then ".join(step.function.describe(step.inputs) for step in steps)
                    .replace("then function", "then"),
                    Proof.RIGHT if len(columns) > FEATURES_MAX else plan.needs(),
                    (plan.pegs, len(plan.palette), len(names), returned), ask)

    def calls(self) -> Iterator[Call]:
        found: list[tuple[Plan, Call]] = []
        for function in sorted(self.functions, key=lambda function: len(function.nodes)):
            self.tried.append(function.name)
            for pegs in self.lengths():
                for plan in self.for_a_while(self.plans(function, pegs)):
                    call = self.offer(plan)
                    if call and plan.is_misused() and not function.is_named:
                        return
                    if call:
                        found.append((plan, call))
                        yield call
                if any(plan.function is function and call.sizes[3] for plan, call in found):
                    break
        singles = [plan for plan, call in found if call.sizes[2] <= 12]
        for first, second in itertools.permutations(singles, 2):
            if first.function is not second.function and first.pegs == second.pegs:
                call = self.offer(replace(second, before=first))
                if call:
                    yield call


def serve(program: Program) -> None:
    MastermindSearch(program).serve()
