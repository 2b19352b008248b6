#include <stdlib.h>

#include "judge/run/run.h"

void word_list_add(struct word_list *list, const char *format, ...)
{
    struct buffer word = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&word, format, arguments);
    va_end(arguments);
    buffer_string(&word);
    list->items = memory_grow(list->items, &list->capacity, list->count + 2, sizeof *list->items);
    list->items[list->count++] = word.data;
    list->items[list->count] = NULL;
}

void word_list_add_all(struct word_list *list, char *const *words)
{
    for (; words && *words; words++)
        word_list_add(list, "%s", *words);
}

void word_list_free(struct word_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (struct word_list){0};
}
