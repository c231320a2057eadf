/* The ids in packed sessions. Those of cells, items and the rest are unique in the whole database,
 * so a copy of a session needs new ones. */
#pragma once

#include "store/store.h"

/* Adds each of the session's own ids to the object `names`, with what it is to become: itself, or
 * a new id if the database has any of them. Fails the transaction if one is there already, or is no
 * id of Hone's. */
void ids_choose(Transaction *transaction, const json_t *packed, json_t *names);

/* Replaces them in every member called `id`, `…_id` or `…_ids`, however deep. */
void ids_replace(json_t *json, const json_t *names);
