/* Tables. Their rules are drawings, so all that shows one is gaps that line up. */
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

/* The gap after a list's marker does not count. */
static Extents find_cells(const Line *line)
{
    Marker marker;
    gboolean is_marked = marker_read(line->text, &marker) && marker.kind != MARKER_OUTLINE;
    guint from = is_marked ? (guint)g_utf8_strlen(line->text, (gssize)marker.length) : 0;
    Extents cells = {{{line->left}}, 1};
    for (guint i = from; i < line->count && cells.count < MAX_COLUMNS; i++) {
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
        gboolean is_under_first = cells.count == 1 && column_of(columns, cells.at) == 0;
        if (line_drop(above, line) > line->size * 3.5 ||
            (is_under_first && !is_close(above, line, norms)) || !fit(columns, &cells))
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

/* Whether the line holds the rest of cells that began above it. */
static gboolean is_wrapped(const Line *above, const Line *line, const Extents *columns,
                           gboolean is_padded, const Norms *norms)
{
    if (!is_close(above, line, norms) || line_is_listed(line))
        return FALSE;
    Extents cells = find_cells(line);
    return is_padded || cells.count == 1 || column_of(columns, cells.at) > 0 ||
           line_drop(above, line) < line->size * 0.9;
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
               is_wrapped(lines[end - 1], lines[end], &columns, is_padded, norms))
            end++;
        writer_begin(writer, BLOCK_ROW, table->level, NULL);
        write_row(lines + first, end - first, &columns, writer);
    }
}
