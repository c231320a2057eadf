#include "evidence/examine.h"

#include "evidence/native/examination.h"

const Listing *examination_listing(Examination *examination, const char *file)
{
    const RunRequest *request = examination->request;
    Listing *listing = g_hash_table_lookup(examination->listings, file ? file : "");
    if (listing)
        return listing;

    const FileEntry *entry = file ? file_set_find(request->files, file) : NULL;
    g_autofree char *text = entry ? file_set_text(request->files, entry) : NULL;
    const char *program = request->own_code ? request->own_code : request->code;
    listing = listing_new(request->language, text ? text : file ? "" : program);
    g_hash_table_insert(examination->listings, g_strdup(file ? file : ""), listing);
    return listing;
}

gboolean input_is_dead(const RunResult *result)
{
    return channel_find(&result->channel, "input_ended") ||
           channel_find(&result->channel, "input_failed");
}

void finding_move(Finding *finding, const Listing *listing, const char *position)
{
    finding->place.line = listing_line_of(listing, position);
    finding->place.column = listing_column_of(listing, position);
}

void finding_quote(Finding *finding, const char *name, const Term *term)
{
    g_autofree char *text = term_quote(term);
    finding_set(finding, name, text);
}

gboolean finding_has(const Finding *finding, const char *name, const char *words)
{
    const char *fact = finding_get(finding, name);
    return fact && text_is_among(fact, words);
}

gboolean findings_share(const Finding *finding, const char *fact, const Finding *other,
                        const char *other_fact)
{
    const char *value = finding_get(finding, fact);
    return value && g_strcmp0(value, finding_get(other, other_fact)) == 0;
}

void native_examine(const RunRequest *request, const RunResult *result, GPtrArray *findings)
{
    g_autoptr(GHashTable) listings =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)listing_free);
    Examination examination = {request, result, findings, listings};

    if (result->outcome == OUTCOME_COMPILE_ERROR)
        braces_blame(&examination);
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        if (g_str_equal(finding->source, "compiler"))
            compiler_describe(finding, &examination);
        else if (g_str_equal(finding->source, "linker"))
            linker_describe(finding, &examination);
        else if (g_str_equal(finding->source, "sanitizer"))
            crash_describe(finding, &examination);
    }
    if (result->outcome != OUTCOME_COMPILE_ERROR)
        stuck_locate(&examination);
    cascade_prune(&examination);
    if (!result->is_repeat && result->outcome != OUTCOME_COMPILE_ERROR)
        mistakes_find(&examination);
}
