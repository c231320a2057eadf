#include "timeline/story/help.h"

#include "base/pattern.h"
#include "base/text.h"
#include "gate/sentences.h"
#include "homework/marking.h"
#include "learner/clue.h"

#define TYPES                                                                                      \
    "tutor_asked tutor_replied solution_shown checklist_refined " EVENT_HINTED                     \
    " " EVENT_MISTAKE_HINTED " " EVENT_DIAGNOSED " " EVENT_HOMEWORK_DIAGNOSED

const char *const help_kind_names[] = {"hint", "clue", "answer", "reveal", "code", "checklist"};

typedef struct {
    HelpRecord *record;
    GHashTable *positions; /* of the replies not yet met, by id */
    const json_t *last_clue;

    /* A rung may record a clue or a mistake's hint before its reply, which then says the same. This
     * is the index of any such since the last question, or -1. */
    int echo;
} Reading;

static void help_clear(gpointer help)
{
    json_decref(((Help *)help)->payload);
}

/* Returns its index. */
static int add(Reading *reading, const LogEvent *event, Help help)
{
    help.at = instant_of_event(event);
    help.payload = json_incref(event->payload);
    help.cell_id = json_member_text(help.payload, "cell_id");
    return (int)g_array_append_val(reading->record->taken, help)->len - 1;
}

/* Only its summary tells the two apart. */
gboolean snippet_met_cases(const json_t *snippet)
{
    static Pattern scored = {"\\bcases? (?:passed|failed)\\b"};
    const char *summary = json_member_text(snippet, "summary");
    return json_member_holds(snippet, "ran") && summary && pattern_matches(&scored, summary);
}

/* Of a model's reply that is labelled a solution. That to a prediction is found by comparing it
 * with what the program prints, and needs no snippet. */
static gboolean is_proved_solution(const Message *reply)
{
    g_autofree char *predicted = sentences_get("not-run.prediction");
    gboolean is_asked = reply->action == ACTION_SOLUTION, rests_on_code = FALSE;
    for (gsize i = 0; i < json_array_size(reply->snippets); i++) {
        const json_t *snippet = json_array_get(reply->snippets, i);
        if (!is_asked && !text_is_among(json_member_text(snippet, "label"), "solution"))
            continue;
        if (snippet_met_cases(snippet) && json_member_holds(snippet, "passed"))
            return TRUE;
        rests_on_code |= g_strcmp0(json_member_text(snippet, "summary"), predicted) != 0;
    }
    return !is_asked && !rests_on_code && text_is_among(reply->label, "solution");
}

/* A solution goes on record before its reply does, which then adds nothing. */
static void read_reply(Reading *reading, const LogEvent *event)
{
    const char *id = json_member_text(event->payload, "message_id");
    guint position = id ? GPOINTER_TO_UINT(g_hash_table_lookup(reading->positions, id)) : 0;
    gboolean is_models = text_is_among(json_member_text(event->payload, "by"), "model");
    if (position == 0 && event->lane == LANE_REVEAL) /* an archive has lost the reply */
        add(reading, event,
            (Help){is_models ? HELP_ANSWER : HELP_REVEAL, .by_model = is_models,
                   .is_unproved = is_models});
    if (position == 0)
        return;
    g_hash_table_remove(reading->positions, id);
    const GPtrArray *messages = reading->record->messages;
    const Message *reply = messages->pdata[position];
    Help help = {HELP_ANSWER, .by_model = reply->by_model && reply->content->len > 0,
                 .question = messages->pdata[position - 1], .reply = reply};
    gboolean is_verdict = reply->action == ACTION_EVALUATE || reply->action == ACTION_MEETS;
    gboolean is_labelled = event->lane == LANE_REVEAL || text_is_among(reply->label, "solution");
    help.by_model |= is_labelled && is_models;
    help.is_unproved = is_labelled && help.by_model && !is_proved_solution(reply);
    if (is_labelled && !help.is_unproved) {
        help.kind = HELP_REVEAL;
    } else if (json_is_object(json_object_get(reply->evidence, "rung"))) {
        help.kind = HELP_HINT;
        if (reading->echo >= 0)
            g_array_remove_index(reading->record->taken, (guint)reading->echo);
        reading->echo = -1;
    } else if (!is_labelled && (reply->content->len == 0 || (is_verdict && !reply->by_model))) {
        return;
    }
    add(reading, event, help);
}

static void read_event(Reading *reading, const LogEvent *event)
{
    if (g_str_equal(event->type, "tutor_asked")) {
        reading->echo = -1;
    } else if (g_str_equal(event->type, "tutor_replied") || event->lane == LANE_REVEAL) {
        read_reply(reading, event);
    } else if (g_str_equal(event->type, EVENT_DIAGNOSED)) {
        if (clue_helped(event->payload))
            reading->echo = add(reading, event, (Help){HELP_CLUE});
    } else if (g_str_equal(event->type, EVENT_MISTAKE_HINTED)) {
        reading->echo = add(reading, event, (Help){HELP_HINT});
    } else if (g_str_equal(event->type, EVENT_HOMEWORK_DIAGNOSED)) {
        if (json_equal(event->payload, reading->last_clue))
            return;
        add(reading, event, (Help){HELP_CLUE});
        reading->last_clue = event->payload;
    } else if (event->lane == LANE_CHECKLIST) {
        add(reading, event, (Help){HELP_CHECKLIST, .by_model = TRUE});
    } else {
        add(reading, event, (Help){HELP_HINT});
    }
}

static void read_model_cells(Reading *reading, Transaction *transaction, const char *session_id)
{
    g_autoptr(Rows) rows = transaction_query(
        transaction,
        "SELECT (SELECT min(seq) FROM cell_versions WHERE cell_id = id) FROM cells "
        "WHERE session_id = ? AND origin = ?",
        "tt", session_id, cell_origin_names[CELL_BY_MODEL]);
    while (rows_next(rows)) {
        g_autoptr(LogReader) reader = log_read(transaction, session_id, rows_integer(rows, 0) - 1);
        const LogEvent *added = log_next(reader);
        if (added)
            add(reading, added, (Help){HELP_CODE, .by_model = TRUE});
    }
}

static int compare_order(gconstpointer left, gconstpointer right)
{
    return ((const Help *)left)->at.seq < ((const Help *)right)->at.seq ? -1 : 1;
}

HelpRecord *help_record_load(Transaction *transaction, const char *session_id)
{
    HelpRecord *record = g_new(HelpRecord, 1);
    *record = (HelpRecord){g_array_new(FALSE, FALSE, sizeof(Help)),
                           messages_load(transaction, session_id, NULL, MESSAGES_ALL)};
    g_array_set_clear_func(record->taken, help_clear);
    g_autoptr(GHashTable) positions = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < record->messages->len; i++) {
        const Message *message = record->messages->pdata[i];
        if (message->from_tutor)
            g_hash_table_insert(positions, message->id, GUINT_TO_POINTER(i));
    }

    Reading reading = {record, positions, .echo = -1};
    g_autoptr(LogReader) reader = log_skim(transaction, session_id, TYPES);
    for (const LogEvent *event; (event = log_next(reader));)
        read_event(&reading, event);
    read_model_cells(&reading, transaction, session_id);
    g_array_sort(record->taken, compare_order);
    return record;
}

void help_record_free(HelpRecord *record)
{
    g_array_unref(record->taken);
    g_ptr_array_unref(record->messages);
    g_free(record);
}

void help_tally_add(HelpTally *tally, const Help *help)
{
    tally->of_kind[help->kind]++;
    tally->unproved += help->is_unproved;
    tally->unproved_requests +=
        help->is_unproved && help->reply && help->reply->action == ACTION_SOLUTION;
}

HelpTally help_tally(const HelpRecord *record)
{
    HelpTally tally = {0};
    for (guint i = 0; i < record->taken->len; i++)
        help_tally_add(&tally, &g_array_index(record->taken, Help, i));
    return tally;
}

const char *help_requests_phrase(Phrases *phrases, const HelpTally *tally)
{
    if (tally->unproved_requests == 0)
        return "";
    return phrase_format(phrases, " %s solution was asked for %s.",
                         tally->of_kind[HELP_REVEAL] > 0 ? "Apart from that, a" : "A",
                         phrase_times(phrases, tally->unproved_requests));
}

const char *help_tally_phrase(Phrases *phrases, const HelpTally *tally)
{
    const int *count = tally->of_kind;
    g_autoptr(Words) parts = words_new();
    if (count[HELP_HINT] > 0)
        words_add(parts, phrase_count(phrases, count[HELP_HINT], "hint"));
    if (count[HELP_CLUE] > 0)
        words_add(parts, phrase_count(phrases, count[HELP_CLUE], "clue"));
    if (count[HELP_ANSWER] > 0)
        words_add_printf(parts, "%s from the tutor",
                         phrase_count(phrases, count[HELP_ANSWER], "answer"));
    if (count[HELP_REVEAL] > 0)
        words_add(parts, count[HELP_REVEAL] == 1
                             ? "a full solution"
                             : phrase_count(phrases, count[HELP_REVEAL], "full solution"));
    return phrase_list(phrases, parts);
}
