#include "evidence/python/pieces.h"

#include "syntax/tree.h"

#include <string.h>

enum {
    /* Going through a name's mentions for each of them would otherwise be quadratic. */
    MAX_MENTIONS = 200
};

#define SCOPES "function_definition lambda class_definition module"
#define GROUPS                                                                                     \
    "pattern_list tuple_pattern list_pattern list_splat_pattern dictionary_splat_pattern "         \
    "expression_list tuple list parenthesized_expression"
#define BINDERS                                                                                    \
    "parameters lambda_parameters as_pattern_target dotted_name delete_statement splat_pattern"

struct Pieces {
    const char *code;
    GArray *array;
    GHashTable *names;
    gboolean has_error;
};

static void name_free(gpointer data)
{
    Name *name = data;
    g_ptr_array_unref(name->mentions);
    g_free(name);
}

static const char *sign_of(const TreeVisit *visit)
{
    if (!g_str_has_suffix(visit->type, "_operator") &&
        !g_str_equal(visit->type, "augmented_assignment"))
        return "";
    gboolean compares = g_str_equal(visit->type, "comparison_operator");
    TSNode sign = node_field(visit->node, compares ? "operators" : "operator");
    return ts_node_is_null(sign) ? "" : ts_node_type(sign);
}

static gboolean add_piece(const TreeVisit *visit, gpointer data)
{
    Pieces *pieces = data;
    guint32 start = ts_node_start_byte(visit->node), end = ts_node_end_byte(visit->node);
    /* The grammar lets a block be empty, and Python does not. */
    pieces->has_error |= ts_node_has_error(visit->node) || start == end;
    if (pieces->has_error || ts_node_is_extra(visit->node))
        return FALSE;
    Piece piece = {
        .type = visit->type,
        .field = visit->field,
        .sign = sign_of(visit),
        .text = pieces->code + start,
        .length = end - start,
        .line = node_line(visit->node),
        .byte_column = (int)ts_node_start_point(visit->node).column + 1,
    };
    g_array_append_val(pieces->array, piece);
    return TRUE;
}

/* The pieces that are still open when one starts are the ancestors of the one before it. */
static void link_pieces(Piece *first, Piece *end)
{
    first->end = end;
    first->scope = first;
    for (Piece *piece = first + 1; piece < end; piece++) {
        Piece *open = piece - 1;
        for (; open != first && open->text + open->length <= piece->text;
             open = (Piece *)open->parent)
            open->end = piece;
        piece->parent = open;
        piece->end = end;
        piece->scope = piece_is(open, SCOPES) ? open : open->scope;
    }
}

static Name *find_name(Pieces *pieces, const Piece *identifier)
{
    g_autofree char *spelling = g_strndup(identifier->text, identifier->length);
    Name *name = g_hash_table_lookup(pieces->names, spelling);
    if (!name) {
        name = g_new0(Name, 1);
        name->mentions = g_ptr_array_new();
        g_hash_table_insert(pieces->names, g_steal_pointer(&spelling), name);
    }
    return name;
}

static void note_mention(Name *name, const Piece *identifier)
{
    g_ptr_array_add(name->mentions, (gpointer)identifier);
    name->is_shared |= piece_is(identifier->parent, "global_statement nonlocal_statement");
    name->is_defined |= piece_is(identifier->parent, "function_definition");
    if (piece_is_target(identifier) && name->bindings++ == 0)
        name->binding = identifier;
}

static void index_names(Pieces *pieces, Piece *first, const Piece *end)
{
    for (Piece *piece = first; piece < end; piece++) {
        if (!piece_is(piece, "identifier"))
            continue;
        Name *name = find_name(pieces, piece);
        piece->name = name;
        if (piece_is_variable(piece))
            note_mention(name, piece);
    }
    GHashTableIter names;
    g_hash_table_iter_init(&names, pieces->names);
    for (Name *name; g_hash_table_iter_next(&names, NULL, (gpointer *)&name);)
        if (name->mentions->len > MAX_MENTIONS)
            g_ptr_array_set_size(name->mentions, 0);
}

Pieces *pieces_new(const char *code)
{
    g_autoptr(SyntaxTree) tree = tree_parse(LANGUAGE_PYTHON, code);
    if (!tree_is_whole(tree))
        return NULL;
    g_autoptr(Pieces) pieces = g_new(Pieces, 1);
    *pieces = (Pieces){code, g_array_new(FALSE, FALSE, sizeof(Piece)),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, name_free)};
    tree_walk(tree, add_piece, pieces);
    if (pieces->has_error || pieces->array->len == 0)
        return NULL;

    Piece *first = &g_array_index(pieces->array, Piece, 0), *end = first + pieces->array->len;
    link_pieces(first, end);
    index_names(pieces, first, end);
    return g_steal_pointer(&pieces);
}

void pieces_free(Pieces *pieces)
{
    g_array_unref(pieces->array);
    g_hash_table_unref(pieces->names);
    g_free(pieces);
}

const Piece *pieces_root(const Pieces *pieces)
{
    return &g_array_index(pieces->array, Piece, 0);
}

const Name *pieces_name(const Pieces *pieces, const char *spelling)
{
    return g_hash_table_lookup(pieces->names, spelling);
}

gboolean piece_is(const Piece *piece, const char *types)
{
    return piece && text_is_among(piece->type, types);
}

gboolean piece_spells(const Piece *piece, const char *words)
{
    return piece && text_span_is_among(piece->text, piece->length, words);
}

char *piece_excerpt(const Piece *piece)
{
    const Piece *last = piece_is(piece, "for_statement")     ? piece_field(piece, "right")
                        : piece_is(piece, "while_statement") ? piece_field(piece, "condition")
                                                             : piece;
    return text_excerpt(piece->text, (gsize)(last->text + last->length - piece->text));
}

int piece_column(const Piece *piece)
{
    return text_character_column(piece->text - (piece->byte_column - 1), piece->byte_column);
}

gboolean piece_has_role(const Piece *piece, const char *field)
{
    return piece && g_str_equal(piece->field, field);
}

gboolean piece_contains(const Piece *piece, const Piece *inner)
{
    return piece && inner && piece <= inner && inner < piece->end;
}

gboolean pieces_spell_alike(const Piece *left, const Piece *right)
{
    return left && right && left->length == right->length &&
           memcmp(left->text, right->text, left->length) == 0;
}

const Piece *piece_field(const Piece *piece, const char *field)
{
    FOR_EACH_CHILD (child, piece)
        if (piece_has_role(child, field))
            return child;
    return NULL;
}

const Piece *piece_child(const Piece *piece, guint index)
{
    const Piece *child = piece && piece + 1 < piece->end ? piece + 1 : NULL;
    for (guint i = 0; child && i < index; i++)
        child = piece_next(child);
    return child;
}

const Piece *piece_next(const Piece *piece)
{
    return piece && piece->parent && piece->end < piece->parent->end ? piece->end : NULL;
}

const Piece *piece_find(const Piece *piece, const char *types)
{
    FOR_EACH_PIECE (inner, piece)
        if (piece_is(inner, types))
            return inner;
    return NULL;
}

const Piece *piece_around(const Piece *piece, const char *types)
{
    for (const Piece *outer = piece ? piece->parent : NULL; outer && outer != piece->scope;
         outer = outer->parent)
        if (piece_is(outer, types))
            return outer;
    return NULL;
}

const Piece *piece_bare(const Piece *piece)
{
    while (piece_is(piece, "parenthesized_expression"))
        piece = piece_child(piece, 0);
    return piece;
}

gboolean piece_is_variable(const Piece *piece)
{
    return piece_is(piece, "identifier") && !piece_has_role(piece, "attribute") &&
           !(piece_has_role(piece, "name") && piece_is(piece->parent, "keyword_argument"));
}

gboolean piece_is_target(const Piece *piece)
{
    if (!piece_is(piece, "identifier subscript attribute"))
        return FALSE;
    while (piece_is(piece->parent, GROUPS))
        piece = piece->parent;
    if (piece_has_role(piece, "left"))
        return piece_is(piece->parent,
                        "assignment augmented_assignment for_statement for_in_clause");
    if (piece_has_role(piece, "name") || piece_has_role(piece, "alias"))
        return !piece_is(piece->parent, "keyword_argument");
    return piece_is(piece->parent, BINDERS " typed_parameter");
}

static const Piece *callee(const Piece *call, const char *type)
{
    const Piece *function = piece_is(call, "call") ? piece_child(call, 0) : NULL;
    return piece_is(function, type) ? function : NULL;
}

const Piece *call_function(const Piece *call)
{
    return callee(call, "identifier");
}

const Piece *call_receiver(const Piece *call)
{
    return piece_field(callee(call, "attribute"), "object");
}

const Piece *call_method(const Piece *call)
{
    return piece_field(callee(call, "attribute"), "attribute");
}

const Piece *call_argument_at(const Piece *call, guint index)
{
    const Piece *arguments = piece_is(call, "call") ? piece_field(call, "arguments") : NULL;
    if (piece_is(arguments, "generator_expression"))
        return index == 0 ? arguments : NULL;
    return piece_child(arguments, index);
}

guint call_argument_count(const Piece *call)
{
    const Piece *first = call_argument_at(call, 0);
    guint count = 0;
    for (const Piece *argument = first; argument; argument = piece_next(argument))
        count += !piece_is(argument, "keyword_argument");
    return count;
}

gboolean call_is_builtin(const Piece *call, const char *functions)
{
    const Piece *function = call_function(call);
    return piece_spells(function, functions) && function->name->bindings == 0;
}

gboolean call_is_method(const Piece *call, const char *methods)
{
    const Piece *method = call_method(call);
    return piece_spells(method, methods) && !method->name->is_defined;
}
