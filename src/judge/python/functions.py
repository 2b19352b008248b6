"""The functions of a loaded program, and the search among them that both games share.

A function gets its data through *variables*: its parameters, and the *stored* ones that it uses,
which are globals and attributes. A game lists *calls*: each is a function, with a choice of
variables and of how the data is written. The checker tries the calls in turn.
"""

from __future__ import annotations

import ast
import contextlib
import enum
import inspect
import sys
import time
import traceback
import types
from dataclasses import dataclass, field
from typing import Any, Callable, Iterable, Iterator, NamedTuple

from loader import Loader
from stubs import Stub, Trace, attempt
from student import Program, hear, report, say
from usage import Usage, name_of, names_in

# In processor time: the search, the tries of one function, one try, and one question after it.
SEARCH_SECONDS, FUNCTION_SECONDS, TRY_SECONDS, ANSWER_SECONDS = 1.5, 0.5, 0.7, 3

UNSET: Any = object()
METHODS = staticmethod, classmethod, types.MethodType


class Variable(NamedTuple):
    name: str
    is_stored: bool


class Proof(enum.IntEnum):
    """How much a call's answers must show before they count, as enum judge_proof in python.h."""

    ANSWERS = 1
    RESEMBLES = 2
    KNOWN_MISTAKE = 3
    RIGHT = 4


@dataclass
class Call:
    description: str
    needs: Proof
    sizes: tuple[int, ...]
    ask: Callable[[list[str]], Any]  # returns the words of an answer, or an error, or None
    is_main_loop: bool = False


def is_array(value: object) -> bool:
    return type(value).__name__ == "ndarray"


def clone(value: Any) -> Any:
    """A copy that a call may change. Very long lists are tables, which calls only read."""
    if type(value) is list and len(value) <= 200:
        return [clone(item) if type(item) in (list, dict) else item for item in value]
    if type(value) is dict and len(value) <= 200:
        return {key: clone(item) for key, item in value.items()}
    return value.copy() if type(value) is set or is_array(value) else value


def is_data(value: object) -> bool:
    return isinstance(value, enum.Enum) or not (
        callable(value) or isinstance(value, (types.ModuleType, property, staticmethod)))


@dataclass(eq=False)
class Function:
    name: str
    code: Any
    owner: Any  # the object of a method
    nodes: list[ast.AST]  # of its source, and of the functions that it calls
    parameters: list[str] = field(default_factory=list)
    required: list[str] = field(default_factory=list)
    stored: dict[str, list[tuple[Any, Any]]] = field(default_factory=dict)  # holders and values
    arguments: dict[str, Any] = field(default_factory=dict)  # that the program is known to pass
    parts: list[tuple[Any, str, Any]] = field(default_factory=list)  # holder, name and object
    is_named: bool = False  # by the teacher, or by the assignment
    is_loop: bool = False  # see loops.py
    seconds: float = TRY_SECONDS

    def short_name(self) -> str:
        return self.name.rpartition(".")[2]

    def initial(self, name: str) -> Any:
        """What a stored variable held once the program was loaded."""
        return self.stored[name][0][1]

    def current(self, name: str) -> list[Any]:
        """The object that held it may have been replaced by a new one."""
        heirs = {id(old): vars(holder).get(key) for holder, key, old in self.parts}
        return [getattr(heirs.get(id(holder), holder), name, None)
                for holder, _ in self.stored[name]]

    def restore(self) -> None:
        for name, places in self.stored.items():
            for holder, value in places:
                vars(holder)[name] = None if value is UNSET else clone(value)

    def run(self, values: dict[Variable, Any]) -> tuple[Any, BaseException | None]:
        for holder, key, old in self.parts:
            vars(holder)[key] = old
        for (name, is_stored), value in values.items():
            for holder, _ in self.stored[name] if is_stored else ():
                vars(holder)[name] = value

        def call() -> Any:
            result = self.code(**{name: value for (name, is_stored), value in values.items()
                                  if not is_stored})
            return next(result, None) if isinstance(result, types.GeneratorType) else result

        return attempt(call, self.seconds)

    @contextlib.contextmanager
    def watched(self, read: Callable[[Any], Any]) -> Iterator[list[Any]]:
        """Lists what `read` makes of each value that the function returns meanwhile."""
        results: list[Any] = []

        def trace(frame: types.FrameType, event: str, value: Any) -> Any:
            if event == "return":
                results.append(read(value))
            frame.f_trace_lines = False
            return trace if frame.f_code is code else None

        code = getattr(inspect.unwrap(self.code), "__code__", None)
        sys.settrace(trace)
        try:
            yield results
        finally:
            sys.settrace(None)

    def describe(self, variables: Iterable[Variable]) -> str:
        stored = " and ".join(name for name, is_stored in variables if is_stored)
        called = (f"code at {self.name}" if self.is_loop else
                  f"function {self.name}({', '.join(self.parameters)})")
        return called + " with " * bool(stored) + stored


class Search:
    """A loaded program. Each game derives from this, and lists the calls."""

    usual_name = ""  # that the assignment gives to the function

    def __init__(self, program: Program) -> None:
        self.program, self.usage = program, Usage(program)
        self.loader = Loader(program, self.guess_number)
        self.loader.load()
        self.deadline = time.process_time() + SEARCH_SECONDS
        self.modules = list(self.loader.modules.values())
        self.tried: list[str] = []
        self.objects: dict[type, Any] = {}  # one of each of the program's classes
        self.survey()

    def survey(self) -> None:
        """Lists the values, the objects and the functions that the program has by now."""
        scopes = [*map(vars, reversed(self.modules)), *self.loader.frames.values()]
        self.values = {name: value for scope in scopes for name, value in scope.items()
                       if not name.startswith("__")}
        earlier, self.objects = self.objects, {}
        for scope in [*reversed(scopes), *(frame.f_locals for frame in self.loader.called)]:
            for value in list(scope.values()):
                self.collect(value)
        # A later class tends to make its own objects of the earlier ones.
        for made in filter(self.is_class, list(self.values.values())[::-1]):
            if not any(isinstance(known, made) for known in self.objects.values()):
                self.collect(earlier[made] if made in earlier else self.construct(made))
        for known in self.objects.values():
            self.values = {**vars(known), **self.values}
        self.functions = self.find_functions()

    def guess_number(self, question: str) -> int:
        """The answer to a question, or the value of a parameter of this name."""
        raise NotImplementedError

    def guess_data(self, name: str) -> Any:
        raise NotImplementedError

    def calls(self) -> Iterator[Call]:
        raise NotImplementedError

    def is_class(self, value: object) -> bool:
        return (isinstance(value, type) and not issubclass(value, (enum.Enum, BaseException, tuple))
                and any(value.__module__ == module.__name__ for module in self.modules))

    def collect(self, value: Any) -> None:
        made = type(value)
        if self.is_class(made) and made not in self.objects and hasattr(value, "__dict__"):
            self.objects[made] = value
            for part in list(vars(value).values()):
                self.collect(part)

    def construct(self, made: Any) -> Any:
        """An object whose __init__ fails half way may still have all that a method needs."""
        new, _ = attempt(lambda: object.__new__(made), TRY_SECONDS)
        if new is not None and isinstance(made.__init__, types.FunctionType):
            guesses: tuple[Any, ...] = self.guess_number, self.guess_data, Stub
            for guess in guesses if self.has_time() else ():
                values = {name: self.values.get(name, guess(name))
                          for name in self.function("", new.__init__, new, []).required}
                if not isinstance(attempt(lambda: new.__init__(**values), 0.3)[1], Exception):
                    break
        return new

    def function(self, name: str, code: Any, owner: Any, start: list[ast.AST]) -> Function:
        function = Function(name, code, owner, self.usage.reach(start))
        for parameter in inspect.signature(code).parameters.values():
            if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
                function.parameters.append(parameter.name)
                function.required += [parameter.name] * (parameter.default is parameter.empty)
        function.arguments = self.arguments_of(function)
        holders = [owner] * (owner is not None) + self.modules
        holders += [other for other in self.objects.values() if other is not owner]
        counted = names_in(node.target for node in function.nodes
                           if isinstance(node, ast.AugAssign)
                           and isinstance(node.value, ast.Constant))
        for name in sorted(names_in(function.nodes)):
            places = [(holder, vars(holder).get(name, vars(type(holder)).get(name, UNSET)))
                      for holder in holders]
            places = [place for place in places if place[1] is not UNSET]
            if not places and name in self.usage.set_later and name not in self.usage.bodies:
                places = [(holder, 0 if name in counted else UNSET) for holder in holders]
            function.parts += [(holder, name, value) for holder, value in places
                               if self.is_class(type(value))]
            places = [(holder, value) for holder, value in places
                      if is_data(value) and not self.is_class(type(value))]
            if places and not name.startswith("__"):
                places.sort(key=lambda place: place[1] is None)
                # Two classes may give one name to quite different things.
                kinds = type(None), type(places[0][1])
                function.stored[name] = [(holder, clone(value)) for holder, value in places
                                         if type(value) in kinds]
        return function

    def value_of(self, node: ast.AST) -> Any:
        if isinstance(node, (ast.Name, ast.Attribute)):
            return self.values.get(name_of(node), UNSET)
        return node.value if isinstance(node, ast.Constant) else UNSET

    def arguments_of(self, function: Function) -> dict[str, Any]:
        """What a caller passes, or else a value that has the parameter's name."""
        found = {name: self.values[name] for name in function.parameters if name in self.values}
        for call, _ in self.usage.calls[function.short_name()]:
            named = [(str(each.arg), each.value) for each in call.keywords]
            passed = {name: self.value_of(node)
                      for name, node in [*zip(function.parameters, call.args), *named]}
            found.update({name: value for name, value in passed.items() if value is not UNSET})
        return found

    def find_functions(self) -> list[Function]:
        """The one that the teacher named, or else those that the program uses."""
        scopes = [(scope, None)
                  for scope in (*map(vars, self.modules), *self.loader.frames.values())]
        scopes += [(dict(vars(base)), owner) for made, owner in self.objects.items()
                   for base in filter(self.is_class, made.__mro__)]
        wanted, found = self.program.wanted, {}
        for scope, owner in scopes:
            for key, value in scope.items():
                if isinstance(value, (Stub, type)) or key.endswith("__"):
                    continue
                plain = inspect.unwrap(value.__func__ if type(value) in METHODS else value)
                if not isinstance(plain, types.FunctionType) or not self.program.owns(
                        plain.__code__.co_filename) or plain in found:
                    continue
                name = plain.__name__ if plain.__name__ in self.usage.bodies else key
                title = name if owner is None else f"{type(owner).__name__}.{name}"
                if wanted in (name, title) if wanted else name in self.usage.used_names:
                    code = value if owner is None else getattr(owner, key)
                    found[plain] = self.function(title, code, owner, [ast.Name(name)])
                    found[plain].is_named = bool(wanted) or name == self.usual_name
        return list(found.values())

    def has_time(self) -> bool:
        return time.process_time() < self.deadline

    def for_a_while(self, tries: Iterable[Any]) -> Iterator[Any]:
        """So that one slow function leaves time for the others."""
        end = self.deadline - time.process_time() - FUNCTION_SECONDS
        for each in tries:
            if self.deadline - time.process_time() < max(end, 0):
                return
            yield each

    def serve(self) -> None:
        if self.loader.error:
            report(self.loader.error)
        else:
            say("loaded")
        search, calls = self.calls(), []
        while True:
            request, *words = hear()
            start = time.process_time()
            if request == "next":
                # Data that we cannot handle ends the search, but the earlier calls stand.
                call, _ = attempt(lambda: next(search, None), 0)
                if call:
                    calls.append(call)
                    say("call", int(call.needs), int(call.is_main_loop), *(*call.sizes, 0, 0)[:4],
                        call.description)
                else:
                    say("done")
            elif request == "ask":
                answer = calls[int(words[0])].ask(words[1:])
                if is_failure(answer):
                    report(answer)
                else:
                    say("ok " + answer if isinstance(answer, str) else "none")
                self.deadline += (time.process_time() - start) / 2
            else:
                names = {"tried": self.tried, "missing": self.loader.missing,
                         "unused": self.usage.unused()}[request]
                say(", ".join(dict.fromkeys(names)))


def is_failure(ending: Any) -> bool:
    """An error that is raised on purpose only turns the input down."""
    if not isinstance(ending, Exception) or Trace.called_missing:
        return False
    line = traceback.extract_tb(ending.__traceback__)[-1].line or ""
    return not line.startswith(("raise", "assert"))
