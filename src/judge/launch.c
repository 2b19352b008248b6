#include "judge/judge.h"

struct child_setup judge_setup(const struct judge_submission *submission, uint64_t timeout)
{
    return (struct child_setup){.words = submission->command.items,
                                .settings = submission->settings.items,
                                .folder = submission->folder,
                                .streams = CHILD_TERMINAL,
                                .timeout = timeout,
                                .sandbox = submission->is_confined ? &submission->sandbox : NULL};
}

struct child *judge_start(struct child_setup setup, uint64_t seed, struct error *error)
{
    /* A program is to behave alike on every machine, and to open no window or browser there. */
    static const char *const usual[] = {
        "TERM=dumb",
        "BROWSER=true",
        "PYTHONHASHSEED=0",
        "PYTHONUTF8=1",
        "PYTHON_COLORS=0",
        "PYTHONDONTWRITEBYTECODE=1",
        "DISPLAY=",
        "WAYLAND_DISPLAY=",
        "PYGAME_HIDE_SUPPORT_PROMPT=1",
        "MPLBACKEND=Agg",
        "SDL_VIDEODRIVER=dummy",
        "SDL_AUDIODRIVER=dummy",
        "OPENBLAS_NUM_THREADS=1",
    };
    struct word_list settings = {0};
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        word_list_add(&settings, "%s", usual[i]);
    word_list_add(&settings, "LUDIX_SEED=%ju", (uintmax_t)(random_mix(seed) % INT32_MAX));
    word_list_add_all(&settings, setup.settings);
    setup.settings = settings.items;
    struct child *child = child_start(&setup, error);
    word_list_free(&settings);
    return child;
}
