/* Reading what compilers, linkers and sanitizers print. Each adds to an array of Finding. */
#pragma once

#include "evidence/finding.h"

enum {
    TOOL_OUTPUT_MAX_FINDINGS = 20,
    TOOL_OUTPUT_MAX_DETAIL_BYTES = 6000,
    TOOL_OUTPUT_MAX_LINE_BYTES = 2000, /* a template error can fill pages without a break */
};

/* gcc or clang, with GNU ld, mold, lld or Apple's linker. */
void tool_output_read_compiler(const char *output, const RunRequest *request, GPtrArray *findings);

/* `stream` is what the program wrote before the report; a failed assertion is described there. */
void tool_output_read_sanitizer(const char *report, const char *stream, const RunRequest *request,
                                GPtrArray *findings);
