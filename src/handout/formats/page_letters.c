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
static const double TEX_PITCH = 0.52, TEX_UNDERSCORE = 0.37;

static const struct {
    gunichar spacing, combining;
} accents[] = {
    {'`', 0x300},   {0xB4, 0x301}, {0x2C6, 0x302}, {0x2DC, 0x303}, {0xAF, 0x304},  {0x2D8, 0x306},
    {0x2D9, 0x307}, {0xA8, 0x308}, {0x2DA, 0x30A}, {0x2DD, 0x30B}, {0x2C7, 0x30C}, {0xB8, 0x327},
};

static guint count_spaces(const Letter *letters, guint count)
{
    guint spaces = 0;
    for (guint i = 0; i < count; i++)
        spaces += letters[i].character == ' ';
    return spaces;
}

/* LaTeX's listings spread a word's letters over columns, and poppler takes each sliver for a space.
 * Real spaces would make the piece wider. */
static gboolean is_spread(const Piece *piece, const Letter *letters)
{
    guint spaces = count_spaces(letters, piece->count), inked = piece->count - spaces;
    double ems = (piece->right - piece->left) / piece->size;
    if (spaces == 0 || letters[0].character == ' ' || letters[piece->count - 1].character == ' ')
        return FALSE;
    if (letters->look & LOOK_MONO)
        return ems / piece->count < 0.44;
    return letters->look & LOOK_TEX && inked >= 3 && spaces * 2 >= inked && ems / inked < 0.62;
}

static void close_up(Piece *piece, Letter *letters)
{
    guint count = 0;
    for (guint i = 0; i < piece->count; i++) {
        letters[i].look |= LOOK_GRID;
        if (letters[i].character != ' ')
            letters[count++] = letters[i];
    }
    piece->count = count;
    double edge = (piece->right - piece->left) / (count - 0.3) * 0.15; /* of its outer columns */
    piece->left -= edge;
    piece->right += edge;
}

/* The width tells how many of the spaces are underscores, but not which. A function's name is the
 * best guess: the last words before the bracket. */
static void restore_underscores(const Piece *piece, Letter *letters)
{
    double pitch = piece->size > 11.5 * PAGE_UNITS_PER_POINT ? 0.5146 : 0.525;
    double lack = piece->count * pitch - (piece->right - piece->left) / piece->size;
    long missing = lround(lack / (TEX_PITCH - TEX_UNDERSCORE));
    if (missing <= 0 || missing > (long)count_spaces(letters, piece->count))
        return;
    guint bracket = 0;
    while (bracket < piece->count && letters[bracket].character != '(')
        bracket++;
    for (guint step = 1; step < piece->count && missing > 0; step++) {
        guint i = step <= bracket ? bracket - step : step;
        if (letters[i].character == ' ' && i > 0 && g_unichar_isalnum(letters[i - 1].character)) {
            letters[i].character = '_';
            missing--;
        }
    }
}

/* Roughly, as a share of an average letter's. */
static double relative_width(const Letter *letter)
{
    gunichar character = letter->character;
    if (g_unichar_iszerowidth(character))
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
    if (is_spread(piece, letters))
        close_up(piece, letters);
    else if (letters->look & LOOK_TEX && letters->look & LOOK_MONO)
        restore_underscores(piece, letters);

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
    return gap > (has_grid ? 0.45 : both & LOOK_MONO ? 0.3 : 0.15) ? ' ' : 0;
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

static GArray *gather(const Page *page, const Piece *const *pieces, guint count, const Piece *main)
{
    gboolean has_grid = FALSE, is_apart = FALSE;
    for (guint i = 0; i < count; i++)
        has_grid |= (page_letters(page, pieces[i])->look & LOOK_GRID) != 0;

    GArray *letters = g_array_new(FALSE, FALSE, sizeof(Letter));
    Letter last = {0};
    for (guint i = 0; i < count; i++) {
        if (i > 0 && is_overprint(page, pieces[i], pieces[i - 1]))
            continue;
        for (guint j = 0; j < pieces[i]->count; j++) {
            Letter letter = page_letters(page, pieces[i])[j];
            letter.look |= script_look(pieces[i], main);
            if (letter.character == ' ') {
                is_apart = TRUE;
                continue;
            }
            Letter gap = {is_apart ? ' '
                          : j == 0 ? between(&last, &letter, main->size, has_grid)
                                   : 0,
                          last.right, letter.left, last.look & letter.look};
            if (gap.character && letters->len > 0)
                g_array_append_val(letters, gap);
            g_array_append_val(letters, letter);
            last = letter;
            is_apart = FALSE;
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

/* TeX draws an accent before its letter, but a cedilla may come after. */
static void join_accents(GArray *array)
{
    Letter *letters = (Letter *)array->data;
    guint kept = 0;
    for (guint i = 0; i < array->len; i++) {
        const Letter *letter = &letters[i];
        gboolean may_be_accent = (letter->look & (LOOK_TEX | LOOK_MONO)) == LOOK_TEX;
        if (!may_be_accent || !((i + 1 < array->len && take_accent(&letters[i + 1], letter)) ||
                                (kept > 0 && take_accent(&letters[kept - 1], letter))))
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

Line *line_join(const Page *page, const Piece *const *pieces, guint count)
{
    const Piece *main = main_piece(pieces, count);
    GArray *letters = gather(page, pieces, count, main);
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
