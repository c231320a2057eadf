/* Tables. Their rules are drawings, so all that shows one is gaps that line up. */
#include "base/pattern.h"
#include "handout/formats/page_line.h"

#include <math.h>
#include <string.h>

enum {
    MAX_COLUMNS = 24
};

typedef struct {
    double left, right;
    guint first, end; /* for a cell, its letters */
} Extent;

typedef struct {
    Extent at[MAX_COLUMNS];
    guint count;
} Extents;

/* How many letters a list's marker or a heading's number takes, whose gap parts no cells. */
static guint label_length(const Line *line)
{
    static Pattern section = {"^([A-Z]|\\d{1,2})(\\.\\d{1,2})* (?=\\D)"};
    Marker marker;
    if (marker_read(line->text, &marker) && marker.kind != MARKER_OUTLINE)
        return (guint)g_utf8_strlen(line->text, (gssize)marker.length);
    gboolean is_heading =
        line->letters[0].look & LOOK_BOLD && pattern_matches(&section, line->text);
    return is_heading ? (guint)strcspn(line->text, " ") + 1 : 0;
}

static Extents find_cells(const Line *line)
{
    Extents cells = {{{line->left}}, 1};
    for (guint i = label_length(line); i < line->count && cells.count < MAX_COLUMNS; i++) {
        if (!line_has_gulf(line, i))
            continue;
        cells.at[cells.count - 1].right = line->letters[i].left;
        cells.at[cells.count - 1].end = i;
        cells.at[cells.count++] = (Extent){line->letters[i].right, .first = i + 1};
    }
    cells.at[cells.count - 1].right = line->right;
    cells.at[cells.count - 1].end = line->count;
    return cells;
}

/* The first column that does not lie to the cell's left. */
static guint column_of(const Extents *columns, const Extent *cell)
{
    guint index = 0;
    while (index < columns->count && columns->at[index].right < cell->left)
        index++;
    return index;
}

/* Widens the columns, or adds some. FALSE, with no change, if a cell lies across two. */
static gboolean fit(Extents *columns, const Extents *cells)
{
    Extents fitted = *columns;
    guint shared = 0;
    for (const Extent *cell = cells->at; cell < cells->at + cells->count; cell++) {
        guint index = column_of(&fitted, cell);
        Extent *column = &fitted.at[index];
        if (index < fitted.count && column->left <= cell->right) {
            if (index + 1 < fitted.count && column[1].left <= cell->right)
                return FALSE;
            *column = (Extent){MIN(column->left, cell->left), MAX(column->right, cell->right)};
            shared++;
        } else if (fitted.count < MAX_COLUMNS) {
            memmove(column + 1, column, (fitted.count++ - index) * sizeof *column);
            *column = *cell;
        }
    }
    /* Cells that all fall in one column are a line of it with a wide space. */
    if (cells->count > 1 &&
        column_of(&fitted, cells->at) == column_of(&fitted, &cells->at[cells->count - 1]))
        return FALSE;
    if (shared > 0)
        *columns = fitted;
    return shared > 0;
}

static gboolean is_close(const Line *above, const Line *line, const Norms *norms)
{
    double drop = line_drop(above, line);
    return drop >= 0 && drop < line->size * norms->leading * 1.12;
}

static guint find_columns(Line *const *lines, guint count, const Norms *norms, Extents *columns)
{
    *columns = find_cells(lines[0]);
    guint length = 1, rows = 1;
    for (; length < count && columns->count > 1; length++) {
        const Line *above = lines[length - 1], *line = lines[length];
        Extents cells = find_cells(line);
        /* Where cells are centred in their height, a row may begin with one alone. */
        gboolean may_begin_row = column_of(columns, cells.at) > 0 && length + 1 < count &&
                                 is_close(line, lines[length + 1], norms);
        if (line_drop(above, line) > line->size * 3.5 ||
            (cells.count == 1 && !is_close(above, line, norms) && !may_begin_row) ||
            !fit(columns, &cells))
            break;
        rows += cells.count > 1;
    }
    return rows > 1 ? length : 0;
}

guint table_measure(Line *const *lines, guint count, const Norms *norms)
{
    Extents columns;
    return find_columns(lines, count, norms, &columns);
}

static gboolean has_number_cell(const Line *line, const Extents *cells)
{
    for (const Extent *cell = cells->at; cell < cells->at + cells->count; cell++) {
        guint i = cell->first;
        while (i < cell->end && !g_unichar_isalpha(line->letters[i].character))
            i++;
        if (i == cell->end)
            return TRUE;
    }
    return FALSE;
}

/* Whether the line after the row holds the rest of cells that began above it. */
static gboolean is_wrapped(Line *const *row, guint count, const Extents *columns,
                           gboolean is_padded, const Norms *norms)
{
    const Line *above = row[count - 1], *line = row[count];
    if (!is_close(above, line, norms) || line_is_listed(line))
        return FALSE;
    Extents cells = find_cells(line), before = find_cells(above);
    gboolean is_centred = count == 1 && before.count == 1 && column_of(columns, before.at) > 0;
    return is_centred || (is_padded && !has_number_cell(line, &cells)) || cells.count == 1 ||
           column_of(columns, cells.at) > 0 || line_drop(above, line) < line->size * 0.9;
}

static void write_row(Line *const *lines, guint count, const Extents *columns, Writer *writer)
{
    g_autofree Extents *cells = g_new(Extents, count);
    for (guint i = 0; i < count; i++)
        cells[i] = find_cells(lines[i]);
    for (guint column = 0; column < columns->count; column++) {
        if (column > 0)
            writer_next_cell(writer);
        for (guint i = 0; i < count; i++)
            for (const Extent *cell = cells[i].at; cell < cells[i].at + cells[i].count; cell++)
                if (MIN(column_of(columns, cell), columns->count - 1) == column) {
                    line_write(lines[i], cell->first, cell->end, writer);
                    writer_end_line(writer);
                }
    }
}

/* Whether rows stand further apart than the lines within them, as opposed to just the heading. */
static gboolean has_padding(const Passage *table, const Norms *norms)
{
    guint wide = 0;
    for (guint i = 2; i < table->count; i++)
        wide += line_drop(table->lines[i - 1], table->lines[i]) > 0 &&
                !is_close(table->lines[i - 1], table->lines[i], norms);
    return wide > 0 && wide * 6 >= table->count;
}

void table_write(const Passage *table, const Norms *norms, Writer *writer)
{
    Extents columns;
    find_columns(table->lines, table->count, norms, &columns);
    gboolean is_padded = has_padding(table, norms);
    Line *const *lines = table->lines;
    for (guint first = 0, end; first < table->count; first = end) {
        end = first + 1;
        while (end < table->count &&
               is_wrapped(lines + first, end - first, &columns, is_padded, norms))
            end++;
        writer_begin(writer, BLOCK_ROW, table->level, NULL);
        write_row(lines + first, end - first, &columns, writer);
    }
}
