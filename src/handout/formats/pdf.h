/* PDF files, through poppler. */
#pragma once

#include "handout/read.h"

/* The sheet may have no blocks. */
Sheet *pdf_read(const HandoutFile *file, GError **error);
