#include "timeline/story/write_up.h"

#include "base/errands.h"
#include "base/markdown.h"
#include "timeline/story/summary.h"
#include "timeline/story/veracity.h"

enum {
    MAX_REPLY_TOKENS = 300
};

struct Chronicler {
    Store *store;
    Models *models;
    WriteUpPrompt prompt;
    Errands *errands; /* by session id */
};

static char *hash_facts(const char *facts)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, facts, -1);
}

gboolean write_up_is_stale(const Story *story)
{
    const json_t *write_up = story_milestone(story, EVENT_SUMMARY_WRITTEN);
    g_autofree char *facts = write_up ? summary_facts(story) : NULL;
    g_autofree char *hash = facts ? hash_facts(facts) : NULL;
    return g_strcmp0(hash, json_member_text(write_up, "facts")) != 0;
}

static char *ask(const Chronicler *chronicler, const ModelStatus *model, const char *facts,
                 const Cancel *cancel, GError **error)
{
    const ChatMessage turns[] = {
        {"system", (char *)chronicler->prompt.rules},
        {"user", (char *)chronicler->prompt.example},
        {"assistant", (char *)chronicler->prompt.answer},
        {"user", (char *)facts},
    };
    g_autoptr(GArray) messages = g_array_new(FALSE, FALSE, sizeof(ChatMessage));
    g_array_append_vals(messages, turns, G_N_ELEMENTS(turns));
    return model_chat_in_background(model, &(ChatRequest){messages, MAX_REPLY_TOKENS, cancel},
                                    error);
}

static gboolean record(Chronicler *chronicler, Errand *errand, json_t *payload, GError **error)
{
    g_autoptr(GMutexLocker) locker = errands_lock(chronicler->errands);
    if (errand->state != ERRAND_RUNNING)
        return TRUE;
    g_autoptr(Transaction) transaction = store_begin(chronicler->store);
    log_append(transaction, errand->key, EVENT_SUMMARY_WRITTEN, json_incref(payload));
    if (!transaction_commit(transaction, error))
        return FALSE;
    errand->state = ERRAND_DONE;
    return TRUE;
}

static gboolean write_up(Errand *errand, gpointer context, GError **error)
{
    Chronicler *chronicler = context;
    g_autoptr(Story) story = story_get(chronicler->store, errand->key, error);
    g_autoptr(ModelStatus) model = story ? model_require(chronicler->models, error) : NULL;
    if (!model)
        return FALSE;
    g_autofree char *facts = summary_facts(story), *hash = hash_facts(facts);
    g_autofree char *reply = ask(chronicler, model, facts, &errand->cancel, error);
    if (!reply)
        return FALSE;
    int dropped = 0;
    g_autofree char *text = veracity_sift(story, facts, reply, &dropped);
    if (!*text)
        return error_set(
            error, HONE_ERROR_UNAVAILABLE,
            "Nothing that the model wrote kept to the facts. Try again, or choose another.");
    json_auto_t *payload =
        json_pack("{s:o, s:o, s:s, s:i}", "text", json_from_text(text), "model",
                  json_from_text(model->name), "facts", hash, "dropped", dropped);
    return record(chronicler, errand, payload, error);
}

Chronicler *chronicler_new(Store *store, Models *models, WriteUpPrompt prompt,
                           const Cancel *closing)
{
    Chronicler *chronicler = g_new(Chronicler, 1);
    *chronicler =
        (Chronicler){store, models, prompt, errands_new(write_up, chronicler, NULL, closing)};
    return chronicler;
}

void chronicler_free(Chronicler *chronicler)
{
    errands_free(chronicler->errands);
    g_free(chronicler);
}

gboolean chronicler_start(Chronicler *chronicler, const char *session_id, GError **error)
{
    g_autoptr(Story) story = story_get(chronicler->store, session_id, error);
    if (story && story->attempts->strands->len == 0)
        return error_set(error, HONE_ERROR_CONFLICT,
                         "There is nothing to write up yet. Run or check some code first.");
    g_autoptr(ModelStatus) model = story ? model_require(chronicler->models, error) : NULL;
    if (model)
        errands_start(chronicler->errands, session_id, NULL);
    return model != NULL;
}

void chronicler_stop(Chronicler *chronicler, const char *session_id)
{
    errands_stop(chronicler->errands, session_id);
}

void chronicler_forget(Chronicler *chronicler, const char *session_id)
{
    g_autoptr(GMutexLocker) locker = errands_lock(chronicler->errands);
    errands_forget(chronicler->errands, session_id);
}

/* `errand` may be NULL. */
static json_t *describe(const Story *story, const Errand *errand)
{
    const json_t *written = story_milestone(story, EVENT_SUMMARY_WRITTEN);
    const char *text = json_member_text(written, "text");
    g_autoptr(GString) markdown = g_string_new(NULL);
    markdown_append_prose(markdown, text ? text : "");

    const char *message = errand ? errand->message : NULL;
    json_int_t dropped = json_member_whole(written, "dropped");
    if (!message && dropped > 0)
        message = phrase_format(story->phrases, "Hone left out %s that the log does not bear out.",
                                phrase_count(story->phrases, dropped, "sentence"));
    return json_pack(
        "{s:s, s:o, s:o, s:o, s:b, s:o}", "status",
        errand ? errand_state_names[errand->state]
        : text ? "done"
               : "none",
        "text", json_from_text(text ? markdown->str : NULL), "model",
        json_from_text(json_member_text(written, "model")), "time",
        text ? instant_time_to_json((Instant){.time = json_member_whole(written, "time")})
             : json_null(),
        "stale", write_up_is_stale(story), "message", json_from_text(message));
}

/* Under the lock, so that the status is never "done" beside the text before. */
json_t *chronicler_summarise(Chronicler *chronicler, const char *session_id, GError **error)
{
    g_autoptr(GMutexLocker) locker = errands_lock(chronicler->errands);
    g_autoptr(Story) story = story_get(chronicler->store, session_id, error);
    if (!story)
        return NULL;
    json_t *summary = summary_to_json(story);
    json_object_set_new(summary, "write_up",
                        describe(story, errands_find(chronicler->errands, session_id)));
    return summary;
}
