/* Apgcodes: if the cells repeat, their own code gives itself again, and they can be separated. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "life/object/private.h"

/* The code of the cells that a text spells, or NULL. */
static char *rewrite(const char *text)
{
    struct life_board board;
    struct error error;
    if (!life_apgcode_decode(text, &board, &error))
        return NULL;
    struct life_world world = life_world_of_board(board, LIFE_BOX);
    struct life_cell_list list = {0};
    life_cell_list_read(&list, &world, 0, 0);
    struct life_motion motion;
    char *code = NULL;
    if (list.count > 0 &&
        life_find_motion(&list, &world.rule, &LIFE_UNBOUNDED,
                         (struct life_motion_limits){30, 200, 1 << 16}, &motion)) {
        code = life_apgcode_of_list(&list, &world.rule, motion, SIZE_MAX);
        struct life_inventory parts = {0};
        life_separate(&list, &world.rule, motion, &parts);
        fuzz_require(parts.count > 0, "%s has no parts", code);
        life_inventory_free(&parts);
    }
    life_cell_list_free(&list);
    life_world_free(&world);
    return code;
}

void fuzz_target(const char *data, size_t size)
{
    struct buffer text = {0};
    buffer_append(&text, data, size);
    char *code = rewrite(buffer_string(&text));
    char *again = code ? rewrite(code) : NULL;
    fuzz_require(!code || (again && strcmp(code, again) == 0), "%s changes", code);
    free(code);
    free(again);
    buffer_free(&text);
}
