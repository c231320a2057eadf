/* The schema Weights, which `hone model --json` prints too. */
#pragma once

#include "model/depot/depot.h"

json_t *depot_to_json(Depot *depot);
