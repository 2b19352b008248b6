/* What ludix-grade prints. Its work is done in grade/; this is the part that is a report. */
#ifndef LUDIX_CLI_GRADE_GRADE_H
#define LUDIX_CLI_GRADE_GRADE_H

#include "cli/cli.h"
#include "grade/grade.h"

/* --tsv, --csv, --decimal-comma and --json. */
extern const struct option_spec grade_table_options[];

/*
 * Ends the command if -o would destroy a spreadsheet or the teacher's marks. `carried` is the file
 * whose marks will come out again, or NULL.
 */
void grade_guard_output(const char *carried);

/* Whether --marks could read the table that will be written. */
bool grade_table_is_readable(void);

void grade_table_write(struct grade_class *class);

#endif
