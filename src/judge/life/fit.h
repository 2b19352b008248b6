/* Finding the model that explains a Life program. */
#ifndef LUDIX_JUDGE_LIFE_FIT_H
#define LUDIX_JUDGE_LIFE_FIT_H

#include <stdbool.h>

#include "judge/life/model.h"
#include "judge/life/trial.h"

/* The most specific model that reproduces every answer and every crash; false if none does. */
bool judge_life_fit(const struct judge_life_task *task, const struct judge_life_record *record,
                    struct judge_life_model *model);

#endif
