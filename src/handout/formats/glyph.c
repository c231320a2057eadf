#include "handout/formats/glyph.h"

#include <string.h>

enum {
    NON_JOINER = 0x200C,
    JOINER = 0x200D,
};

/* Shapes that a typesetter chose for ordinary letters. NFKC undoes them, but used on everything it
 * would also turn x² into x2. */
static const struct {
    gunichar first, last;
} presentation_forms[] = {
    {0x0132, 0x0133},   /* Dutch ij */
    {0x210E, 0x210E},   /* the h of the mathematical italics */
    {0x2F00, 0x2FD5},   /* radicals, which PDF fonts give for the Chinese characters like them */
    {0xFB00, 0xFDC7},   /* ligatures, and Arabic letters by their place in a word */
    {0xFE70, 0xFEFC},   /* more of the latter */
    {0x1D400, 0x1D7FF}, /* the letters and digits of equations */
};

static gboolean is_presentation_form(gunichar character)
{
    for (gsize i = 0; i < G_N_ELEMENTS(presentation_forms); i++)
        if (character >= presentation_forms[i].first && character <= presentation_forms[i].last)
            return TRUE;
    return FALSE;
}

/* Joiners are part of the spelling in Persian, in the scripts of India and in emoji. */
static gboolean takes_joiner(gunichar character)
{
    switch (g_unichar_get_script(character)) {
    case G_UNICODE_SCRIPT_COMMON:
        return g_unichar_type(character) == G_UNICODE_OTHER_SYMBOL ||
               (character > 0xFFFF && g_unichar_type(character) == G_UNICODE_MODIFIER_SYMBOL);
    case G_UNICODE_SCRIPT_LATIN:
    case G_UNICODE_SCRIPT_GREEK:
    case G_UNICODE_SCRIPT_CYRILLIC:
        return FALSE;
    default:
        return !g_unichar_iswide(character) && character != JOINER && character != NON_JOINER;
    }
}

static gunichar plain_form(gunichar previous, gunichar character)
{
    switch (character) {
    case '\t':
    case '\n':
    case '\f':
        return character;
    case '\v':
    case 0x85:   /* next line */
    case 0x2028: /* line separator */
    case 0x2029: /* paragraph separator */
        return '\n';
    case 0x2010: /* hyphen */
    case 0x2011: /* no-break hyphen */
        return '-';
    case NON_JOINER:
    case JOINER:
        return takes_joiner(previous) ? character : 0;
    case 0x034F: /* grapheme joiner */
    case 0xFFFC: /* where a picture was */
    case 0xFFFE:
    case 0xFFFF:
        return 0;
    default:
        break;
    }
    GUnicodeType type = g_unichar_type(character);
    if (type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT)
        return 0;
    return type == G_UNICODE_SPACE_SEPARATOR ? ' ' : character;
}

gsize glyph_spell(gunichar previous, gunichar character, gunichar parts[GLYPH_MAX_PARTS])
{
    if (is_presentation_form(character))
        return g_unichar_fully_decompose(character, TRUE, parts, GLYPH_MAX_PARTS);
    parts[0] = plain_form(previous, character);
    return parts[0] != 0;
}

/* Of the code with which a terminal is told a colour, as text that was saved from one has it. */
static gsize colour_code_length(const char *text)
{
    if (!g_str_has_prefix(text, "\033["))
        return 0;
    gsize length = 2 + strspn(text + 2, "0123456789;");
    return text[length] == 'm' || text[length] == 'K' ? length + 1 : 0;
}

char *glyph_spell_text(const char *text)
{
    GString *spelt = g_string_new(NULL);
    gunichar previous = 0, parts[GLYPH_MAX_PARTS];
    while (*text) {
        gunichar character = g_utf8_get_char(text);
        text += MAX(colour_code_length(text), (gsize)g_utf8_skip[(guchar)*text]);
        if (character == SOFT_HYPHEN && text[strspn(text, " \t")] == '\n')
            g_string_append_unichar(spelt, character);
        gsize count = glyph_spell(previous, character, parts);
        for (gsize i = 0; i < count; i++)
            g_string_append_unichar(spelt, previous = parts[i]);
    }
    return g_string_free(spelt, FALSE);
}

gboolean glyph_is_unspaced(gunichar character)
{
    switch (g_unichar_get_script(character)) {
    case G_UNICODE_SCRIPT_HAN:
    case G_UNICODE_SCRIPT_HIRAGANA:
    case G_UNICODE_SCRIPT_KATAKANA:
    case G_UNICODE_SCRIPT_THAI:
    case G_UNICODE_SCRIPT_LAO:
    case G_UNICODE_SCRIPT_KHMER:
        return TRUE;
    case G_UNICODE_SCRIPT_COMMON: /* their punctuation, but not emoji */
        return character >= 0x3000 && character <= 0xFFFF && g_unichar_iswide(character);
    default:
        return FALSE;
    }
}
