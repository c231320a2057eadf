/* Reading the members of a JSON object that a user sent. A member that is missing or null leaves
 * the result as it was; one of the wrong kind is an error that names it. Strings are borrowed. */
#pragma once

#include "base/words.h"

#include <jansson.h>

#define FIELD_ANY_LENGTH G_MAXLONG

gboolean field_require(const json_t *object, const char *key, GError **error);

/* Text has no NUL. */
gboolean field_text(const json_t *object, const char *key, long max_characters, const char **text,
                    GError **error);
gboolean field_bytes(const json_t *object, const char *key, const char **bytes, gsize *length,
                     GError **error);

/* `choices` ends with NULL. */
gboolean field_choice(const json_t *object, const char *key, const char *const *choices, int *index,
                      GError **error);
gboolean field_whole(const json_t *object, const char *key, gint64 min, gint64 max, gint64 *number,
                     GError **error);
gboolean field_positive(const json_t *object, const char *key, double *number, GError **error);

/* ISO 8601 with an offset, as g_get_real_time would give it. */
gboolean field_time(const json_t *object, const char *key, gint64 *microseconds, GError **error);

gboolean field_flag(const json_t *object, const char *key, gboolean *flag, GError **error);
gboolean field_object(const json_t *object, const char *key, json_t **member, GError **error);
gboolean field_list(const json_t *object, const char *key, json_t **member, GError **error);

/* A list of texts, which are copied. */
gboolean field_texts(const json_t *object, const char *key, gsize max_count, Words **texts,
                     GError **error);

/* Checks an object against a list such as "name:text size:whole place:object?". The kinds are text,
 * whole (not negative), flag, object and list, and `?` allows null or none. */
gboolean fields_check(const json_t *object, const char *shape, GError **error);
