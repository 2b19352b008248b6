"""The ways in which a program may hold a Life board.

A *form* is one such way, with a size. The program's own grids give its *own* forms. Only if none
of those works are others made up, in sizes that the program's numbers suggest.
"""

from __future__ import annotations

import ast
import collections
import enum
import itertools
import numbers
import sys
from dataclasses import dataclass, replace
from typing import Any, Callable, Iterator, List

from functions import Function, Search, clone, is_array
from stubs import Stub
from usage import name_of

SIDE_MIN, CELLS_MAX = 5, 200_000

Rows = List[List[bool]]
Table = List[List[Any]]

# What the cells of each grid held before any call changed them. The cells are kept for their ids.
FIRST_SEEN: dict[object, tuple[list[Any], list[Any]]] = {}


def is_row(value: object) -> bool:
    return isinstance(value, (list, tuple, str)) or is_array(value)


def is_plain(value: object) -> bool:
    return not isinstance(value, Stub) and (isinstance(value, (numbers.Real, str, tuple, enum.Enum))
                                            or type(value).__name__ in ("bool_", "bool"))


def is_place(value: Any) -> bool:
    return isinstance(value, (tuple, list)) and [type(part) for part in value] == [int, int]


def axes_of(places: Any) -> list[list[int]]:
    return [sorted(set(axis)) for axis in zip(*places)]


def is_history(value: Any) -> bool:
    """A list of generations, of which the last is the board."""
    return type(value) is list and bool(value) and has_board_size(rows_of(value[-1]))


def table_of(grid: Any, width: int = 0) -> Table:
    """The rows of cells of any kind of grid, or none. A flat list needs its width."""
    return rows_of(grid[-1] if is_history(grid) else grid, width)


def rows_of(grid: Any, width: int = 0) -> Table:
    rows: Any = []
    if is_array(grid):
        rows = grid.tolist() if grid.ndim in (1, 2) else []
    elif isinstance(grid, dict) and grid and all(map(is_place, grid)):
        ys, xs = axes_of(grid)
        rows = [[grid[y, x] for x in xs] for y in ys] if len(ys) * len(xs) == len(grid) else []
    elif isinstance(grid, dict):
        rows = [list(row.values()) if isinstance(row, dict) else row for row in grid.values()]
    elif isinstance(grid, (list, tuple)):
        rows = grid
    if width:
        rows = [rows[start:start + width] for start in range(0, len(rows), width)]
    return list(rows) if all(is_row(row) and len(row) == len(rows[0]) > 0 for row in rows) else []


def like(grid: Any, table: Table) -> Any:
    """A new grid of the same kind as another."""
    if is_history(grid):
        return [like(grid[-1], clone(table)) for _ in grid]
    if is_array(grid):
        return sys.modules["numpy"].array(table, grid.dtype).reshape(grid.shape)
    if not isinstance(grid, dict):
        is_flat = len(grid) != len(table)
        return sum(table, []) if is_flat else list(map(like_row, grid, table))
    if is_place(next(iter(grid))):
        return dict(zip(itertools.product(*axes_of(grid)), itertools.chain(*table)))
    return dict(zip(grid, like(list(grid.values()), table)))


def like_row(row: Any, cells: list[Any]) -> Any:
    return ("".join(cells) if isinstance(row, str) else
            dict(zip(row, cells)) if isinstance(row, dict) else cells)


def has_board_size(table: Table) -> bool:
    return bool(table) and SIDE_MIN <= min(len(table), len(table[0])) and (
        len(table) * len(table[0]) <= CELLS_MAX)


def is_grid(value: Any, width: int = 0) -> bool:
    return has_board_size(table_of(value, width))


def may_be_grid(value: Any) -> bool:
    """Or a square one, in a single list."""
    return is_grid(value) or (type(value) is list and is_grid(value, round(len(value) ** 0.5)))


def fields_of(cell: Any) -> Any:
    """What a cell holds, when it is more than its state."""
    if isinstance(cell, Stub):
        return cell._options
    return cell if isinstance(cell, (dict, list)) else getattr(cell, "__dict__", {})


@dataclass
class Form:
    width: int
    height: int
    make: Callable[[Table], Any]  # a grid, from its cells
    dead: Any = 0
    alive: Any = 1
    objects: Table | None = None  # the program's own cells, which are used again
    field: Any = None  # of such a cell, which holds its state
    companions: Any = None  # for each state, that field and the others that go with it
    is_flat: bool = False
    is_sparse: bool = False  # it holds the places of the live cells
    is_own: bool = False
    is_sure: bool = False  # the function cannot have another size in mind
    margin: int = 0  # of dead cells, all round

    def write(self, rows: Rows) -> Any:
        side = [False] * self.margin
        edge = [[False] * (self.width + 2 * self.margin)] * self.margin
        rows = edge + [side + row + side for row in rows] + edge
        cells = [[self.alive if cell else self.dead for cell in row] for row in rows]
        for objects, row in zip(self.objects or [], cells):
            for target, cell in zip(objects, row):
                for field, value in self.companions[cell].items():
                    fields_of(target)[field] = value
        return self.make([list(row) for row in self.objects or cells])

    def is_alive(self, cell: Any) -> bool:
        cell = fields_of(cell)[self.field] if self.objects else cell
        if isinstance(cell, Stub) and cell._name.startswith("create_"):  # its shape on a canvas
            return True
        return bool(cell > 0 if self.dead == 0 else cell != self.dead)

    def read_places(self, value: Any) -> Rows | None:
        """On a board without edges, cells are born just outside."""
        places = {(y, x) for y, x in value if not isinstance(value, dict) or value[y, x]}
        if any(not (-1 <= y <= self.height and -1 <= x <= self.width) for y, x in places):
            return None
        return [[(y, x) in places for x in range(self.width)] for y in range(self.height)]

    def read(self, value: Any) -> Rows | None:
        try:
            if self.is_sparse:
                is_group = isinstance(value, (set, frozenset, list, dict))
                return self.read_places(value) if is_group else None
            table = table_of(value, self.width * self.is_flat)
            sizes = sorted((self.width + 2 * self.margin, self.height + 2 * self.margin))
            if not table or sorted((len(table), len(table[0]))) != sizes:
                return None
            inside = slice(self.margin, -self.margin or None)
            return [[self.is_alive(cell) for cell in row[inside]] for row in table[inside]]
        except (TypeError, ValueError, LookupError):
            return None


def known_values(function: Function) -> list[Any]:
    known = [function.initial(name) for name in function.stored]
    known += map(function.arguments.get, function.required)
    return known + [node.value for node in function.nodes if isinstance(node, ast.Constant)]


def likely_sides(known: list[Any]) -> list[int]:
    whole = list(dict.fromkeys(value for value in known
                               if type(value) is int and value >= SIDE_MIN))[:4]
    return [side for side in whole + [a // b for a in whole for b in whole if a % b == 0]
            if SIDE_MIN <= side <= 200][:4]


def commonest(values: list[Any]) -> list[Any]:
    return [value for value, _ in collections.Counter(values).most_common(3)]


def states_of(cells: list[Any], known: list[Any]) -> list[tuple[Any, Any]]:
    """The likely values of a dead and of a live cell, from those of a grid and of the function."""
    if not all(map(is_plain, cells)):
        return []
    values = commonest(cells)
    kind: Any = type(values[0])
    if isinstance(values[0], enum.Enum):
        others = list(kind)
    elif isinstance(values[0], (str, tuple)):
        others = [value for value in known if type(value) in (kind, bool) and len(str(value)) < 20]
    else:
        others = [255] if 255 in [value for value in known if type(value) is int] else []
        if set(values) <= {0, 1} or len(values) > 2:
            return [(kind(0), kind(alive)) for alive in [1, *others]]
        others.append(1)
    return [(dead, alive) for dead in values for alive in dict.fromkeys(values + others)
            if dead != alive][:8]


def has_few_values(parts: list[Any], field: Any) -> bool:
    """Fewer than a cell's place would have."""
    values = [part.get(field) for part in parts]
    try:
        return is_plain(values[0]) and len(set(values)) < SIDE_MIN
    except TypeError:  # a list among them
        return False


def usual_fields(parts: list[Any], fields: list[Any], field: Any, state: Any) -> dict[Any, Any]:
    """What most of the program's cells in a state hold, such as a next state or a colour."""
    alike = [part for part in parts if part.get(field) == state] or parts
    return {**{name: commonest([part.get(name) for part in alike])[0] for name in fields},
            field: state}


def table_forms(form: Form, table: Table, function: Function, known: list[Any]) -> Iterator[Form]:
    cells = [cell for row in table for cell in row]
    yield from (replace(form, dead=dead, alive=alive) for dead, alive in states_of(cells, known))
    if len(set(map(type, cells))) > 1:
        return
    parts = [dict(enumerate(cell) if type(cell) is list else fields_of(cell)) for cell in cells]
    parts = FIRST_SEEN.setdefault((id(cells[0]), len(cells)), (cells, parts))[1]
    fields = [name for name in parts[0] if has_few_values(parts, name)]
    mentions = collections.Counter([*map(name_of, function.nodes),
                                    *(value for value in known if type(value) in (str, int))])
    for field in sorted(filter(mentions.get, fields), key=lambda name: -mentions[name]):
        for dead, alive in states_of([part.get(field) for part in parts], known):
            companions = {each: usual_fields(parts, fields, field, each) for each in (dead, alive)}
            yield replace(form, objects=table, field=field, companions=companions,
                          dead=dead, alive=alive)


def own_forms(grid: Any, function: Function) -> Iterator[Form]:
    known = known_values(function)
    widths = [0]
    if not is_grid(grid) and (type(grid) in (list, dict) or (is_array(grid) and grid.ndim == 1)):
        widths = list(dict.fromkeys([*likely_sides(known), round(len(grid) ** 0.5)]))
    for width in widths:
        if is_grid(grid, width):
            table = table_of(grid, width)
            form = Form(len(table[0]), len(table), lambda cells: like(grid, cells),
                        is_flat=width > 0, is_own=True, is_sure=not width)
            yield from table_forms(form, table, function, known)
            if not all(is_plain(cell) for row in table for cell in row):  # not filled in yet
                yield replace(form, is_sure=False)


def lister(group: Any, place: Any) -> Callable[[Table], Any]:
    return lambda table: group(place((y, x)) for y, row in enumerate(table)
                               for x, cell in enumerate(row) if cell)


def made_up_forms(search: Search, function: Function) -> Iterator[Form]:
    known = known_values(function)
    signs = list(dict.fromkeys(value for value in known if type(value) is str and len(value) == 1))
    pairs = [getattr(made, "_make") for made in search.values.values()
             if isinstance(made, type) and len(getattr(made, "_fields", "")) == 2]
    listers = [lister(set, place) for place in (tuple, *pairs[:1])]
    listers += [lister(list, tuple), lister(list, list), lambda table: {
        (y, x): cell for y, row in enumerate(table) for x, cell in enumerate(row)}]
    sizes = [*itertools.product(likely_sides(known), repeat=2), (12, 12)]
    for width, height in sorted(set(sizes), key=lambda size: (sum(size), size)):
        form = Form(width, height, list, is_sure=len(sizes) == 1)
        yield form
        if "numpy" in sys.modules:
            yield replace(form, make=sys.modules["numpy"].array)
        yield from (replace(form, make=make, is_sparse=True) for make in listers)
        for dead, alive in itertools.permutations(signs[:3], 2):
            yield replace(form, dead=dead, alive=alive)
