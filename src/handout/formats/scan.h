/* Pictures of text, through tesseract. */
#pragma once

#include "handout/read.h"

/* A PNG, JPEG or TIFF file. The sheet may have no blocks. */
Sheet *scan_read(const HandoutFile *file, GError **error);

/* Fills each Page, which is one of the PDF file's, with the text in its picture. */
gboolean scan_pdf_pages(const HandoutFile *file, const GPtrArray *pages, GError **error);
