#include "cli/life/life.h"

#include "base/base.h"
#include "life/life.h"

static unsigned engine;
static uint64_t max_memory;

static struct choice list_engines(size_t index)
{
    const struct life_engine_kind *kind = life_engine_kind_at(index);
    return kind ? (struct choice){kind->name, kind->meaning} : (struct choice){0};
}

const struct option_spec life_engine_option_group[] = {
    OPTION_CHOICE(0, "engine", "ENGINE", &engine, NULL,
                  N_("force a way of stepping; all give the same cells (default: auto)"),
                  .list_choices = list_engines),
    OPTION_BYTES(0, "max-memory", &max_memory,
                 N_("keep the engine within SIZE, such as 500M (default: half the memory)")),
    OPTION_REMEDY(LIFE_ALLOW_MEMORY, N_("raise --max-memory")),
    OPTION_REMEDY(LIFE_LEAVE_ENGINE_FREE, N_("try --engine auto")),
    OPTION_REMEDY(LIFE_TRY_HASH, N_("try --engine hash, or raise --max-memory")),
    OPTION_END,
};

struct life_engine_options life_engine_choice(void)
{
    return (struct life_engine_options){life_engine_kind_at(engine),
                                        (size_t)MIN(max_memory, SIZE_MAX)};
}
