/* Python's messages for code that it cannot read change with each version, and are often only
 * "invalid syntax". So the text is cut into statements here, and the rules look at those. A syntax
 * tree would not serve: where it puts its ERROR nodes is a matter of chance. */

#include "base/pattern.h"
#include "base/text.h"
#include "evidence/python/causes.h"

#include <string.h>

enum {
    MAX_STATEMENT_BYTES = 400,
    TAB_WIDTH = 8,
};

typedef struct {
    const char *start;
    int line, last_line;
    int indent;
    GString *masked;    /* on one line, with no comment, and with `_` for what is in its strings */
    gboolean has_colon; /* outside brackets */
    gboolean opens_block;
} Statement;

typedef struct {
    const char *at;
    int line;
} Mark;

typedef struct {
    Mark next;
    GArray *statements;
    GArray *brackets; /* of Mark: those that are open */
    Mark open_quote;  /* of a string that does not end */
    gboolean is_lost; /* after that, or after a bracket that closes nothing of its kind */
} Reader;

static void statement_clear(gpointer data)
{
    g_string_free(((Statement *)data)->masked, TRUE);
}

static void advance(Reader *reader)
{
    reader->next.line += *reader->next.at == '\n';
    reader->next.at++;
}

static void keep(Statement *statement, char character)
{
    if (statement->masked->len < MAX_STATEMENT_BYTES)
        g_string_append_c(statement->masked, character);
}

static void read_string(Reader *reader, Statement *statement)
{
    Mark opening = reader->next;
    const char *quote = opening.at;
    gsize width = quote[1] == quote[0] && quote[2] == quote[0] ? 3 : 1;
    keep(statement, *quote);
    for (reader->next.at += width; strncmp(reader->next.at, quote, width) != 0; advance(reader)) {
        const char *at = reader->next.at;
        if (!*at || (*at == '\n' && width == 1)) {
            reader->open_quote = opening;
            reader->is_lost = TRUE;
            return;
        }
        if (*at == '\\' && at[1])
            reader->next.at += at[1] == '\r' && at[2] == '\n' ? 2 : 1;
        keep(statement, '_');
    }
    keep(statement, *quote);
    reader->next.at += width;
}

static void note_bracket(Reader *reader)
{
    static const char openers[] = "([{", closers[] = ")]}";
    GArray *open = reader->brackets;
    const char *closer = strchr(closers, *reader->next.at);
    if (strchr(openers, *reader->next.at))
        g_array_append_val(open, reader->next);
    else if (closer && open->len > 0 &&
             *g_array_index(open, Mark, open->len - 1).at == openers[closer - closers])
        g_array_set_size(open, open->len - 1);
    else if (closer)
        reader->is_lost = TRUE;
}

static void read_symbol(Reader *reader, Statement *statement)
{
    const char *at = reader->next.at;
    note_bracket(reader);
    statement->has_colon |= *at == ':' && at[1] != '=' && reader->brackets->len == 0;
    if (!g_ascii_isspace(*at))
        statement->opens_block = *at == ':';
    keep(statement, g_ascii_isspace(*at) ? ' ' : *at);
    advance(reader);
}

static int read_indent(Reader *reader)
{
    int indent = 0;
    for (; *reader->next.at == ' ' || *reader->next.at == '\t'; advance(reader))
        indent += *reader->next.at == ' ' ? 1 : TAB_WIDTH - indent % TAB_WIDTH;
    return indent;
}

static void read_statement(Reader *reader)
{
    Statement statement = {.indent = read_indent(reader), .masked = g_string_new(NULL)};
    statement.start = reader->next.at;
    statement.line = reader->next.line;
    for (const char *at; *(at = reader->next.at) && !reader->is_lost;) {
        if (*at == '\n' && reader->brackets->len == 0)
            break;
        if (*at == '#') {
            reader->next.at += strcspn(at, "\n");
        } else if (*at == '"' || *at == '\'') {
            read_string(reader, &statement);
            statement.opens_block = FALSE;
        } else if (*at == '\\' && at[1 + (at[1] == '\r')] == '\n') {
            reader->next.at = strchr(at, '\n');
            advance(reader);
        } else {
            read_symbol(reader, &statement);
        }
    }
    statement.last_line = reader->next.line;
    if (*reader->next.at)
        advance(reader);
    if (*g_strchomp(statement.masked->str))
        g_array_append_val(reader->statements, statement);
    else
        statement_clear(&statement);
}

static const Statement *statement_at(const Reader *reader, guint index)
{
    return index < reader->statements->len ? &g_array_index(reader->statements, Statement, index)
                                           : NULL;
}

static void quote(Finding *finding, const char *fact, const Statement *statement)
{
    g_autofree char *text = text_excerpt(statement->start, strcspn(statement->start, "\r\n"));
    g_autofree char *line = g_strdup_printf("%d", statement->line);
    g_autofree char *indent = g_strdup_printf("%d", statement->indent);
    finding_set(finding, fact, g_strchomp(text));
    facts_set(finding, fact, "line", line);
    facts_set(finding, fact, "indent", indent);
}

static void place_at(Finding *finding, const char *code, Mark mark)
{
    const char *line = mark.at;
    while (line > code && line[-1] != '\n')
        line--;
    finding->place.line = mark.line;
    finding->place.column = text_character_column(line, (int)(mark.at - line) + 1);
}

/* Python may notice only some lines later, so the finding moves to where the thing was opened. */
static void find_unclosed(Finding *finding, const Reader *reader, const char *code)
{
    const GArray *open = reader->brackets;
    Mark mark = reader->open_quote;
    if (!reader->is_lost && open->len > 0)
        mark = g_array_index(open, Mark, open->len - 1);
    if (!mark.at || mark.line > finding->place.line ||
        !g_str_has_prefix(finding->message, "SyntaxError"))
        return;
    const char opener[] = {*mark.at, '\0'};
    finding_set(finding, "unclosed", opener);
    finding_set(finding, "closer",
                *opener == '('   ? ")"
                : *opener == '[' ? "]"
                : *opener == '{' ? "}"
                                 : opener);
    place_at(finding, code, mark);
}

/* The first line that ends in a colon and has nothing further in under it. */
static void find_empty_block(Finding *finding, const Reader *reader)
{
    for (guint i = 0; i < reader->statements->len; i++) {
        const Statement *header = statement_at(reader, i), *next = statement_at(reader, i + 1);
        if (!header->opens_block || (next && next->indent > header->indent))
            continue;
        quote(finding, "header", header);
        if (next && next->indent == header->indent)
            quote(finding, "follower", next);
        else if (strstr(finding->message, "indented block"))
            finding->place = (SourcePlace){finding->place.file, header->line};
        return;
    }
}

/* The statement before; the nearest that is no further in; and the nearest that is further in. */
static void find_neighbours(Finding *finding, const Reader *reader, guint index)
{
    const Statement *statement = statement_at(reader, index), *inner = NULL;
    if (index > 0)
        quote(finding, "previous", statement_at(reader, index - 1));
    for (guint i = index; i-- > 0;) {
        const Statement *earlier = statement_at(reader, i);
        if (earlier->indent <= statement->indent) {
            quote(finding, earlier->indent == statement->indent ? "sibling" : "outer", earlier);
            break;
        }
        if (!inner || earlier->indent < inner->indent)
            inner = earlier;
    }
    if (inner)
        quote(finding, "inner", inner);
}

/* The latest `try` whose block has ended in something else than `except` or `finally`. */
static void find_lone_try(Finding *finding, const Reader *reader, guint index)
{
    static Pattern opener = {"^try *:"}, handler = {"^(?:except|finally)\\b"};
    for (guint i = index + 1; i-- > 0;) {
        const Statement *header = statement_at(reader, i), *next;
        if (!pattern_matches(&opener, header->masked->str))
            continue;
        while ((next = statement_at(reader, ++i)) && next->indent > header->indent)
            continue;
        if (i <= index + 1 && !(next && pattern_matches(&handler, next->masked->str)))
            quote(finding, "lone_try", header);
        return;
    }
}

static void describe_statement(Finding *finding, const Reader *reader)
{
    guint index = 0;
    while (index + 1 < reader->statements->len &&
           statement_at(reader, index)->last_line < finding->place.line)
        index++;
    const Statement *statement = statement_at(reader, index);
    if (!statement)
        return;
    quote(finding, "statement", statement);
    finding_set(finding, "colon", statement->has_colon ? "present" : "absent");
    find_neighbours(finding, reader, index);
    find_lone_try(finding, reader, index);

    g_autofree char *message = g_strdelimit(finding->message, "\n", ' ');
    g_autofree char *masked = g_utf8_make_valid(statement->masked->str, -1);
    finding->message = g_strconcat(message, "\n", masked, NULL);
}

/* The word or the sign at which Python gave up. */
static void quote_token(Finding *finding, const char *code)
{
    static Pattern token = {"^ *([\\w\\x80-\\xff]+|[-+*/<>=!]+|[^\\s#])"};
    g_autofree char *line = text_line(code, finding->place.line);
    int column = finding->place.column;
    if (!line || column < 1 || column > g_utf8_strlen(line, -1))
        return;
    g_auto(GStrv) groups = pattern_groups(&token, g_utf8_offset_to_pointer(line, column - 1));
    g_autofree char *text = groups ? text_excerpt(groups[0], strlen(groups[0])) : NULL;
    finding_set(finding, "token", text);
}

void unreadable_examine(Finding *finding, const char *code)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    code += g_str_has_prefix(code, byte_order_mark) ? strlen(byte_order_mark) : 0;
    g_autoptr(GArray) statements = g_array_new(FALSE, FALSE, sizeof(Statement));
    g_autoptr(GArray) brackets = g_array_new(FALSE, FALSE, sizeof(Mark));
    g_array_set_clear_func(statements, statement_clear);
    Reader reader = {{code, 1}, statements, brackets};
    while (*reader.next.at && !reader.is_lost)
        read_statement(&reader);

    find_unclosed(finding, &reader, code);
    find_empty_block(finding, &reader);
    describe_statement(finding, &reader);
    quote_token(finding, code);
}
