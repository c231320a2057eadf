/* A compiler notices a missing or spare brace far from where it is, and then misreads all the rest.
 * The indentation usually shows the real place. */

#include "base/pattern.h"
#include "evidence/native/examination.h"

#include <string.h>

typedef struct {
    const char *position; /* in the listing's code */
    int indent;           /* of its line */
    int outdent_line;     /* the first after it that is indented no further, or 0 */
} Opening;

typedef struct {
    GArray *open;     /* of Opening */
    Opening unclosed; /* the first that was closed by a brace which lines up with an outer one */
    const char *too_deep; /* the first `}` that is indented further than its `{` */
    const char *spare;    /* the first `}` that has no `{` */
} Balance;

static Opening *innermost(const Balance *balance, guint skipped)
{
    guint count = balance->open->len;
    return count > skipped ? &g_array_index(balance->open, Opening, count - 1 - skipped) : NULL;
}

static void note_line(Balance *balance, const char *text, int line, int indent)
{
    static Pattern unindented = {"^\\s*(?:$|[#{]|case\\b|\\w+\\s*:)"};
    Opening *opening = innermost(balance, 0);
    if (opening && !opening->outdent_line && indent <= opening->indent &&
        !pattern_matches(&unindented, text))
        opening->outdent_line = line;
}

static void close_brace(Balance *balance, const char *position, int indent, gboolean starts_line)
{
    const Opening *opening = innermost(balance, 0), *outer = innermost(balance, 1);
    if (!opening) {
        balance->spare = balance->spare ? balance->spare : position;
        return;
    }
    if (starts_line && !balance->unclosed.position && outer && indent < opening->indent &&
        indent <= outer->indent)
        balance->unclosed = *opening;
    if (starts_line && !balance->too_deep && !balance->spare && indent > opening->indent)
        balance->too_deep = position;
    g_array_set_size(balance->open, balance->open->len - 1);
}

static void read_line(Balance *balance, const Listing *listing, int line)
{
    g_autofree char *text = listing_bare_line(listing, line);
    const char *start = listing_position(listing, line, 1), *first = text + strspn(text, " \t");
    int indent = listing_indent(listing, line);
    note_line(balance, text, line, indent);
    for (const char *c = first; *c && *first != '#'; c++) {
        if (*c == '{')
            g_array_append_val(balance->open, ((Opening){start + (c - text), indent}));
        else if (*c == '}')
            close_brace(balance, start + (c - text), indent, c == first);
    }
}

/* The first error of the kinds that unmatched braces give, unless another syntax error is first. */
static Finding *find_symptom(const GPtrArray *findings)
{
    static Pattern symptom = {
        "^expected (?:.* at end of input|'\\}'|identifier or '\\('|declaration(?: before|$)|"
        "declaration specifiers or|unqualified-id|constructor|parameter declarator|'=', ','|"
        "'while'|.*before '(?:else|int)'|expression$)|^extraneous closing|nested functions|"
        "function.definition is not allowed|does not name a type|^data definition has no|"
        "without a previous|^missing '\\}'|^extra qualification|type specifier"};
    static Pattern upset = {"^(?:expected|missing terminating|unterminated|stray|version control)"};
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        if (!g_str_equal(finding->source, "compiler") || !finding->place.line)
            continue;
        if (pattern_matches(&symptom, finding->message))
            return finding;
        if (pattern_matches(&upset, finding->message))
            break;
    }
    return NULL;
}

/* The line that says what a `{` belongs to. */
static void describe_head(Finding *finding, const Listing *listing)
{
    for (int line = finding->place.line; line > 0 && !finding_get(finding, "head"); line--) {
        g_autofree char *bare = listing_bare_line(listing, line);
        const char *start = listing_position(listing, line, 1);
        g_autofree char *head = quote_code(start, start + strlen(g_strchomp(bare)));
        if (strspn(bare, " \t{") < strlen(bare))
            finding_set(finding, "head", head);
    }
}

static void blame_missing(Finding *finding, const Listing *listing, const Balance *balance)
{
    const Opening *opening =
        balance->unclosed.position ? &balance->unclosed : innermost(balance, 0);
    finding_move(finding, listing, opening->position);
    describe_head(finding, listing);
    if (opening->outdent_line)
        finding_set_number(finding, "outdent_line", opening->outdent_line);
}

static void blame_spare(Finding *finding, const Listing *listing, const Balance *balance)
{
    finding_move(finding, listing, balance->too_deep ? balance->too_deep : balance->spare);
    if (balance->too_deep)
        finding_set_number(finding, "spare_line", listing_line_of(listing, balance->spare));
}

void braces_blame(Examination *examination)
{
    Finding *finding = find_symptom(examination->findings);
    if (!finding)
        return;
    const Listing *listing = examination_listing(examination, finding->place.file);
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Opening));
    Balance balance = {open};
    for (int line = 1; line <= (int)listing->lines->len; line++)
        read_line(&balance, listing, line);
    if (!balance.spare && open->len == 0)
        return;

    g_free(finding->message);
    finding->message = g_strdup(balance.spare ? "spare brace" : "unclosed brace");
    finding->severity = SEVERITY_ERROR;
    g_clear_pointer(&finding->facts, g_hash_table_unref);
    finding_set(finding, "derails", "yes");
    (balance.spare ? blame_spare : blame_missing)(finding, listing, &balance);
}
