/* `hone content audit`, once its command line has been read. */
#pragma once

#include "cli/command.h"
#include "content/catalog.h"
#include "run/runner.h"

ExitStatus content_audit(const Catalog *catalog, Runner *runner, gboolean as_json);
