/* Runs an installed program on a file that nobody vouches for, confined as a compiler is. */
#pragma once

#include "run/runner.h"

/* What the file is called in the tool's current folder. */
#define TOOL_INPUT "input"

typedef struct {
    const char *const *argv;        /* the first word is an absolute path */
    const char *const *environment; /* may be NULL */
    GBytes *input;
    int seconds;
    gsize output_bytes;
    const Cancel *cancel; /* may be NULL */
} ToolRequest;

typedef struct {
    Capture capture;
    Limit limit;
    int status; /* as from waitpid */
} ToolResult;

/* The limits on a learner's programs do not apply. Fails if it is cancelled or the sandbox fails.
 * `result` starts zeroed, and is to be cleared either way. */
gboolean tool_run(const Runner *runner, const ToolRequest *request, ToolResult *result,
                  GError **error);

void tool_result_clear(ToolResult *result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ToolResult, tool_result_clear)
