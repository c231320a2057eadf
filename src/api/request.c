#include "api/request.h"

#include "base/fields.h"
#include "base/json.h"

#include <sys/socket.h>

static const struct {
    unsigned status;
    const char *code;
} errors[] = {
    [HONE_ERROR_INVALID] = {MHD_HTTP_BAD_REQUEST, "invalid"},
    [HONE_ERROR_NOT_FOUND] = {MHD_HTTP_NOT_FOUND, "not_found"},
    [HONE_ERROR_CONFLICT] = {MHD_HTTP_CONFLICT, "conflict"},
    [HONE_ERROR_TOO_LARGE] = {MHD_HTTP_CONTENT_TOO_LARGE, "too_large"},
    [HONE_ERROR_UNAVAILABLE] = {MHD_HTTP_SERVICE_UNAVAILABLE, "unavailable"},
    [HONE_ERROR_CANCELLED] = {MHD_HTTP_SERVICE_UNAVAILABLE, "unavailable"},
    [HONE_ERROR_STORAGE] = {MHD_HTTP_INTERNAL_SERVER_ERROR, "storage"},
    [HONE_ERROR_FAILED] = {MHD_HTTP_INTERNAL_SERVER_ERROR, "failed"},
};

json_t *refusal_to_json(const char *code, const char *message)
{
    return json_pack("{s:{s:s, s:o}}", "error", "code", code, "message", json_from_text(message));
}

json_t *error_to_json(const GError *error)
{
    return refusal_to_json(errors[error_code(error)].code, error->message);
}

unsigned error_to_status(const GError *error)
{
    return errors[error_code(error)].status;
}

struct MHD_Response *reply_bytes(GBytes *bytes, const char *content_type)
{
    gsize size = 0;
    void *data = g_bytes_unref_to_data(bytes, &size);
    struct MHD_Response *response =
        MHD_create_response_from_buffer_with_free_callback(size, data, g_free);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, content_type);
    return response;
}

struct MHD_Response *reply_download(GBytes *bytes, const char *content_type, const char *name)
{
    if (!bytes)
        return NULL;
    g_autofree char *base = g_path_get_basename(name);
    g_autofree char *escaped = g_uri_escape_string(base, NULL, FALSE);
    g_autofree char *disposition = g_strconcat("attachment; filename*=UTF-8''", escaped, NULL);
    struct MHD_Response *response = reply_bytes(bytes, content_type);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_DISPOSITION, disposition);
    return response;
}

int request_socket(const Request *request)
{
    return MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
        ->connect_fd;
}

gboolean socket_is_hung_up(int socket)
{
    char byte;
    return recv(socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT) == 0;
}

static gboolean is_abandoned(gpointer socket)
{
    return socket_is_hung_up(GPOINTER_TO_INT(socket));
}

Cancel request_cancel(const Request *request)
{
    return (Cancel){FALSE, request->services->closing, is_abandoned,
                    GINT_TO_POINTER(request_socket(request))};
}

const Exercise *request_submission(const Request *request, Catalog *catalog, Submission *submission,
                                   GError **error)
{
    const Exercise *exercise = catalog_find(catalog, request->id, error);
    if (!exercise)
        return NULL;
    *submission = (Submission){.cancel = request->services->closing};
    int language = (int)exercise_language(exercise);
    if (!field_require(request->body, "code", error) ||
        !field_text(request->body, "code", FIELD_ANY_LENGTH, &submission->code, error) ||
        !field_choice(request->body, "language", language_names, &language, error))
        return NULL;
    submission->language = (Language)language;
    return exercise;
}

struct MHD_Response *reply_json(json_t *json)
{
    json_auto_t *owned = json;
    return json ? reply_bytes(g_string_free_to_bytes(json_to_text(owned)), "application/json")
                : NULL;
}

struct MHD_Response *reply_done(gboolean succeeded)
{
    return reply_json(succeeded ? json_object() : NULL);
}

const char *request_header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

gboolean request_query_number(const Request *request, const char *name, gint64 min, gint64 max,
                              gint64 *number, GError **error)
{
    const char *text =
        MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
    return !text || g_ascii_string_to_signed(text, 10, min, max, number, NULL) ||
           error_set(error, HONE_ERROR_INVALID,
                     "\"%s\" must be a whole number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT
                     ".",
                     name, min, max);
}

gboolean request_query_text(const Request *request, const char *name, char **text, GError **error)
{
    const char *escaped =
        MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
    if (!escaped)
        return TRUE;
    *text = g_uri_unescape_string(escaped, NULL);
    return (*text && g_utf8_validate(*text, -1, NULL)) ||
           error_set(error, HONE_ERROR_INVALID, "\"%s\" must be text in percent-encoded UTF-8.",
                     name);
}
