#include "tutor/perusal.h"

#include "base/error.h"
#include "base/json.h"
#include "base/text.h"
#include "handout/requirements.h"
#include "tutor/briefing.h"

#include <string.h>

enum {
    PIECE_BYTES = 2000, /* a small model loses its place in more */
    BYTES_PER_TOKEN = 3,
    MAX_PASSAGE_BYTES = 600,
    MAX_CODE_BYTES = 200, /* enough for a prototype; the rest is seldom a requirement */
    MAX_REPLY_TOKENS = 900,
    MIN_QUOTE_BYTES = 12, /* a word or two can be found anywhere */
    MAX_REPLY_OBJECTS = 200,
};

static const char reply_schema[] =
    "{\"type\": \"object\", \"required\": [\"items\"], \"additionalProperties\": false,"
    " \"properties\": {\"items\": {\"type\": \"array\", \"items\": {"
    "  \"type\": \"object\", \"required\": [\"quote\", \"text\"], \"additionalProperties\": false,"
    "  \"properties\": {\"quote\": {\"type\": \"string\"}, \"text\": {\"type\": \"string\"}}}}}}";

/* Passages from `first` up to `end`. */
typedef struct {
    guint first, end;
} Piece;

struct Perusal {
    const Sheet *sheet;
    const ModelStatus *model;
    const Templates *templates;
    int reply_tokens;
    GArray *passages; /* of Span: the text that sets work, in stretches that fit any window */
    GArray *pieces;   /* of Piece */
    GArray *amendments;
    PerusalCounts counts;
};

/* After a sentence if it can be, and else after a word or a character. */
static guint find_break(const char *text, guint start, guint limit)
{
    const char *stop = g_strrstr_len(text + start, limit, ". ");
    stop = stop ? stop + 1 : g_strrstr_len(text + start + 1, limit - 1, " ");
    return stop ? (guint)(stop - text) : start + (guint)text_whole_length(text + start, limit);
}

static void add_passages(GArray *passages, const Block *block, guint index)
{
    guint limit = block->kind == BLOCK_CODE ? MAX_CODE_BYTES : MAX_PASSAGE_BYTES;
    for (Span span = {index}; span.end < block->text->len; span.start = span.end) {
        span.end = block->text->len - span.start <= limit
                       ? (guint)block->text->len
                       : find_break(block->text->str, span.start, limit);
        g_array_append_val(passages, span);
        if (block->kind == BLOCK_CODE)
            return;
    }
}

static void cut_pieces(Perusal *perusal, gsize budget)
{
    const GArray *passages = perusal->passages;
    for (Piece piece = {0}; piece.end < passages->len; piece.first = piece.end) {
        if ((perusal->counts.is_cut = perusal->pieces->len == PERUSAL_MAX_PIECES))
            return;
        for (gsize bytes = 0; piece.end < passages->len; piece.end++) {
            const Span *span = &g_array_index(passages, Span, piece.end);
            if ((bytes += span->end - span->start) > budget && piece.end > piece.first)
                break;
        }
        g_array_append_val(perusal->pieces, piece);
    }
}

static void message_clear(gpointer message)
{
    g_free(((ChatMessage *)message)->content);
}

/* Of ChatMessage. Without the worked example, a small model writes each item's code as its text. */
static GArray *build_messages(const Templates *templates, const char *text)
{
    const ChatMessage turns[] = {
        {"system", g_strdup(templates_get(templates, "refine"))},
        {"user", briefing_quote_handout(templates, templates_get(templates, "refine-example"))},
        {"assistant", g_strdup(templates_get(templates, "refine-answer"))},
        {"user", briefing_quote_handout(templates, text)},
    };
    GArray *messages = g_array_new(FALSE, FALSE, sizeof(ChatMessage));
    g_array_set_clear_func(messages, message_clear);
    return g_array_append_vals(messages, turns, G_N_ELEMENTS(turns));
}

Perusal *perusal_new(const Sheet *sheet, const ModelStatus *model, const Templates *templates)
{
    int window = model_context_tokens(model);
    Perusal *perusal = g_new(Perusal, 1);
    *perusal = (Perusal){sheet,
                         model,
                         templates,
                         MIN(MAX_REPLY_TOKENS, window / 3),
                         g_array_new(FALSE, FALSE, sizeof(Span)),
                         g_array_new(FALSE, FALSE, sizeof(Piece)),
                         amendments_new()};
    g_autoptr(GPtrArray) parts = requirements_parts(sheet);
    for (guint i = 0; i < parts->len; i++)
        if (parts->pdata[i])
            add_passages(perusal->passages, sheet_block(sheet, i), i);

    int room = (window - perusal->reply_tokens) * BYTES_PER_TOKEN;
    g_autoptr(GArray) messages = build_messages(templates, "");
    for (guint i = 0; i < messages->len; i++)
        room -= (int)strlen(g_array_index(messages, ChatMessage, i).content);
    cut_pieces(perusal, (gsize)CLAMP(room, 0, PIECE_BYTES));
    return perusal;
}

void perusal_free(Perusal *perusal)
{
    g_array_unref(perusal->passages);
    g_array_unref(perusal->pieces);
    g_array_unref(perusal->amendments);
    g_free(perusal);
}

PerusalCounts perusal_counts(const Perusal *perusal)
{
    PerusalCounts counts = perusal->counts;
    counts.total = (int)perusal->pieces->len;
    return counts;
}

static GString *piece_text(const Perusal *perusal, Piece piece)
{
    GString *text = g_string_new(NULL);
    for (guint i = piece.first; i < piece.end; i++) {
        Span span = g_array_index(perusal->passages, Span, i);
        const Block *block = sheet_block(perusal->sheet, span.block);
        if (span.start == 0)
            g_string_append_printf(text, "%s%s", text->len ? "\n" : "",
                                   block->kind == BLOCK_HEADING ? "# "
                                   : block->kind == BLOCK_ITEM  ? "- "
                                                                : "");
        g_string_append_len(text, block->text->str + span.start, span.end - span.start);
    }
    return text;
}

static char *ask(const Perusal *perusal, Piece piece, const Cancel *cancel, GError **error)
{
    g_autoptr(GString) text = piece_text(perusal, piece);
    g_autoptr(GArray) messages = build_messages(perusal->templates, text->str);
    json_auto_t *schema = json_parse(reply_schema, strlen(reply_schema));
    const ChatRequest request = {messages, perusal->reply_tokens, cancel, .schema = schema};
    return model_chat_in_background(perusal->model, &request, error);
}

/* The list of the last whole object that has one, whatever prose or fences surround it. Failing
 * that, the items that were finished before the reply was cut short. NULL if there is neither. */
static json_t *find_items(const char *reply)
{
    json_auto_t *whole = NULL, *finished = json_array();
    const char *at = reply;
    for (int tries = 0; tries < MAX_REPLY_OBJECTS && (at = strchr(at, '{')); tries++) {
        json_error_t end;
        json_auto_t *object = json_loads(at, JSON_DISABLE_EOF_CHECK, &end);
        at += object ? end.position : 1;
        if (json_is_array(json_object_get(object, "items"))) {
            json_decref(whole);
            whole = json_incref(json_object_get(object, "items"));
        } else if (json_member_text(object, "quote")) {
            json_array_append(finished, object);
        }
    }
    return json_incref(whole || json_array_size(finished) == 0 ? whole : finished);
}

/* A heading or a listing asks for nothing by itself. */
static gboolean find_quote(const Perusal *perusal, Piece piece, const char *quote, Span *span)
{
    for (guint i = piece.first; i < piece.end; i++) {
        guint index = g_array_index(perusal->passages, Span, i).block;
        BlockKind kind = sheet_block(perusal->sheet, index)->kind;
        if (kind != BLOCK_HEADING && kind != BLOCK_CODE &&
            sheet_find(perusal->sheet, index, index + 1, quote, span))
            return span->end - span->start >= MIN_QUOTE_BYTES &&
                   span->end - span->start <= REQUIREMENT_MAX_CHARACTERS;
    }
    return FALSE;
}

static void take_item(Perusal *perusal, Piece piece, const json_t *item)
{
    const char *quote = json_member_text(item, "quote"), *text = json_member_text(item, "text");
    Amendment amendment;
    if (!quote || !find_quote(perusal, piece, quote, &amendment.span))
        return;
    gboolean is_worded = text && !text_is_blank(text) && strlen(text) <= REQUIREMENT_MAX_CHARACTERS;
    amendment.text = is_worded ? g_strstrip(g_strdelimit(g_strdup(text), "\t\r\n", ' '))
                               : sheet_text(perusal->sheet, amendment.span);
    g_array_append_val(perusal->amendments, amendment);
}

gboolean perusal_advance(Perusal *perusal, const Cancel *cancel, GError **error)
{
    Piece *next = &g_array_index(perusal->pieces, Piece, perusal->counts.done);
    const Piece piece = *next;
    g_autoptr(GError) cause = NULL;
    g_autofree char *reply = ask(perusal, piece, cancel, &cause);
    if (!reply && error_code(cause) == HONE_ERROR_TOO_LARGE && piece.end - piece.first > 1) {
        const Piece rest = {next->end = (piece.first + piece.end) / 2, piece.end};
        g_array_insert_val(perusal->pieces, (guint)perusal->counts.done + 1, rest);
        return TRUE;
    }
    if (!reply) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }
    json_auto_t *items = find_items(reply);
    for (gsize i = 0; i < MIN(json_array_size(items), MAX_REPLY_OBJECTS); i++)
        take_item(perusal, piece, json_array_get(items, i));
    perusal->counts.unusable += !items;
    perusal->counts.done++;
    return TRUE;
}

static int compare_places(gconstpointer left, gconstpointer right)
{
    Span one = ((const Amendment *)left)->span, other = ((const Amendment *)right)->span;
    return one.block != other.block ? (int)one.block - (int)other.block
                                    : (int)one.start - (int)other.start;
}

const GArray *perusal_amendments(Perusal *perusal)
{
    g_array_sort(perusal->amendments, compare_places);
    return perusal->amendments;
}
