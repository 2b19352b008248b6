/* Golly's .rule files: whatever is read gives one of its own states for any cells. */
#include "fuzz.h"
#include "life/table/table.h"

void fuzz_target(const char *data, size_t size)
{
    struct buffer text = {0};
    buffer_append(&text, data, size);
    struct life_rule_file file;
    struct error error = {0};
    const bool read = life_rule_file_parse(&file, buffer_string(&text),
                                           (struct position){"rule", .line = 1}, &error);
    fuzz_require(read || (*error.message && error.position.file), "an error with no cause");
    struct random dice = {size};
    for (size_t trial = 0; read && trial < 100; trial++) {
        uint8_t cells[9];
        for (size_t i = 0; i < COUNT_OF(cells); i++)
            cells[i] = (uint8_t)random_below(&dice, file.states);
        fuzz_require(life_rule_file_next(&file, cells) < file.states, "a state out of range");
    }
    life_rule_file_free(&file);
    buffer_free(&text);
}
