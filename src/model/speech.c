#include "model/speech.h"

#include "base/error.h"
#include "base/json.h"
#include "model/endpoint.h"
#include "model/http.h"
#include "model/probe.h"
#include "model/speech_audio.h"
#include "model/speech_choice.h"
#include "model/speech_whisper.h"
#include "model/supervisor.h"

struct Transcriber {
    const Settings *settings;
    Supervisor *supervisor;
    char *url;         /* HONE_SPEECH_URL, if it is set and may be used */
    GError *url_fault; /* why it may not */
    GMutex mutex;
    char *file; /* of the choice, when it was last read */
};

static char *admit_url(const Settings *settings, GError **error)
{
    g_autofree char *url = endpoint_parse(settings->speech_url, "HONE_SPEECH_URL", error);
    if (!url || http_is_loopback(url) || settings->model_allow_remote)
        return g_steal_pointer(&url);
    g_autofree char *host = endpoint_host(url);
    error_set(error, HONE_ERROR_UNAVAILABLE,
              "HONE_SPEECH_URL would send your voice to %s, which is not this machine. Set "
              "HONE_MODEL_ALLOW_REMOTE=1 to allow that.",
              host);
    return NULL;
}

Transcriber *transcriber_new(const Settings *settings)
{
    Transcriber *transcriber = g_new(Transcriber, 1);
    *transcriber = (Transcriber){settings, supervisor_new(&whisper_program, settings)};
    g_mutex_init(&transcriber->mutex);
    if (settings->speech_url)
        transcriber->url = admit_url(settings, &transcriber->url_fault);
    return transcriber;
}

void transcriber_free(Transcriber *transcriber)
{
    supervisor_free(transcriber->supervisor);
    g_free(transcriber->url);
    g_clear_error(&transcriber->url_fault);
    g_mutex_clear(&transcriber->mutex);
    g_free(transcriber->file);
    g_free(transcriber);
}

/* Whoever changed the choice, the memory of weights that are no longer wanted is given back. */
static SpeechChoice *follow_choice(Transcriber *transcriber)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&transcriber->mutex);
    SpeechChoice *choice = speech_choice_load(transcriber->settings);
    if (g_strcmp0(transcriber->file, choice->file) != 0) {
        supervisor_unload(transcriber->supervisor);
        g_free(transcriber->file);
        transcriber->file = g_strdup(choice->file);
    }
    return choice;
}

/* Why there is no server to try with this choice; NULL if there is one. */
static const char *obstacle(const Transcriber *transcriber, const SpeechChoice *choice)
{
    if (transcriber->url_fault)
        return transcriber->url_fault->message;
    if (choice->problem || transcriber->url || choice->file)
        return choice->problem;
    return "Dictation needs a speech model. Choose one in Settings, or see `hone model list`.";
}

static void add_text(json_t *object, const char *key, const char *text)
{
    if (text)
        json_object_set_new(object, key, json_from_text(text));
}

static json_t *state_new(const char *name, gboolean is_available, const char *problem)
{
    json_t *state = json_pack("{s:b, s:s}", "available", is_available, "state", name);
    add_text(state, "problem", problem);
    return state;
}

/* Any answer will do, since older servers have no /health. */
static json_t *state_at(const char *url)
{
    g_auto(Probe) probe = {0};
    probe_init(&probe, url, NULL);
    long status = probe_status(&probe, "/health");
    g_autofree char *silent = g_strdup_printf("No speech server is answering at %s. Start "
                                              "whisper-server there, or unset HONE_SPEECH_URL.",
                                              url);
    json_t *state = status ? state_new(status == 503 ? "loading" : "ready", TRUE, NULL)
                           : state_new("unreachable", FALSE, silent);
    g_autofree char *destination = http_is_loopback(url) ? NULL : endpoint_host(url);
    add_text(state, "url", url);
    add_text(state, "destination", destination);
    return state;
}

static json_t *state_of_own(Supervisor *supervisor, const char *file)
{
    g_autoptr(ServerReport) report = supervisor_report(supervisor, file);
    json_t *state =
        state_new(report->state == SERVER_BAD_FILE ? "unset" : server_state_names[report->state],
                  report->usable, report->problem);
    g_autofree char *name = g_path_get_basename(file);
    add_text(state, "name", name);
    add_text(state, "install", report->install_command);
    return state;
}

json_t *transcriber_state(Transcriber *transcriber)
{
    g_autoptr(SpeechChoice) choice = follow_choice(transcriber);
    const char *problem = obstacle(transcriber, choice);
    if (problem)
        return state_new("unset", FALSE, problem);
    return transcriber->url ? state_at(transcriber->url)
                            : state_of_own(transcriber->supervisor, choice->file);
}

void transcriber_prepare(Transcriber *transcriber)
{
    g_autoptr(SpeechChoice) choice = follow_choice(transcriber);
    if (!obstacle(transcriber, choice) && !transcriber->url)
        supervisor_load(transcriber->supervisor, choice->file);
}

static char *hear_with_own(Supervisor *supervisor, const char *file, WhisperCall call,
                           const GPtrArray *pieces, GError **error)
{
    g_autoptr(Lease) lease = supervisor_lease(supervisor, file, call.cancel, error);
    if (!lease)
        return NULL;
    call.url = lease->url;
    g_autoptr(GError) cause = NULL;
    char *transcript = whisper_transcribe(&call, pieces, &cause);
    if (!transcript) {
        g_autofree char *crash = cancel_requested(call.cancel) ? NULL : lease_crash(lease);
        error_set(error, error_code(cause), "%s", crash ? crash : cause->message);
    }
    return transcript;
}

char *transcriber_hear(Transcriber *transcriber, GBytes *wav, const char *const *vocabulary,
                       const Cancel *cancel, GError **error)
{
    g_autoptr(GPtrArray) pieces = audio_pieces(wav, error);
    if (!pieces)
        return NULL;
    g_autoptr(SpeechChoice) choice = follow_choice(transcriber);
    const char *problem = obstacle(transcriber, choice);
    if (problem) {
        error_set(error, HONE_ERROR_UNAVAILABLE, "%s", problem);
        return NULL;
    }
    if (pieces->len == 0)
        return g_strdup("");
    const WhisperCall call = {transcriber->url, choice->language, vocabulary, cancel};
    return transcriber->url
               ? whisper_transcribe(&call, pieces, error)
               : hear_with_own(transcriber->supervisor, choice->file, call, pieces, error);
}
