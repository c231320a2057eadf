#include "handout/bundle.h"

gboolean bundle_is_zip(GBytes *bytes G_GNUC_UNUSED)
{
    return FALSE;
}
FileSet *bundle_unpack(const char *name G_GNUC_UNUSED, GBytes *bytes G_GNUC_UNUSED,
                       GError **error G_GNUC_UNUSED)
{
    return NULL;
}
const FileEntry *bundle_find_handout(const FileSet *files G_GNUC_UNUSED)
{
    return NULL;
}
GBytes *bundle_pack(const FileSet *files G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return NULL;
}
