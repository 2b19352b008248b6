"""Describes each line of a program's files, for the criteria that are about its source.

Answers `calls-input 0` or 1, or `unreadable`; then `KIND FUNCTION FILE:LINE: TEXT` for each line
that is not blank; then `end`. KIND is def, comment or code. FUNCTION names the functions around the
line, the innermost last, with a slash before each; or is a slash alone.
"""

from __future__ import annotations

import ast
import tokenize
from pathlib import Path

from student import Program, say
from usage import name_of

NOT_CODE = tokenize.COMMENT, tokenize.NL, tokenize.NEWLINE, tokenize.INDENT, tokenize.DEDENT


def describe(path: Path, name: str, tree: ast.Module) -> None:
    with path.open("rb") as file:
        encoding = tokenize.detect_encoding(file.readline)[0]
    with path.open(encoding=encoding, errors="replace") as text:
        lines = text.readlines()
    kinds, functions = ["comment"] * (len(lines) + 2), [""] * (len(lines) + 2)
    for token in tokenize.generate_tokens(iter(lines).__next__):
        if token.type not in NOT_CODE:
            for number in range(token.start[0], token.end[0] + 1):
                kinds[number] = "code"
    for node in ast.walk(tree):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            kinds[node.lineno] = "def"
            for number in range(node.lineno, (node.end_lineno or 0) + 1):
                functions[number] += "/" + node.name
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):  # a docstring
            for number in range(node.lineno, (node.end_lineno or 0) + 1):
                kinds[number] = "comment" if kinds[number] == "code" else kinds[number]
    for number, line in enumerate(lines, 1):
        if line.strip():
            say(kinds[number], functions[number] or "/", f"{name}:{number}:", line.rstrip()[:300])


def serve(program: Program) -> None:
    if Path(program.entry) not in program.trees:
        say("unreadable")
        return
    say("calls-input", int(any(isinstance(node, ast.Call) and name_of(node) == "input"
                               for node in program.nodes)))
    for path, tree in program.trees.items():
        describe(path, str(path)[len(program.root):], tree)
    say("end")
