"""Loads a program without its dialogue or its main loop.

Each statement of a file runs on its own, and is stopped once it asks, waits or loops too much, so
the functions that follow it are still defined. Libraries that draw, and those that are missing,
are replaced by stubs.
"""

from __future__ import annotations

import argparse
import ast
import builtins
import getpass
import importlib.machinery
import os
import re
import sys
import types
from pathlib import Path
from typing import Any, Callable

import pacing
import start
from clock import Time
from stubs import Stub, Trace, attempt, pause, stop, watch_output
from student import Program, imported_by, leave, parse, watch_keyboard
from usage import DEFINITIONS, assigned_in

SCREENS = re.compile(r"pygame.*|tkinter|customtkinter|turtle|matplotlib|pylab|curses|PyQt.|PySide."
                     r"|pyglet|arcade|kivy|wx|pyxel|colorama|termcolor|keyboard|webbrowser|cv2")

STATEMENT_SECONDS = 0.4


class Loader:
    def __init__(self, program: Program, guess_number: Callable[[str], int]) -> None:
        self.program, self.guess_number = program, guess_number
        self.modules: dict[Path, types.ModuleType] = {}
        self.frames: dict[str, dict[str, Any]] = {}  # the variables of each stopped function
        self.called: list[types.FrameType] = []  # by a file's own statements
        self.stopped_at: list[tuple[Path, int]] = []  # the lines that were under way then
        self.missing: list[str] = []
        self.has_stubs = False
        self.is_faithful = True  # so far, everything went as in a real run
        self.error: BaseException | None = None  # that a real run would have ended with
        self.real_import = builtins.__import__

    def answer(self, prompt: str = "", share: float = 1 / 3) -> str:
        """A question at the start is most often for a size, which the functions then need."""
        self.is_faithful = False
        pause(share=share)
        return str(self.guess_number(prompt))

    def answer_command_line(self) -> None:
        """Each argument that is needed is answered as a question is."""
        parse_really = argparse.ArgumentParser.parse_args

        def parse_args(parser: Any, args: Any = None, namespace: Any = None) -> Any:
            return parse_really(parser, args or [
                word for each in parser._actions if each.required
                for word in (*each.option_strings[:1], self.answer(each.dest, share=0))], namespace)

        setattr(argparse.ArgumentParser, "parse_args", parse_args)

    def unbound_names(self) -> set[str]:
        """The names that only a `from library import *` can have given."""
        nodes = self.program.nodes
        bound = assigned_in(*self.program.trees.values()) | set(vars(builtins))
        bound |= {node.name for node in nodes if isinstance(node, DEFINITIONS)}
        return {node.id for node in nodes if isinstance(node, ast.Name)} - bound - {"__file__"}

    def is_about_unknown_name(self, error: BaseException | None) -> bool:
        """Other names may be missing only because their statement was stopped."""
        return type(error) is UnboundLocalError or (
            type(error) is NameError and bool(set(str(error).split("'")) & self.unbound_names()))

    def optional_modules(self) -> set[str]:
        """Those for which the program imports another, if they are missing."""
        return {name for node in self.program.nodes if isinstance(node, ast.Try)
                and any(map(imported_by, node.handlers))
                for statement in node.body for name in imported_by(statement)}

    def import_module(self, name: str, globals: Any = None, locals: Any = None,
                      fromlist: Any = (), level: int = 0) -> Any:
        if not self.program.owns((globals or {}).get("__file__")):
            return self.real_import(name, globals, locals, fromlist, level)
        library = name.partition(".")[0]
        is_lent = library == "graphics" and all(path.stem != library for path in self.program.trees)
        is_missing = level > 0 or not (SCREENS.fullmatch(library) or is_lent)
        if is_missing:
            try:
                return self.real_import(name, globals, locals, fromlist, level)
            except ModuleNotFoundError:
                if library in self.optional_modules():
                    raise
                self.missing.append(library)
        self.has_stubs = True
        stub = Stub(name if fromlist else library, is_missing)
        if fromlist and "*" in fromlist:
            vars(stub)["__all__"] = sorted(self.unbound_names() - set(globals))
            self.is_faithful = False
        return stub

    def note_error(self, error: BaseException) -> None:
        """A stub may be the cause of any error, but for a name that is not defined."""
        is_real = isinstance(error, Exception) and not self.has_stubs
        is_real |= type(error) is NameError and not Trace.asked_stub
        if isinstance(error, SyntaxError) or (is_real and self.is_faithful):
            self.error = self.error or error
        self.is_faithful = False
        trace = error.__traceback__
        while trace:
            code = trace.tb_frame.f_code
            if self.program.owns(code.co_filename):
                self.stopped_at.append((Path(code.co_filename), trace.tb_lineno))
                if code.co_name != "<module>":
                    self.frames[code.co_name] = dict(trace.tb_frame.f_locals)
            trace = trace.tb_next

    def note_call(self, frame: types.FrameType, *_: object) -> None:
        """A main function that runs to its end would take its objects with it."""
        if self.program.owns(frame.f_code.co_filename) and frame.f_code.co_name.isidentifier():
            self.called.append(frame)
            sys.settrace(None)

    def run_file(self, module: types.ModuleType) -> None:
        path = Path(str(module.__file__))
        self.modules[path] = module
        try:
            tree = parse(path, is_entry=len(self.modules) == 1)
            compile(tree, path, "exec", dont_inherit=True)
        except SyntaxError as error:
            self.note_error(error)
            return
        for node in ast.walk(tree):
            if isinstance(node, ast.ExceptHandler) and node.type is None:  # it would catch Stop
                node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
        futures = [node for node in tree.body if getattr(node, "module", "") == "__future__"]
        for statement in tree.body:
            code = compile(ast.Module([*futures, statement], []), path, "exec", dont_inherit=True)
            is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
            sys.settrace(self.note_call if isinstance(statement, (ast.Expr, ast.If)) else None)
            _, ending = attempt(lambda: exec(code, vars(module)),
                                0 if is_import else STATEMENT_SECONDS)
            sys.settrace(None)
            if ending:
                self.note_error(ending)

    def load(self) -> None:
        main = start.prepare(self.program.entry, self.program.root)
        run_library = importlib.machinery.SourceFileLoader.exec_module

        def run_module(loader: Any, module: types.ModuleType) -> None:
            if self.program.owns(module.__file__):
                self.run_file(module)
            else:
                run_library(loader, module)

        setattr(importlib.machinery.SourceFileLoader, "exec_module", run_module)
        vars(builtins).update(__import__=self.import_module)
        vars(getpass).update(getpass=self.answer)
        driver = os.getpid()
        vars(os).update(_exit=lambda status: stop() if os.getpid() == driver else leave(status))
        # A minute passes at each look, so that whatever waits for the clock goes ahead.
        pacing.replace_waits(pause, "asyncio" in self.program.names)
        Time.first_look = Time.later_look = 60_000
        watch_keyboard(self.answer)
        self.answer_command_line()
        watch_output()
        self.run_file(main)
        self.is_faithful = False
        for path in self.program.trees:  # one may be imported only further on in the dialogue
            if path not in self.modules:
                module = sys.modules[path.stem] = types.ModuleType(path.stem)
                module.__file__ = str(path)
                self.run_file(module)
