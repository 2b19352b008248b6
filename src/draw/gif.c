/*
 * Writing an animated GIF with giflib.
 *
 * Nearly all the time goes into compressing pixels. So a frame is stored as an *update*: only the
 * rectangle that changed, with the unchanged pixels in it transparent. Updates are compressed
 * independently, so several threads share a batch of them, each with its own encoder.
 */
#include "draw/private.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH_UPDATES = 64, BATCH_PIXELS = 8 << 20, PIXELS_PER_THREAD = 1 << 16 };

struct update {
    struct draw_rect rect;
    unsigned delay;
    bool opaque;
    struct buffer code;
    draw_color *pixels;
};

struct gif {
    const struct draw_canvas *canvas;
    ColorMapObject *colors;
    draw_color transparent;
    draw_color *shown; /* the frames so far, laid over each other; NULL before the first */
    struct update batch[BATCH_UPDATES];
    size_t updates, pixels; /* in the batch */
};

/* The image is valid and giflib only writes to memory, so nothing else can make it fail. */
static void require(bool done)
{
    if (!done)
        memory_exhausted();
}

static int collect_bytes(GifFileType *encoder, const GifByteType *bytes, int size)
{
    if (encoder->UserData)
        buffer_append(encoder->UserData, bytes, (size_t)size);
    return size;
}

/* An encoder appends to the buffer in its UserData, and drops its output while that is NULL. */
static GifFileType *open_encoder(const struct gif *gif, struct buffer *header)
{
    int cause;
    GifFileType *encoder = EGifOpen(header, collect_bytes, &cause);
    require(encoder != NULL);
    EGifSetGifVersion(encoder, true);
    require(EGifPutScreenDesc(encoder, gif->canvas->width, gif->canvas->height, 8, 0, gif->colors));
    return encoder;
}

static void close_encoder(GifFileType *encoder, struct buffer *trailer)
{
    int cause;
    encoder->UserData = trailer;
    require(EGifCloseFile(encoder, &cause));
}

static void send(struct gif *gif, struct buffer *bytes)
{
    writer_write(gif->canvas->out, bytes->data, bytes->length);
    buffer_free(bytes);
}

static void compress_update(void *context, size_t worker, size_t index)
{
    (void)worker;
    struct gif *gif = context;
    struct update *update = &gif->batch[index];
    const struct draw_rect rect = update->rect;
    const GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT,
        .DelayTime = (int)update->delay,
        .TransparentColor = update->opaque ? NO_TRANSPARENT_COLOR : gif->transparent,
    };
    GifByteType extension[4];
    const int size = (int)EGifGCBToExtension(&control, extension);

    GifFileType *encoder = open_encoder(gif, NULL);
    encoder->UserData = &update->code;
    require(EGifPutExtension(encoder, GRAPHICS_EXT_FUNC_CODE, size, extension) &&
            EGifPutImageDesc(encoder, rect.x, rect.y, rect.width, rect.height, false, NULL) &&
            EGifPutLine(encoder, update->pixels, rect.width * rect.height));
    close_encoder(encoder, NULL);
}

static void send_batch(struct gif *gif)
{
    const size_t threads = MIN(threads_limit(), 1 + gif->pixels / PIXELS_PER_THREAD);
    threads_for_each(threads, gif->updates, compress_update, gif);
    for (size_t i = 0; i < gif->updates; i++) {
        send(gif, &gif->batch[i].code);
        free(gif->batch[i].pixels);
    }
    gif->updates = gif->pixels = 0;
}

/* The smallest rectangle around what changed; one pixel if nothing did, to carry the delay. */
static struct draw_rect find_change(const struct draw_canvas *canvas, const draw_color *shown)
{
    const size_t width = (size_t)canvas->width;
    size_t left = width, right = 0;
    int top = canvas->height, bottom = 0;
    for (int y = 0; y < canvas->height; y++, shown += width) {
        const draw_color *row = draw_row(canvas, y);
        if (memcmp(row, shown, width) == 0)
            continue;
        top = MIN(top, y);
        bottom = y + 1;
        if (memcmp(row, shown, left) != 0) {
            for (left = 0; row[left] == shown[left];)
                left++;
        }
        if (memcmp(row + right, shown + right, width - right) != 0) {
            for (right = width; row[right - 1] == shown[right - 1];)
                right--;
        }
    }
    if (bottom == 0)
        return (struct draw_rect){0, 0, 1, 1};
    return (struct draw_rect){(int)left, top, (int)(right - left), bottom - top};
}

/* Copies a row into an update, with `same` in place of what is already shown. */
static void cut_row(draw_color *update, const draw_color *row, const draw_color *shown,
                    size_t width, draw_color same)
{
    typedef draw_color lanes __attribute__((vector_size(16), aligned(1), may_alias));
    size_t x = 0;
    for (; x + sizeof(lanes) <= width; x += sizeof(lanes)) {
        const lanes now = *(const lanes *)(row + x);
        const lanes equal = (lanes)(now == *(const lanes *)(shown + x));
        *(lanes *)(update + x) = (now & ~equal) | (same & equal);
    }
    for (; x < width; x++)
        update[x] = row[x] == shown[x] ? same : row[x];
}

static void add_frame(struct draw_canvas *canvas)
{
    struct gif *gif = canvas->file;
    const bool first = !gif->shown;
    const size_t size = (size_t)canvas->width * (size_t)canvas->height;
    if (first)
        gif->shown = memset(memory_new(size, 1), gif->transparent, size);
    const struct draw_rect rect = find_change(canvas, gif->shown);
    const size_t width = (size_t)rect.width, height = (size_t)rect.height;
    draw_color *pixels = memory_resize(NULL, height, width);
    for (size_t y = 0; y < height; y++) {
        const size_t at = ((size_t)rect.y + y) * (size_t)canvas->width + (size_t)rect.x;
        cut_row(pixels + y * width, canvas->pixels + at, gif->shown + at, width, gif->transparent);
        memcpy(gif->shown + at, canvas->pixels + at, width);
    }
    gif->batch[gif->updates++] =
        (struct update){rect, canvas->frame.delay, first, .pixels = pixels};
    gif->pixels += width * height;
    if (gif->updates == BATCH_UPDATES || gif->pixels >= BATCH_PIXELS)
        send_batch(gif);
}

/* The palette and the transparent colour, padded to a power of two. */
static ColorMapObject *make_colors(const struct draw_palette *palette)
{
    ColorMapObject *map = GifMakeMapObject(1 << GifBitSize((int)palette->count + 1), NULL);
    require(map != NULL);
    for (size_t i = 0; i < palette->count; i++) {
        const uint32_t rgb = palette->rgb[i];
        map->Colors[i] = (GifColorType){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    }
    return map;
}

static void open_gif(struct draw_canvas *canvas)
{
    struct gif *gif = canvas->file = memory_new(1, sizeof *gif);
    gif->canvas = canvas;
    gif->colors = make_colors(&canvas->palette);
    gif->transparent = (draw_color)canvas->palette.count;

    static const char application[] = "NETSCAPE2.0";
    static const GifByteType loop_for_ever[] = {1, 0, 0};
    struct buffer header = {0};
    GifFileType *encoder = open_encoder(gif, &header);
    require(EGifPutExtensionLeader(encoder, APPLICATION_EXT_FUNC_CODE) &&
            EGifPutExtensionBlock(encoder, sizeof application - 1, application) &&
            EGifPutExtensionBlock(encoder, sizeof loop_for_ever, loop_for_ever) &&
            EGifPutExtensionTrailer(encoder));
    close_encoder(encoder, NULL);
    send(gif, &header);
}

static void close_gif(struct draw_canvas *canvas)
{
    struct gif *gif = canvas->file;
    send_batch(gif);
    struct buffer trailer = {0};
    close_encoder(open_encoder(gif, NULL), &trailer);
    send(gif, &trailer);
    GifFreeMapObject(gif->colors);
    free(gif->shown);
}

const struct draw_format draw_gif = {"gif", open_gif, .end_frame = add_frame, .close = close_gif};
