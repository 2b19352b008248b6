"""What a tkinter program's windows show, and how a hand acts on it."""

from __future__ import annotations

import collections
import tkinter
from typing import Any, Callable, Iterable, NamedTuple

ROOTS: list[tkinter.Tk] = []

# In Tcl, since a window may have hundreds of parts and is looked at after every click.
SURVEY = """
proc ludix_option args {if {[catch $args value]} return; return $value}
proc ludix_survey w {
    set things {}
    if {[winfo viewable $w]} {
        set kind [winfo class $w]
        set x [winfo rootx $w]; set y [winfo rooty $w]
        set is_bound [regexp {<Button(Release)?(-1)?>|<1>} [bind $w]]
        set text [ludix_option $w cget -text]
        switch -glob $kind {
            Text {set text [$w get 1.0 end]}
            Listbox {set text [join [$w get 0 end] \\n]}
            *Entry - *box {set text [$w get]}
        }
        set is_active [expr {[ludix_option $w cget -state] ne "disabled" && ($is_bound ||
            [regexp -nocase {button|entry|combobox|spinbox} $kind])}]
        lappend things [list $w 0 $kind $x $y [winfo width $w] [winfo height $w] $text [list \\
            [ludix_option $w cget -bg] [ludix_option $w cget -fg] [ludix_option $w cget -image] \\
            [ludix_option $w cget -highlightbackground] [ludix_option $w cget -style]] $is_active]
        if {$kind eq "Canvas"} {foreach item [$w find all] {
            set kind [$w type $item]
            set box [expr {$kind in {oval rectangle} ? [$w coords $item] : [$w bbox $item]}]
            if {$kind in {line window} || $box eq "" ||
                [$w itemcget $item -state] eq "hidden"} continue
            lassign $box left top right bottom
            set is_active $is_bound
            foreach tag [concat $item [$w gettags $item]] {
                if {[$w bind $tag] ne ""} {set is_active 1}
            }
            lappend things [list $w $item $kind [expr {round($x + $left - [$w canvasx 0])}] \\
                [expr {round($y + $top - [$w canvasy 0])}] [expr {round($right - $left)}] \\
                [expr {round($bottom - $top)}] [ludix_option $w itemcget $item -text] [list \\
                [ludix_option $w itemcget $item -fill] [ludix_option $w itemcget $item -image] \\
                [ludix_option $w itemcget $item -outline]] $is_active]
        }}
    }
    foreach child [winfo children $w] {lappend things {*}[ludix_survey $child]}
    return $things
}
proc ludix_text {} {
    join [lmap thing [ludix_survey .] {join $thing \\x01}] \\x02
}
"""


class Thing(NamedTuple):
    """A widget, or an item of a canvas."""

    root: Any
    path: str
    item: int
    kind: str
    x: int
    y: int
    width: int
    height: int
    text: str
    paint: str
    is_active: bool

    def look(self) -> tuple[str, str]:
        return self.text, self.paint

    def shape(self) -> tuple[object, ...]:
        """All but its place, which changes when a board scrolls."""
        return self.kind, self.width, self.height, self.look()

    def family(self) -> tuple[str, int, int]:
        """Widgets side by side may be as wide as their words."""
        return self.kind, self.height // 2, self.width // 2 if self.item else 0

    def call(self, *words: object) -> Any:
        return self.root.tk.call(self.path, *words)

    def send(self, event: str, state: int = 0, to: Thing | None = None) -> None:
        """An event at its middle, or dragged from there to another thing's."""
        to, tk = to or self, self.root.tk
        x, y = to.x + to.width // 2, to.y + to.height // 2
        tk.call("event", "generate", self.path, event, "-rootx", x, "-rooty", y, "-state", state,
                "-x", x - tk.call("winfo", "rootx", self.path),
                "-y", y - tk.call("winfo", "rooty", self.path))

    def click(self, dropped_on: Thing | None = None) -> None:
        """Tk's own bindings run a button's command, as they do under a hand."""
        held = 0x100
        for event in "<Enter>", "<Motion>", "<Button-1>":
            self.send(event)
        if dropped_on:
            self.send("<Motion>", held, dropped_on)
        self.send("<ButtonRelease-1>", held, dropped_on)
        self.send("<Leave>")

    def choices(self) -> list[str]:
        """What a menu, a combobox or a spinbox offers."""
        tk = self.root.tk
        if "Menubutton" in self.kind:
            menu = self.call("cget", "-menu")
            return [str(tk.call(menu, "entrycget", index, "-label"))
                    for index in range(int(tk.call(menu, "index", "end")) + 1)
                    if str(tk.call(menu, "type", index)) in ("command", "radiobutton")]
        values = [str(value) for value in tk.splitlist(self.call("cget", "-values"))]
        if values or "Combobox" in self.kind:
            return values
        first, last = (int(float(str(self.call("cget", end)))) for end in ("-from", "-to"))
        return [str(number) for number in range(first, last + 1)]

    def write(self, text: str) -> None:
        """Types in an entry, or picks one of the choices."""
        tk = self.root.tk
        if "Menubutton" in self.kind:
            menu = self.call("cget", "-menu")
            tk.call(menu, "invoke", next(
                index for index in range(int(tk.call(menu, "index", "end")) + 1)
                if str(tk.call(menu, "type", index)) in ("command", "radiobutton")
                and str(tk.call(menu, "entrycget", index, "-label")) == text))
        elif "Combobox" in self.kind:
            self.call("set", text)
            tk.call("event", "generate", self.path, "<<ComboboxSelected>>")
        else:
            self.call("delete", 0, "end")
            self.call("insert", 0, text)

    def press_return(self) -> None:
        self.root.tk.call("focus", "-force", self.path)
        self.root.update()
        self.root.tk.call("event", "generate", self.path, "<Return>")


def open_roots() -> list[tkinter.Tk]:
    for root in list(ROOTS):
        try:
            root.winfo_exists()
        except tkinter.TclError:
            ROOTS.remove(root)
    return ROOTS


def survey() -> list[Thing]:
    things = []
    for root in open_roots():
        for row in filter(None, root.tk.eval("ludix_text").split("\x02")):
            path, item, kind, x, y, width, height, text, paint, is_active = row.split("\x01")[:10]
            things.append(Thing(root, path, int(item), kind, int(x), int(y), int(width),
                                int(height), text, paint, is_active == "1"))
    return things


def topmost(things: Iterable[Thing]) -> list[Thing]:
    return list({(thing.kind, *thing[4:8]): thing for thing in things}.values())


def group(things: Iterable[Thing], key: Callable[[Thing], Any]) -> list[list[Thing]]:
    """In the order of their keys, and each from the left and the top."""
    groups = collections.defaultdict(list)
    for thing in sorted(things, key=lambda thing: (thing.x, thing.y)):
        groups[key(thing)].append(thing)
    return [groups[key] for key in sorted(groups)]


def lines_of(things: Iterable[Thing]) -> tuple[list[list[Thing]], list[list[Thing]]]:
    """Their rows and their columns. Of things drawn over each other, the last counts."""
    spots = {(thing.x, thing.y): thing for thing in things}.values()
    return group(spots, lambda thing: thing.y), group(spots, lambda thing: thing.x)
