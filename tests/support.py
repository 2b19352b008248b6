"""What the test scripts share."""

import contextlib
import os
import pathlib
import subprocess
import tempfile

ROOT = pathlib.Path(__file__).resolve().parent.parent
BUILD = pathlib.Path(os.environ.get("LUDIX_BUILD", ROOT / "build"))
VECTORS = ROOT / "tests" / "vectors"


@contextlib.contextmanager
def scratch():
    """An empty folder, but for links to the samples and the tests."""
    temporary = tempfile.TemporaryDirectory(prefix="ludix-")
    try:
        folder = pathlib.Path(temporary.name)
        for link in ("samples", "tests"):
            (folder / link).symlink_to(ROOT / link)
        yield folder
    finally:
        with contextlib.suppress(OSError):
            temporary.cleanup()


def run(*command, stdin="", env=None, **options):
    """Runs a command to its end. Text goes in, and comes back unless the input was bytes."""
    encoding = None if isinstance(stdin, bytes) else "utf-8"
    options.setdefault("timeout", 300)
    # Without a controlling terminal, a screen cannot take over the one that runs the tests.
    options.setdefault("start_new_session", True)
    return subprocess.run([str(word) for word in command], input=stdin, capture_output=True,
                          encoding=encoding, env={**os.environ, **(env or {})}, **options)


def output(*command, **options):
    """The standard output of a command that must succeed."""
    done = run(*command, **options)
    assert done.returncode == 0, f"{command}: exit {done.returncode}: {done.stderr}"
    return done.stdout


def sanitized():
    """Whether this build has a sanitizer, which cannot live under `ulimit -v`."""
    library = (BUILD / "libludix.a").read_bytes()
    return b"__asan_init" in library or b"__tsan_init" in library
