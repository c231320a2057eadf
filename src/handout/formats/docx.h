/* A Word document, as it would print with its tracked changes accepted. */
#pragma once

#include "handout/read.h"

Sheet *docx_read(const HandoutFile *file, GError **error);
