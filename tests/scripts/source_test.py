"""Rules about the source itself: includes point one way, and every message has its French."""

import re
import unittest

from support import ROOT, output, run, scratch

SOURCES = sorted([*ROOT.glob("src/**/*.[ch]"), *ROOT.glob("cmd/*.c")])
CATALOGUE = ROOT / "src/po/fr.po"

GAMES = {"life", "mm", "mario"}
MAY_INCLUDE = {
    "base": set(),
    **{game: {"base"} for game in GAMES},
    **{layer: {"base", *GAMES} for layer in ("term", "draw", "judge")},
    "cli": {"base", *GAMES, "draw", "judge"},
}
LIBRARY_HOMES = {"curses.h": "term", "png.h": "draw", "gif_lib.h": "draw", "zlib.h": "base"}


def library_files():
    for path in SOURCES:
        top, layer, *_ = path.relative_to(ROOT).parts
        if top == "src":
            yield path, layer, path.read_text(encoding="utf-8")


class Source(unittest.TestCase):
    def test_includes_point_one_way(self):
        for path, layer, text in library_files():
            for other in re.findall(r'^#include "(\w+)/', text, re.M):
                self.assertIn(other, {layer, *MAY_INCLUDE[layer]}, path)
            for header in re.findall(r"^#include <n?(\S+)>", text, re.M):
                self.assertEqual(LIBRARY_HOMES.get(header, layer), layer, path)

    def test_only_cli_prints_or_exits(self):
        for path, layer, text in library_files():
            if layer != "cli":
                self.assertNotRegex(text, r"(?<![\w.])(printf|puts|perror|exit)\(|\(stderr", path)

    def test_the_catalogue_matches_the_messages(self):
        with scratch() as folder:
            template = folder / "messages.pot"
            output("xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-kP_:1,2", "-o", template,
                   *SOURCES)
            # msgcmp fails on a missing translation, and warns of one that nothing uses.
            compared = run("msgcmp", CATALOGUE, template)
            self.assertEqual((compared.returncode, compared.stderr), (0, ""))
            # Merging marks the format strings, whose directives must then agree.
            output("msgmerge", "--quiet", "-o", folder / "merged.po", CATALOGUE, template)
            output("msgfmt", "--check-format", "-o", folder / "merged.mo", folder / "merged.po")
