/*
 * What is read of a student's files: a notebook, and a program, whose form a comment leaves alone.
 * The same text also stands for a compiler's messages, which quote those files.
 */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "grade/grade.h"
#include "judge/private.h"
#include "judge/unpack/unpack.h"

void fuzz_target(const char *data, size_t size)
{
    char *text = text_format("%.*s", (int)size, size > 0 ? data : "");
    struct buffer code = {0};
    judge_notebook_code(text, &code);
    buffer_free(&code);
    for (int is_python = 0; is_python <= 1; is_python++) {
        char *commented = text_format("%s it's a comment\n%s", is_python ? "#" : "//", text);
        struct buffer one = {0}, other = {0};
        grade_normal_form(text, is_python, &one);
        grade_normal_form(commented, is_python, &other);
        fuzz_require(strcmp(buffer_string(&one), buffer_string(&other)) == 0, "another form");
        buffer_free(&one);
        buffer_free(&other);
        free(commented);
    }
    struct finding finding = {0};
    judge_tell_compile_error(text, &finding);
    fuzz_require(finding.verdict == VERDICT_CRASH || finding.verdict == VERDICT_NOT_FOUND,
                 "a mark");
    fuzz_require(!strchr(buffer_string(&finding.detail), '\n'), "a detail of several lines");
    finding_free(&finding);
    free(text);
}
