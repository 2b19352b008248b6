/* How the Life commands take their input. */
#ifndef LUDIX_CLI_LIFE_INPUT_H
#define LUDIX_CLI_LIFE_INPUT_H

#include <stdbool.h>

#include "cli/options.h"
#include "life/format/format.h"

/* --rule, --topology and --size. */
extern const struct option_spec life_world_options[];

/* --dead and --alive. */
extern const struct option_spec life_symbol_options[];

/* Both of those groups, and --from. */
extern const struct option_spec life_input_options[];

/* What those options said. It exits if they contradict each other. */
const struct life_overrides *life_input_overrides(void);

/* Reads the current record with the options applied. After success the caller frees the world. */
bool life_input_read(struct reader *reader, struct life_world *world,
                     struct life_spelling *spelling, struct error *error);

/* For a command without input: an empty world as the options describe it, else a 40x30 torus. */
bool life_input_blank(struct life_world *world, struct life_spelling *spelling,
                      struct error *error);

#endif
