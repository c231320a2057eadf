/* The listings, sessions and sample runs of plain text. If one of its kind begins at the line in
 * hand, each text_listing_take_ function writes it and moves on. */
#pragma once

#include "handout/formats/text_reader.h"

void text_listing_write(TextReader *reader, guint first, guint end);

gboolean text_listing_take_fenced(TextReader *reader);

gboolean text_listing_take_drawing(TextReader *reader);

gboolean text_listing_take_indented(TextReader *reader);

/* A session or a sample run that is not indented ends at a blank line, or where prose resumes. */
gboolean text_listing_take_sample(TextReader *reader);

gboolean text_listing_take_code(TextReader *reader);
