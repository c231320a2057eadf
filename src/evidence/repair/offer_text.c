/* Edits of string literals, guided by how the output differs from what is expected. */

#include "base/pattern.h"
#include "base/text.h"
#include "evidence/repair/proposer.h"

#include <string.h>

enum {
    MAX_PIECE_BYTES = 80,
    CONTEXT_BYTES = 2,
};

typedef struct {
    Proposer *proposer;
    TSNode literal;
    guint start, end; /* between the quotation marks */
    const char *body;
    GPtrArray *fields; /* the texts of its places for values */
    EditKind kind;
    double likelihood;
} Literal;

static void offer_body(const Literal *self, const char *way, double likelihood, const char *body)
{
    self->proposer->tag = way;
    offer_at(self->proposer, self->kind, self->likelihood * likelihood, self->literal, self->start,
             self->end, body);
}

/* As both C and Python write it between quotation marks. */
static const char *escape(Proposer *proposer, const char *text, gsize length)
{
    g_autoptr(GString) escaped = g_string_new(NULL);
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
    for (const char *c = valid; *c; c++) {
        if (strchr("\n\t\\\"'", *c))
            g_string_append_printf(escaped, "\\%c", *c == '\n' ? 'n' : *c == '\t' ? 't' : *c);
        else if (!g_ascii_iscntrl(*c))
            g_string_append_c(escaped, *c);
    }
    return proposer_format(proposer, "%s", escaped->str);
}

static void offer_replaced(const Literal *self, double likelihood, const char *old, const char *new)
{
    g_autoptr(GString) body = g_string_new(self->body);
    if (*old && g_string_replace(body, old, new, 0) > 0)
        offer_body(self, proposer_format(self->proposer, "%s for %s", new, old), likelihood,
                   body->str);
}

static void offer_other_blanks(const Literal *self)
{
    Proposer *proposer = self->proposer;
    int length = (int)strlen(self->body);
    if (g_str_has_suffix(self->body, "\\n"))
        offer_body(self, "no line end", 0.6,
                   proposer_format(proposer, "%.*s", length - 2, self->body));
    else
        offer_body(self, "line end", 1, proposer_format(proposer, "%s\\n", self->body));
    if (g_str_has_suffix(self->body, " ")) {
        offer_body(self, "no space", 0.6,
                   proposer_format(proposer, "%.*s", length - 1, self->body));
        offer_body(self, "line end for space", 0.6,
                   proposer_format(proposer, "%.*s\\n", length - 1, self->body));
    } else {
        offer_body(self, "space", 0.5, proposer_format(proposer, "%s ", self->body));
    }
    offer_replaced(self, 0.7, " \\n", "\\n");
    offer_replaced(self, 0.6, "\\t", " ");
}

/* The first line that differs, less what it ends in on both sides. */
static void offer_difference(const Literal *self)
{
    const char *expected = self->proposer->clues->expected, *actual = self->proposer->clues->actual;
    gsize same = text_shared_start(expected, actual), context = MIN(same, CONTEXT_BYTES);
    const char *wanted = expected + same, *given = actual + same;
    gsize wanted_length = strcspn(wanted, "\n"), given_length = strcspn(given, "\n");
    while (wanted_length > 0 && given_length > 0 &&
           wanted[wanted_length - 1] == given[given_length - 1]) {
        wanted_length--;
        given_length--;
    }
    if (wanted_length > MAX_PIECE_BYTES || given_length > MAX_PIECE_BYTES)
        return;

    const char *new = escape(self->proposer, wanted, wanted_length);
    for (gsize before = context + 1; before-- > 0;)
        offer_replaced(self, 0.9, escape(self->proposer, given - before, given_length + before),
                       escape(self->proposer, wanted - before, wanted_length + before));
    if (*wanted && *given)
        offer_replaced(self, 0.7, escape(self->proposer, given, 1),
                       escape(self->proposer, wanted, 1));
    if (given_length == 0) {
        offer_body(self, "prefix", 0.6, proposer_format(self->proposer, "%s%s", new, self->body));
        offer_body(self, "suffix", 0.6, proposer_format(self->proposer, "%s%s", self->body, new));
    }
}

/* A field that would print a number as `model` is written: with its decimals, or its leading 0. */
static const char *field_like(Proposer *proposer, const char *field, const char *model)
{
    const char *point = strchr(model, '.');
    gboolean is_padded = !point && model[0] == '0' && model[1];
    int digits = (int)strlen(point ? point + 1 : model);
    if (*field == '{' && (point || is_padded))
        return proposer_format(proposer, point ? "%.*s:.%df}" : "%.*s:0%d}",
                               (int)strcspn(field, ":}"), field, digits);
    if (*field == '%' && point && strchr("fgeFGE", field[strlen(field) - 1]))
        return proposer_format(proposer, "%%.%df", digits);
    if (*field == '%' && is_padded)
        return proposer_format(proposer, "%%0%d%s", digits, field + strspn(field, "%0123456789.-"));
    return field;
}

/* The expected output from `from` to the end of a line, with the literal's fields in place of its
 * numbers. */
static void offer_model(const Literal *self, const char *from)
{
    static Pattern number = {"-?\\d+(?:\\.\\d+)?"};
    Proposer *proposer = self->proposer;
    g_autoptr(GString) body = g_string_new(NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(pattern_regex(&number), from, 0, &match);
    int start = 0, end = 0;
    for (guint i = 0; i < self->fields->len; i++, g_match_info_next(match, NULL)) {
        int previous = end;
        if (!g_match_info_matches(match) || !g_match_info_fetch_pos(match, 0, &start, &end))
            return;
        g_autofree char *model = g_match_info_fetch(match, 0);
        g_string_append(body, escape(proposer, from + previous, (gsize)(start - previous)));
        g_string_append(body, field_like(proposer, self->fields->pdata[i], model));
    }
    g_string_append(body, escape(proposer, from + end, strcspn(from + end, "\n")));
    if (body->len > (gsize)MAX_PIECE_BYTES * 2)
        return;
    offer_body(self, proposer_format(proposer, "model of %u", self->fields->len), 0.75, body->str);
    offer_body(self, proposer_format(proposer, "line of %u", self->fields->len), 0.8,
               g_string_append(body, "\\n")->str);
}

static void offer_fields_alone(const Literal *self)
{
    g_autoptr(GString) body = g_string_new(NULL);
    for (guint i = 0; i < self->fields->len; i++)
        g_string_append_printf(body, "%s%s", i ? " " : "", (const char *)self->fields->pdata[i]);
    offer_body(self, "fields", 0.6, body->str);
    offer_body(self, "fields and line end", 0.7, g_string_append(body, "\\n")->str);
}

static void offer_printed(const Literal *self)
{
    const Clues *clues = self->proposer->clues;
    const char *line = clues->expected + text_shared_start(clues->expected, clues->actual);
    while (line > clues->expected && line[-1] != '\n')
        line--;
    offer_other_blanks(self);
    offer_model(self, line);
    offer_model(self, clues->expected);
    if (self->fields->len > 0)
        offer_fields_alone(self);
}

static void offer_borrowed_texts(const Literal *self)
{
    static Pattern constant = {"(?<!\")([\"'])([^\"'\\\\\\n]{0,30})\\1(?!\")"};
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(pattern_regex(&constant), self->proposer->clues->reference, 0, &match);
    for (int count = 0; count < MAX_BORROWED && g_match_info_matches(match);
         count++, g_match_info_next(match, NULL)) {
        g_autofree char *other = g_match_info_fetch(match, 2);
        offer_body(self, NULL, 0.4, other);
    }
}

void offer_other_texts(Proposer *self, TSNode literal, const GRegex *field, gboolean is_printed)
{
    static Pattern quoted = {"(?s)^(\\w*)([\"'])(?!\\2\\2)(.*)\\2\\z"};
    g_auto(GStrv) parts = pattern_groups(&quoted, proposer_text(self, literal));
    if (!parts)
        return;
    g_autoptr(GPtrArray) fields = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(field, parts[2], 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(fields, g_match_info_fetch(match, 0));

    const Literal text = {self,
                          literal,
                          ts_node_start_byte(literal) + (guint)strlen(parts[0]) + 1,
                          ts_node_end_byte(literal) - 1,
                          parts[2],
                          fields,
                          is_printed ? EDIT_OUTPUT_FORMAT : EDIT_WRONG_CONSTANT,
                          is_printed ? 1 : 0.7};
    offer_difference(&text);
    if (is_printed)
        offer_printed(&text);
    if (fields->len == 0)
        offer_borrowed_texts(&text);
}
