#include "base/pattern.h"
#include "evidence/python/causes.h"

static const Piece *name_of(const Piece *definition)
{
    return piece_is(definition, "function_definition class_definition")
               ? piece_field(definition, "name")
               : NULL;
}

/* Of that name or else of a similar one, and rather the last, since it replaces those before. */
static const Piece *find_definition(const Pieces *pieces, const char *wanted)
{
    const Piece *found = NULL;
    int nearest = G_MAXINT - 1;
    FOR_EACH_PIECE (piece, pieces_root(pieces)) {
        const Piece *name = name_of(piece);
        if (!name)
            continue;
        g_autofree char *spelling = g_strndup(name->text, name->length);
        int distance = g_str_equal(spelling, wanted) ? -1 : spelling_distance(wanted, spelling);
        if (distance <= nearest) {
            nearest = distance;
            found = piece;
        }
    }
    return found;
}

static void quote(Finding *finding, const char *fact, const Piece *piece)
{
    g_autofree char *text = piece ? piece_excerpt(piece) : NULL;
    finding_set(finding, fact, text);
}

void harness_examine(Finding *finding, const Pieces *pieces)
{
    static Pattern named = {
        "(?|^NameError: name '([^']+)'|^TypeError: (?:\\S+\\.)?([^\\s.]+)\\(\\) )"};
    finding_set(finding, "caller", "exercise");
    g_auto(GStrv) groups = pattern_groups(&named, finding->message);
    const Piece *definition = groups && pieces ? find_definition(pieces, groups[0]) : NULL;
    if (!definition)
        return;
    const Piece *name = name_of(definition);
    finding->place.line = name->line;
    finding->place.column = piece_column(name);
    quote(finding, piece_spells(name, groups[0]) ? "definition" : "similar", name);
    quote(finding, "parameters", piece_field(definition, "parameters"));
    quote(finding, "definition_scope", name_of(definition->scope));
}
