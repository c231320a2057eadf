/* Text read as lines of lexemes, without knowing its language or whether it is code at all. A
 * grammar is no help here: a model writes fragments, in any language, with prose between them. */
#pragma once

#include "base/language.h"

enum {
    CODE_LOOK_AHEAD = 4 /* blank lexemes follow the last, and are none of any list */
};

typedef enum {
    LEXEME_SIGN,
    LEXEME_NUMBER,
    LEXEME_STRING,
    LEXEME_KEYWORD,
    LEXEME_TYPE,    /* or a word that qualifies one */
    LEXEME_BUILTIN, /* a constant, or a function of the library */

    /* Names, by what is done with them. */
    LEXEME_READ,
    LEXEME_BOUND,
    LEXEME_CALLED,
    LEXEME_MEMBER, /* after a dot, or an argument's keyword */
} LexemeKind;

typedef struct {
    LexemeKind kind;
    const char *text;
    guint start, end; /* in bytes */
    gboolean follows_space;
} Lexeme;

/* In rising order of how much a line can give away. */
typedef enum {
    LINE_TEXT,  /* prose, output or a shell command */
    LINE_FRAME, /* an import, a brace, `else:`, the head of a function */
    LINE_VALUE, /* reads no variable: `total = 0`, `area(3, 4)` */
    LINE_PRINT, /* shows variables, and works out next to nothing */
    LINE_EXPRESSION,
    LINE_STATEMENT,
} LineKind;

/* With the lines that its brackets run on into. */
typedef struct {
    const Lexeme *lexemes;
    guint count; /* at least 1 */
    int indent;

    LineKind kind;
    guint operators, calls;
    gboolean assigns;
    guint last; /* the last line of the block that it opens; otherwise itself */

    const char *defines; /* a function or a class; or NULL */
    gboolean is_class;
    guint arity; /* without `self` */
} Line;

typedef struct {
    char *text;
    Line *lines; /* those with a lexeme */
    guint count;
    GPtrArray *comments; /* their texts */
    GArray *lexemes;
    GStringChunk *texts;
} Code;

Code *code_read(const char *text);
void code_free(Code *code);

/* The language that the code's own marks point to. Without any it is `usual`. */
Language code_language(const Code *code, Language usual);

gboolean code_has(const Code *code, const char *lexemes);

/* Whether it could be some lines of a program, as against a mention or output. */
gboolean code_has_statement(const Code *code);

/* For the work that grows faster than its length. */
gboolean code_is_too_long(const Code *code);

/* The line that defines that function or class, or NULL. */
const Line *code_definition(const Code *code, const char *name);

/* The variables that are read before anything binds them, in order. The strings are the code's. */
GPtrArray *code_free_names(const Code *code);

/* The text with one name in place of another. */
char *code_rename(const Code *code, const char *from, const char *to);

/* Appends the line at that indentation, without its comment. */
void code_write_line(const Code *code, const Line *line, int indent, GString *out);

/* Appends lines `from` up to `to`, moved sideways together so that the first is at `indent`. */
void code_write(const Code *code, guint from, guint to, int indent, GString *out);

/* Each list has a space between its words. NULL is none of them. */
gboolean lexeme_is(const Lexeme *lexeme, const char *texts);
gboolean line_has(const Line *line, const char *texts);
gboolean line_starts(const Line *line, const char *texts);
gboolean line_ends(const Line *line, const char *texts);

/* Whether the two stand together as words of a sentence do, and never those of a program. */
gboolean lexemes_are_prose(const Lexeme *left, const Lexeme *right);

gboolean lexeme_is_operator(const Lexeme *lexeme);
gboolean lexeme_assigns(const Lexeme *lexeme);

/* 1 for an opening bracket, -1 for a closing one, otherwise 0. */
int lexeme_nesting(const Lexeme *lexeme);

static inline gboolean lexeme_is_name(const Lexeme *lexeme)
{
    return lexeme->kind >= LEXEME_READ;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Code, code_free)
