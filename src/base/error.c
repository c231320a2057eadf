#include "base/error.h"

#include <errno.h>

GQuark hone_error_quark(void)
{
    return g_quark_from_static_string("hone-error");
}

gboolean error_set(GError **error, HoneError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(HONE_ERROR, (int)code, format, arguments));
    va_end(arguments);
    return FALSE;
}

gboolean error_set_errno(GError **error, const char *format, ...)
{
    const char *cause = g_strerror(errno);
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *action = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return error_set(error, HONE_ERROR_FAILED, "%s: %s.", action, cause);
}

HoneError error_code(const GError *error)
{
    return error->domain == HONE_ERROR ? (HoneError)error->code : HONE_ERROR_FAILED;
}
