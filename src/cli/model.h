/* The commands under `hone model`. Their `argv[0]` is both words, as in "model list". */
#pragma once

#include "cli/command.h"

Command command_model_exam, command_model_list, command_model_pull, command_model_remove,
    command_model_use;
