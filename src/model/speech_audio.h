/* Recordings as Whisper takes them: 16 kHz mono, in pieces of at most 30 seconds. They are only
 * ever in memory. */
#pragma once

#include <glib.h>

enum {
    AUDIO_MAX_BYTES = 64 << 20,
    AUDIO_MAX_MINUTES = 10,
};

/* From a WAV file of any rate, depth and number of channels, a list of 16-bit WAV files as GBytes.
 * It is cut at pauses, and pieces that are silent are left out, as Whisper makes up words for
 * them. Fails with HONE_ERROR_INVALID or HONE_ERROR_TOO_LARGE. */
GPtrArray *audio_pieces(GBytes *wav, GError **error);
