"""Decoders for the three picture formats, written from their specifications for the tests."""

import dataclasses
import re
import struct
import xml.etree.ElementTree
import zlib

SVG = "{http://www.w3.org/2000/svg}"


@dataclasses.dataclass
class Frame:
    width: int
    height: int
    palette: list  # of (red, green, blue)
    pixels: bytes  # places in the palette
    milliseconds: int = 0

    def at(self, x, y):
        return self.palette[self.pixels[y * self.width + x]]

    def rgb(self):
        """The three channels, for comparing frames whose palettes differ."""
        return [self.pixels.translate(bytes(color[i] for color in self.palette).ljust(256))
                for i in range(3)]

    def colors_in(self, x, y, size):
        return {self.at(x + i, y + j) for i in range(size) for j in range(size)}


def triples(data):
    return list(struct.iter_unpack("3B", data))


def decode_png(data):
    chunks, at = {}, 8
    while at < len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        body = data[at + 8:at + 8 + size]
        assert struct.unpack_from(">I", data, at + 8 + size)[0] == zlib.crc32(kind + body)
        chunks[kind] = chunks.get(kind, b"") + body
        at += size + 12
    width, height, depth, color_type = struct.unpack_from(">IIBB", chunks[b"IHDR"])
    assert (depth, color_type) == (8, 3) and b"IEND" in chunks
    rows = bytearray(zlib.decompress(chunks[b"IDAT"]))
    assert rows[::width + 1] == bytes(height), "a row is filtered"
    del rows[::width + 1]
    return [Frame(width, height, triples(chunks[b"PLTE"]), bytes(rows))]


def sub_blocks(data, at):
    parts = []
    while data[at]:
        parts.append(data[at + 1:at + 1 + data[at]])
        at += 1 + data[at]
    return b"".join(parts), at + 1


def expand_lzw(data, root_bits):
    clear = 1 << root_bits
    parts, position, bits, table, previous = [], 0, root_bits + 1, [], None
    while True:
        word = int.from_bytes(data[position // 8:position // 8 + 3], "little")
        code = word >> position % 8 & (1 << bits) - 1
        position += bits
        if code == clear + 1:
            return b"".join(parts)
        if code == clear:
            table, previous = [bytes([i]) for i in range(clear)] + [b"", b""], None
        else:
            entry = table[code] if code < len(table) else previous + previous[:1]
            if previous and len(table) < 4096:
                table.append(previous + entry[:1])
            parts.append(entry)
            previous = entry
        bits = min(12, len(table).bit_length())


def decode_gif(data):
    width, height, flags = struct.unpack_from("<HHB", data, 6)
    at = 13 + 3 * (2 << (flags & 7))
    palette, screen, frames = triples(data[13:at]), bytearray(width * height), []
    while data[at] != ord(";"):
        if data[at] == ord("!"):
            is_control = data[at + 1] == 0xF9
            body, at = sub_blocks(data, at + 2)
            if is_control:
                control, delay, transparent = struct.unpack("<BHB", body)
                assert control >> 2 == 1, "frames must stay in place"
            continue
        x, y, columns, rows, flags, root_bits = struct.unpack_from("<4H2B", data, at + 1)
        assert flags == 0 and x + columns <= width and y + rows <= height
        body, at = sub_blocks(data, at + 11)
        patch = expand_lzw(body, root_bits)
        assert len(patch) == columns * rows
        opaque = re.compile(rb"[^\x%02x]+" % transparent if control & 1 else rb"(?s).+")
        for row in range(rows):
            start = (y + row) * width + x
            for run in opaque.finditer(patch[row * columns:(row + 1) * columns]):
                screen[start + run.start():start + run.end()] = run[0]
        frames.append(Frame(width, height, palette, bytes(screen), 10 * delay))
    assert at == len(data) - 1
    return frames


def decode_svg(data):
    """Knows the shapes that ludix writes: paths of rectangles, uses, and a group a frame."""
    root = xml.etree.ElementTree.fromstring(data)
    width, height = int(root.get("width")), int(root.get("height"))
    named = {"#" + group.get("id", ""): group for group in root.iter(SVG + "g")}
    palette = []

    def paint(screen, parent, dx=0, dy=0):
        for shape in parent:
            if shape.tag == SVG + "use":
                sprite = named[shape.get("{http://www.w3.org/1999/xlink}href")]
                paint(screen, sprite, int(shape.get("x")), int(shape.get("y")))
            if shape.tag != SVG + "path":
                continue
            color = tuple(bytes.fromhex(shape.get("fill")[1:]))
            palette.extend({color} - set(palette))
            for rect in shape.get("d").split("z")[:-1]:
                x, y, w, h = map(int, re.fullmatch(r"M(\d+) (\d+)h(\d+)v(\d+)h-\3", rect).groups())
                for row in range(y + dy, y + dy + h):
                    start = row * width + x + dx
                    screen[start:start + w] = bytes([palette.index(color)]) * w
        return screen

    backdrop = paint(bytearray(width * height), root)
    return [Frame(width, height, palette, bytes(paint(backdrop.copy(), group)))
            for group in root.findall(SVG + "g")]


def decode(data):
    """Every frame of a picture, whose format is told by its first bytes."""
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return decode_png(data)
    return decode_gif(data) if data.startswith(b"GIF89a") else decode_svg(data)
