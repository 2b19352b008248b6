/* Has every submission of the class judged, and keeps the findings. */
#include <stdlib.h>

#include "grade/private.h"
#include "judge/judge.h"

struct judging {
    struct grade_class *class;
    error_handler *on_trouble;
    const char *last_notice;
    size_t troubles;
};

/* A typed word cannot be told from one that ludix wrote, so it does not count. */
static void warn_of_words(const struct grade_class *class, const struct grade_student *student)
{
    for (size_t item = 0; item < GRADE_ITEMS; item++) {
        if (student->marks.says_result[item] && grade_item_points(class, student, item).unmarked)
            error_warn((struct position){.file = student->name},
                       _("'%s' stays unmarked: type its points as a number, not as pass or fail"),
                       grade_item_id(class->game->criteria, item));
    }
}

static void keep(void *context, size_t index, struct finding *finding, const struct error *trouble)
{
    struct judging *judging = context;
    struct grade_student *student = &judging->class->students[index];
    student->finding = *finding;
    *finding = (struct finding){0};
    student->had_trouble = trouble != NULL;
    const char *notice = student->finding.notice;
    if (notice && notice != judging->last_notice)
        error_warn(NOWHERE, "%s", judging->last_notice = notice);
    if (trouble) {
        struct error named = *trouble;
        named.position.file = student->name;
        judging->on_trouble(&named);
        judging->troubles++;
    } else {
        warn_of_words(judging->class, student);
    }
}

bool grade_class_judge(struct grade_class *class, const struct judge_request *request, size_t jobs,
                       error_handler *on_trouble)
{
    char **paths = memory_new(class->count + 1, sizeof *paths);
    size_t count = 0;
    /* The rows that have only marks come last. */
    for (; count < class->count && class->students[count].path; count++)
        paths[count] = class->students[count].path;
    struct judging judging = {.class = class, .on_trouble = on_trouble};
    judge_class_run(&(struct judge_class){.game = class->game,
                                          .request = request,
                                          .paths = paths,
                                          .count = count,
                                          .handle = keep,
                                          .context = &judging},
                    jobs);
    free(paths);
    grade_find_same(class);
    return judging.troubles == 0 || judging.troubles < count;
}
