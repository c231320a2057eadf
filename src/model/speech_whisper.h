/* whisper-server's protocol, and the habits of the model behind it. */
#pragma once

#include "base/cancel.h"

typedef struct {
    const char *url; /* the server's root */
    const char *language;
    const char *const *vocabulary; /* the likeliest first; ends with NULL, or is NULL */
    const Cancel *cancel;
} WhisperCall;

/* The words in audio_pieces' pieces, on one line, without Whisper's marks for noises. Empty if
 * there are none. */
char *whisper_transcribe(const WhisperCall *call, const GPtrArray *pieces, GError **error);
