/* Measuring a notebook's cell. */
#pragma once

#include "content/catalog.h"
#include "evidence/growth/growth.h"
#include "store/store.h"

/* As growth_measure, with the cell's code and its session's files and options. The exercise is the
 * session's, unless `request` has one. Of the cells above a Python cell, the statements that it or
 * the call needs are run first. A model's code that has never been run is refused. */
Growth *growth_measure_cell(Runner *runner, Store *store, const Catalog *catalog,
                            const char *cell_id, const GrowthRequest *request, GError **error);
