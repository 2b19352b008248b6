#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/base.h"
#include "base/io/io.h"
#include "cli/mario/mario.h"

static volatile sig_atomic_t caught;
static int descriptor; /* of the answers */

/* The reader retries an interrupted read, so its input is swapped for an empty one. */
static void end_answers(int number)
{
    caught = number;
    const int saved = errno;
    const int nothing = open("/dev/null", O_RDONLY);
    dup2(nothing, descriptor);
    close(nothing);
    errno = saved;
}

struct reader *mario_answers_open(const char *path, struct error *error)
{
    struct reader *answers = input_open(path, NULL, error);
    if (!answers)
        return NULL;
    descriptor = reader_descriptor(answers);
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    const struct sigaction action = {.sa_handler = end_answers, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction previous;
        if (sigaction(signals[i], NULL, &previous) == 0 && previous.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
    return answers;
}

const char *mario_answers_next(struct reader *answers)
{
    struct line line;
    /* Here a %% line is just one more wrong answer. */
    const char *text = reader_line(answers, &line)   ? line.text
                       : reader_next_record(answers) ? "%%"
                                                     : NULL;
    return caught ? NULL : text;
}

bool mario_answers_interrupted(void)
{
    return caught != 0;
}

void mario_answers_obey_signal(void)
{
    if (caught)
        draft_die_of_signal(caught);
}
