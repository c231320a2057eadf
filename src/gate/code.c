#include "gate/code.h"

#include "base/text.h"
#include "gate/lexer.h"

#include <string.h>

enum {
    MAX_LINES = 300,
    MAX_LEXEMES = 5000,
    MAX_BLOCK_LINES = 400, /* how far the end of a block is looked for */
};

static const char library[] =
    "print input len range sum min max abs sorted reversed enumerate zip map filter any all round "
    "list set dict tuple str open type repr divmod isinstance ord chr printf scanf puts putchar "
    "fprintf fopen fscanf fgets malloc calloc realloc free strlen toupper tolower main";
static const char containers[] = "vector string map set pair tuple unordered_map unordered_set";

gboolean lexeme_is(const Lexeme *lexeme, const char *texts)
{
    return lexeme && lexeme->text && lexeme->kind != LEXEME_STRING &&
           text_is_among(lexeme->text, texts);
}

gboolean line_has(const Line *line, const char *texts)
{
    for (guint i = 0; i < line->count; i++)
        if (lexeme_is(&line->lexemes[i], texts))
            return TRUE;
    return FALSE;
}

gboolean line_starts(const Line *line, const char *texts)
{
    return lexeme_is(line->lexemes, texts);
}

gboolean line_ends(const Line *line, const char *texts)
{
    return lexeme_is(&line->lexemes[line->count - 1], texts);
}

gboolean code_has(const Code *code, const char *lexemes)
{
    for (guint i = 0; i < code->count; i++)
        if (line_has(&code->lines[i], lexemes))
            return TRUE;
    return FALSE;
}

gboolean lexeme_is_operator(const Lexeme *lexeme)
{
    return lexeme_is(lexeme, "+ - * / // % ** < > <= >= == != && || ^ & | and or not in is");
}

gboolean lexeme_assigns(const Lexeme *lexeme)
{
    return lexeme_is(lexeme, "= += -= *= /= //= %= **= |= &= ^= <<= >>= := ++");
}

int lexeme_nesting(const Lexeme *lexeme)
{
    return lexeme->kind == LEXEME_SIGN ? lexeme_is(lexeme, "( [ {") - lexeme_is(lexeme, ") ] }")
                                       : 0;
}

static gboolean is_operand(const Lexeme *lexeme)
{
    return lexeme->kind != LEXEME_SIGN && lexeme->kind != LEXEME_KEYWORD &&
           lexeme->kind != LEXEME_TYPE;
}

gboolean lexemes_are_prose(const Lexeme *left, const Lexeme *right)
{
    if (lexeme_is(left, ". ?") && right->follows_space && !left->follows_space)
        return TRUE;
    if (lexeme_is_name(left) &&
        (right->kind == LEXEME_TYPE || lexeme_is(right, "def return while lambda")))
        return TRUE;
    return is_operand(left) && is_operand(right) && !lexeme_is(left, containers) &&
           !lexeme_is(left, "include define") &&
           (left->kind != LEXEME_STRING || right->kind != LEXEME_STRING);
}

/* NULL outside the line. */
static const Lexeme *lexeme_at(const Line *line, guint index)
{
    return index < line->count ? &line->lexemes[index] : NULL;
}

/* Whether what stands before the lexeme is a type, as in `const ListNode *node`. */
static gboolean follows_type(const Line *line, guint index)
{
    guint at = index - 1;
    while (index - at < 3 && lexeme_is(lexeme_at(line, at), "* ** &"))
        at--;
    const Lexeme *before = lexeme_at(line, at);
    if (!before || before->kind == LEXEME_TYPE)
        return before != NULL;
    if (lexeme_is(before, "> >>"))
        return !before->follows_space && (before + 1)->follows_space + (at + 1 < index) > 0;
    return lexeme_is_name(before) &&
           (lexeme_is(before, containers) || g_str_has_suffix(before->text, "Node") ||
            lexeme_is(lexeme_at(line, at - 1), "struct"));
}

static gboolean opens_function(const Line *line, guint name, const Line *next)
{
    if (lexeme_is(lexeme_at(line, name - 1), "def function fn func"))
        return TRUE;
    return follows_type(line, name) && !line_starts(line, "return if for while") &&
           (line_has(line, "{") || (next && line_starts(next, "{")) ||
            (!next && line_ends(line, ")")));
}

/* Counts those from `first` to the end of their list, and binds them. */
static guint bind_parameters(Line *line, guint first)
{
    Lexeme *lexemes = (Lexeme *)line->lexemes;
    gboolean is_lambda = !lexeme_is(&lexemes[first - 1], "(");
    guint count = 0;
    int depth = 0;
    for (guint i = first; i < line->count && depth >= 0; i++) {
        if (is_lambda && lexeme_is(&lexemes[i], ":"))
            break;
        depth += lexeme_nesting(&lexemes[i]) + lexeme_is(&lexemes[i], "<") -
                 lexeme_is(&lexemes[i], ">") - 2 * lexeme_is(&lexemes[i], ">>");
        gboolean is_named = lexeme_is(&lexemes[i - 1], "( , lambda") || follows_type(line, i);
        if (depth == 0 && lexemes[i].kind == LEXEME_READ && is_named &&
            lexeme_is(lexeme_at(line, i + 1), ", ) : = [")) {
            lexemes[i].kind = LEXEME_BOUND;
            count++;
        }
    }
    return count;
}

static void find_definition(Line *line, const Line *next)
{
    const Lexeme *lexemes = line->lexemes;
    for (guint i = 0; i + 1 < line->count; i++) {
        if (!lexeme_is_name(&lexemes[i]))
            continue;
        line->is_class = lexeme_is(lexeme_at(line, i - 1), "class struct") &&
                         lexeme_is(&lexemes[i + 1], ": ( {");
        gboolean is_lambda =
            lexeme_is(&lexemes[i + 1], "=") && lexeme_is(lexeme_at(line, i + 2), "lambda");
        gboolean is_call = lexeme_is(&lexemes[i + 1], "(");
        if (line->is_class || is_lambda || (is_call && opens_function(line, i, next))) {
            line->defines = lexemes[i].text;
            line->arity = line->is_class ? 0 : bind_parameters(line, i + (is_lambda ? 3 : 2));
        }
        if (line->defines || is_call)
            return;
    }
    line->is_class = line->count == 2 && line_starts(line, "class struct");
    line->defines = line->is_class ? lexemes[1].text : NULL;
}

/* The index of the `=` that ends a list of plain names, as in `first, last =`; otherwise 0. */
static guint targets_end(const Line *line)
{
    guint i = 1;
    while (lexeme_is(lexeme_at(line, i), ","))
        i += 2;
    return lexeme_is(lexeme_at(line, i), "=") ? i : 0;
}

static LexemeKind role_of(const Line *line, guint i, gboolean is_target, int depth)
{
    const Lexeme *name = &line->lexemes[i], *before = lexeme_at(line, i - 1);
    const Lexeme *after = lexeme_at(line, i + 1);
    gboolean is_member = lexeme_is(before, ". ->") && !name->follows_space;
    if (line->defines == name->text)
        return LEXEME_BOUND;
    if (lexeme_is(before, "::") ||
        (lexeme_is(name, containers) && after && (lexeme_is(after, "<") || lexeme_is_name(after))))
        return LEXEME_BUILTIN;
    if (is_member)
        return LEXEME_MEMBER;
    if (lexeme_is(after, "(") && !follows_type(line, i))
        return lexeme_is(name, library) ? LEXEME_BUILTIN : LEXEME_CALLED;
    if (is_target || lexeme_is(before, "as") || follows_type(line, i))
        return LEXEME_BOUND;
    if (lexeme_is(after, "= :="))
        return depth > 0 && lexeme_is(before, "( ,") ? LEXEME_MEMBER : LEXEME_BOUND;
    return lexeme_is(name, "str list dict set tuple") || g_str_has_suffix(name->text, "Node")
               ? LEXEME_BUILTIN
               : LEXEME_READ;
}

static void assign_roles(Line *line)
{
    Lexeme *lexemes = (Lexeme *)line->lexemes;
    guint targets = targets_end(line);
    gboolean is_import = line_starts(line, "import from"), binding = FALSE;
    int depth = 0;
    for (guint i = 0; i < line->count; i++) {
        Lexeme *lexeme = &lexemes[i];
        gboolean ends_binding = binding && lexeme_is(lexeme, "in : = ;");
        binding = lexeme_is(lexeme, "for lambda") || (binding && !ends_binding);
        depth += lexeme_nesting(lexeme);
        if (lexeme->kind == LEXEME_READ)
            lexeme->kind = role_of(line, i, is_import || binding || i < targets, depth);
        line->operators += lexeme_is_operator(lexeme) && !ends_binding;
        line->calls += i > 0 && lexeme_is(lexeme, "(") && is_operand(lexeme - 1);
        line->assigns |=
            lexeme_assigns(lexeme) && i > 0 && (depth == 0 || lexeme[-1].kind != LEXEME_MEMBER);
    }
}

/* Two words together are a declaration in some language if the line ends as one does. */
static gboolean is_text(const Line *line)
{
    gboolean ends_as_code = line_ends(line, "; { }");
    if (line_starts(line, "def #"))
        return FALSE;
    for (guint i = 1; i < line->count; i++) {
        const Lexeme *lexeme = &line->lexemes[i];
        if (lexemes_are_prose(lexeme - 1, lexeme) &&
            !(ends_as_code && lexeme_is(lexeme + 1, "= ; ( ) [ { , : of")))
            return TRUE;
    }
    gboolean opens_sentence = g_ascii_isupper(*line->lexemes->text) &&
                              lexeme_is(line->lexemes + 1, ", :") && line->defines;
    return opens_sentence || line_has(line, "`") || (line_ends(line, ". ? !") && line->count > 1);
}

/* The object of `room.hang("Ann")` does not count. */
static gboolean reads_variable(const Line *line)
{
    for (guint i = 0; i < line->count; i++) {
        const Lexeme *lexeme = &line->lexemes[i];
        gboolean is_object = lexeme_is(lexeme_at(line, i + 1), ".") &&
                             lexeme_is(lexeme_at(line, i + 3), "(") && line->operators == 0 &&
                             !line_starts(line, "return for if while");
        gboolean is_field = lexeme->kind == LEXEME_MEMBER && i > 1 &&
                            lexeme_is(lexeme - 2, "self this") &&
                            !lexeme_is(lexeme_at(line, i + 1), "=");
        gboolean is_label = i == 0 && lexeme_is(lexeme_at(line, 1), ":");
        if ((lexeme->kind == LEXEME_READ && !is_object && !is_label) || is_field)
            return TRUE;
    }
    return FALSE;
}

static LineKind kind_of(const Line *line)
{
    if (is_text(line))
        return LINE_TEXT;
    gboolean reads = reads_variable(line);
    if (line_starts(line, "import from using # @ typedef template public private") ||
        (line->defines && (!reads || line_ends(line, ": {"))))
        return LINE_FRAME;
    if (!reads && !line->assigns && line->calls == 0 &&
        line_starts(line, "{ } ) ] else try finally do pass break continue ..."))
        return LINE_FRAME;
    if (!reads)
        return LINE_VALUE;
    gboolean prints = line_starts(line, "print printf puts fprintf cout cerr") ||
                      (line_starts(line, "std") && line_has(line, "cout cerr"));
    if (prints && line->operators <= 1 && !line_has(line, "for if ?"))
        return LINE_PRINT;
    return line->assigns || line->defines || line_has(line, "for lambda return ;") ||
                   line_starts(line, "if elif else while with switch del yield }")
               ? LINE_STATEMENT
               : LINE_EXPRESSION;
}

static int count_braces(const Line *line)
{
    int depth = 0;
    for (guint i = 0; i < line->count; i++)
        depth += lexeme_is(&line->lexemes[i], "{") - lexeme_is(&line->lexemes[i], "}");
    return depth;
}

/* From the last line up, so that an inner block is stepped over at once. */
static void find_block_end(Code *code, guint index)
{
    Line *line = &code->lines[index];
    guint limit = MIN(code->count, index + MAX_BLOCK_LINES), next = index + 1;
    line->last = index;
    if (count_braces(line) > 0) {
        while (next < limit && count_braces(&code->lines[next]) >= 0)
            next = code->lines[next].last + 1;
        line->last = MIN(next, code->count - 1);
    } else if (next < limit && line_starts(&code->lines[next], "{") && !line_ends(line, "; , [")) {
        line->last = code->lines[next].last;
    } else {
        while (next < limit && code->lines[next].indent > line->indent && !line_ends(line, "; }"))
            next = code->lines[next].last + 1;
        line->last = next - 1;
    }
}

Code *code_read(const char *text)
{
    Code *code = g_new(Code, 1);
    *code = (Code){g_strdup(text), .comments = g_ptr_array_new_with_free_func(g_free),
                   .lexemes = g_array_new(TRUE, TRUE, sizeof(Lexeme)),
                   .texts = g_string_chunk_new(strlen(text) + 1)};
    lexer_scan(code);

    for (guint i = 0; i < code->count; i++) {
        Line *line = &code->lines[i];

        find_definition(line, i + 1 < code->count ? line + 1 : NULL);
        assign_roles(line);
        line->kind = kind_of(line);
    }
    for (guint i = code->count; i-- > 0;)
        find_block_end(code, i);
    return code;
}

void code_free(Code *code)
{
    g_free(code->text);
    g_free(code->lines);
    g_ptr_array_unref(code->comments);
    g_array_unref(code->lexemes);
    g_string_chunk_free(code->texts);
    g_free(code);
}

Language code_language(const Code *code, Language usual)
{
    int python = 0, native = 0;
    gboolean is_cpp = usual == LANGUAGE_CPP;
    for (guint i = 0; i < code->count; i++) {
        const Line *line = &code->lines[i];
        if (line->kind == LINE_TEXT)
            continue;
        python += line_has(line, "def elif lambda import print True False None self range len") &&
                  !line_ends(line, "; {");
        python += line_ends(line, ":") && line_starts(line, "if else for while with class try");
        native += line_ends(line, ";") || line_has(line, "include && || ++ :: ?") ||
                  (line_has(line, "{") && (line->defines || line_has(line, ";")) &&
                   !line_has(line, "def lambda"));
        is_cpp |= line_has(line, "std :: cout cin class auto nullptr new using template vector");
    }
    if (python == 0 && native == 0)
        return usual;
    return python >= native ? LANGUAGE_PYTHON : is_cpp ? LANGUAGE_CPP : LANGUAGE_C;
}

static gboolean is_statement(const Line *line)
{
    gboolean is_action = line->kind > LINE_VALUE && line->calls > 0 && line_ends(line, ")") &&
                         (line_starts(line, "print printf") || lexeme_is(line->lexemes + 1, "."));
    return line->kind == LINE_STATEMENT || (line_starts(line, "input") && line->calls > 0) ||
           line->assigns || line->defines || is_action || line_ends(line, "{ } ;") ||
           (line->count > 1 && line->lexemes->kind == LEXEME_KEYWORD);
}

gboolean code_has_statement(const Code *code)
{
    for (guint i = 0; i < code->count; i++)
        if (code->lines[i].kind != LINE_TEXT && is_statement(&code->lines[i]))
            return TRUE;
    return FALSE;
}

gboolean code_is_too_long(const Code *code)
{
    return code->count > MAX_LINES || code->lexemes->len > MAX_LEXEMES;
}

const Line *code_definition(const Code *code, const char *name)
{
    for (guint i = 0; name && i < code->count; i++)
        if (g_strcmp0(code->lines[i].defines, name) == 0)
            return &code->lines[i];
    return NULL;
}

GPtrArray *code_free_names(const Code *code)
{
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (const Line *line = code->lines; line && line < code->lines + code->count; line++) {
        /* A line's own names are bound first, except the `total` of `total = total + 1`. */
        guint targets = line->defines ? 0 : targets_end(line);
        for (guint i = targets; i < line->count; i++)
            if (line->lexemes[i].kind == LEXEME_BOUND)
                g_hash_table_add(seen, (gpointer)line->lexemes[i].text);
        for (guint i = 0; line->kind != LINE_TEXT && i < line->count; i++)
            if (line->lexemes[i].kind == LEXEME_READ &&
                g_hash_table_add(seen, (gpointer)line->lexemes[i].text))
                g_ptr_array_add(names, (gpointer)line->lexemes[i].text);
        for (guint i = 0; i < targets; i++)
            g_hash_table_add(seen, (gpointer)line->lexemes[i].text);
    }
    return names;
}

char *code_rename(const Code *code, const char *from, const char *to)
{
    GString *out = g_string_new(NULL);
    guint copied = 0;
    for (guint i = 0; i < code->lexemes->len; i++) {
        const Lexeme *lexeme = &g_array_index(code->lexemes, Lexeme, i);
        if (g_str_equal(lexeme->text, from)) {
            g_string_append_len(out, code->text + copied, lexeme->start - copied);
            g_string_append(out, to);
            copied = lexeme->end;
        }
    }
    return g_string_free(g_string_append(out, code->text + copied), FALSE);
}

void code_write_line(const Code *code, const Line *line, int indent, GString *out)
{
    guint start = line->lexemes[0].start, end = line->lexemes[line->count - 1].end;
    g_string_append_printf(out, "%*s", MAX(indent, 0), "");
    g_string_append_len(out, code->text + start, end - start);
    g_string_append_c(out, '\n');
}

void code_write(const Code *code, guint from, guint to, int indent, GString *out)
{
    for (guint i = from; i < to; i++)
        code_write_line(code, &code->lines[i],
                        indent + code->lines[i].indent - code->lines[from].indent, out);
}
