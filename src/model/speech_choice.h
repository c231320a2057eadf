/* Which Whisper weights and spoken language the user wants. The environment beats what was chosen
 * in the page or the terminal, which is kept in speech.json in the data folder and beats
 * settings.ini. The file is read at each use, so a running server takes up a command's choice. */
#pragma once

#include "base/settings.h"

typedef struct {
    char *file;     /* the absolute path of a ggml file, or NULL */
    char *language; /* Whisper's code for it, such as "en", or "auto" */
    char *problem;  /* why the choice in force cannot be used; otherwise NULL */
} SpeechChoice;

/* The choice in force. Its `language` is never NULL. */
SpeechChoice *speech_choice_load(const Settings *settings);

/* Changes the saved choice. A field that is NULL stays as it is, and one that is empty is left to
 * the settings again. Fails with HONE_ERROR_INVALID for a file that holds no Whisper weights, and
 * with HONE_ERROR_CONFLICT if the environment says otherwise. */
gboolean speech_choice_save(const Settings *settings, const char *file, const char *language,
                            GError **error);

/* What `language` can be. Ends with NULL. */
extern const char *const speech_languages[];

void speech_choice_free(SpeechChoice *choice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpeechChoice, speech_choice_free)
