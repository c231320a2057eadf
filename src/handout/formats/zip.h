/* Reads a zip that is in memory, an entry at a time. */
#pragma once

#include <glib.h>
#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

enum {
    ZIP_MAX_ENTRIES = 20000 /* with folders and litter */
};

typedef struct Zip Zip;

typedef struct {
    const char *name;     /* UTF-8 in NFC, with slashes; not yet known to be safe */
    gboolean is_file;     /* as against a folder or a link */
    gsize declared_bytes; /* which may be untrue */
} ZipEntry;

gboolean zip_has_signature(GBytes *bytes);

/* The name, which is the file's for messages, and the bytes are borrowed. */
Zip *zip_open(const char *name, GBytes *bytes);
void zip_free(Zip *zip);

/* Good until the next call. NULL after the last, and on failure. */
const ZipEntry *zip_next(Zip *zip, GError **error);

/* The entry's content. Fails with HONE_ERROR_TOO_LARGE as soon as that is seen to pass `limit`. */
GBytes *zip_content(Zip *zip, gsize limit, GError **error);

/* libarchive converts names to and from the locale's encoding, and loses those that it cannot. This
 * puts the thread in a UTF-8 locale, and returns the one to give back to uselocale. */
locale_t zip_enter_locale(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Zip, zip_free)
