/* Hone's one error domain. A message names the cause and, where there is one, the cure: it is
 * shown to the learner as it stands. */
#pragma once

#include <glib.h>

#define HONE_ERROR (hone_error_quark())

typedef enum {
    HONE_ERROR_INVALID,     /* the caller's input is wrong */
    HONE_ERROR_NOT_FOUND,   /* no such session, cell or file */
    HONE_ERROR_CONFLICT,    /* right, but not in the present state */
    HONE_ERROR_TOO_LARGE,   /* past a stated limit */
    HONE_ERROR_UNAVAILABLE, /* something that Hone needs is missing or busy */
    HONE_ERROR_CANCELLED,
    HONE_ERROR_STORAGE,
    HONE_ERROR_FAILED,
} HoneError;

GQuark hone_error_quark(void);

/* Sets `error` and returns FALSE. */
gboolean error_set(GError **error, HoneError code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Sets HONE_ERROR_FAILED to the message followed by errno's text, and returns FALSE. */
gboolean error_set_errno(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The code of an error of ours; HONE_ERROR_FAILED for one from a library. */
HoneError error_code(const GError *error);
