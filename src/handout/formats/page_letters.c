/* From the pieces on one line to its letters, as they were typed. */
#include "handout/formats/glyph.h"
#include "handout/formats/page_line.h"

#include <math.h>
#include <string.h>

enum {
    DOTLESS_I = 0x131,
    MAX_SCRIPT_LETTERS = 16, /* more is small print, not a superscript */
};

/* In ems. TeX draws an underscore as a line, which leaves a gap narrower than a typewriter's. */
static const double TEX_UNDERSCORE = 0.375;

static const struct {
    gunichar spacing, combining;
} accents[] = {
    {'`', 0x300},   {0xB4, 0x301}, {0x2C6, 0x302}, {0x2DC, 0x303}, {0xAF, 0x304},  {0x2D8, 0x306},
    {0x2D9, 0x307}, {0xA8, 0x308}, {0x2DA, 0x30A}, {0x2DD, 0x30B}, {0x2C7, 0x30C}, {0xB8, 0x327},
};

static gboolean is_narrow_space(const Letter *letter)
{
    return letter->character == ' ' && letter->look & LOOK_NARROW;
}

/* LaTeX's listings spread a word's letters over columns, and poppler takes each sliver for a space.
 * Real spaces would make the piece wider. */
static gboolean is_spread(const Piece *piece, const Letter *letters)
{
    guint slivers = 0;
    for (guint i = 0; i < piece->count; i++)
        slivers += is_narrow_space(&letters[i]);
    guint rest = piece->count - slivers;
    double ems = (piece->right - piece->left) / piece->size;
    if (letters->look & LOOK_MONO)
        return slivers > 0 && (ems - rest * 0.53) / slivers < 0.25;
    return rest >= 3 && slivers * 2 >= rest && ems / rest < 0.62;
}

/* What a gap within the piece stands for, or 0. In a tall font even a whole space is narrow. */
static gunichar within(const Piece *piece, const Letter *space, gboolean on_grid)
{
    if (!is_narrow_space(space))
        return ' ';
    if (on_grid)
        return 0;
    return space->look & LOOK_MONO && piece->bottom - piece->top < piece->size * 1.04 ? '_' : ' ';
}

/* Roughly, as a share of an average letter's. */
static double relative_width(const Letter *letter)
{
    gunichar character = letter->character;
    if (g_unichar_iszerowidth(character) || (letter->look & LOOK_GRID && is_narrow_space(letter)))
        return 0.01;
    if (g_unichar_iswide(character))
        return 2;
    if (letter->look & (LOOK_MONO | LOOK_GRID) || character >= 0x80)
        return 1;
    if (strchr(" ijlftrI.,:;!'()[]-", (int)character))
        return 0.56;
    return g_ascii_isupper(character) || character == 'm' || character == 'w' ? 1.4 : 1;
}

void piece_place_letters(const Page *page, Piece *piece)
{
    Letter *letters = page_letters(page, piece);
    gboolean on_grid = is_spread(piece, letters);
    for (guint i = 0; i < piece->count && on_grid; i++)
        letters[i].look |= LOOK_GRID;

    double total = 0, x = piece->left;
    for (guint i = 0; i < piece->count; i++)
        total += relative_width(&letters[i]);
    double unit = (piece->right - piece->left) / total;
    gboolean is_first = TRUE;
    for (Letter *letter = letters; letter < letters + piece->count; letter++) {
        letter->left = (float)x;
        x += unit * relative_width(letter);
        letter->right = (float)x;
        if (letter->character == ' ')
            continue;
        piece->left = is_first ? letter->left : piece->left;
        piece->right = letter->right;
        is_first = FALSE;
    }
}

/* The largest type that a fair part of the line is in: not a bullet's, nor a superscript's. */
static const Piece *main_piece(const Piece *const *pieces, guint count)
{
    const Piece *longest = pieces[0];
    for (guint i = 1; i < count; i++)
        longest = pieces[i]->count > longest->count ? pieces[i] : longest;
    const Piece *chosen = longest;
    for (guint i = 0; i < count; i++)
        if (pieces[i]->size > chosen->size && pieces[i]->count * 3 >= longest->count)
            chosen = pieces[i];
    return chosen;
}

static Look script_look(const Piece *piece, const Piece *main)
{
    if (piece->size > main->size * 0.85)
        return 0;
    if (piece->count > MAX_SCRIPT_LETTERS)
        return LOOK_SMALL;
    double rise = (main->bottom - piece->bottom) / main->size;
    return LOOK_SMALL | (rise > 0.25 ? LOOK_RAISED : rise < -0.02 ? LOOK_LOWERED : 0);
}

/* What stands between the last letter of a piece and the first of the next, or 0. */
static gunichar between(const Letter *last, const Letter *next, double size, gboolean has_grid)
{
    double gap = (next->left - last->right) / size;
    Look both = last->look & next->look;
    if (both & LOOK_WORD)
        return ' ';
    if (both & LOOK_TEX && both & LOOK_MONO && !has_grid && fabs(gap - TEX_UNDERSCORE) < 0.025)
        return '_';
    if (glyph_is_unspaced(last->character) && glyph_is_unspaced(next->character))
        return gap > 0.6 ? ' ' : 0;
    if (has_grid && !((last->look ^ next->look) & LOOK_MONO))
        return gap > 0.42 ? ' ' : 0;
    return gap > (both & LOOK_MONO ? 0.3 : 0.15) ? ' ' : 0;
}

/* Bold is sometimes faked by printing twice. */
static gboolean is_overprint(const Page *page, const Piece *piece, const Piece *before)
{
    if (piece->count != before->count || piece->left - before->left > piece->size * 0.1)
        return FALSE;
    for (guint i = 0; i < piece->count; i++)
        if (page_letters(page, piece)[i].character != page_letters(page, before)[i].character)
            return FALSE;
    return TRUE;
}

/* A listing's line of short names has no spread word to show it, but nor has it a word of prose. */
static gboolean is_on_grid(const Page *page, const Piece *const *pieces, guint count,
                           const Line *above)
{
    enum {
        PROSE_WORD_LETTERS = 4
    };
    guint all = 0, spread = 0, longest = 0;
    for (guint i = 0; i < count; i++) {
        const Letter *letters = page_letters(page, pieces[i]);
        all += pieces[i]->count;
        spread += letters->look & LOOK_GRID ? pieces[i]->count : 0;
        for (guint j = 0, word = 0; j < pieces[i]->count; j++) {
            word = g_unichar_islower(letters[j].character) ? word + 1 : 0;
            longest = MAX(longest, word);
        }
    }
    gboolean goes_on = above && above->page == page && above->letters[0].look & LOOK_GRID;
    return spread * 4 >= all || (goes_on && (spread > 0 || longest < PROSE_WORD_LETTERS));
}

static GArray *gather(const Page *page, const Piece *const *pieces, guint count, const Piece *main,
                      gboolean on_grid)
{
    GArray *letters = g_array_new(FALSE, FALSE, sizeof(Letter));
    Letter last = {0};
    gunichar gap = 0;
    for (guint i = 0; i < count; i++) {
        if (i > 0 && is_overprint(page, pieces[i], pieces[i - 1]))
            continue;
        for (guint j = 0; j < pieces[i]->count; j++) {
            Letter letter = page_letters(page, pieces[i])[j];
            letter.look |= script_look(pieces[i], main) | (on_grid ? LOOK_GRID : 0);
            if (letter.character == ' ') {
                gap = gap ? gap : within(pieces[i], &letter, on_grid);
                continue;
            }
            if (!gap && j == 0)
                gap = between(&last, &letter, main->size, on_grid);
            Letter space = {gap, last.right, letter.left, last.look & letter.look};
            if (gap && letters->len > 0)
                g_array_append_val(letters, space);
            g_array_append_val(letters, letter);
            last = letter;
            gap = 0;
        }
    }
    return letters;
}

static gboolean take_accent(Letter *letter, const Letter *accent)
{
    gunichar base = letter->character == DOTLESS_I ? 'i' : letter->character, whole = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(accents) && !whole; i++)
        if (accents[i].spacing == accent->character)
            g_unichar_compose(base, accents[i].combining, &whole);
    letter->character = whole ? whole : letter->character;
    return whole != 0;
}

/* Of the first `count`, the last that starts left of the accent's middle, or else the first. */
static Letter *letter_under(Letter *letters, guint count, const Letter *accent)
{
    while (count > 1 && letters[count - 1].left > (accent->left + accent->right) / 2)
        count--;
    return &letters[count - 1];
}

static gboolean is_accent(const Letter *letter)
{
    for (gsize i = 0; i < G_N_ELEMENTS(accents); i++)
        if (accents[i].spacing == letter->character)
            return (letter->look & (LOOK_TEX | LOOK_MONO)) == LOOK_TEX;
    return FALSE;
}

/* TeX draws an accent before its letter. But a cedilla may come after, and the accent of a capital
 * is a piece of its own, which comes after all of the capital's. */
static void join_accents(GArray *array)
{
    Letter *letters = (Letter *)array->data;
    guint kept = 0;
    for (guint i = 0; i < array->len; i++) {
        const Letter *letter = &letters[i];
        if (!is_accent(letter) ||
            !((i + 1 < array->len && take_accent(&letters[i + 1], letter)) ||
              (kept > 0 && take_accent(letter_under(letters, kept, letter), letter))))
            letters[kept++] = *letter;
    }
    g_array_set_size(array, kept);
}

/* 1 for a letter of a script that runs from right to left, -1 for other letters and digits. */
static int direction(gunichar character)
{
    switch (g_unichar_get_script(character)) {
    case G_UNICODE_SCRIPT_ARABIC:
    case G_UNICODE_SCRIPT_HEBREW:
    case G_UNICODE_SCRIPT_SYRIAC:
    case G_UNICODE_SCRIPT_THAANA:
        return g_unichar_isdigit(character) ? -1 : 1;
    default:
        return g_unichar_isalnum(character) ? -1 : 0;
    }
}

/* Their places stay. */
static void reverse(Letter *letters, guint count)
{
    for (guint i = 0; i < count; i++)
        g_unichar_get_mirror_char(letters[i].character, &letters[i].character);
    for (Letter *a = letters, *b = letters + count - 1; a < b; a++, b--) {
        Letter first = *a;
        *a = (Letter){b->character, a->left, a->right, b->look};
        *b = (Letter){first.character, b->left, b->right, first.look};
    }
}

static void reverse_stretches(Letter *letters, guint count, int wanted)
{
    for (guint first = 0; first < count; first++) {
        if (direction(letters[first].character) != wanted)
            continue;
        guint last = first;
        for (guint i = first; i < count && direction(letters[i].character) != -wanted; i++)
            last = direction(letters[i].character) == wanted ? i : last;
        reverse(letters + first, last - first + 1);
        first = last;
    }
}

/* A page has Arabic and Hebrew in the order in which they show. A line of them is also mirrored, so
 * that its margins and indentation mean what they do in other lines. */
static void order_for_reading(const Page *page, Letter *letters, guint count)
{
    guint leftward = 0, rightward = 0;
    for (guint i = 0; i < count; i++) {
        leftward += direction(letters[i].character) > 0;
        rightward += direction(letters[i].character) < 0;
    }
    gboolean is_mirrored = leftward * 2 > rightward;
    if (is_mirrored) {
        g_autofree Letter *shown = g_memdup2(letters, count * sizeof *letters);
        reverse(letters, count);
        for (guint i = 0; i < count; i++) {
            letters[i].left = (float)page->width - shown[count - 1 - i].right;
            letters[i].right = (float)page->width - shown[count - 1 - i].left;
        }
    }
    if (leftward > 0)
        reverse_stretches(letters, count, is_mirrored ? -1 : 1);
}

Line *line_join(const Page *page, const Piece *const *pieces, guint count, const Line *above)
{
    const Piece *main = main_piece(pieces, count);
    GArray *letters = gather(page, pieces, count, main, is_on_grid(page, pieces, count, above));
    join_accents(letters);
    Line *line = g_new(Line, 1);
    *line = (Line){page, .top = main->top, .bottom = main->bottom, .size = main->size,
                   .count = letters->len};
    line->letters = (Letter *)g_array_free(letters, FALSE);
    order_for_reading(page, line->letters, line->count);
    line->left = line->letters[0].left;
    line->right = line->letters[line->count - 1].right;

    GString *text = g_string_new(NULL);
    for (guint i = 0; i < line->count; i++)
        g_string_append_unichar(text, line->letters[i].character);
    line->text = g_string_free(text, FALSE);
    return line;
}
