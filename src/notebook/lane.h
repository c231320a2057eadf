/* The kinds of event that a replay can be filtered by. Each event is in one. */
#pragma once

#include "base/json.h"

typedef enum {
    LANE_EDIT,  /* cells and files */
    LANE_RUN,   /* a run or a grading that went well, or was stopped */
    LANE_ERROR, /* one that did not */
    LANE_HINT,  /* questions, replies, hints and clues */
    LANE_REVEAL,
    LANE_MODE,
    LANE_CHECKLIST,
    LANE_NOTE, /* annotations */
    LANE_OTHER,
    LANE_COUNT,
} Lane;

/* By Lane; ends with NULL. */
extern const char *const lane_names[];

Lane lane_of_event(const char *type, const json_t *payload);
