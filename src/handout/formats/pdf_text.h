/* Reads what `pdftohtml -xml` prints. */
#pragma once

#include "handout/formats/page.h"

/* An array of Page, or NULL if there is more text than a handout can have. `xml` is UTF-8. */
GPtrArray *pdf_text_parse(const char *xml, gboolean is_by_tex);

/* Gives LOOK_NARROW to the spaces of `pages` that are not in `coarse`: the same pages, converted
 * with a higher threshold for a space. */
void pdf_text_mark_narrow(const GPtrArray *pages, const GPtrArray *coarse);
