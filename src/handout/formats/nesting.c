#include "handout/formats/nesting.h"

gboolean nesting_expects(const Nesting *nesting, const Marker *marker)
{
    for (int i = 0; i < nesting->depth; i++) {
        Marker next = *marker;
        if (marker_follows(&nesting->lists[i].marker, &next))
            return TRUE;
    }
    return FALSE;
}

/* One column either way is no step: "9." and "10." are often set flush right. */
static gboolean is_deeper(int indent, int other)
{
    return indent > other + 1;
}

/* The index of the open list that the item belongs to, or of the new one that it begins. */
static int find_list(const Nesting *nesting, Marker *marker, int indent)
{
    int depth = nesting->depth;
    while (depth > 0 && is_deeper(nesting->lists[depth - 1].indent, indent))
        depth--;
    int first = depth;
    while (first > 0 && !is_deeper(indent, nesting->lists[first - 1].indent))
        first--;

    for (int i = depth - 1; i >= first; i--)
        if (marker_follows(&nesting->lists[i].marker, marker))
            return i;
    for (int i = depth - 1; i >= first; i--)
        if (nesting->lists[i].marker.series == marker->series &&
            (nesting->lists[i].marker.kind == marker->kind || marker->value != 1))
            return i;

    /* Without indentation, bullets go under numbers but numbers not under bullets. */
    gboolean is_under_bullet = depth > first && nesting->lists[depth - 1].marker.value == 0;
    return MIN(is_under_bullet && marker->value > 0 ? depth - 1 : depth, NESTING_MAX_DEPTH - 1);
}

int nesting_add(Nesting *nesting, const Marker *marker, int indent)
{
    Marker item = *marker;
    int index = find_list(nesting, &item, indent);
    nesting->lists[index].marker = item;
    nesting->lists[index].indent = indent;
    return nesting->depth = index + 1;
}

int nesting_level_at(const Nesting *nesting, int indent)
{
    int level = nesting->depth;
    while (level > 0 && indent <= nesting->lists[level - 1].indent)
        level--;
    return level;
}
