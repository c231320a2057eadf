#include "syntax/c_macros.h"

#include "syntax/c_tokens.h"

#include <string.h>

enum {
    TOKEN_LIMIT = 200000,
    WORK_LIMIT = 4 << 20, /* bytes of tokens copied */
    DEPTH_LIMIT = 64,
    PARAMETER_LIMIT = 127,
};

/* A run of tokens that belong to an array. */
typedef struct {
    const Token *start, *end;
} Span;

typedef struct {
    GPtrArray *parameters; /* NULL if it takes no parentheses */
    gboolean is_variadic;
    Span body;
    gboolean is_expanding; /* a macro does not expand within itself */
} Macro;

/* The state of an #if that has not ended. */
typedef enum {
    BRANCH_LIVE,
    BRANCH_AWAITED,
    BRANCH_PAST,
} Branch;

typedef struct {
    Language language;
    gboolean guess;
    GStringChunk *texts;
    GHashTable *macros;
    GByteArray *branches; /* of Branch */
    guint depth;
    gsize work;
    GString *output;
    int output_line;
} Expander;

static void macro_free(gpointer data)
{
    Macro *macro = data;
    g_clear_pointer(&macro->parameters, g_ptr_array_unref);
    g_free(macro);
}

static GArray *tokens_new(void)
{
    return g_array_sized_new(FALSE, FALSE, sizeof(Token), 1);
}

static Span span_of(const GArray *tokens)
{
    const Token *start = &g_array_index(tokens, Token, 0);
    return (Span){start, tokens->len ? start + tokens->len : start};
}

/* Whether the span starts with that token. */
static gboolean opens(Span span, const char *text)
{
    return span.start < span.end && g_str_equal(span.start->text, text);
}

/* Moves past the first token if it is that one. */
static gboolean skip(Span *span, const char *text)
{
    gboolean found = opens(*span, text);
    if (found)
        span->start++;
    return found;
}

static gboolean is_exhausted(const Expander *expander)
{
    return expander->work > WORK_LIMIT;
}

static void add_token(Expander *expander, GArray *tokens, Token token)
{
    expander->work += strlen(token.text) + sizeof token / 2;
    g_array_append_val(tokens, token);
}

static void expand(Expander *expander, Span input, GArray *output);

/* Takes `(a, b)` from the input, and returns an array of Span. */
static GArray *take_arguments(Span *input, const Macro *macro)
{
    GArray *arguments = g_array_new(FALSE, FALSE, sizeof(Span));
    Span argument = {++input->start};
    for (int depth = 0; input->start < input->end && depth >= 0; input->start++) {
        depth += opens(*input, "(") - opens(*input, ")");
        gboolean takes_rest = macro->is_variadic && arguments->len + 1 == macro->parameters->len;
        if (depth < 0 || (depth == 0 && opens(*input, ",") && !takes_rest)) {
            argument.end = input->start;
            g_array_append_val(arguments, argument);
            argument.start = input->start + 1;
        }
    }
    return arguments;
}

/* What stands for a token of the macro's body. Returns FALSE if that is the token itself. */
static gboolean find_argument(const Macro *macro, const GArray *arguments, const Token *token,
                              Span *found)
{
    guint index;
    *found = (Span){token, token + 1};
    if (!macro->parameters ||
        !g_ptr_array_find_with_equal_func(macro->parameters, token->text, g_str_equal, &index))
        return FALSE;
    *found = index < arguments->len ? g_array_index(arguments, Span, index) : (Span){token, token};
    return TRUE;
}

/* Joins the first token of `right` to the last of `tokens`. After a comma, as GNU C has it, nothing
 * is joined, and the comma goes if nothing follows. */
static void paste(Expander *expander, GArray *tokens, Span *right)
{
    Token *left = &g_array_index(tokens, Token, tokens->len - 1);
    if (g_str_equal(left->text, ",")) {
        g_array_set_size(tokens, tokens->len - (right->start == right->end));
    } else if (right->start < right->end) {
        g_autofree char *joined = g_strconcat(left->text, right->start++->text, NULL);
        expander->work += strlen(joined);
        left->text = g_string_chunk_insert(expander->texts, joined);
    }
}

static GArray *substitute(Expander *expander, const Macro *macro, const GArray *arguments)
{
    GArray *tokens = tokens_new();
    for (Span body = macro->body; body.start < body.end && !is_exhausted(expander);) {
        gboolean is_pasted = skip(&body, "##") && tokens->len > 0;
        gboolean is_quoted = macro->parameters && skip(&body, "#");
        if (body.start == body.end)
            break;
        Span piece;
        gboolean is_argument = find_argument(macro, arguments, body.start++, &piece);
        guint first = tokens->len;
        if (is_quoted) {
            add_token(expander, tokens, (Token){"\"\""}); /* what a string says does not matter */
        } else if (is_argument && !is_pasted && !opens(body, "##")) {
            expand(expander, piece, tokens);
        } else {
            if (is_pasted)
                paste(expander, tokens, &piece);
            for (; piece.start < piece.end; piece.start++)
                add_token(expander, tokens, *piece.start);
        }
        if (is_argument && first < tokens->len)
            g_array_index(tokens, Token, first).follows_space = TRUE;
    }
    return tokens;
}

/* The output ends with the macro's name. */
static void replace_name(Expander *expander, Macro *macro, Span *input, GArray *output)
{
    guint first = output->len - 1;
    int line = g_array_index(output, Token, first).line;
    g_array_set_size(output, first);
    g_autoptr(GArray) arguments = macro->parameters ? take_arguments(input, macro) : NULL;
    g_autoptr(GArray) replacement = substitute(expander, macro, arguments);
    macro->is_expanding = TRUE;
    expand(expander, span_of(replacement), output);
    macro->is_expanding = FALSE;
    for (guint i = first; i < output->len; i++) {
        g_array_index(output, Token, i).line = line;
        g_array_index(output, Token, i).follows_space |= i == first;
    }
}

static Macro *macro_at_end(const Expander *expander, const GArray *output)
{
    if (output->len == 0)
        return NULL;
    const char *name = g_array_index(output, Token, output->len - 1).text;
    Macro *macro = g_hash_table_lookup(expander->macros, name);
    return macro && !macro->is_expanding ? macro : NULL;
}

/* A name is looked up once it is in the output, where another macro may have put it. */
static void expand(Expander *expander, Span input, GArray *output)
{
    if (++expander->depth > DEPTH_LIMIT)
        expander->work += WORK_LIMIT;
    while (input.start < input.end && !is_exhausted(expander)) {
        add_token(expander, output, *input.start++);
        Macro *macro = macro_at_end(expander, output);
        if (macro && !macro->parameters)
            replace_name(expander, macro, &input, output);
        while (opens(input, "(") && (macro = macro_at_end(expander, output)) && macro->parameters)
            replace_name(expander, macro, &input, output);
    }
    expander->depth--;
}

static void write_tokens(Expander *expander, Span tokens)
{
    for (const Token *token = tokens.start; token < tokens.end; token++) {
        for (; expander->output_line < token->line; expander->output_line++)
            g_string_append_c(expander->output, '\n');
        g_string_append(expander->output, token->follows_space ? " " : "");
        g_string_append(expander->output, token->text);
        for (const char *end = token->text; (end = strchr(end, '\n')); end++)
            expander->output_line++;
    }
}

static void write_expanded(Expander *expander, Span input)
{
    g_autoptr(GArray) tokens = tokens_new();
    expand(expander, input, tokens);
    write_tokens(expander, span_of(tokens));
}

static void read_parameters(Macro *macro, Span *line)
{
    macro->parameters = g_ptr_array_new();
    gboolean is_named = FALSE; /* as `rest...` is */
    for (; line->start < line->end && !skip(line, ")"); line->start++) {
        gboolean is_dot = opens(*line, "."), is_comma = opens(*line, ",");
        if (!is_comma && !(is_dot && is_named) && macro->parameters->len < PARAMETER_LIMIT)
            g_ptr_array_add(macro->parameters, is_dot ? "__VA_ARGS__" : (char *)line->start->text);
        macro->is_variadic |= is_dot;
        is_named = !is_comma;
    }
}

static void define(Expander *expander, Span line)
{
    Macro *macro = g_new0(Macro, 1);
    g_hash_table_insert(expander->macros, (char *)line.start++->text, macro);
    if (opens(line, "(") && !line.start->follows_space && skip(&line, "("))
        read_parameters(macro, &line);
    macro->body = line;
}

static gboolean is_defined(const Expander *expander, const char *name)
{
    if (g_str_equal(name, "__cplusplus"))
        return expander->language == LANGUAGE_CPP;
    return g_hash_table_contains(expander->macros, name) || expander->guess;
}

/* Knows numbers, names, `defined` and `!`. Whatever has an operator between two is a guess. */
static gboolean holds(Expander *expander, Span condition)
{
    gboolean negated = FALSE;
    while (opens(condition, "!") || opens(condition, "("))
        negated ^= g_str_equal(condition.start++->text, "!");
    while (condition.start < condition.end && g_str_equal(condition.end[-1].text, ")"))
        condition.end--;
    if (skip(&condition, "defined")) {
        skip(&condition, "(");
        return condition.end - condition.start == 1
                   ? is_defined(expander, condition.start->text) != negated
                   : expander->guess;
    }
    g_autoptr(GArray) tokens = tokens_new();
    expand(expander, condition, tokens);
    if (tokens->len != 1)
        return expander->guess;
    const char *text = g_array_index(tokens, Token, 0).text;
    if (g_ascii_isdigit(*text))
        return (g_ascii_strtoull(text, NULL, 0) != 0) != negated;
    return (!g_str_equal(text, "false") && (g_str_equal(text, "true") || expander->guess)) !=
           negated;
}

static gboolean is_live(const Expander *expander)
{
    const GByteArray *branches = expander->branches;
    return branches->len == 0 || branches->data[branches->len - 1] == BRANCH_LIVE;
}

/* `directive` is `if`, `else`, `elifdef` or the like. */
static void enter_branch(Expander *expander, const char *directive, Span rest)
{
    guint8 *branch = &expander->branches->data[expander->branches->len - 1];
    if (*branch != BRANCH_AWAITED) {
        *branch = BRANCH_PAST;
        return;
    }
    gboolean taken = TRUE;
    if (g_str_has_suffix(directive, "def") && rest.start < rest.end)
        taken = is_defined(expander, rest.start->text) != g_str_has_suffix(directive, "ndef");
    else if (!g_str_equal(directive, "else"))
        taken = holds(expander, rest);
    *branch = taken ? BRANCH_LIVE : BRANCH_AWAITED;
}

/* `line` starts with `#`, and has more. */
static void obey(Expander *expander, Span line)
{
    const char *directive = line.start[1].text;
    Span rest = {line.start + 2, line.end};
    GByteArray *branches = expander->branches;
    if (g_str_has_prefix(directive, "if")) {
        g_byte_array_append(branches, &(guint8){is_live(expander) ? BRANCH_AWAITED : BRANCH_PAST},
                            1);
        enter_branch(expander, directive, rest);
    } else if (g_str_has_prefix(directive, "el") && branches->len > 0) {
        enter_branch(expander, directive, rest);
    } else if (g_str_equal(directive, "endif") && branches->len > 0) {
        g_byte_array_set_size(branches, branches->len - 1);
    } else if (!is_live(expander) || rest.start == rest.end) {
        return;
    } else if (g_str_equal(directive, "define")) {
        define(expander, rest);
    } else if (g_str_equal(directive, "undef")) {
        g_hash_table_remove(expander->macros, rest.start->text);
    } else if (g_str_equal(directive, "include")) {
        write_tokens(expander, (Span){line.start, rest.start});
        (opens(rest, "<") ? write_tokens : write_expanded)(expander, rest);
    }
}

/* A directive, or all that comes before the next one. */
static Span take_piece(Span *code)
{
    Span piece = *code;
    gboolean is_directive = opens(piece, "#");
    do
        code->start++;
    while (code->start < code->end &&
           !(code->start->starts_line && (is_directive || opens(*code, "#"))));
    piece.end = code->start;
    return piece;
}

char *c_expand_macros(Language language, const char *code, gboolean guess)
{
    g_autoptr(GStringChunk) texts = g_string_chunk_new(4096);
    g_autoptr(GArray) tokens = c_tokens(code, TOKEN_LIMIT, texts);
    g_autoptr(GHashTable) macros = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, macro_free);
    g_autoptr(GByteArray) branches = g_byte_array_new();
    Expander expander = {
        language, guess, texts, macros, branches, .output = g_string_new(NULL), .output_line = 1};
    for (Span rest = span_of(tokens); rest.start < rest.end;) {
        Span piece = take_piece(&rest);
        if (opens(piece, "#") && piece.end - piece.start > 1)
            obey(&expander, piece);
        else if (!opens(piece, "#") && is_live(&expander))
            write_expanded(&expander, piece);
    }
    g_string_append_c(expander.output, '\n');
    return g_string_free(expander.output, tokens->len == TOKEN_LIMIT || is_exhausted(&expander));
}
