#include "evidence/examine.h"

void native_examine(const RunRequest *request G_GNUC_UNUSED, const RunResult *result G_GNUC_UNUSED,
                    GPtrArray *findings G_GNUC_UNUSED)
{
}
