/* A command that writes a log beside its output must not let one replace the other. */
#ifndef LUDIX_CLI_LOG_PATH_H
#define LUDIX_CLI_LOG_PATH_H

/* Exits if both paths lead to one file, however they are spelled. Either may be NULL. */
void log_path_check(const char *log, const char *output);

#endif
