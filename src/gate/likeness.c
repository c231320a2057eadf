#include "gate/likeness.h"

enum {
    RUN_LEXEMES = 5
};

static gboolean is_variable(const Lexeme *lexeme)
{
    return lexeme_is_name(lexeme) && !(lexeme->kind == LEXEME_MEMBER && lexeme_is(lexeme + 1, "("));
}

/* Those that say what the code does, and not in which language. */
static GPtrArray *list_telling(const Code *code)
{
    GPtrArray *telling = g_ptr_array_new();
    for (guint i = 0; i < code->count; i++) {
        const Line *line = &code->lines[i];
        for (guint j = 0; line->kind > LINE_FRAME && j < line->count; j++)
            if (line->lexemes[j].kind != LEXEME_TYPE &&
                !lexeme_is(&line->lexemes[j], "( ) { } ; : , self this"))
                g_ptr_array_add(telling, (gpointer)&line->lexemes[j]);
    }
    return telling;
}

static char *spell_run(const Lexeme *const *run)
{
    GString *spelt = g_string_new(NULL);
    for (guint i = 0; i < RUN_LEXEMES; i++) {
        guint first = 0;
        while (!g_str_equal(run[first]->text, run[i]->text))
            first++;
        if (is_variable(run[i]))
            g_string_append_printf(spelt, "$%u ", first);
        else
            g_string_append_printf(spelt, "%s ", run[i]->text);
    }
    return g_strdelimit(g_string_free(spelt, FALSE), "'", '"');
}

static GHashTable *collect_runs(const Code *code)
{
    g_autoptr(GPtrArray) telling = list_telling(code);
    GHashTable *runs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i + RUN_LEXEMES <= telling->len; i++)
        g_hash_table_add(runs, spell_run((const Lexeme *const *)telling->pdata + i));
    return runs;
}

Overlap likeness_overlap(const Code *piece, const Code *reference)
{
    g_autoptr(GHashTable) ours = collect_runs(piece);
    if (g_hash_table_size(ours) == 0)
        return (Overlap){0};
    g_autoptr(GHashTable) theirs = collect_runs(reference);
    guint shared = 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, ours);
    for (gpointer run; g_hash_table_iter_next(&each, &run, NULL);)
        shared += g_hash_table_contains(theirs, run);
    return (Overlap){shared, (double)shared / g_hash_table_size(ours),
                     (double)shared / MAX(g_hash_table_size(theirs), 1)};
}

double likeness_of(const Lexeme *left, guint left_count, const Lexeme *right, guint right_count)
{
    if (MAX(left_count, right_count) > LIKENESS_MAX_LEXEMES || left_count + right_count == 0)
        return 0;
    guint16 longest[LIKENESS_MAX_LEXEMES + 1] = {0};
    for (guint i = 0; i < left_count; i++) {
        guint16 diagonal = 0;
        for (guint j = 0; j < right_count; j++) {
            guint16 above = longest[j + 1];
            longest[j + 1] =
                g_str_equal(left[i].text, right[j].text) ? diagonal + 1 : MAX(above, longest[j]);
            diagonal = above;
        }
    }
    return 2.0 * longest[right_count] / (left_count + right_count);
}

static gboolean are_same(const Line *left, const Line *right)
{
    return left->count == right->count &&
           likeness_of(left->lexemes, left->count, right->lexemes, right->count) == 1;
}

gboolean likeness_has_line(const Code *code, const Line *line)
{
    for (guint i = 0; i < code->count; i++)
        if (are_same(&code->lines[i], line))
            return TRUE;
    return FALSE;
}

guint likeness_longest_run(const Code *piece, const Code *model)
{
    g_autofree guint *ending_at = g_new0(guint, model->count + 1);
    guint longest = 0;
    for (guint i = 0; i < piece->count; i++) {
        for (guint j = model->count; j-- > 0;) {
            ending_at[j + 1] = are_same(&piece->lines[i], &model->lines[j]) ? ending_at[j] + 1 : 0;
            longest = MAX(longest, ending_at[j + 1]);
        }
    }
    return longest;
}
