/* The options of life-edit, each of which adds an edit to a list. */
#include "cli/life/life.h"

#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/edit/edit.h"

struct request {
    enum { ORIENT, MOVE, CROP, PAD, COMBINE, CANONICAL } kind;
    enum life_orientation way;
    struct life_rect rect; /* to crop to; a move uses x and y, and padding the width */
    enum life_operation operation;
    const char *path;
    struct life_edit other;
    bool has_pattern, loaded;
};

static struct request *requests;
static size_t request_count, request_capacity;

/* The comments of a combined file that the result will replace. */
static struct buffer inherited;

static bool add_request(struct request request)
{
    requests = memory_grow(requests, &request_capacity, request_count + 1, sizeof *requests);
    requests[request_count++] = request;
    return true;
}

static bool expected(const char *what, const char *text, struct error *error)
{
    return error_set(error, _("expected %s, not '%s'"), what,
                     text_excerpt(text, strlen(text)).text);
}

static const char *const angles[] = {"90", "180", "270", NULL};
static const char *const axes[] = {"x", "y", NULL};

static bool parse_rotate(const char *text, struct error *error)
{
    static const enum life_orientation ways[] = {LIFE_UPRIGHT, LIFE_ROTATE_90, LIFE_ROTATE_180,
                                                 LIFE_ROTATE_270};
    const char *at = text;
    int64_t degrees;
    if (number_scan_signed(&at, &degrees) && !*at && degrees % 90 == 0)
        return add_request((struct request){ORIENT, .way = ways[(degrees / 90 % 4 + 4) % 4]});
    return expected(_("a multiple of 90 degrees, such as 90 or -90"), text, error);
}

static bool parse_flip(const char *text, struct error *error)
{
    const bool is_x = strcasecmp(text, "x") == 0;
    if (!is_x && strcasecmp(text, "y") != 0)
        return expected(_("x to swap left and right, or y to swap top and bottom"), text, error);
    return add_request((struct request){ORIENT, .way = is_x ? LIFE_FLIP_X : LIFE_FLIP_Y});
}

static bool parse_move(const char *text, struct error *error)
{
    struct life_rect by = {0};
    if (!geometry_parse_point(text, &by.x, &by.y))
        return expected(_("cells to the right and cells down, as in 5,-3"), text, error);
    return add_request((struct request){MOVE, .rect = by});
}

/* A mistyped rectangle is still taken for one, so that the message is about that. */
static bool looks_like_rect(const char *word)
{
    return text_is_digit(word[*word == '-' || *word == '+']) && strpbrk(word, ",xX×") &&
           !word[strspn(word, "0123456789+-,xX×@e^ ")];
}

static bool parse_crop(const char *text, struct error *error)
{
    struct life_rect rect = {0};
    return (!text || life_input_parse_rect(text, &rect, error)) &&
           add_request((struct request){CROP, .rect = rect});
}

static bool parse_pad(const char *text, struct error *error)
{
    uint64_t margin;
    if (!number_parse_count(text, &margin))
        return expected(_("a number of cells, from 0"), text, error);
    return add_request((struct request){PAD, .rect.width = margin});
}

static bool add_combining(enum life_operation operation, const char *path, struct error *error)
{
    return *path ? add_request((struct request){COMBINE, .operation = operation, .path = path})
                 : expected(_("the name of a file"), path, error);
}

static bool parse_add(const char *path, struct error *error)
{
    return add_combining(LIFE_ADD, path, error);
}

static bool parse_remove(const char *path, struct error *error)
{
    return add_combining(LIFE_REMOVE, path, error);
}

static bool parse_xor(const char *path, struct error *error)
{
    return add_combining(LIFE_XOR, path, error);
}

static bool parse_canonical(const char *text, struct error *error)
{
    (void)text, (void)error;
    return add_request((struct request){.kind = CANONICAL});
}

const struct option_spec life_edit_options[] = {
    OPTION_CALL(0, "rotate", "ANGLE", parse_rotate,
                N_("turn clockwise by a multiple of 90 degrees"), .choices = angles),
    OPTION_CALL(0, "flip", "AXIS", parse_flip,
                N_("mirror: x swaps left and right, y swaps top and bottom"), .choices = axes),
    OPTION_CALL(0, "move", "DX,DY", parse_move, N_("move DX cells to the right and DY cells down")),
    OPTION_CALL(0, "crop", "[WxH@X,Y]", parse_crop,
                N_("keep W by H cells from column X and row Y (default: all the live ones)"),
                .is_value = looks_like_rect, .value_is_optional = true),
    OPTION_CALL(0, "pad", "N", parse_pad, N_("add N dead cells on every side")),
    OPTION_CALL(0, "add", "FILE", parse_add, N_("bring to life the cells that live in FILE")),
    OPTION_CALL(0, "remove", "FILE", parse_remove, N_("kill the cells that live in FILE")),
    OPTION_CALL(0, "xor", "FILE", parse_xor, N_("keep only the cells that differ from FILE")),
    OPTION_CALL(0, "canonical", NULL, parse_canonical,
                N_("give the pattern a standard position and orientation, for comparing")),
    OPTION_END,
};

static bool keep_other(const struct record *record, struct life_world *world,
                       const struct life_spelling *spelling, void *context, struct error *error)
{
    struct request *request = context;
    if (spelling->replaces_source && spelling->comments->length > 0)
        buffer_append(&inherited, spelling->comments->data, spelling->comments->length);
    request->loaded = !request->has_pattern;
    request->has_pattern = true;
    if (!request->loaded)
        return error_at(error, reader_position(record->reader),
                        _("this is a second pattern, but only one can be combined"));
    return request->loaded = life_edit_open(&request->other, world, error);
}

bool life_edits_load(void)
{
    for (size_t i = 0; i < request_count; i++) {
        struct request *request = &requests[i];
        if (request->kind != COMBINE)
            continue;
        char *path = memory_copy_string(request->path);
        life_input_each((char *[]){path, NULL}, keep_other, request);
        free(path);
        if (!request->loaded)
            return false;
    }
    return true;
}

void life_edits_free(void)
{
    for (size_t i = 0; i < request_count; i++)
        life_edit_free(&requests[i].other);
    buffer_free(&inherited);
    free(requests);
    requests = NULL;
    request_count = request_capacity = 0;
}

void life_edits_keep_comments(struct life_spelling *spelling)
{
    if (inherited.length > 0 && !spelling->replaces_source) {
        spelling->comments = &inherited;
        spelling->replaces_source = true;
    }
}

static bool orient(struct life_edit *edit, enum life_orientation way, struct error *error)
{
    static bool warned;
    if (!warned && !life_edit_is_symmetry(edit, way)) {
        warned = true;
        const struct life_rule *rule = &edit->cells.rule;
        error_warn(
            NOWHERE,
            rule->file && life_rule_states(rule) > 2
                ? _("%s%s does not declare this symmetry, so the pattern may now run differently")
                : _("%s%s lacks this symmetry, so the pattern may now run differently"),
            life_rule_format(*rule).text, life_universe_format(&edit->universe).text);
    }
    return life_edit_orient(edit, way, error);
}

static bool apply(const struct request *request, struct life_edit *edit, struct error *error)
{
    switch (request->kind) {
    case ORIENT:
        return orient(edit, request->way, error);
    case MOVE:
        return life_edit_move(edit, request->rect.x, request->rect.y, error);
    case CROP:
        return life_edit_crop(edit, request->rect, error);
    case PAD:
        return life_edit_pad(edit, request->rect.width, error);
    case COMBINE:
        return life_edit_combine(edit, request->operation, &request->other, error);
    case CANONICAL:
        return life_edit_canonical(edit, error);
    }
    __builtin_unreachable();
}

bool life_edits_apply(struct life_edit *edit, struct error *error)
{
    for (size_t i = 0; i < request_count; i++) {
        if (!apply(&requests[i], edit, error))
            return false;
    }
    return true;
}
