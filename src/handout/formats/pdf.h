/* PDF files, through poppler. */
#pragma once

#include "handout/read.h"

/* Whether a PDF begins near the start: a download may have put something before it. */
gboolean pdf_has_signature(GBytes *bytes);

/* The sheet may have no blocks. */
Sheet *pdf_read(const HandoutFile *file, GError **error);
