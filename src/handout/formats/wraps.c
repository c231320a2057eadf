#include "handout/formats/wraps.h"

#include "base/text.h"
#include "handout/formats/glyph.h"
#include "handout/formats/writer.h"

enum {
    MAX_WORD_LETTERS = 48,
    MIN_SYLLABLE_LETTERS = 2, /* typesetters leave no less on a line: "e-mail", "x-axis" */
    MIN_WHOLE_WORD_LETTERS = 4,
};

/* Halves of compounds that are seldom syllables of one word. */
static const char first_halves[] =
    "self non well ill half built user comma space tab zero two three four five six seven eight "
    "nine ten left right top bottom floating command object step row cross high first second third "
    "real worst best brute hard";
static const char second_halves[] =
    "based defined separated delimited oriented sensitive insensitive dimensional indexed digit "
    "letter specific formed known style only friendly level order world driven terminated sized "
    "valued purpose empty negative zero";

/* After these the hyphen is left hanging: "upper- and lower-case". */
static const char conjunctions[] = "and or und oder";

typedef struct {
    Glyph *glyphs;
    gssize count;
    GHashTable *words; /* in lower case, and each pair with a hyphen between; made when needed */
} Text;

static gunichar character_at(const Text *text, gssize index)
{
    return index >= 0 && index < text->count ? text->glyphs[index].character : 0;
}

static gboolean is_letter(gunichar character)
{
    return g_unichar_isalpha(character) || g_unichar_ismark(character);
}

/* How many letters there are from `index` on, in the direction of `step`. */
static gssize count_letters(const Text *text, gssize index, int step)
{
    gssize count = 0;
    while (count < MAX_WORD_LETTERS && is_letter(character_at(text, index + count * step)))
        count++;
    return count;
}

static char *in_lower_case(const Text *text, gssize start, gssize count)
{
    GString *word = g_string_new(NULL);
    for (gssize i = start; i < start + count; i++)
        g_string_append_unichar(word, g_unichar_tolower(character_at(text, i)));
    return g_string_free(word, FALSE);
}

static gboolean is_broken_at(const Text *text, gssize hyphen)
{
    return character_at(text, hyphen) == '-' && hyphen + 1 < text->count &&
           text->glyphs[hyphen + 1].is_wrap;
}

static void collect_words(Text *text)
{
    text->words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (gssize start = 0, count = 0; start < text->count; start += MAX(count, 1)) {
        count = count_letters(text, start, 1);
        gssize end = start + count;
        if (count == 0 || is_broken_at(text, end) || is_broken_at(text, start - 2))
            continue;
        g_hash_table_add(text->words, in_lower_case(text, start, count));
        gssize more = character_at(text, end) == '-' ? count_letters(text, end + 1, 1) : 0;
        if (more > 0)
            g_hash_table_add(text->words, in_lower_case(text, start, count + 1 + more));
    }
}

static gboolean has_word(const Text *text, const char *left, const char *between, const char *right)
{
    g_autofree char *word = g_strconcat(left, between, right, NULL);
    return g_hash_table_contains(text->words, word);
}

static gboolean is_whole_word(const Text *text, const char *word)
{
    return g_utf8_strlen(word, -1) >= MIN_WHOLE_WORD_LETTERS &&
           g_hash_table_contains(text->words, word);
}

/* Whether the hyphen before the line end at `wrap` is only there because the line ended. */
static gboolean breaks_word(Text *text, gssize wrap)
{
    gssize before = count_letters(text, wrap - 2, -1), after = count_letters(text, wrap + 1, 1);
    if (before < MIN_SYLLABLE_LETTERS || after < MIN_SYLLABLE_LETTERS)
        return FALSE;
    g_autofree char *left = in_lower_case(text, wrap - 1 - before, before);
    g_autofree char *right = in_lower_case(text, wrap + 1, after);
    if (has_word(text, left, "", right))
        return TRUE;

    gboolean is_in_chain =
        character_at(text, wrap - 2 - before) == '-' || character_at(text, wrap + 1 + after) == '-';
    gboolean changes_case = g_unichar_isupper(character_at(text, wrap - 2)) !=
                            g_unichar_isupper(character_at(text, wrap + 1));
    return !is_in_chain && !changes_case && !(text->glyphs[wrap - 1].styles & AS_CODE) &&
           !has_word(text, left, "-", right) && !text_is_among(left, first_halves) &&
           !text_is_among(right, second_halves) &&
           !(is_whole_word(text, left) && is_whole_word(text, right));
}

static void mend_hyphen(Text *text, gssize wrap)
{
    if (!text->words)
        collect_words(text);
    g_autofree char *next = in_lower_case(text, wrap + 1, count_letters(text, wrap + 1, 1));
    gssize before = count_letters(text, wrap - 2, -1);
    g_autofree char *last = in_lower_case(text, wrap - 1 - before, before);
    if (text_is_among(next, conjunctions) && !has_word(text, last, "", next))
        return;
    if (breaks_word(text, wrap))
        text->glyphs[wrap - 1].character = 0;
    text->glyphs[wrap].character = 0;
}

void wraps_mend(GArray *glyphs)
{
    Text text = {(Glyph *)glyphs->data, glyphs->len};
    for (gssize i = 0; i < text.count; i++) {
        if (!text.glyphs[i].is_wrap)
            continue;
        gunichar last = character_at(&text, i - 1), next = character_at(&text, i + 1);
        gboolean follows_word = g_unichar_isalnum(character_at(&text, i - 2)) ||
                                g_unichar_ismark(character_at(&text, i - 2));
        if (last == '-' && follows_word && g_unichar_isalnum(next))
            mend_hyphen(&text, i);
        else if ((glyph_is_unspaced(last) && glyph_is_unspaced(next)) ||
                 ((last == 0x2013 || last == 0x2014) && follows_word))
            text.glyphs[i].character = 0;
    }
    g_clear_pointer(&text.words, g_hash_table_unref);
}
