#include "evidence/native/listing.h"

#include "base/pattern.h"
#include "evidence/native/variables.h"
#include "syntax/tree.h"

#include <string.h>

enum {
    MAX_DEPTH = 200, /* so that code may recurse on terms, and climb them freely */
    TAB_WIDTH = 4,
};

typedef struct {
    guint index;
    guint children_to_come;
} OpenTerm;

typedef struct {
    Listing *listing;
    OpenTerm open[MAX_DEPTH];
    int depth;
    gboolean is_too_deep;
} Copying;

static Term term_from(Listing *listing, const TreeVisit *visit)
{
    gboolean may_have_symbol = g_str_has_suffix(visit->type, "_expression");
    TSNode symbol = may_have_symbol ? node_field(visit->node, "operator") : (TSNode){0};
    return (Term){
        .type = visit->type,
        .role = visit->field,
        .symbol = ts_node_is_null(symbol) ? "" : ts_node_type(symbol),
        .word = "",
        .start = listing->code + ts_node_start_byte(visit->node),
        .end = listing->code + ts_node_end_byte(visit->node),
        .line = node_line(visit->node),
        .last_line = (int)ts_node_end_point(visit->node).row + 1,
        .is_broken = ts_node_has_error(visit->node),
    };
}

static gboolean copy_node(const TreeVisit *visit, gpointer data)
{
    Copying *copying = data;
    GArray *terms = copying->listing->terms;
    copying->is_too_deep |= copying->depth == MAX_DEPTH;
    if (copying->is_too_deep)
        return FALSE;

    if (copying->depth > 0)
        copying->open[copying->depth - 1].children_to_come--;
    if (!g_str_equal(visit->type, "comment")) {
        Term term = term_from(copying->listing, visit);
        copying->open[copying->depth++] =
            (OpenTerm){terms->len, ts_node_named_child_count(visit->node)};
        g_array_append_val(terms, term);
    }
    while (copying->depth > 0 && copying->open[copying->depth - 1].children_to_come == 0) {
        guint index = copying->open[--copying->depth].index;
        g_array_index(terms, Term, index).size = terms->len - index;
    }
    return TRUE;
}

static void link_terms(Listing *listing)
{
    Term *root = (Term *)listing->terms->data;
    for (Term *term = root; term < root + root->size; term++) {
        for (Term *child = term + 1; child < term + term->size; child += child->size)
            child->parent = term;
        if (term->size == 1)
            term->word =
                g_string_chunk_insert_len(listing->words, term->start, term->end - term->start);
    }
    listing->root = root;
}

static void read_terms(Listing *listing)
{
    g_autoptr(SyntaxTree) tree = tree_parse(listing->language, listing->code);
    if (!tree_is_whole(tree))
        return;
    Copying copying = {listing};
    tree_walk(tree, copy_node, &copying);
    if (!copying.is_too_deep && copying.depth == 0 && listing->terms->len > 0)
        link_terms(listing);
}

static char *blank(char *from, char *to, char filler)
{
    for (; from < to; from++)
        if (*from != '\n')
            *from = filler;
    return to;
}

/* A literal that is left open ends with its line. */
static char *blank_literal(char *quote)
{
    char *end = quote + 1;
    while (*end && *end != *quote && *end != '\n')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    return blank(quote + 1, end, '_') + (*end != '\0');
}

static char *blank_comment(char *start)
{
    const char *ending = start[1] == '*' ? "*/" : "\n";
    char *end = start + 2;
    while (*end && strncmp(end, ending, strlen(ending)) != 0)
        end++;
    return blank(start, *end ? end + strlen(ending) : end, ' ');
}

static char *make_bare(const char *code)
{
    char *bare = g_strdup(code);
    for (char *c = bare; *c;) {
        gboolean divides_digits = c > bare && g_ascii_isdigit(c[-1]);
        if (c[0] == '/' && (c[1] == '/' || c[1] == '*'))
            c = blank_comment(c);
        else if (*c == '"' || (*c == '\'' && !divides_digits))
            c = blank_literal(c);
        else
            c++;
    }
    return bare;
}

static void note_habits(Listing *listing)
{
    static Pattern jumping = {"\\bgoto\\b|setjmp|#\\s*define.*\\b(?:for|while)\\b"};
    static Pattern leaving = {"exit|abort|throw|longjmp|assert"};
    static Pattern concurrency = {"thread|signal|sigaction|async|mmap|shmat"};
    static Pattern bits = {"[&|^]=|~|\\b0[xb]|\\w *[&|] +\\w|1 *<<|>>=|(?i)xor|bit|mask"};
    listing->jumps = pattern_matches(&jumping, listing->bare);
    listing->may_leave = pattern_matches(&leaving, listing->bare);
    listing->is_concurrent = pattern_matches(&concurrency, listing->bare);
    listing->uses_bits = strchr(listing->bare, '^') && pattern_matches(&bits, listing->bare);
}

Listing *listing_new(Language language, const char *code)
{
    Listing *listing = g_new(Listing, 1);
    *listing = (Listing){
        .language = language,
        .code = g_strdup(code),
        .bare = make_bare(code),
        .lines = g_ptr_array_new(),
        .terms = g_array_new(FALSE, FALSE, sizeof(Term)),
        .variables = g_ptr_array_new_with_free_func((GDestroyNotify)variable_free),
        .functions = g_hash_table_new(g_str_hash, g_str_equal),
        .overloaded = g_hash_table_new(g_str_hash, g_str_equal),
        .macros = g_hash_table_new(g_str_hash, g_str_equal),
        .words = g_string_chunk_new(1024),
    };
    g_ptr_array_add(listing->lines, listing->code);
    for (char *c = listing->code; *c; c++)
        if (*c == '\n')
            g_ptr_array_add(listing->lines, c + 1);
    note_habits(listing);
    read_terms(listing);
    variables_resolve(listing);
    return listing;
}

void listing_free(Listing *listing)
{
    g_free(listing->code);
    g_free(listing->bare);
    g_ptr_array_unref(listing->lines);
    g_array_unref(listing->terms);
    g_ptr_array_unref(listing->variables);
    g_hash_table_unref(listing->functions);
    g_hash_table_unref(listing->overloaded);
    g_hash_table_unref(listing->macros);
    g_string_chunk_free(listing->words);
    g_free(listing);
}

static const char *line_start(const Listing *listing, int line)
{
    return line >= 1 && (guint)line <= listing->lines->len ? listing->lines->pdata[line - 1] : NULL;
}

const char *listing_position(const Listing *listing, int line, int column)
{
    const char *position = line_start(listing, line);
    if (position && column == 0)
        return position + strspn(position, " \t");
    for (; position && column > 1 && *position && *position != '\n'; column--)
        position = g_utf8_find_next_char(position, NULL);
    return position;
}

int listing_line_of(const Listing *listing, const char *position)
{
    int low = 1, high = (int)listing->lines->len;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (line_start(listing, middle) <= position)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

int listing_column_of(const Listing *listing, const char *position)
{
    const char *start = line_start(listing, listing_line_of(listing, position));
    return (int)g_utf8_strlen(start, position - start) + 1;
}

char *listing_bare_line(const Listing *listing, int line)
{
    const char *start = line_start(listing, line);
    return start ? g_strndup(listing->bare + (start - listing->code), strcspn(start, "\n"))
                 : g_strdup("");
}

int listing_indent(const Listing *listing, int line)
{
    int width = 0;
    for (const char *c = line_start(listing, line); c && (*c == ' ' || *c == '\t'); c++)
        width += *c == '\t' ? TAB_WIDTH - width % TAB_WIDTH : 1;
    return width;
}

const Term *listing_term_at(const Listing *listing, const char *position)
{
    const Term *found = NULL;
    for (const Term *term = position ? listing->root : NULL; term;) {
        gboolean covers = term->start <= position && position < term->end;
        found = covers ? term : found;
        term = covers ? term_first(term) : term_next(term);
    }
    return found;
}
