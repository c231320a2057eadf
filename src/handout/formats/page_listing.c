/* Code and sample runs, whose indentation and blank lines have to be read from their places. */
#include "base/pattern.h"
#include "handout/formats/page_line.h"

#include <math.h>
#include <string.h>

enum {
    MAX_BLANK_LINES = 3,
    MAX_SPACES = 200,
    MAX_WORDED_LETTERS = 200,
    MAX_NUMBER_DIGITS = 4,
};

/* How many letters a line's number takes, with the gap after it. It is in other type than the code:
 * a number that is not may be a program's output. */
static guint number_length(const Line *line)
{
    guint digits = (guint)strspn(line->text, "0123456789");
    Look look = line->letters[0].look;
    if (digits == 0 || digits > MAX_NUMBER_DIGITS || (look & LOOK_MONO && !(look & LOOK_SMALL)))
        return 0;
    if (digits == line->count)
        return digits;
    gboolean is_other_type = look & LOOK_SMALL || line_share(line, digits, LOOK_MONO) > 0.5;
    return line->text[digits] == ' ' && is_other_type ? digits + 1 : 0;
}

static gboolean has_prompt(const Line *line)
{
    static Pattern prompt = {"^\\w{0,6}>>>"};
    return pattern_matches(&prompt, line->text);
}

/* For scans, and for handouts that set code in the same type as prose. */
static gboolean is_worded_as_code(const Line *line, guint first)
{
    static Pattern code = {
        "^(# [A-Z]|# ?include ?[<\"]|# ?define [A-Z]|// |/(\\*|∗)|[{}][;,]?$|\\} ?\\w+;$|"
        "(def|class) \\w+ ?(\\(.*\\))?( ->.*)? ?:$|using namespace |import [a-z_.]+$|"
        "(?![A-Z][a-z]+ [a-z]+ )(\\S+ ){0,3}\\S+ ?\\(.*\\) ?[;{]$|"
        "(struct|class|enum|else|do|typedef)\\b.{0,30}\\{$|"
        "(int|char|float|double|long|bool|struct|return|cout|cin|std::\\w+)\\b.*;$)"};
    return line->count <= MAX_WORDED_LETTERS &&
           (has_prompt(line) || pattern_matches(&code, line->text + first));
}

static gboolean is_typed_as_code(const Line *line, guint first)
{
    /* Comments are often set as prose. */
    static Pattern comment = {"(^| )(//|/\\*|#)"};
    if (first == line->count)
        return FALSE;
    double share = line_share(line, first, LOOK_MONO);
    return line_share(line, first, LOOK_GRID) > 0.4 ||
           (line->letters[first].look & LOOK_MONO &&
            (share > 0.9 || pattern_matches(&comment, line->text)));
}

gboolean line_is_listed(const Line *line)
{
    return is_typed_as_code(line, number_length(line));
}

static gboolean is_bare_number(const Line *line, const Line *code)
{
    return strspn(line->text, "0123456789") == line->count && number_length(code) > 0 &&
           line->right < code->letters[number_length(code) - 1].right;
}

/* A listing's line may have a remark beside it. Code in the type of prose goes on while it is
 * indented, and a session while its lines are short. */
static gboolean goes_on_unmarked(const Line *first, const Line *above, const Line *line,
                                 const Norms *norms)
{
    double drop = line_drop(above, line), indent = (line->left - first->left) / line->size;
    gboolean is_statement = indent > 0.8 && g_ascii_islower(*line->text);
    if (drop < 0 || drop > line->size * norms->leading * (is_statement ? 2.25 : 1.25) ||
        indent < -0.5)
        return FALSE;
    if (line_share(above, 0, LOOK_MONO) > 0.5)
        return line->letters[0].look & LOOK_MONO && line_share(line, 0, LOOK_MONO) > 0.6;
    double room = norms->right[line->in_column] - line->right;
    gboolean introduces = line->letters[line->count - 1].character == ':';
    return indent > 0.8 || (has_prompt(first) && room > line->size * 6 && !introduces);
}

guint listing_measure(Line *const *lines, guint count, const Norms *norms)
{
    guint length = 0;
    for (const Line *code = NULL; length < count; length++) {
        const Line *line = lines[length];
        if (code && line_drop(lines[length - 1], line) > code->size * 1.3 * (MAX_BLANK_LINES + 1))
            break;
        if (line_is_listed(line) || is_worded_as_code(line, number_length(line)))
            code = line;
        else if (!code || !(is_bare_number(line, code) ||
                            goes_on_unmarked(lines[0], lines[length - 1], line, norms)))
            break;
    }
    return length;
}

typedef struct {
    double left;
    double pitch;   /* from letter to letter */
    double leading; /* from line to line */
} Grid;

static Grid find_grid(const Passage *listing)
{
    g_autoptr(GArray) widths = g_array_new(FALSE, FALSE, sizeof(double));
    double size = listing->lines[0]->size;
    Grid grid = {G_MAXDOUBLE};
    g_autoptr(GArray) drops = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < listing->count; i++) {
        const Line *line = listing->lines[i];
        guint first = number_length(line);
        if (first < line->count)
            grid.left = MIN(grid.left, line->letters[first].left);
        for (const Letter *letter = line->letters + first; letter < line->letters + line->count;
             letter++) {
            double width = letter->right - letter->left;
            if (letter->character != ' ' && letter->look & LOOK_MONO)
                g_array_append_val(widths, width);
        }
        double drop = i > 0 ? line_drop(listing->lines[i - 1], line) : -1;
        if (drop > size * 0.8 && drop < size * 2.1)
            g_array_append_val(drops, drop);
    }
    grid.pitch = MAX(widths->len ? measures_quantile(widths, 0.7) : size * 0.55, size * 0.3);
    if (listing->lines[0]->letters[0].look & LOOK_GRID)
        grid.pitch = size * 0.62;
    grid.leading = drops->len ? measures_quantile(drops, 0.3) : size * 1.2;
    return grid;
}

static void write_spaces(double width, int least, const Grid *grid, Styles styles, Writer *writer)
{
    for (long i = lround(CLAMP(width / grid->pitch, least, MAX_SPACES)); i > 0; i--)
        writer_add(writer, " ", 1, styles);
}

static void write_line(const Line *line, const Grid *grid, Writer *writer)
{
    guint first = number_length(line);
    writer_set_page(writer, line->page->number);
    if (first < line->count)
        write_spaces(line->letters[first].left - grid->left, 0, grid, AS_PLAIN, writer);
    for (const Letter *letter = line->letters + first; letter < line->letters + line->count;
         letter++) {
        if (letter->character == ' ')
            write_spaces(letter->right - letter->left, 1, grid, look_styles(letter->look), writer);
        else
            letter_write(letter->character, letter->look | LOOK_MONO, writer);
    }
    writer_add(writer, "\n", 1, AS_PLAIN);
}

void listing_write(const Passage *listing, Writer *writer)
{
    Grid grid = find_grid(listing);
    writer_begin(writer, BLOCK_CODE, listing->level, NULL);
    for (guint i = 0; i < listing->count && !writer_is_full(writer); i++) {
        const Line *line = listing->lines[i];
        double drop = i > 0 ? line_drop(listing->lines[i - 1], line) : 0;
        for (long blank = lround(MIN(drop / grid.leading - 1.1, MAX_BLANK_LINES)); blank > 0;
             blank--)
            writer_add(writer, "\n", 1, AS_PLAIN);
        gboolean is_blank = i > 0 && line->right < grid.left;
        if (is_blank)
            writer_add(writer, "\n", 1, AS_PLAIN);
        else
            write_line(line, &grid, writer);
    }
}
