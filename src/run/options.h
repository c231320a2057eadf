/* How a session wants its programs built and started. */
#pragma once

#include "base/language.h"

#include <jansson.h>

typedef struct {
    int c_standard;   /* an index into our list */
    int cpp_standard; /* likewise */
    char *flags;      /* both as typed */
    char *arguments;
} RunOptions;

RunOptions *run_options_new(void);
void run_options_free(RunOptions *options);

/* Takes the members that `json` has. On failure some may have been taken. */
gboolean run_options_update(RunOptions *options, const json_t *json, GError **error);
json_t *run_options_to_json(const RunOptions *options);

/* For the rest, NULL options are the defaults. */

/* The compiler's -std flag. */
const char *run_options_standard_flag(const RunOptions *options, Language language);

GStrv run_options_flags(const RunOptions *options);
GStrv run_options_arguments(const RunOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RunOptions, run_options_free)
