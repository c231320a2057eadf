/* When things happened in a session, and how much of the time between was spent at work. */
#pragma once

#include "notebook/log.h"

/* A longer gap between two events is a break, and none of it counts. */
#define PACE_BREAK (10 * G_TIME_SPAN_MINUTE)

typedef struct {
    gint64 seq;
    gint64 time; /* as g_get_real_time gives it */
} Instant;

Instant instant_of_event(const LogEvent *event);
Instant instant_load(Transaction *transaction, const char *session_id, gint64 seq);

/* The time as events have it. */
json_t *instant_time_to_json(Instant instant);

/* It reads a few events for each PACE_BREAK of work, however many there are. */
GTimeSpan pace_active(Transaction *transaction, const char *session_id, Instant from, Instant to);
