"""A tkinter window as things to look at and to click."""

from __future__ import annotations

import functools
import tkinter
from typing import Any

from things import Thing

ROOTS: list[tkinter.Tk] = []

# In Tcl, since a window may have hundreds of parts and is looked at after every click.
SURVEY = """
proc ludix_options {w kind} {
    global ludix_known
    if {![info exists ludix_known($kind)]} {
        set ludix_known($kind) [lmap option {-text -state -command -image -bg -fg
            -highlightbackground -style} {expr {[catch {$w cget $option}] ? "" : $option}}]
    }
    lmap option $ludix_known($kind) {if {$option ne ""} {$w cget $option}}
}
proc ludix_file image {
    if {$image ne "" && ![catch {$image cget -file} file]} {file tail $file}
}
proc ludix_bounds points {
    foreach {x y} $points {lappend xs $x; lappend ys $y}
    if {[llength $points] > 4} {
        list [tcl::mathfunc::min {*}$xs] [tcl::mathfunc::min {*}$ys] \\
            [tcl::mathfunc::max {*}$xs] [tcl::mathfunc::max {*}$ys]
    }
}
proc ludix_items {w x y is_bound} {
    upvar rows rows
    set x [expr {$x - [$w canvasx 0]}]; set y [expr {$y - [$w canvasy 0]}]
    foreach item [$w find all] {
        set kind [$w type $item]
        if {$kind in {line window} || [$w itemcget $item -state] eq "hidden"} continue
        set box [expr {$kind in {oval rectangle polygon} ? [$w coords $item] : [$w bbox $item]}]
        lassign [expr {$kind eq "polygon" ? [ludix_bounds $box] : $box}] left top right bottom
        if {$left eq ""} continue
        set text ""; set name ""
        switch $kind {
            text {set text [$w itemcget $item -text]; set paint [$w itemcget $item -fill]}
            image - bitmap {set paint [$w itemcget $item -$kind]; set name [ludix_file $paint]}
            default {set paint "[$w itemcget $item -fill] [$w itemcget $item -outline]"}
        }
        set is_active $is_bound
        if {!$is_bound} {foreach tag [concat $item [$w gettags $item]] {
            if {[$w bind $tag] ne ""} {set is_active 1}
        }}
        lappend rows [join [list $w $item $kind [expr {round($x + $left)}] \\
            [expr {round($y + $top)}] [expr {round($right - $left)}] \\
            [expr {round($bottom - $top)}] $text $paint $is_active 0 $name] \\x01]
    }
}
# Fonts here may be larger than the student's, and push parts out of a window of fixed size.
proc ludix_make_room w {
    set width [expr {max([winfo width $w], [winfo reqwidth $w])}]
    set height [expr {max([winfo height $w], [winfo reqheight $w])}]
    if {$width > [winfo width $w] || $height > [winfo height $w]} {
        wm maxsize $w 0 0; wm geometry $w ${width}x$height; update idletasks
    }
}
proc ludix_survey w {
    upvar rows rows
    if {[winfo viewable $w]} {
        if {[winfo toplevel $w] eq $w} {ludix_make_room $w}
        set kind [winfo class $w]
        set x [winfo rootx $w]; set y [winfo rooty $w]
        set events [bind $w]
        set is_bound [expr {$events ne "" && [regexp {<Button(Release)?(-1)?>|<1>} $events]}]
        set paint [lassign [ludix_options $w $kind] text state name]
        append name " " [ludix_file [lindex $paint 0]]
        switch -glob $kind {
            Text {set text [$w get 1.0 end]}
            Listbox {set text [join [$w get 0 end] \\n]}
            *Entry - *box {set text [$w get]}
        }
        set is_active [expr {$state ne "disabled" && ($is_bound ||
            [regexp -nocase {button|entry|combobox|spinbox} $kind])}]
        lappend rows [join [list $w 0 $kind $x $y [winfo width $w] [winfo height $w] $text $paint \\
            $is_active [expr {"<Key-Up>" in $events}] $name] \\x01]
        if {$kind eq "Canvas"} {ludix_items $w $x $y $is_bound}
    }
    foreach child [winfo children $w] {ludix_survey $child}
}
proc ludix_text {} {
    set rows {}
    ludix_survey .
    join $rows \\x02
}
"""


class Widget(Thing):
    """Or an item of a canvas."""

    def exists(self) -> bool:
        return bool(self.root.tk.call("winfo", "exists", self.path))

    def call(self, *words: object) -> Any:
        return self.root.tk.call(self.path, *words)

    def send(self, event: str, state: int = 0, to: Thing | None = None) -> None:
        """An event at its middle, or dragged from there to another thing's."""
        tk, (x, y) = self.root.tk, (to or self).middle()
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

    def menu_entries(self) -> list[tuple[int, str]]:
        """The index and the label of each that can be picked."""
        tk, menu = self.root.tk, self.call("cget", "-menu")
        return [(index, str(tk.call(menu, "entrycget", index, "-label")))
                for index in range(int(tk.call(menu, "index", "end")) + 1)
                if str(tk.call(menu, "type", index)) in ("command", "radiobutton")]

    def choices(self) -> list[str]:
        """What a menu, a combobox or a spinbox offers."""
        tk = self.root.tk
        if "Menubutton" in self.kind:
            return [label for _, label in self.menu_entries()]
        values = [str(value) for value in tk.splitlist(self.call("cget", "-values"))]
        if values or "Combobox" in self.kind:
            return values
        first, last = (int(float(str(self.call("cget", end)))) for end in ("-from", "-to"))
        return [str(number) for number in range(first, last + 1)]

    def write(self, text: str) -> None:
        """Types in an entry, or picks one of the choices."""
        tk = self.root.tk
        if "Menubutton" in self.kind:
            tk.call(self.call("cget", "-menu"), "invoke",
                    next(index for index, label in self.menu_entries() if label == text))
        elif "Combobox" in self.kind:
            self.call("set", text)
            tk.call("event", "generate", self.path, "<<ComboboxSelected>>")
        else:
            self.call("delete", 0, "end")
            self.call("insert", 0, text)

    def press(self, key: str) -> None:
        self.root.tk.call("focus", "-force", self.path)
        self.root.tk.call("update")
        self.root.tk.call("event", "generate", self.path, f"<{key}>")


def open_roots() -> list[tkinter.Tk]:
    for root in list(ROOTS):
        try:
            root.winfo_exists()
        except tkinter.TclError:
            ROOTS.remove(root)
    return ROOTS


@functools.lru_cache(None)
def read_row(root: tkinter.Tk, row: str) -> Widget:
    path, item, kind, x, y, width, height, text, paint, *others = row.split("\x01")
    is_active, arrows, name = others[-3:]
    return Widget(root, path, int(item), kind, int(x), int(y), int(width), int(height), text, paint,
                  is_active == "1", arrows == "1", name.lstrip("0123456789").strip())


def survey() -> list[Thing]:
    return [read_row(root, row) for root in open_roots()
            for row in root.tk.eval("ludix_text").split("\x02") if row]
