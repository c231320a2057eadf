/* Speech to text, through the whisper-server at HONE_SPEECH_URL or else through Hone's own.
 * Thread-safe. */
#pragma once

#include "base/cancel.h"
#include "base/settings.h"

typedef struct Transcriber Transcriber;

/* Starts nothing. `settings` must outlive it. */
Transcriber *transcriber_new(const Settings *settings);
void transcriber_free(Transcriber *transcriber);

/* The API's SpeechState. It neither starts the server nor keeps it loaded, and stops one whose
 * weights are no longer chosen. */
json_t *transcriber_state(Transcriber *transcriber);

/* Begins to load the model, so that it is ready when the learner has finished speaking. */
void transcriber_prepare(Transcriber *transcriber);

/* What is said in a WAV file; empty if no speech was heard. `vocabulary` is as in a WhisperCall. */
char *transcriber_hear(Transcriber *transcriber, GBytes *wav, const char *const *vocabulary,
                       const Cancel *cancel, GError **error);
