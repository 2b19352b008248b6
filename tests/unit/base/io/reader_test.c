#include "unit.h"

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/base.h"
#include "base/io/io.h"

#define BYTES(literal) literal, sizeof(literal) - 1

/* Writes the records as `<label>number:line;...`, then the error if there is one. */
static void assert_records(struct reader *reader, const char *expected)
{
    struct buffer seen = {0};
    while (reader_next_record(reader)) {
        buffer_printf(&seen, "<%s>", reader_label(reader));
        for (struct line line; reader_line(reader, &line);)
            buffer_printf(&seen, "%ju:%s;", (uintmax_t)line.number, line.text);
    }
    struct error error;
    if (!reader_check(reader, &error))
        buffer_printf(&seen, "%ju: %s", (uintmax_t)error.position.line, error.message);
    ck_assert_str_eq(buffer_string(&seen), expected);
    buffer_free(&seen);
    reader_close(reader);
}

/* Reads the data from memory, then in pieces of every size: this socket gives a piece a read. */
static void assert_read(const char *data, size_t size, const char *expected)
{
    assert_records(reader_open_memory("in", data, size), expected);
    for (size_t piece = 1; piece < size; piece++) {
        int ends[2];
        ck_assert_int_eq(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends), 0);
        for (size_t at = 0; at < size; at += piece)
            ck_assert_int_gt(write(ends[1], data + at, MIN(piece, size - at)), 0);
        dup2(ends[0], STDIN_FILENO);
        close(ends[0]);
        close(ends[1]);
        assert_records(reader_open(NULL, NULL), expected);
    }
}

START_TEST(every_spelling_decodes_however_it_is_cut)
{
    assert_read(BYTES("a\r\nb\rc\n\r\n"), "<>1:a;2:b;3:c;4:;");
    assert_read(BYTES("a\r\r\nb\r\n\r\nc\r"), "<>1:a;2:;3:b;4:;5:c;");
    assert_read(BYTES("\xEF\xBB\xBF\r\n%% z\n"), "<z>");
    assert_read(BYTES("\xFF\xFEz\0\r\0\n\0\xE9\0\x3D\xD8\x00\xDE"), "<>1:z;2:é😀;");
    assert_read(BYTES("\xFE\xFF\0z\x25\x88\xDC\0\0y\xD8"), "<>1:z█\uFFFDy\uFFFD;");
    assert_read(BYTES("caf\xE9 \x80\x81\n\xFF\xFEé"), "<>1:café €\uFFFD;2:ÿþé;");
    assert_read(BYTES("x\xC2\xA0y\xA0z\x1A"), "<>1:x y z;");
    assert_read(BYTES("\033[1;32mO\033[0m.\033x"), "<>1:O.\033x;");
}
END_TEST

START_TEST(records_follow_their_markers)
{
    assert_read(BYTES(""), "<>");
    assert_read(BYTES("\na \t\nb"), "<>1:;2:a;3:b;");
    assert_read(BYTES("\n%% one\na\n%%\n%%three\nb\n"), "<one>3:a;<><three>6:b;");
    assert_read(BYTES("a\n%% next\nb\n"), "<>1:a;<next>3:b;");
}
END_TEST

START_TEST(binary_is_refused_at_its_line)
{
    assert_read(BYTES("a\nb\0c\n"),
                "<>1:a;2: this is not plain text (it holds a NUL byte); save it as UTF-8 text");
}
END_TEST

/* printf 'hi\n' | gzip -n */
#define HI "\x1F\x8B\x08\0\0\0\0\0\0\x03\xCB\xC8\xE4\x02\0\x7A\x7A\x6F\xED\x03\0\0\0"

START_TEST(gzip_is_read_whole_or_refused)
{
    assert_read(BYTES(HI), "<>1:hi;");
    assert_read(BYTES(HI HI), "<>1:hi;2:hi;");
    assert_read(BYTES(HI "\0\0\0\0\0\0"), "<>1:hi;");
    assert_read(HI, sizeof HI - 3, "<>1:hi;0: the gzip data is cut short");
    assert_read(BYTES(HI "more\n"), "<>1:hi;0: the gzip data is damaged");
}
END_TEST

UNIT_TESTS(every_spelling_decodes_however_it_is_cut, records_follow_their_markers,
           binary_is_refused_at_its_line, gzip_is_read_whole_or_refused)
