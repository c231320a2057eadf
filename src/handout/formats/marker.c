#include "handout/formats/marker.h"

#include "handout/formats/glyph.h"

#include <string.h>

enum {
    MAX_DIGITS = 3, /* more are a year */
    MAX_OUTLINE_PARTS = 5,
    MAX_ROMAN = 39, /* with l, c, d and m, too many words would be numerals */
    MAX_SPELT = 3999,
    LETTERS = 26,
};

static const char bullets[] = "•◦▪▫■●○◆◇♦❖‣⁃∙►▶▸▹➢➣➤➔✓✔★✦・※";
static const char boxes[] = "☐☑☒□❏❑❒◻⬜✅";
static const char spaced_bullets[] = "-*·";         /* which need a space after them */
static const char doubtful_bullets[] = "+–—−o§→⇒∗"; /* and so do these */
static const char han_digits[] = "一二三四五六七八九";
static const char wide_closers[] = "、．）"; /* which need none */

/* Characters that are a number and its punctuation in one. */
static const struct {
    gunichar first, last;
} enclosed_numbers[] = {{0x2460, 0x2473}, {0x2474, 0x2487}, {0x2488, 0x249B},
                        {0x2776, 0x277F}, {0x2780, 0x2789}, {0x278A, 0x2793}};

static gboolean is_among(gunichar character, const char *set)
{
    return character && g_utf8_strchr(set, -1, character);
}

/* Passes spaces and invisible characters. */
static const char *skip_blanks(const char *text)
{
    gunichar parts[GLYPH_MAX_PARTS];
    while (*text && *text != '\n' &&
           (glyph_spell(0, g_utf8_get_char(text), parts) == 0 || g_unichar_isspace(parts[0])))
        text = g_utf8_next_char(text);
    return text;
}

static gboolean is_at_gap(const char *text)
{
    return !*text || *text == '\n' || skip_blanks(text) > text;
}

/* Each of these returns what follows the thing that it reads, or NULL. */

static const char *read_box(const char *text)
{
    if (is_among(g_utf8_get_char(text), boxes))
        return g_utf8_next_char(text);
    return text[0] == '[' && text[1] && strchr(" xX_", text[1]) && text[2] == ']' &&
                   is_at_gap(text + 3)
               ? text + 3
               : NULL;
}

static const char *read_bullet(const char *text, Marker *marker)
{
    gunichar character = g_utf8_get_char(text);
    const char *next = g_utf8_next_char(text), *past_box = read_box(text);
    /* Symbol and Wingdings, which Word's bullets are set in, keep their glyphs here. */
    gboolean is_symbol = character >= 0xF020 && character <= 0xF0FF;
    gboolean is_doubtful = is_among(character, doubtful_bullets);
    gboolean needs_gap = is_doubtful || is_among(character, spaced_bullets);
    if (!past_box && !is_symbol && !is_among(character, bullets) && !(needs_gap && is_at_gap(next)))
        return NULL;
    if (!past_box)
        past_box = read_box(skip_blanks(next));
    *marker = (Marker){past_box ? MARKER_CHECKBOX : MARKER_BULLET, "•", .parts = 1,
                       .series = is_among(character, boxes) ? '[' : character,
                       .is_doubtful = is_doubtful};
    return past_box ? past_box : next;
}

static const char *read_digits(const char *text, int *value)
{
    int count = 0;
    for (*value = 0; g_unichar_isdigit(g_utf8_get_char(text)); text = g_utf8_next_char(text)) {
        if (++count > MAX_DIGITS)
            return NULL;
        *value = *value * 10 + g_unichar_digit_value(g_utf8_get_char(text));
    }
    return count > 0 ? text : NULL;
}

static const char *read_numbers(const char *text, Marker *marker)
{
    text = read_digits(text, &marker->value);
    while (text && *text == '.' && g_ascii_isdigit(text[1]))
        text = ++marker->parts > MAX_OUTLINE_PARTS ? NULL : read_digits(text + 1, &marker->value);
    marker->kind = marker->parts > 1 ? MARKER_OUTLINE : MARKER_NUMBER;
    if (text && marker->parts == 1 && g_ascii_isalpha(*text) && text[1] == ')') { /* "2b)" */
        marker->kind = MARKER_LETTER;
        marker->value = g_ascii_tolower(*text++) - 'a' + 1;
    }
    return text;
}

static const char *read_han_digit(const char *text, int *value)
{
    const char *found = *text ? g_utf8_strchr(han_digits, -1, g_utf8_get_char(text)) : NULL;
    *value = found ? (int)g_utf8_pointer_to_offset(han_digits, found) + 1 : 0;
    return found ? g_utf8_next_char(text) : text;
}

static const char *read_han_number(const char *text, Marker *marker)
{
    text = read_han_digit(text, &marker->value);
    if (g_str_has_prefix(text, "十")) {
        int tens = MAX(marker->value, 1);
        text = read_han_digit(g_utf8_next_char(text), &marker->value);
        marker->value += 10 * tens;
    }
    marker->kind = MARKER_NUMBER;
    return marker->value > 0 ? text : NULL;
}

/* 0 unless the letters there are a numeral, in one case. */
static int roman_value(const char *text)
{
    gsize length = strspn(text, g_ascii_isupper(*text) ? "IVX" : "ivx");
    for (int value = 1; length > 0 && !g_ascii_isalpha(text[length]) && value <= MAX_ROMAN;
         value++) {
        g_autofree char *numeral = marker_spell(value, g_ascii_isupper(*text) ? 'I' : 'i');
        if (strlen(numeral) == length && g_str_has_prefix(text, numeral))
            return value;
    }
    return 0;
}

/* The first letter of the alphabet that it is in, in its case, or 0. */
static gunichar alphabet_of(gunichar letter)
{
    static const struct {
        gunichar first, last;
    } alphabets[] = {{'a', 'z'}, {'A', 'Z'}, {0x3B1, 0x3C9}, {0x430, 0x44F}, {0x410, 0x42F}};
    for (gsize i = 0; i < G_N_ELEMENTS(alphabets); i++)
        if (letter >= alphabets[i].first && letter <= alphabets[i].last)
            return alphabets[i].first;
    return 0;
}

static const char *read_letters(const char *text, Marker *marker)
{
    gunichar letter = g_utf8_get_char(text), alphabet = alphabet_of(letter);
    int roman = roman_value(text);
    if (roman > 0 && roman != 5 && roman != 10) {
        marker->kind = MARKER_ROMAN;
        marker->value = roman;
        return text + strspn(text, "ivxIVX");
    }
    marker->kind = MARKER_LETTER;
    marker->value = (int)(letter - alphabet) + 1;
    return alphabet ? g_utf8_next_char(text) : NULL;
}

static const char *read_enclosed(const char *text, Marker *marker)
{
    gunichar character = g_utf8_get_char(text);
    for (gsize i = 0; i < G_N_ELEMENTS(enclosed_numbers); i++) {
        gunichar first = enclosed_numbers[i].first;
        if (character >= first && character <= enclosed_numbers[i].last) {
            *marker = (Marker){MARKER_NUMBER, .value = (int)(character - first) + 1, .parts = 1,
                               .series = first};
            return g_utf8_next_char(text);
        }
    }
    return NULL;
}

static const char *read_closer(const char *text, gboolean is_bracketed, const Marker *marker)
{
    gunichar closer = g_utf8_get_char(text);
    if (!is_among(closer, is_bracketed ? ")）" : ".)、．）"))
        return marker->kind == MARKER_OUTLINE && !is_bracketed && is_at_gap(text) ? text : NULL;
    text = g_utf8_next_char(text);
    text += closer == '.' && *text == ')';

    /* "1.Write" is a slip, but "1.e5" and "a.out" are not. */
    gunichar next = g_utf8_get_char(text);
    gboolean starts_sentence = marker->kind == MARKER_NUMBER && g_unichar_isupper(next) &&
                               g_unichar_islower(g_utf8_get_char(g_utf8_next_char(text)));
    return is_at_gap(text) || is_among(closer, wide_closers) || glyph_is_unspaced(next) ||
                   starts_sentence
               ? text
               : NULL;
}

static const char *read_ordinal(const char *text, Marker *marker)
{
    gboolean is_bracketed = is_among(g_utf8_get_char(text), "(（");
    text = is_bracketed ? g_utf8_next_char(text) : text;
    gunichar first = g_utf8_get_char(text);
    gunichar counting = g_unichar_isdigit(first) ? '1' : alphabet_of(first);
    *marker = (Marker){.parts = 1};
    text = counting == '1' ? read_numbers(text, marker)
           : counting      ? read_letters(text, marker)
                           : read_han_number(text, marker);
    if (!text)
        return NULL;
    gboolean has_stop = *text == '.' && text[1] != ')';
    guint32 shape = marker->kind == MARKER_OUTLINE ? 0 : is_bracketed ? 1 : has_stop ? 2 : 3;
    marker->series = (guint32)marker->parts << 24 | shape << 20 | counting;
    marker->is_doubtful = marker->kind == MARKER_OUTLINE || (has_stop && g_unichar_isupper(first));
    return read_closer(text, is_bracketed, marker);
}

gboolean marker_read(const char *line, Marker *marker)
{
    const char *start = skip_blanks(line);
    const char *end = *start ? read_bullet(start, marker) : NULL;
    if (!end) {
        end = read_enclosed(start, marker);
        end = end ? end : read_ordinal(start, marker);
        if (!end || end - start >= MARKER_MAX_BYTES)
            return FALSE;
        memcpy(marker->text, start, (gsize)(end - start));
    }
    marker->length = (gsize)(skip_blanks(end) - line);
    return TRUE;
}

gboolean marker_follows(const Marker *previous, Marker *marker)
{
    if (previous->series != marker->series)
        return FALSE;
    if (marker->kind == MARKER_BULLET || marker->kind == MARKER_CHECKBOX)
        return TRUE;

    const char *letters = marker->text + strcspn(marker->text, "ivxIVX");
    int value = marker->value;
    if (previous->kind == MARKER_ROMAN && marker->kind == MARKER_LETTER)
        value = roman_value(letters);
    else if (previous->kind == MARKER_LETTER && marker->kind == MARKER_ROMAN)
        value = marker->value == 1 ? 'i' - 'a' + 1 : 0;
    if (value != previous->value + 1)
        return FALSE;
    marker->kind = previous->kind;
    marker->value = value;
    return TRUE;
}

static void spell_roman(GString *text, int value)
{
    static const struct {
        int value;
        const char *letters;
    } numerals[] = {{1000, "m"}, {900, "cm"}, {500, "d"}, {400, "cd"}, {100, "c"},
                    {90, "xc"},  {50, "l"},   {40, "xl"}, {10, "x"},   {9, "ix"},
                    {5, "v"},    {4, "iv"},   {1, "i"}};
    for (gsize i = 0; i < G_N_ELEMENTS(numerals); i++)
        for (; value >= numerals[i].value; value -= numerals[i].value)
            g_string_append(text, numerals[i].letters);
}

char *marker_spell(int value, char style)
{
    if (value < 1 || value > MAX_SPELT || !style || !strchr("aAiI", style))
        return g_strdup_printf("%d", value);
    GString *text = g_string_new(NULL);
    if (g_ascii_tolower(style) == 'i')
        spell_roman(text, value);
    else
        for (; value > 0; value = (value - 1) / LETTERS)
            g_string_prepend_c(text, (char)('a' + (value - 1) % LETTERS));
    return g_string_free(g_ascii_isupper(style) ? g_string_ascii_up(text) : text, FALSE);
}
