#include "run/sources.h"

#include "base/pattern.h"
#include "syntax/source.h"

#include <string.h>

typedef struct {
    const RunRequest *request;
    FileSet *available;
    GHashTable *included; /* names in `available` */
    GHashTable *stems;    /* of those: "u" for "include/u.h" */
    GHashTable *units;
} Search;

static char *stem_of(const char *name)
{
    char *stem = g_path_get_basename(name);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    return stem;
}

/* As the compiler does, looks beside the including file. Failing that, -I may lead to any file
 * that ends with the name. */
static const FileEntry *resolve(const Search *search, const char *includer, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(includer);
    g_autofree char *rooted = g_build_filename("/", folder, name, NULL);
    g_autofree char *beside = g_canonicalize_filename(rooted, NULL);
    const FileEntry *found = file_set_find(search->available, beside + 1);

    g_autofree char *suffix = g_strconcat("/", name, NULL);
    for (guint i = 0; !found && i < file_set_count(search->available); i++) {
        const FileEntry *entry = file_set_entry(search->available, i);
        if (g_str_equal(entry->name, name) || g_str_has_suffix(entry->name, suffix))
            found = entry;
    }
    return found;
}

/* The recursion visits each file once, so it is no deeper than a session has files. */
static void follow_includes(Search *search, const FileEntry *entry)
{
    g_autofree char *text = file_set_text(search->available, entry);
    g_autoptr(GPtrArray) names = source_local_names(search->request->language, text);
    for (guint i = 0; i < names->len; i++) {
        const FileEntry *included = resolve(search, entry->name, names->pdata[i]);
        if (included && g_hash_table_add(search->included, included->name)) {
            g_hash_table_add(search->stems, stem_of(included->name));
            follow_includes(search, included);
        }
    }
}

static gboolean belongs(const Search *search, const FileEntry *entry, SourceChoice choice)
{
    Language language = LANGUAGE_PYTHON;
    language_of_file(entry->name, &language);
    /* A C++ compiler takes C files as C++; a C compiler cannot link C++. */
    if ((language != LANGUAGE_C && language != search->request->language) ||
        g_hash_table_contains(search->units, entry->name) ||
        g_hash_table_contains(search->included, entry->name))
        return FALSE;

    g_autofree char *stem = stem_of(entry->name);
    if (choice == SOURCES_RELATED && !g_hash_table_contains(search->stems, stem))
        return FALSE;
    g_autofree char *text = file_set_text(search->available, entry);
    return !source_defines_main(language, text);
}

static void add_unit(Search *search, Sources *sources, const FileEntry *entry)
{
    /* So that a name cannot be taken for a flag or a response file. */
    words_add_printf(sources->units, "%s%s", strchr("-@", entry->name[0]) ? "./" : "", entry->name);
    g_hash_table_add(search->units, entry->name);
    if (file_set_count(search->available) > 1)
        follow_includes(search, entry);
}

Sources *sources_choose(const RunRequest *request, SourceChoice choice)
{
    g_autoptr(FileSet) available = file_set_with(request->files, request->name, request->code);
    g_autoptr(GHashTable) included = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) units = g_hash_table_new(g_str_hash, g_str_equal);
    Search search = {request, available, included, stems, units};

    Sources *sources = g_new(Sources, 1);
    *sources = (Sources){words_new(), file_set_copy(available)};
    add_unit(&search, sources, file_set_find(available, request->name));

    /* A unit may include a header that brings in another unit. */
    for (guint before = 0; before != g_hash_table_size(units);) {
        before = g_hash_table_size(units);
        for (guint i = 0; i < file_set_count(available); i++)
            if (belongs(&search, file_set_entry(available, i), choice))
                add_unit(&search, sources, file_set_entry(available, i));
    }

    /* Data stays out, or every file that a program wrote would force a new build. */
    for (guint i = 0; i < file_set_count(available); i++) {
        const char *name = file_set_entry(available, i)->name;
        if (!language_is_header(name) && !g_hash_table_contains(units, name) &&
            !g_hash_table_contains(included, name))
            file_set_remove(sources->files, name);
    }
    return sources;
}

void sources_free(Sources *sources)
{
    g_ptr_array_unref(sources->units);
    file_set_free(sources->files);
    g_free(sources);
}

char *sources_opening_includes(const char *code)
{
    /* A backslash could carry a comment on to the next line, so it ends the search. */
    static Pattern step = {
        "(?s)\\G(?:\\s++|//[^\\n\\\\]*+\\n|/\\*.*?\\*/|#[ \\t]*include[ \\t]*(<[\\w./+-]+>))"};
    g_autoptr(GMatchInfo) match = NULL;
    GString *lines = g_string_new(NULL);
    for (g_regex_match(pattern_regex(&step), code, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *header = g_match_info_fetch(match, 1);
        if (header && *header)
            g_string_append_printf(lines, "#include %s\n", header);
    }
    return g_string_free(lines, FALSE);
}
