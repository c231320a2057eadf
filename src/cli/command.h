/* What the commands share. */
#pragma once

#include "base/cancel.h"
#include "base/settings.h"
#include "store/store.h"

typedef enum {
    EXIT_FINE,
    EXIT_FELL_SHORT, /* the learner's code did */
    EXIT_BAD_USE,
    EXIT_HONE_FAILED,
} ExitStatus;

/* `argv[0]` is the command's name. */
typedef ExitStatus Command(int argc, char **argv);

Command command_serve, command_run, command_check, command_hint, command_practice, command_content,
    command_doctor, command_spec, command_export, command_import, command_model, command_trace,
    command_complexity;

/* Takes the first word that is no option out of `argv`; `fallback` if there is none. Options may
 * come before it, as in `hone --data DIR run x.py`. */
char *command_take_word(int *argc, char **argv, char *fallback);

typedef struct {
    const char *summary;
    const GOptionEntry *options; /* besides --data */
    const char *operands;        /* "FILE...", or NULL for none */
    int min_operands, max_operands;
} CommandLine;

/* Takes the options out of `argv` and loads the settings. An option may point into `flags`. */
Settings *command_parse(const CommandLine *line, SettingsFlags *flags, int *argc, char ***argv,
                        GError **error);

/* The data folder's database, which a server may have open too. */
Store *command_open_store(const Settings *settings, GError **error);

/* From now on, Ctrl-C and SIGTERM request this instead of ending Hone. */
Cancel *command_catch_interrupts(void);

ExitStatus command_status(const GError *error);

/* Prints the error, and returns the status that goes with it. */
ExitStatus command_fail(const GError *error);

/* Takes `json`. */
void command_print_json(json_t *json);
