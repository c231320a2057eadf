/* Inputs of a chosen size and shape, from a description of the valid ones.
 *
 * Every string and container that may be long has n items, and so has the list of a class's calls.
 * A number whose range follows other inputs is in the middle of it. Any other is n if it stands
 * alone or bounds other inputs. Beside containers it is taken for something to look for: it is odd
 * and their items are even, so that no search ends early. */
#pragma once

#include "content/inputs.h"
#include "evidence/growth/growth.h"

/* The name by which a Bound means n itself. No parameter can have it. */
#define SAMPLES_SIZE "#n"

typedef struct {
    const Exercise *exercise; /* for its kind and signatures */
    const Inputs *inputs;
    guint max_n; /* that the description allows; 0 if nothing in it can grow */
    gboolean has_containers;
    gboolean has_target;
} Sampler;

/* It borrows both. */
Sampler sampler_for(const Exercise *exercise, const Inputs *inputs);

/* A case that expects nothing. The same arguments give the same case. NULL if it would be too
 * large to send. */
Case *sampler_make(const Sampler *sampler, guint n, GrowthShape shape, guint seed);

/* For people: "total(numbers), where numbers has n items". */
char *sampler_describe(const Sampler *sampler);
