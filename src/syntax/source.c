#include "syntax/source.h"

#include "syntax/c.h"
#include "syntax/python.h"

#include <string.h>

typedef struct {
    GPtrArray *(*uses)(const SyntaxTree *tree);
    gboolean (*defines_main)(const SyntaxTree *tree);
    UseKind local_kind;
    const char *local_mark; /* text without which the code has no use of that kind */
    const char *local_trim; /* what to drop from the start of such a name */
} Dialect;

static const Dialect dialects[LANGUAGE_COUNT] = {
    [LANGUAGE_PYTHON] = {python_uses, NULL, USE_IMPORT, "import", "."},
    [LANGUAGE_C] = {c_uses, c_defines_main, USE_INCLUDE, "include", ""},
    [LANGUAGE_CPP] = {c_uses, c_defines_main, USE_INCLUDE, "include", ""},
};

GPtrArray *source_uses(Language language, const char *code, gboolean *whole)
{
    g_autoptr(SyntaxTree) tree = tree_parse(language, code);
    *whole = tree_is_whole(tree);
    return tree ? dialects[language].uses(tree) : use_list_new();
}

gboolean source_defines_main(Language language, const char *code)
{
    if (!dialects[language].defines_main || !strstr(code, "main"))
        return FALSE;
    g_autoptr(SyntaxTree) tree = tree_parse(language, code);
    /* Without a whole tree, the word is all there is to go by. */
    return !tree_is_whole(tree) || dialects[language].defines_main(tree);
}

GPtrArray *source_local_names(Language language, const char *code)
{
    const Dialect *dialect = &dialects[language];
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    if (!strstr(code, dialect->local_mark))
        return names;

    gboolean whole;
    g_autoptr(GPtrArray) uses = source_uses(language, code, &whole);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < uses->len; i++) {
        const Use *use = uses->pdata[i];
        char *name = use->name + strspn(use->name, dialect->local_trim);
        if (use->kind == dialect->local_kind && *name && g_hash_table_add(seen, name))
            g_ptr_array_add(names, g_strdup(name));
    }
    return names;
}
