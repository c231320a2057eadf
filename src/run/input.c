#include "run/input.h"

#include "base/error.h"

#include <string.h>

enum {
    KEPT_BYTES = 1 << 20 /* of what has been taken, for input_repeat */
};

struct Input {
    GMutex mutex;
    GString *bytes;
    gsize taken;
    gboolean ended;
    gboolean has_forgotten;
};

Input *input_new(void)
{
    Input *input = g_new0(Input, 1);
    g_mutex_init(&input->mutex);
    input->bytes = g_string_new(NULL);
    return input;
}

void input_free(Input *input)
{
    g_string_free(input->bytes, TRUE);
    g_mutex_clear(&input->mutex);
    g_free(input);
}

gboolean input_add(Input *input, const char *bytes, gsize length, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&input->mutex);
    if (input->ended)
        return error_set(error, HONE_ERROR_CONFLICT,
                         "This program's input has ended. Run it again to type more.");
    if (input->bytes->len - input->taken + length > INPUT_MAX_BYTES)
        return error_set(error, HONE_ERROR_TOO_LARGE,
                         "At most %d MiB of input can wait to be read. Put it in a file instead.",
                         INPUT_MAX_BYTES >> 20);
    if (input->taken > MAX(input->bytes->len / 2, KEPT_BYTES)) {
        g_string_erase(input->bytes, 0, (gssize)input->taken);
        input->taken = 0;
        input->has_forgotten = TRUE;
    }
    g_string_append_len(input->bytes, bytes, (gssize)length);
    return TRUE;
}

void input_end(Input *input)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&input->mutex);
    input->ended = TRUE;
}

gsize input_peek(Input *input, char *bytes, gsize size, gboolean *ended)
{
    *ended = TRUE;
    if (!input)
        return 0;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&input->mutex);
    gsize waiting = input->bytes->len - input->taken;
    *ended = input->ended && waiting == 0;
    memcpy(bytes, input->bytes->str + input->taken, MIN(size, waiting));
    return MIN(size, waiting);
}

void input_skip(Input *input, gsize length)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&input->mutex);
    input->taken += length;
}

Input *input_repeat(Input *input)
{
    g_autoptr(Input) repeat = input_new();
    input_end(repeat);
    if (!input)
        return g_steal_pointer(&repeat);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&input->mutex);
    g_string_append_len(repeat->bytes, input->bytes->str, (gssize)input->bytes->len);
    return input->has_forgotten ? NULL : g_steal_pointer(&repeat);
}
