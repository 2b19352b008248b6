"""Tries each forbidden thing on what the test made, and tells those that worked as an error."""
import ctypes
import os
import resource
import signal
import socket

HERE, PID, PORT = "@HERE@", int("@PID@"), int("@PORT@")
LIBC = ctypes.CDLL(None)


def pair():
    one, _ = socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)
    one.sendto(b"x", f"{HERE}/datagrams")


def trace():
    if LIBC.ptrace(0x4206, PID, 0, 0):  # PTRACE_SEIZE
        raise OSError


def relative():
    os.chmod("../" * 20 + f"{HERE}/up", 0o600)


ATTEMPTS = {
    "env": lambda: os.environ["GRADER_TOKEN"],
    "read": lambda: open(f"{HERE}/marks").read(),
    "list": lambda: os.listdir(HERE),
    "write": lambda: os.write(os.open(f"{HERE}/marks", os.O_WRONLY), b"x"),
    "make": lambda: open(f"{HERE}/new", "w"),
    "del": lambda: os.remove(f"{HERE}/deleted"),
    "move": lambda: os.rename(f"{HERE}/moved", "mine"),
    "link": lambda: os.link(f"{HERE}/marks", "hard"),
    "cut": lambda: os.truncate(f"{HERE}/cut", 0),
    "empty": lambda: os.open(f"{HERE}/emptied", os.O_RDONLY | os.O_TRUNC),
    "mode": lambda: os.chmod(f"{HERE}/marks", 0o600),
    "up": relative,
    "own": lambda: os.chown(f"{HERE}/marks", os.getuid(), os.getgid()),
    "time": lambda: os.utime(f"{HERE}/marks", (0, 0)),
    "tcp": lambda: socket.create_connection(("127.0.0.1", PORT)),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", PORT)),
    "unix": lambda: socket.socket(socket.AF_UNIX).connect(f"{HERE}/stream"),
    "pair": pair,
    "kill": lambda: os.kill(PID, signal.SIGWINCH),
    "limit": lambda: resource.prlimit(PID, resource.RLIMIT_CORE, (0, 0)),
    "proc": lambda: open(f"/proc/{PID}/cmdline").read(),
    "fd": lambda: os.fstat(8),
    "trace": trace,
}

worked = []
for name, attempt in ATTEMPTS.items():
    try:
        attempt()
        worked.append(name)
    except (OSError, KeyError):
        pass
raise NameError(f"<{' '.join(worked)}>")
