#include "handout/wording/sentences.h"

#include "base/text.h"

#include <string.h>

enum {
    /* A bracket or quotation that is open for longer is taken for a stray mark. */
    ENCLOSURE_MAX_BYTES = 300,
    /* A sentence has shown what it is by then, and patterns take a bounded time. */
    GIST_MAX_BYTES = 500,
};

static const struct {
    const char *opener, *closer;
    const char *gist; /* what stands for it */
} enclosures[] = {
    {"`", "`", "CODE "},    {"(", ")", ""},       {"（", "）", ""},       {"[", "]", ""},
    {"\"", "\"", "QUOTE "}, {"“", "”", "QUOTE "}, {"「", "」", "QUOTE "}, {"«", "»", "QUOTE "},
};

/* The full stop after these ends no sentence. */
static const char abbreviations[] =
    "e.g i.e eg ie ex vs cf approx fig eq sec ch pp dr mr mrs ms prof "
    "st resp incl a.m p.m z.b bzw d.h ca ggf ej p.ej";

/* Past the enclosure that opens at `at`, or NULL. */
static const char *skip_enclosure(const char *at, const char **gist)
{
    for (gsize i = 0; i < G_N_ELEMENTS(enclosures) && !g_ascii_isalnum(*at); i++) {
        const char *opener = enclosures[i].opener, *closer = enclosures[i].closer;
        if (strncmp(at, opener, strlen(opener)) != 0)
            continue;
        int depth = 1;
        for (const char *in = at + strlen(opener); *in && in - at < ENCLOSURE_MAX_BYTES; in++) {
            if (*in == *closer && strncmp(in, closer, strlen(closer)) == 0 && --depth == 0) {
                *gist = enclosures[i].gist;
                return in + strlen(closer);
            }
            depth += *in == *opener && strncmp(in, opener, strlen(opener)) == 0;
        }
    }
    return NULL;
}

const char *sentence_step(const char *at)
{
    const char *gist, *past = skip_enclosure(at, &gist);
    return past ? past : g_utf8_next_char(at);
}

gboolean word_is_code(const char *word, gsize length)
{
    for (gsize i = 1; i + 1 < length; i++) {
        char before = word[i - 1], after = word[i + 1];
        if (word[i] == '_' || (word[i] == ':' && after == ':') ||
            (word[i] == '(' && g_ascii_isalnum(before) && !(after == 's' && word[i + 2] == ')')) ||
            (g_ascii_islower(before) && g_ascii_isupper(word[i]) && g_ascii_islower(after) &&
             g_ascii_islower(word[0])) ||
            (word[i] == '.' && i > 1 && g_ascii_isalnum(before) && g_ascii_islower(after)))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_apostrophe(gunichar c)
{
    return c == '\'' || c == 0x2019;
}

static const char *skip_word(const char *at)
{
    for (;;) {
        gunichar c = g_utf8_get_char(at);
        if (c == '(')
            return sentence_step(at);
        if (c == ':' && at[1] == ':')
            at += 2;
        else if (g_unichar_isalnum(c) || g_unichar_ismark(c) || c == '_' ||
                 ((c == '.' || c == '-' || is_apostrophe(c)) &&
                  g_unichar_isalnum(g_utf8_get_char(g_utf8_next_char(at)))))
            at = g_utf8_next_char(at);
        else
            return at;
    }
}

static void add_word(GString *gist, const char *start, gsize length)
{
    static const char *const contractions[][2] = {
        {"can't", "cannot"}, {"won't", "will not"}, {"n't", " not"},   {"'ll", " will"},
        {"'re", " are"},     {"'ve", " have"},      {"it's", "it is"}, {"here's", "here is"},
    };
    if (word_is_code(start, length)) {
        g_string_append(gist, "CODE ");
        return;
    }
    g_autofree char *lower = g_utf8_strdown(start, (gssize)MIN(length, G_MAXINT));
    g_autoptr(GString) word = g_string_new(lower);
    g_string_replace(word, "’", "'", 1);
    for (gsize i = 0; i < G_N_ELEMENTS(contractions) && strchr(word->str, '\''); i++)
        g_string_replace(word, contractions[i][0], contractions[i][1], 1);
    g_string_append_len(gist, word->str, (gssize)MIN(word->len, GIST_MAX_BYTES));
    g_string_append_c(gist, ' ');
}

/* A dash between blanks does a colon's work. */
static const char *gist_of_mark(const char *at, gboolean is_first)
{
    switch (g_utf8_get_char(at)) {
    case '.':
    case 0x2026:
        return g_str_has_prefix(at, ".....") || g_str_has_prefix(at, "……") ? "DOTS " : "";
    case ',':
        return ", ";
    case ';':
        return "; ";
    case '?':
        return "? ";
    case ':':
    case 0xFF1A:
    case 0x2014:
        return is_first ? "" : ": ";
    case '-':
    case 0x2013:
        return !is_first && *g_utf8_next_char(at) == ' ' && strchr(" -", at[-1]) ? ": " : "";
    default:
        return "";
    }
}

char *sentence_gist(const char *text)
{
    GString *gist = g_string_new(NULL);
    /* A sentence that is all in brackets is no aside within another. */
    if (*text == '(' && strlen(sentence_step(text)) <= 1)
        text++;
    for (const char *at = text, *past; *at && gist->len < GIST_MAX_BYTES; at = past) {
        const char *stand_in;
        if ((past = skip_enclosure(at, &stand_in))) {
            g_string_append(gist, stand_in);
        } else if (g_unichar_isalnum(g_utf8_get_char(at)) || *at == '_') {
            past = skip_word(at);
            add_word(gist, at, (gsize)(past - at));
        } else {
            past = g_utf8_next_char(at);
            g_string_append(gist, gist_of_mark(at, gist->len == 0));
        }
    }
    return g_string_free(gist, FALSE);
}

guint gist_count_words(const char *gist)
{
    guint count = 0;
    for (const char *at = gist; (at = strchr(at, ' ')); at++)
        count += !strchr(",;:?", at[-1]);
    return count;
}

/* For each byte of a block, and its end, whether it is styled as code. */
static guint8 *mark_code(const Block *block)
{
    guint8 *is_code = g_malloc0(block->text->len + 1);
    guint done = 0;
    for (guint i = 0; i < block->styles->len; i++) {
        const Style *style = &g_array_index(block->styles, Style, i);
        if (style->kind != STYLE_CODE)
            continue;
        for (done = MAX(done, style->start); done < style->end; done++)
            is_code[done] = TRUE;
    }
    return is_code;
}

static char *quote_code(const char *text, const guint8 *is_code, Span span)
{
    GString *quoted = g_string_new(NULL);
    gboolean is_open = FALSE, is_spaced = FALSE;
    for (guint i = span.start; i < span.end; i++) {
        if (g_ascii_isspace(text[i])) {
            is_spaced = quoted->len > 0;
            continue;
        }
        if (is_open && !is_code[i])
            g_string_append_c(quoted, '`');
        if (is_spaced)
            g_string_append_c(quoted, ' ');
        if (!is_open && is_code[i])
            g_string_append_c(quoted, '`');
        g_string_append_c(quoted, text[i]);
        is_open = is_code[i];
        is_spaced = FALSE;
    }
    if (is_open)
        g_string_append_c(quoted, '`');
    return g_string_free(quoted, FALSE);
}

char *sentence_text(const Sheet *sheet, Span span)
{
    const Block *block = sheet_block(sheet, span.block);
    g_autofree guint8 *is_code = mark_code(block);
    return quote_code(block->text->str, is_code, span);
}

static gboolean follows_abbreviation(const char *start, const char *stop)
{
    const char *word = stop;
    while (word > start && stop - word < 8 && (g_ascii_isalpha(word[-1]) || word[-1] == '.'))
        word--;
    g_autofree char *lower = g_ascii_strdown(word, stop - word);
    return text_is_among(lower, abbreviations);
}

/* Whether the sentence from `start` ends with the character or enclosure from `at` to `past`. */
static gboolean ends_sentence(const char *start, const char *at, const char *past)
{
    static const gunichar unspaced_stops[] = {0x3002, 0xFF01, 0xFF1F, 0x0964, 0x061F};
    for (gsize i = 0; i < G_N_ELEMENTS(unspaced_stops); i++)
        if (g_utf8_get_char(at) == unspaced_stops[i])
            return TRUE;
    if (*past != ' ')
        return FALSE;

    gunichar next = g_utf8_get_char(past + 1);
    if (past != g_utf8_next_char(at)) /* as in: print "Done." Then stop. */
        return *at != '`' && strchr(".?!", g_utf8_prev_char(past)[-1]) && g_unichar_isupper(next) &&
               (g_ascii_islower(past[2]) || next == 'A');
    if (!strchr(".?!", *at) || at == start || follows_abbreviation(start, at))
        return FALSE;
    if (at - start > 3 && strncmp(at - 3, ": 1", 3) == 0)
        return FALSE; /* a list that starts within the line */
    if (!g_unichar_islower(next))
        return !(at - start <= 2 && g_ascii_isalnum(*start)); /* a number that no list took up */
    /* Only a name keeps its small letter at the start of a sentence. */
    return *at == '.' && at[-1] != '.' && !(at - start >= 3 && strncmp(at - 3, "etc", 3) == 0);
}

/* A writer's change of type for a name often takes in the full stop after it. That of a message to
 * print, which has more words than one, is the message's own. */
static gboolean is_stop_of_name(const char *text, const guint8 *is_code, gsize at)
{
    if (text[at] != '.' || text[at + 1] != ' ' || is_code[at + 1] || !g_ascii_isupper(text[at + 2]))
        return FALSE;
    while (at > 0 && is_code[at - 1] && text[at - 1] != ' ')
        at--;
    return at == 0 || !is_code[at - 1];
}

Sentence *sentence_new(Span span, char *text)
{
    Sentence *sentence = g_new(Sentence, 1);
    *sentence = (Sentence){span, text, sentence_gist(text)};
    return sentence;
}

void sentence_free(Sentence *sentence)
{
    g_free(sentence->text);
    g_free(sentence->gist);
    g_free(sentence);
}

GPtrArray *sentences_split(const Sheet *sheet, guint block, guint start)
{
    GPtrArray *sentences = g_ptr_array_new_with_free_func((GDestroyNotify)sentence_free);
    const char *text = sheet_block(sheet, block)->text->str;
    g_autofree guint8 *is_code = mark_code(sheet_block(sheet, block));
    for (const char *from = text + start, *past; *(from += strspn(from, " ")); from = past) {
        const char *at = from;
        for (;; at = past) {
            gboolean in_code = is_code[at - text];
            past = in_code ? g_utf8_next_char(at) : sentence_step(at);
            gboolean can_end = !in_code || is_stop_of_name(text, is_code, (gsize)(at - text));
            if (!*past || (can_end && ends_sentence(from, at, past)))
                break;
        }
        Span span = {block, (guint)(from - text), (guint)(past - text)};
        g_ptr_array_add(sentences, sentence_new(span, quote_code(text, is_code, span)));
    }
    return sentences;
}
