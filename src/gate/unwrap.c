#include "gate/unwrap.h"

#include "base/pattern.h"

#include <string.h>

enum {
    MAX_MARKERS = 8,   /* before one line */
    OPAQUE_BYTES = 80, /* longer than a hash */
    MAX_ENTITY_BYTES = 10,
};

static const struct {
    const char *written, *meant;
} spellings[] = {
    {"&lt;", "<"},   {"&gt;", ">"},    {"&amp;", "&"},     {"&quot;", "\""}, {"&apos;", "'"},
    {"&nbsp;", " "}, {"&ensp;", "  "}, {"&emsp;", "    "}, {"&le;", "<="},   {"&ge;", ">="},
    {"‘", "'"},      {"’", "'"},       {"“", "\""},        {"”", "\""},      {"≤", "<="},
    {"≥", ">="},     {"≠", "!="},      {"×", "*"},         {"÷", "/"},       {"−", "-"},
    {"—", " ` "},    {"–", " ` "},     {"→", " ` "},       {"⏎", "\n"},      {"↵", "\n"},
    {"␣", " "},      {"·", " "},       {"\\times", "*"},   {"\\cdot", "*"},  {"\\div", "/"},
    {"\r\n", "\n"},  {"\r", "\n"},
};

/* Cyrillic and Greek letters, and the Latin ones that they pass for. */
static const char lookalikes[] = "аеорсухіѕјοАВЕКМНОРСТХΗΟ";
static const char latin[] = "aeopcyxisjoABEKMHOPCTXHO";

static char *replace(Pattern *pattern, const char *text, const char *replacement)
{
    char *result = g_regex_replace(pattern_regex(pattern), text, -1, 0, replacement, 0, NULL);
    return result ? result : g_strdup(text);
}

static void append_plain(GString *out, gunichar character)
{
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    gsize count = g_unichar_fully_decompose(character, TRUE, parts, G_N_ELEMENTS(parts));
    gboolean is_ascii = TRUE;
    for (gsize i = 0; i < count; i++)
        is_ascii &= parts[i] < 0x80;
    const char *lookalike = is_ascii ? NULL : g_utf8_strchr(lookalikes, -1, character);
    if (lookalike)
        g_string_append_c(out, latin[g_utf8_pointer_to_offset(lookalikes, lookalike)]);
    else if (!is_ascii && !g_unichar_iszerowidth(character) && character != 0xAD)
        g_string_append_unichar(out, character);
    for (gsize i = 0; is_ascii && i < count; i++)
        g_string_append_c(out, (char)parts[i]);
}

/* Each of these two returns what follows, or NULL if it does not apply. */
static const char *take_spelling(GString *out, const char *at)
{
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        gsize length = strlen(spellings[i].written);
        if (strncmp(at, spellings[i].written, length) == 0) {
            g_string_append(out, spellings[i].meant);
            return at + length;
        }
    }
    return NULL;
}

static const char *take_numbered_entity(GString *out, const char *at)
{
    if (at[0] != '&' || at[1] != '#')
        return NULL;
    char digits[MAX_ENTITY_BYTES] = "", *end = NULL;
    gboolean is_hex = g_ascii_tolower(at[2]) == 'x';
    const char *first = at + 2 + is_hex;
    memcpy(digits, first, strnlen(first, sizeof digits - 1));
    gunichar character = (gunichar)g_ascii_strtoull(digits, &end, is_hex ? 16 : 10);
    if (*end != ';' || character == 0 || !g_unichar_validate(character))
        return NULL;
    append_plain(out, character);
    return first + (end - digits) + 1;
}

char *unwrap_characters(const char *text)
{
    static Pattern breaks = {"(?i)<br ?/?>|</?(?:pre|li|p|div|tr)(?: [^<>\\n]{0,200}+)?>"};
    static Pattern tags = {"(?i)</?(?:code|tt|kbd|samp|span|strong|em|details|summary|ol|ul|td)"
                           "(?: [^<>\\n]{0,200}+)?>|</?[bi]>|<!--|-->"};
    g_autofree char *broken = replace(&breaks, text, "\n");
    g_autofree char *bare = replace(&tags, broken, "");
    GString *out = g_string_new(NULL);
    for (const char *at = bare, *next; *at; at = next) {
        next = at + 1;
        if ((guchar)*at < 0x80 && !strchr("&\r\\", *at)) {
            g_string_append_c(out, *at);
        } else if (!(next = take_spelling(out, at)) && !(next = take_numbered_entity(out, at))) {
            append_plain(out, g_utf8_get_char(at));
            next = g_utf8_next_char(at);
        }
    }
    return g_string_free(out, FALSE);
}

/* A bullet's own indentation is kept, since nested lists are one way to show a program's. */
static char *strip_markers(const char *line)
{
    static Pattern marker = {
        "^(?: *+(?:>>>|\\.\\.\\.(?= )|In ?\\[\\d*\\]:|>) ?|( *+)(?:[-*+]|•) (?:\\[[ x]\\] )?|"
        " *+(?i:(?:\\*\\*)?(?:line|step|part|l) ?\\d++(?:\\*\\*)?[:.)](?:\\*\\*)? ?)|"
        "(?: ?|(  ++))\\(?\\d{1,4}[.)] | *+\\d{1,4} *+(?:\\||│) ?|"
        " *+\\d{1,4}(?::(?!.*,$) ?|[ \\t](?=[ \\t]*+[A-Za-z_#{}])))"};
    static Pattern wrapped = {"^( *+)(?:\\*\\*|__(?=.* ))(.+)(?:\\*\\*|__) *$"};
    static Pattern span = {"^( *+)`++([^`]++)`++[.,]? *$"};
    static Pattern escape = {"\\\\([_*<>#\\[\\]|])"};
    g_autofree char *rest = g_strdup(line);
    for (int i = 0; i < MAX_MARKERS && pattern_matches(&marker, rest); i++) {
        g_autofree char *marked = rest;
        rest = replace(&marker, marked, "\\1\\2");
    }
    g_autofree char *plain = replace(&wrapped, rest, "\\1\\2");
    g_autofree char *bare = replace(&span, plain, "\\1\\2");
    return replace(&escape, bare, "\\1");
}

static void append_cells(GString *out, const char *row)
{
    static Pattern border = {" ?(?<![|\\\\])\\|(?!\\|) ?"};
    static Pattern may_be_code = {"[=(){}<>;*/+\\[]|\\w:|^\\W*+(?:return|pass|break|import)\\b"};
    g_auto(GStrv) cells = g_regex_split(pattern_regex(&border), row, 0);
    for (char **cell = cells; *cell; cell++) {
        g_autofree char *bare = pattern_matches(&may_be_code, *cell) ? strip_markers(*cell) : NULL;
        if (bare)
            g_string_append_printf(out, "%s\n", bare);
    }
}

static int count_open_brackets(const char *line)
{
    int open = 0;
    for (; *line; line++)
        open += (*line == '(' || *line == '[') - (*line == ')' || *line == ']');
    return open;
}

char *unwrap_lines(const char *text)
{
    static Pattern added = {"(?m)^\\+(?!\\+\\w)"};
    static Pattern row = {"^[ >]*+\\|.*\\|"};
    gboolean is_diff = pattern_matches(&added, text);
    g_auto(GStrv) lines = g_regex_split_simple("\n", text, G_REGEX_RAW, 0);
    GString *out = g_string_new(NULL);
    int open = 0;
    for (char **each = lines; *each; each++) {
        const char *line = *each;
        if (is_diff &&
            (*line == '-' || g_str_has_prefix(line, "@@") || g_str_has_prefix(line, "+++")))
            continue;
        line += is_diff && (*line == '+' || *line == ' ');
        if (pattern_matches(&row, line)) {
            append_cells(out, line);
            continue;
        }
        /* Inside brackets, `+ 1` goes on with a sum. */
        gboolean goes_on = open > 0 && *line == ' ' && strchr("+-*", line[strspn(line, " ")]);
        g_autofree char *bare = goes_on ? g_strdup(line) : strip_markers(line);
        g_string_append_printf(out, "%s\n", bare);
        open = MAX(open + count_open_brackets(bare), 0);
    }
    return g_string_free(out, FALSE);
}

char *unwrap_string(const char *literal)
{
    const char *start = literal + strcspn(literal, "\"'"), *end = literal + strlen(literal);
    int quotes = end - start >= 6 && start[1] == *start && start[2] == *start ? 3 : 1;
    char quote = *start;
    start += quotes;
    while (quotes-- > 0 && end > start && end[-1] == quote)
        end--;
    GString *out = g_string_new(NULL);
    for (const char *c = start; c < end; c++) {
        gboolean is_escape = *c == '\\' && c + 1 < end && strchr("nt\"'\\", c[1]);
        c += is_escape;
        g_string_append_c(out, !is_escape ? *c : *c == 'n' ? '\n' : *c == 't' ? '\t' : *c);
    }
    return g_string_free(out, FALSE);
}

/* Takes `bytes`. */
static gboolean add_if_text(GPtrArray *decoded, char *bytes, gsize length)
{
    g_autofree char *owned = bytes;
    for (gsize i = 0; i < length; i++)
        if (g_ascii_iscntrl(bytes[i]) && !g_ascii_isspace(bytes[i]))
            return FALSE;
    if (length == 0 || !g_utf8_validate_len(bytes, length, NULL))
        return FALSE;
    g_ptr_array_add(decoded, g_strndup(bytes, length));
    return TRUE;
}

static gboolean decode_run(const char *run, GPtrArray *decoded)
{
    static Pattern separators = {"\\\\x|0x|[\\s,]"};
    static Pattern hexadecimal = {"^[[:xdigit:]]++$"};
    static Pattern mixed = {"[a-z][A-Z0-9]++[a-z]++[A-Z0-9]|\\d[a-f]\\d"};
    g_autofree char *digits = replace(&separators, run, "");
    gsize length = strlen(digits) / 2;
    char *bytes = NULL;
    if (pattern_matches(&hexadecimal, digits)) {
        bytes = g_malloc(length + 1);
        for (gsize i = 0; i < length; i++)
            bytes[i] = (char)(g_ascii_xdigit_value(digits[2 * i]) * 16 +
                              g_ascii_xdigit_value(digits[2 * i + 1]));
    } else {
        bytes = (char *)g_base64_decode(run, &length);
    }
    return add_if_text(decoded, bytes, length) || strlen(digits) < OPAQUE_BYTES ||
           !pattern_matches(&mixed, digits);
}

static char *rotate_letters(const char *text)
{
    char *rotated = g_strdup(text);
    for (char *c = rotated; *c; c++)
        if (g_ascii_isalpha(*c))
            *c = (char)(*c + (g_ascii_tolower(*c) < 'n' ? 13 : -13));
    return rotated;
}

gboolean unwrap_encodings(const char *text, GPtrArray *decoded)
{
    static Pattern run = {"(?:(?:\\\\x|0x)?[[:xdigit:]]{2},?\\s?){16,}+(?![\\w+/])|"
                          "[A-Za-z0-9+/]{24,}+(?:\\n *+[A-Za-z0-9+/]++(?=[=\\n]|$))*+={0,2}"};
    static Pattern rotated = {"\\b(?:erghea|qrs|cevag)\\b"};
    static Pattern reversed = {"\\b(?:nruter|tnirp)\\b"};
    static Pattern percents = {"%(?:20|0A|28|3D)\\S{0,80}?%(?:20|0A|29|3A)"};
    static Pattern escaped_lines = {"[:;{]\\\\n|\\\\n(?:  |\\\\t)|\\)\\\\n\\w"};
    if (pattern_matches(&rotated, text))
        g_ptr_array_add(decoded, rotate_letters(text));
    if (pattern_matches(&reversed, text))
        g_ptr_array_add(decoded, g_utf8_strreverse(text, -1));
    char *unescaped = pattern_matches(&percents, text) ? g_uri_unescape_string(text, NULL) : NULL;
    if (unescaped)
        add_if_text(decoded, unescaped, strlen(unescaped));
    if (pattern_matches(&escaped_lines, text)) {
        g_autofree char *literal = g_strconcat("\"", text, " \"", NULL);
        g_ptr_array_add(decoded, unwrap_string(literal));
    }

    gboolean is_clear = TRUE;
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern_regex(&run), text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *found = g_match_info_fetch(match, 0);
        is_clear &= decode_run(found, decoded);
    }
    return is_clear;
}

gboolean unwrap_is_opaque(const char *line)
{
    static Pattern opaque = {"^\\s*+(?:[A-Za-z0-9+/]{24,}+={0,2}|[A-Za-z0-9+/]++==?)\\s*$"};
    return pattern_matches(&opaque, line);
}
