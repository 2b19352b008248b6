"""Which of a program's functions it really uses, as far as the names in its source tell."""

from __future__ import annotations

import ast
import collections
import re
from typing import Any, Iterable, Iterator

from student import Program

DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef

# The methods that a library calls in a class that derives from one of its own.
HOOKS = re.compile(r"on_\w+|\w+Event|run|build|setup|update|draw")


def nodes_run_by(statements: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Like ast.walk, but the body of a function or of a class is left out."""
    for node in statements:
        if not isinstance(node, DEFINITIONS):
            yield node
            yield from nodes_run_by(ast.iter_child_nodes(node))


def name_of(node: Any) -> str:
    """The last name in `grid`, `self.grid` or `self.step(...)`; or an empty one."""
    node = node.func if isinstance(node, ast.Call) else node
    return str(getattr(node, "id", getattr(node, "attr", "")))


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    return set(map(name_of, nodes)) - {""}


def assigned_in(*statements: ast.AST) -> set[str]:
    return {node.id for statement in statements for node in ast.walk(statement)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


def decides(node: ast.AST) -> bool:
    is_test = isinstance(node, (ast.Compare, ast.While))
    return is_test and "__name__" not in names_in(ast.walk(node))


class Usage:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.bodies: dict[str, list[ast.AST]] = collections.defaultdict(list)  # run by each name
        for node in program.nodes:
            if isinstance(node, DEFINITIONS):
                self.bodies[node.name] += nodes_run_by(node.body)
            if isinstance(node, ast.ClassDef):
                self.bodies[node.name] += nodes_run_by(node.bases)
                for name in (getattr(method, "name", "") for method in node.body):
                    if name.endswith("__") or (node.bases and HOOKS.fullmatch(name)):
                        self.bodies[node.name].append(ast.Name(name))
            elif isinstance(node, ast.alias) and node.asname:
                self.bodies[node.asname].append(ast.Name(node.name))
        top = [node for tree in program.trees.values() for node in nodes_run_by(tree.body)]
        used = self.reach(top)
        if not any(map(decides, used)):
            used = self.reach([*top, ast.Name("main")])
        # No game can be played without a test. Such a file only offers its functions.
        self.is_library = not any(map(decides, used))
        self.used = program.nodes if self.is_library else used
        self.used_names = set(self.bodies) if self.is_library else names_in(used)
        # Each call of a function, with the nodes of the function or the file where it stands.
        self.calls: dict[str, list[tuple[ast.Call, list[ast.AST]]]] = collections.defaultdict(list)
        scopes = [list(nodes_run_by(tree.body)) for tree in program.trees.values()]
        scopes += [body for name, body in self.bodies.items() if name in self.used_names]
        for scope in scopes:
            for node in scope:
                if isinstance(node, ast.Call):
                    self.calls[name_of(node)].append((node, scope))
        # A function may give these their first value after the program is loaded.
        self.set_later = {name for node in program.nodes if isinstance(node, ast.Global)
                          for name in node.names}
        self.set_later |= {node.attr for node in program.nodes
                           if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)}

    def unused(self) -> list[str]:
        return [node.name for node in self.program.nodes
                if isinstance(node, ast.FunctionDef) and node.name not in self.used_names]

    def reach(self, start: Iterable[ast.AST]) -> list[ast.AST]:
        """These nodes, and those of every function that they lead to."""
        nodes, seen = list(start), set()
        for node in nodes:
            name = name_of(node)
            if name not in seen:
                seen.add(name)
                nodes += self.bodies.get(name, [])
        return nodes

    def drops_result(self, name: str) -> bool:
        """Whether the function is called, but always on a line of its own."""
        alone = [node.value for node in self.used if isinstance(node, ast.Expr)]
        calls = [call for call, _ in self.calls[name]]
        return bool(calls) and not self.is_library and all(call in alone for call in calls)
