/* All that is found in a handout with no model. */
#pragma once

#include "handout/deadline.h"
#include "handout/offers.h"
#include "handout/read.h"
#include "handout/requirements.h"

typedef struct {
    Sheet *sheet;
    char *title;
    Language language;
    GPtrArray *requirements; /* of Requirement */
    gboolean is_cut;         /* it has more of them than are kept */
    GPtrArray *offers;       /* of Offer */
    Deadline *deadline;      /* may be NULL */
    Words *files;            /* to hand in */
} Spec;

Spec *spec_read(const HandoutFile *file, GError **error);
void spec_free(Spec *spec);

/* What `hone spec --json` prints. */
json_t *spec_to_json(const Spec *spec);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spec, spec_free)
