/* One confined run, recorded so that it can be stepped through in both directions. Nothing is
 * stored, and no file of a session is changed. Any thread may ask. */
#pragma once

#include "evidence/trace/recorder.h"
#include "evidence/trace/steps.h"

typedef struct {
    Language language;
    char *code;
    RunResult *run; /* a plain run, if there is an obstacle */
    Obstacle obstacle;

    const RecordingLimits *limits;
    Steps *steps;
    json_t *files;   /* the text of each other file that a step is in, by its name */
    json_t *loops;   /* of the API's Loop */
    json_t *markers; /* of the API's Marker */
    json_t *notes;   /* sentences */
} Recording;

/* Sets the request's console and `recording` itself. Fails only if the request is refused. */
Recording *recording_make(Runner *runner, const RunRequest *request, GError **error);
void recording_free(Recording *recording);

/* The API's Trace. */
json_t *recording_to_json(const Recording *recording);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recording, recording_free)
