/* Text as people save it, turned into clean UTF-8. */
#include <errno.h>
#include <string.h>

#include "base/base.h"
#include "base/io/private.h"

enum { CTRL_Z = 0x1A, ESCAPE = 0x1B, ZERO_WIDTH_SPACE = 0x200B, BYTE_ORDER_MARK = 0xFEFF };

static void open_converter(struct decoder *decoder, const char *encoding)
{
    decoder->converter = iconv_open("UTF-8", encoding);
    struct error error;
    if ((intptr_t)decoder->converter == -1 && !error_from_errno(&error, encoding))
        error_fatal(&error);
}

/* Appends the held bytes to `text`, but for a character whose rest may still come. */
static void convert_held(struct decoder *decoder, struct buffer *text, bool last)
{
    char *from = decoder->held.data;
    size_t left = decoder->held.length;
    while (left > 0) {
        size_t room = left * UTF8_MAX;
        char *to = buffer_reserve(text, room);
        iconv(decoder->converter, &from, &left, &to, &room);
        text->length = (size_t)(to - text->data);
        if (left == 0 || (errno == EINVAL && !last))
            break;
        const size_t skipped = MIN(left, decoder->is_utf16 ? 2U : 1U);
        buffer_puts(text, "\uFFFD");
        from += skipped;
        left -= skipped;
    }
    memmove(decoder->held.data, from, left);
    decoder->held.length = left;
}

void decoder_extend(struct decoder *decoder, struct buffer *text, size_t size)
{
    decoder->bytes_seen += size;
    const bool at_start = decoder->bytes_seen == text->length + size && decoder->bytes_seen >= 2;
    if (at_start && !decoder->is_utf16 &&
        (memcmp(text->data, "\xFF\xFE", 2) == 0 || memcmp(text->data, "\xFE\xFF", 2) == 0)) {
        open_converter(decoder, *text->data == '\xFF' ? "UTF-16LE" : "UTF-16BE");
        decoder->is_utf16 = true;
        size += text->length;
        text->length = 0;
    }
    if (decoder->is_utf16) {
        buffer_append(&decoder->held, text->data + text->length, size);
        convert_held(decoder, text, size == 0);
    } else {
        text->length += size;
    }
}

static bool is_plain(char byte)
{
    return (((int8_t)byte >= ' ') & (byte != '`')) | (byte == '\n') | (byte == '\t');
}

/* Whole blocks are tested without a branch, as vector code. */
size_t decoder_plain_prefix(const char *text, size_t size)
{
    enum { BLOCK = 256 };
    size_t done = 0;
    for (; size - done >= BLOCK; done += BLOCK) {
        uint8_t others = 0;
        for (size_t i = 0; i < BLOCK; i++)
            others |= (uint8_t)!is_plain(text[done + i]);
        if (others)
            break;
    }
    while (done < size && is_plain(text[done]))
        done++;
    return done;
}

/* The size of the code at an ESC if it changes only looks, such as colour or the cursor; else 0. */
static size_t style_code_size(const char *code)
{
    if (text_starts_with(code, "\033(B"))
        return strlen("\033(B");
    if (code[1] != '[')
        return 0;
    const size_t end = 2 + strspn(code + 2, "0123456789;:?");
    return code[end] && strchr("mKhl", code[end]) ? end + 1 : 0;
}

const char *decoder_skip_clearing(const char *line)
{
    static const char *const codes[] = {"\033[H",  "\033[;H", "\033[0;0H", "\033[1;1H", "\033[J",
                                        "\033[0J", "\033[1J", "\033[2J",   "\033[3J",   "\033c"};
    for (size_t i = 0; *line == ESCAPE && i < COUNT_OF(codes);) {
        const bool found = text_starts_with(line, codes[i]);
        line += found ? strlen(codes[i]) : 0;
        i = found ? 0 : i + 1;
    }
    return line;
}

void decoder_clean(struct decoder *decoder, const char *line, size_t size, struct buffer *clean)
{
    clean->length = 0;
    /* DOS ends a file with Ctrl-Z. Within a line it is damage, for the format to refuse. */
    while (size > 0 && line[size - 1] == CTRL_Z)
        size--;
    size_t copied = 0;
    for (size_t at = 0, taken; at < size; at += MAX(taken, 1)) {
        uint32_t c = (uint8_t)line[at];
        taken = c == ESCAPE ? style_code_size(line + at) : text_decode(line + at, size - at, &c);
        const bool is_space = c == 0xA0 || c == 0x2007 || c == 0x202F;
        const bool is_hidden = (c == CTRL_Z && at == 0) || c == ZERO_WIDTH_SPACE ||
                               c == BYTE_ORDER_MARK || (c == ESCAPE && taken);
        if (!is_space && !is_hidden && (taken || c == ESCAPE))
            continue;
        buffer_append(clean, line + copied, at - copied);
        copied = at + MAX(taken, 1);
        if (is_space) {
            buffer_puts(clean, " ");
        } else if (!is_hidden) {
            if (!decoder->converter)
                open_converter(decoder, "WINDOWS-1252");
            buffer_append(&decoder->held, line + at, 1);
            convert_held(decoder, clean, true);
        }
    }
    buffer_append(clean, line + copied, size - copied);
    buffer_string(clean);
}

void decoder_free(struct decoder *decoder)
{
    if (decoder->converter)
        iconv_close(decoder->converter);
    buffer_free(&decoder->held);
}
