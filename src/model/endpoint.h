/* Where model servers are. An endpoint is a server's root: a URL without /v1 or a last slash. */
#pragma once

#include <glib.h>

enum {
    ENDPOINT_MAX_CHARACTERS = 500
};

/* From what people paste, with or without the scheme and /v1. Two spellings of one address give the
 * same text. The error is a sentence that begins with `source`, and never quotes `text`. */
char *endpoint_parse(const char *text, const char *source, GError **error);

/* From a value of OLLAMA_HOST, by Ollama's own rules. NULL if it is blank or means nothing. */
char *endpoint_from_ollama_host(const char *value);

/* Where to look, in order, for a server of this kind or "auto". `ollama_host` may be NULL. */
GStrv endpoint_defaults(const char *api, const char *ollama_host);

/* The host's name, to show to the learner. */
char *endpoint_host(const char *url);
