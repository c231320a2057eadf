/* A site is a statement or an expression that can be wrapped in a choice:
 *
 *     { if (hone_edit == 1) { i--; } else if (hone_edit == 2) {} else { i++; } }
 *
 * Each splice goes to the smallest site around it. Only the unedited branch has the sites within it
 * written out, so the text grows with the number of edits and not with their product. */

#include "evidence/repair/switchboard.h"

#include "base/assets.h"
#include "base/pattern.h"
#include "evidence/repair/proposer.h"

#include <stdlib.h>
#include <string.h>

/* The flag 3 makes it a system header, in which nothing is worth a warning. */
#define LINE_MARK(name) "\n# 1 \"hone-" name "\" 3\n"

enum {
    MAX_DEPTH = 40
};

typedef enum {
    SITE_STATEMENT,
    SITE_CONDITION,
    SITE_EFFECT, /* a `for` loop's first or third part */
    SITE_VALUE,  /* a variable's first */
    SITE_NONE,
} SiteKind;

typedef struct {
    SiteKind kind;
    guint start, end;
    int line;
} Site;

struct Switchboard {
    const char *code;
    guint opening; /* the length of the #include lines, which may have been precompiled */
    GArray *sites; /* of Site, each before those within it */
};

typedef struct {
    Switchboard *board;
    GArray *ends; /* of the sites around the node being visited */
    gboolean is_past_opening;
} Survey;

static gboolean is_condition(const TreeVisit *visit)
{
    if (g_str_equal(visit->parent_type, "for_statement"))
        return g_str_equal(visit->field, "condition");
    return text_is_among(visit->parent_type, "parenthesized_expression condition_clause") &&
           !text_is_among(visit->type, "declaration init_statement comment") &&
           node_is_among(ts_node_parent(ts_node_parent(visit->node)),
                         "if_statement while_statement do_statement");
}

/* Not that of a constant, a reference or an array. */
static gboolean is_first_value(const TreeVisit *visit)
{
    static Pattern fixed = {"^[^=]*(?:\\b(?:static|const|constexpr)\\b|[&\\[])"};
    if (!g_str_equal(visit->parent_type, "init_declarator") ||
        !g_str_equal(visit->field, "value") ||
        text_is_among(visit->type, "initializer_list argument_list lambda_expression"))
        return FALSE;
    TSNode declarator = ts_node_parent(visit->node);
    g_autofree char *own = tree_text(visit->tree, declarator);
    g_autofree char *whole = tree_text(visit->tree, ts_node_parent(declarator));
    return !pattern_matches(&fixed, own) && !pattern_matches(&fixed, whole);
}

static SiteKind kind_of_site(const TreeVisit *visit, gboolean is_in_function)
{
    if (text_is_among(visit->type, "case_statement labeled_statement init_statement") ||
        g_str_equal(visit->parent_type, "switch_statement"))
        return SITE_NONE;
    if (g_str_has_suffix(visit->type, "_statement") || g_str_equal(visit->type, "for_range_loop"))
        return is_in_function || g_str_equal(visit->parent_type, "function_definition")
                   ? SITE_STATEMENT
                   : SITE_NONE;
    if (!is_in_function)
        return SITE_NONE;
    if (g_str_equal(visit->parent_type, "for_statement") &&
        !g_str_equal(visit->type, "declaration") &&
        text_is_among(visit->field, "initializer update"))
        return SITE_EFFECT;
    return is_condition(visit) ? SITE_CONDITION : is_first_value(visit) ? SITE_VALUE : SITE_NONE;
}

static gboolean is_constexpr(const TreeVisit *visit)
{
    return g_str_equal(visit->type, "function_definition") &&
           tree_text_is(visit->tree, ts_node_named_child(visit->node, 0), "constexpr");
}

static gboolean survey_node(const TreeVisit *visit, gpointer data)
{
    Survey *survey = data;
    GArray *ends = survey->ends;
    Site site = {SITE_NONE, ts_node_start_byte(visit->node), ts_node_end_byte(visit->node),
                 node_line(visit->node)};
    if (g_str_equal(visit->parent_type, "translation_unit") && !survey->is_past_opening) {
        survey->is_past_opening = !text_is_among(visit->type, "preproc_include comment");
        survey->board->opening = site.start;
    }
    while (ends->len > 0 && g_array_index(ends, guint, ends->len - 1) <= site.start)
        g_array_set_size(ends, ends->len - 1);
    if (ends->len >= MAX_DEPTH || g_str_equal(visit->type, "ERROR") || is_constexpr(visit))
        return FALSE;

    site.kind = kind_of_site(visit, ends->len > 0);
    if (site.kind != SITE_NONE &&
        (!ts_node_has_error(visit->node) || g_str_equal(visit->type, "compound_statement"))) {
        g_array_append_val(survey->board->sites, site);
        g_array_append_val(ends, site.end);
    }
    return TRUE;
}

Switchboard *switchboard_new(Language language, const char *code)
{
    Switchboard *board = g_new(Switchboard, 1);
    *board = (Switchboard){code, 0, g_array_new(FALSE, FALSE, sizeof(Site))};
    g_autoptr(SyntaxTree) tree = tree_parse(language, code);
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(guint));
    if (tree_is_whole(tree))
        tree_walk(tree, survey_node, &(Survey){board, ends});
    return board;
}

void switchboard_free(Switchboard *board)
{
    g_array_unref(board->sites);
    g_free(board);
}

/* Text that is put at a site's very edge belongs beside it, and not within. NULL if there is none.
 */
static const Site *site_of(const Switchboard *board, const Splice *splice)
{
    guint margin = splice->start == splice->end;
    for (guint i = board->sites->len; i-- > 0;) {
        const Site *site = &g_array_index(board->sites, Site, i);
        if (site->start + margin <= splice->start && splice->end + margin <= site->end)
            return site;
    }
    return NULL;
}

gsize switchboard_cost(const Switchboard *board, const Edit *edit)
{
    gsize cost = 0;
    for (guint i = 0; i < edit->splices->len; i++) {
        const Site *site = site_of(board, edit_splice(edit, i));
        if (!site)
            return 0;
        cost += site->end - site->start + strlen(edit_splice(edit, i)->text);
    }
    return cost;
}

typedef struct {
    const Switchboard *board;
    const GPtrArray *edits;
    GHashTable *choices; /* by site: the indexes of the edits that change it */
    GString *text;
    guint next_site;
} Writer;

/* What stands before and after the parts of a site's choice. */
static const struct {
    const char *open, *test, *edited, *after_edited, *own, *close;
} forms[] = {
    [SITE_STATEMENT] = {"{ hone_enter", "if (", ") {", "} else ", "{", "} "},
    [SITE_CONDITION] = {"(hone_enter", "", " ? !!(", ") : ", "!!(", "))"},
    [SITE_EFFECT] = {"(hone_enter", "", " ? (void)(", ") : ", "(void)(", "))"},
    [SITE_VALUE] = {"(hone_enter", "", " ? (", ") : ", "(", "))"},
};

static void write_span(Writer *self, guint start, guint end);

static void write_site(Writer *self, const Site *site)
{
    const GList *choices = g_hash_table_lookup(self->choices, site);
    gboolean is_statement = site->kind == SITE_STATEMENT;
    if (site->kind == SITE_VALUE && !choices) {
        write_span(self, site->start, site->end);
        return;
    }
    g_string_append_printf(self->text, "%s(%d)%c ", forms[site->kind].open, site->line,
                           is_statement ? ';' : ',');
    for (; choices; choices = choices->next) {
        guint index = GPOINTER_TO_UINT(choices->data);
        g_string_append_printf(self->text, LINE_MARK("edit-%u") "%shone_edit == %u%s", index,
                               forms[site->kind].test, index + 1, forms[site->kind].edited);
        edit_append(self->text, self->edits->pdata[index], self->board->code, site->start,
                    site->end);
        g_string_append_printf(self->text, "\n%s" LINE_MARK("own"), forms[site->kind].after_edited);
    }
    g_string_append(self->text, forms[site->kind].own);
    write_span(self, site->start, site->end);
    g_string_append(self->text, forms[site->kind].close);
    if (is_statement)
        g_string_append_printf(self->text, "hone_leave(%d); }", site->line);
}

static void write_span(Writer *self, guint start, guint end)
{
    const Switchboard *board = self->board;
    while (self->next_site < board->sites->len) {
        const Site *site = &g_array_index(board->sites, Site, self->next_site);
        if (site->start >= end)
            break;
        g_string_append_len(self->text, board->code + start, site->start - start);
        self->next_site++;
        write_site(self, site);
        start = site->end;
    }
    g_string_append_len(self->text, board->code + start, end - start);
}

char *switchboard_write(const Switchboard *board, const GPtrArray *edits)
{
    g_autoptr(GHashTable) choices = g_hash_table_new(NULL, NULL);
    for (guint index = 0; index < edits->len; index++) {
        const Edit *edit = edits->pdata[index];
        for (guint i = 0; edit && i < edit->splices->len; i++) {
            gpointer site = (gpointer)site_of(board, edit_splice(edit, i));
            GList *list = g_hash_table_lookup(choices, site);
            if (!list || GPOINTER_TO_UINT(list->data) != index)
                g_hash_table_insert(choices, site, g_list_prepend(list, GUINT_TO_POINTER(index)));
        }
    }

    Writer writer = {board, edits, choices, g_string_new_len(board->code, board->opening)};
    g_string_append(writer.text, LINE_MARK("own"));
    g_string_append(writer.text, assets_text("runtime/native/switch.h"));
    write_span(&writer, board->opening, (guint)strlen(board->code));
    g_list_free_full(g_hash_table_get_values(choices), (GDestroyNotify)g_list_free);
    return g_string_free(writer.text, FALSE);
}

gboolean switchboard_drop_blamed(GPtrArray *edits, const char *messages)
{
    static const char name[] = "hone-edit-";
    gboolean dropped = FALSE;
    while ((messages = strstr(messages, name))) {
        gsize index = strtoul(messages += strlen(name), NULL, 10);
        if (index < edits->len && g_steal_pointer(&edits->pdata[index]))
            dropped = TRUE;
    }
    return dropped;
}
