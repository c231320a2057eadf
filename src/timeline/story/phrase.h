/* Pieces of English for the summary and the statement. Each is prose, as base/markdown.h has it,
 * and lasts as long as its Phrases. Equal phrases are one pointer. */
#pragma once

#include "base/words.h"

typedef GStringChunk Phrases;

Phrases *phrases_new(void);

/* NULL from NULL. */
const char *phrase_keep(Phrases *phrases, const char *text);
const char *phrase_format(Phrases *phrases, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* "1 hint", "3 hints". */
const char *phrase_count(Phrases *phrases, gint64 count, const char *noun);

/* "once", "twice", "3 times". */
const char *phrase_times(Phrases *phrases, gint64 count);

/* "a, b and c". */
const char *phrase_list(Phrases *phrases, const Words *parts);

/* "under a minute", "1 hour 5 minutes". */
const char *phrase_duration(Phrases *phrases, GTimeSpan span);

#define PHRASE_DAY "%-d %B %Y"

/* A time as g_get_real_time gives it, in this machine's zone and g_date_time_format's notation. */
const char *phrase_time(Phrases *phrases, gint64 time, const char *format);

/* The start of the text's first line, as code. */
const char *phrase_code(Phrases *phrases, const char *text);

/* Somebody's words in quotation marks, on one line and cut at about `limit` characters. */
const char *phrase_quote(Phrases *phrases, const char *text, long limit);

const char *phrase_capital(Phrases *phrases, const char *text);

/* With a full stop, unless it ends like a sentence already. */
const char *phrase_sentence(Phrases *phrases, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Phrases, g_string_chunk_free)
