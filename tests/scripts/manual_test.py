"""The manual is true: its examples run as shown, and its options are the commands' own."""

import re
import unittest

import golden
from support import BUILD, ROOT, output

PAGES = sorted(ROOT.glob("man/*.[1-9]"))
ROFF_ESCAPES = {r"\&": "", r"\-": "-", r"\e": "\\", r"\(aq": "'", r"\(dq": '"'}


def session_of(path):
    """The blocks that open with a prompt, as one golden session."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        blocks = re.findall(r"^```console\n(.*?)^```", text, re.M | re.S)
    else:
        blocks = re.findall(r"^\.Bd -literal[^\n]*\n(.*?)^\.Ed", text, re.M | re.S)
        escape = "|".join(map(re.escape, ROFF_ESCAPES))
        blocks = [re.sub(escape, lambda found: ROFF_ESCAPES[found[0]], block) for block in blocks]
    # A page shows an empty line of output as it is.
    blocks = [re.sub(r"^$(?=\n)", "(empty)", block, flags=re.M) for block in blocks]
    return "".join(block for block in blocks if block.startswith("$ "))


class Manual(unittest.TestCase):
    maxDiff = None

    def test_examples_run_as_shown(self):
        commands = 0
        for path in [ROOT / "README.md", *PAGES]:
            session = session_of(path)
            if session:
                with self.subTest(path.name):
                    actual, count = golden.replay(session)
                    commands += count
                    self.assertEqual(actual, session)
        self.assertGreater(commands, len(PAGES))

    def test_pages_match_the_option_tables(self):
        for source in ROOT.glob("cmd/*.c"):
            page = ROOT / "man" / f"{source.stem}.1"
            with self.subTest(page.name):
                fresh = output(ROOT / "src/build/manual.sh", BUILD / "bin" / source.stem, page)
                self.assertIn(".Sh OPTIONS", fresh)
                self.assertEqual(page.read_text(encoding="utf-8"), fresh, "run `make man`")

    def test_references_lead_somewhere(self):
        for page in [ROOT / "README.md", *PAGES]:
            text = page.read_text(encoding="utf-8")
            for name, section in re.findall(r"Xr ((?:life|mm|mario|ludix)\S*) (\d)", text):
                self.assertIn(ROOT / "man" / f"{name}.{section}", PAGES, page.name)
            for path in re.findall(r"(?<![\w/])(?:samples|src|tests|man)/[\w./*-]*[\w*]", text):
                self.assertTrue(list(ROOT.glob(path)), f"{page.name} names {path}")
