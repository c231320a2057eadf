#include "learner/names.h"

#include <string.h>

typedef struct {
    const char *pattern; /* a kind, in which one `*` may stand for any text */
    const char *title;   /* NULL where the kind says it well enough */
    gboolean is_telling;
} KindRow;

/* The kinds that come from verdicts and diagnostics. A teacher's own are all telling. */
static const KindRow kinds[] = {
    {"printed", "Printing instead of returning", TRUE},
    {"no_result", "Ending before returning", TRUE},
    {"time_limit", "Running out of time", TRUE},
    {"memory_limit", "Running out of memory", TRUE},
    {"output_limit", "Printing too much", TRUE},
    {"python.recursion", "Recursion that does not end", TRUE},
    {"python.none", "Using None as a value", TRUE},
    {"python.call", "Mixing up functions and values", TRUE},
    {"python.arguments", "Passing the wrong arguments", TRUE},
    {"python.unset-variable", "Using a variable before it is set", TRUE},
    {"python.unpacking", "Unpacking the wrong number of values", TRUE},
    {"python.changed-size", "Changing a collection while looping over it", TRUE},
    {"python.not-a-number", "Converting text that is not a number", TRUE},
    {"python.zero-division", "Dividing by zero", TRUE},
    {"python.input-ended", "Reading past the end of the input", TRUE},
    {"python.file-use", "Using a file in the wrong way", TRUE},
    {"sanitizer.index", "Index out of bounds", TRUE},
    {"sanitizer.bounds", "Access out of bounds", TRUE},

    {"wrong_answer", NULL, FALSE},
    {"rubric", "Breaking a rule of the exercise", FALSE},
    {"blocked", "Calling what the sandbox refuses", FALSE},
    {"error", "Stopping with an error", FALSE},
    {"python.*exception", "Stopping with an error", FALSE},
    {"run.*", NULL, FALSE},
    {"crashed", "Crashing", FALSE},
    {"signal.*", "Crashing", FALSE},
    {"sanitizer.message", "Undefined behaviour", FALSE},
    {"compile_error", "Code that does not compile", FALSE},
    {"compiler.semicolon", "Missing semicolon", FALSE},
    {"compiler.undeclared", "Undeclared name", FALSE},
    {"compiler.*", "Code that does not compile", FALSE},
    {"linker.*", "Code that does not link", FALSE},
    {"python.syntax", "Syntax error", FALSE},
    {"python.indentation", NULL, FALSE},
    {"python.name-error", NULL, FALSE},
    {"python.type-error", NULL, FALSE},
    {"python.value-error", NULL, FALSE},
    {"python.attribute-error", NULL, FALSE},
    {"python.import-error", NULL, FALSE},
    {"python.module-missing", "Missing module", FALSE},
    {"python.file-missing", "Missing file", FALSE},
    {"python.signature", "Not matching the starter", FALSE},
    {"python.assertion", "Failed assertion", FALSE},
    {"python.raised", "Stopping with an error", FALSE},
};

static gboolean matches(const char *pattern, const char *kind)
{
    const char *star = strchr(pattern, '*');
    if (!star)
        return g_str_equal(pattern, kind);
    return strncmp(pattern, kind, (gsize)(star - pattern)) == 0 && g_str_has_suffix(kind, star + 1);
}

static const KindRow *find_kind(const char *kind)
{
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (matches(kinds[i].pattern, kind))
            return &kinds[i];
    return NULL;
}

char *concept_name(const char *id)
{
    return g_strdelimit(g_strdup(id), "-_", ' ');
}

char *concept_title(const char *id)
{
    char *title = concept_name(id);
    title[0] = g_ascii_toupper(title[0]);
    return title;
}

char *mistake_title(const char *kind)
{
    const KindRow *row = find_kind(kind);
    if (row && row->title)
        return g_strdup(row->title);
    const char *dot = strchr(kind, '.');
    return concept_title(dot && dot[1] ? dot + 1 : kind);
}

gboolean mistake_is_telling(const char *kind)
{
    const KindRow *row = find_kind(kind);
    return !row || row->is_telling;
}
