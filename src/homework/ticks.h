/* How checks tick a checklist, and what the learner can do to them. */
#pragma once

#include "homework/checks.h"

/* NULL or -1 leaves a field as it is, and an empty string clears it. */
typedef struct {
    int state;
    const json_t *definition;
    const char *item_id, *cell_id, *file;
} CheckChange;

/* Each returns the check as it is afterwards. */
CheckRecord *ticks_add_check(Store *store, const char *session_id, const CheckChange *change,
                             GError **error);
CheckRecord *ticks_change_check(Store *store, const char *id, const CheckChange *change,
                                GError **error);
CheckRecord *ticks_delete_check(Store *store, const char *id, GError **error);

/* All of them, or none. */
gboolean ticks_confirm(Store *store, const char *session_id, const char *const *ids,
                       GError **error);

/* Proves each item whose confirmed checks have all passed, and clears every other that was proved.
 * A tick that is the learner's word stays. */
void ticks_record(Transaction *transaction, const char *session_id);
