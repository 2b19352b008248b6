#include <stdlib.h>

#include "base/base.h"
#include "mm/format/format.h"

bool mm_secrets_add(struct mm_secrets_list *list, const struct mm_code *code,
                    const struct line *line, struct error *error)
{
    const size_t count = list->secrets ? list->secrets->count : 0;
    if (count == MM_SECRETS_MAX)
        return error_at(error, line_position(line, NULL),
                        _("the list is past the limit of %d secrets"), MM_SECRETS_MAX);
    list->secrets = memory_grow(list->secrets, &list->capacity,
                                sizeof *list->secrets + (count + 1) * sizeof *code, 1);
    list->secrets->codes[count] = *code;
    list->secrets->count = count + 1;
    return true;
}

void mm_secrets_adopt(struct mm_secrets_list *list, struct mm_notation *notation, const char *file)
{
    struct mm_code *codes = list->secrets->codes;
    qsort(codes, list->secrets->count, sizeof *codes, mm_code_compare);
    size_t kept = 1;
    for (size_t i = 1; i < list->secrets->count; i++) {
        if (!mm_code_equal(&codes[i], &codes[kept - 1]))
            codes[kept++] = codes[i];
        else if (kept == i)
            error_warn((struct position){.file = file},
                       _("a secret that is listed again, as %s is, counts only once"),
                       mm_code_text(notation, &codes[i]).text);
    }
    list->secrets->count = kept;
    notation->space.secrets = list->secrets;
}

bool mm_secrets_read(struct mm_secrets_list *list, struct reader *reader,
                     struct mm_notation *notation, struct error *error)
{
    while (reader_next_record(reader)) {
        struct mm_lines lines = {reader, notation, .content = MM_SECRETS};
        for (struct mm_code code; mm_lines_next(&lines);)
            if (!mm_lines_code(&lines, &code, error) ||
                !mm_secrets_add(list, &code, &lines.line, error))
                return error->remedy == MM_READ_TRANSCRIPT && error_suggest(error, MM_NO_REMEDY);
        if (!mm_lines_check(&lines, error))
            return false;
    }
    const struct position file = {.file = reader_position(reader).file};
    if (!reader_check(reader, error))
        return false;
    if (!list->secrets)
        return error_at(error, file, _("the list has no secret"));
    mm_secrets_adopt(list, notation, file.file);
    return true;
}

bool mm_secrets_check(const struct mm_notation *notation, const struct mm_code *code,
                      struct error *error)
{
    return mm_secret_allowed(&notation->space, code) ||
           error_set(error, _("%s is not in the list of secrets"),
                     mm_code_text(notation, code).text);
}
