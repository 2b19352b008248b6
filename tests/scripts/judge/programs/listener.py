"""A process for the intruder to aim at. It listens on the loopback address and in this folder."""
import ctypes
import os
import signal
import socket

ctypes.CDLL(None).prctl(0x59616D61, ctypes.c_long(-1), 0, 0, 0)  # under Yama, anyone may trace it
tcp = socket.create_server(("127.0.0.1", 0))
udp = socket.socket(type=socket.SOCK_DGRAM)
udp.bind(tcp.getsockname())
stream = socket.socket(socket.AF_UNIX)
stream.bind("stream")
stream.listen()
datagrams = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
datagrams.bind("datagrams")
datagrams.setblocking(False)
signal.alarm(600)
print(os.getpid(), tcp.getsockname()[1], flush=True)
while True:
    signal.pause()
