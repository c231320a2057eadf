/* What every part of the tutor works with. All of it outlives the tutor. */
#pragma once

#include "learner/practice.h"
#include "model/model.h"
#include "notebook/workbench.h"
#include "references/references.h"
#include "tutor/templates.h"

typedef struct {
    const Practice *practice;
    Runner *runner;
    Workbench *workbench;
    Models *models;
    References *references;
    const Templates *templates;
    const Cancel *closing;
} Means;

/* Whoever is given a reply as it grows. `kind` and `value` are those of an event in the API's
 * stream, and `value` is borrowed. */
typedef struct {
    void (*hear)(const char *kind, json_t *value, gpointer data);
    gpointer data;
} Audience;

/* Takes `value`. */
static inline void audience_tell(const Audience *audience, const char *kind, json_t *value)
{
    json_auto_t *owned = value;
    audience->hear(kind, owned, audience->data);
}
