/* A measurement in words. */
#pragma once

#include "evidence/growth/series.h"

/* Sets the summary and adds the notes of a growth that has a worst series. */
void wording_explain(Growth *growth, const Assay *assay, const Meter *meter,
                     const GPtrArray *climbs);

/* Why not one of the climbs has a reading. */
char *wording_no_readings(const Assay *assay, const GPtrArray *climbs);
