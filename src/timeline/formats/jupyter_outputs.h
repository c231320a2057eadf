/* A code cell's `outputs` in a notebook. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Text as Jupyter stores it: a list of lines with their ends. */
json_t *jupyter_lines(const char *text, gsize length);

/* The transcript of the API's Run, without the value that it ends with. */
GString *jupyter_printed(const json_t *run);

/* From the API's Run. `count` is the cell's execution count. */
json_t *jupyter_outputs_of_run(const json_t *run, int count);

/* Those of an imported cell's outputs that are sound, with only the members that the format has. */
json_t *jupyter_outputs_sift(const json_t *outputs);

/* Likewise for one thing in several media types, as an output's `data` or an attachment is. */
json_t *jupyter_bundle_sift(json_t *bundle);

/* An execution count, or null if `count` is none. */
json_t *jupyter_count_sift(json_t *count);
