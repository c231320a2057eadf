#include "model/speech_audio.h"

#include "base/error.h"

#include <math.h>
#include <samplerate.h>
#include <sndfile.h>
#include <string.h>

enum {
    RATE = 16000,
    MIN_INPUT_RATE = 4000,
    MAX_INPUT_RATE = 384000,
    BLOCK_SAMPLES = 8192, /* more than the most channels that libsndfile admits */

    MAX_PIECE = 30 * RATE,
    MIN_CUT = 20 * RATE,
    PAUSE = RATE / 5,
    MIN_PIECE = 5 * RATE / 4, /* some versions of whisper.cpp ignore what is under a second */

    FRAME = RATE / 50,
    MIN_AUDIBLE_FRAMES = 5, /* a click is shorter, and any word is longer */
    AUDIBLE_LEVEL = 100,    /* 50 dB below full scale */
};

/* libsndfile reads and writes these in place of files. */
typedef struct {
    const char *bytes;
    sf_count_t size, position;
    GString *written; /* NULL for reading */
} Tape;

static sf_count_t tape_size(void *data)
{
    return ((Tape *)data)->size;
}

static sf_count_t tape_tell(void *data)
{
    return ((Tape *)data)->position;
}

static sf_count_t tape_seek(sf_count_t offset, int whence, void *data)
{
    Tape *tape = data;
    sf_count_t from = whence == SEEK_CUR ? tape->position : whence == SEEK_END ? tape->size : 0;
    return tape->position = from + CLAMP(offset, -from, tape->size - from);
}

static sf_count_t tape_read(void *into, sf_count_t wanted, void *data)
{
    Tape *tape = data;
    sf_count_t count = CLAMP(wanted, 0, tape->size - tape->position);
    memcpy(into, tape->bytes + tape->position, (gsize)count);
    tape->position += count;
    return count;
}

static sf_count_t tape_write(const void *bytes, sf_count_t count, void *data)
{
    Tape *tape = data;
    g_string_overwrite_len(tape->written, (gsize)tape->position, bytes, count);
    tape->bytes = tape->written->str;
    tape->size = (sf_count_t)tape->written->len;
    tape->position += count;
    return count;
}

static SNDFILE *tape_open(Tape *tape, SF_INFO *format)
{
    SF_VIRTUAL_IO calls = {tape_size, tape_seek, tape_read, tape_write, tape_tell};
    return sf_open_virtual(&calls, tape->written ? SFM_WRITE : SFM_READ, format, tape);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SNDFILE, sf_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SRC_STATE, src_delete)

typedef struct {
    SNDFILE *file;
    int channels;
    float block[BLOCK_SAMPLES];
} Mixer;

/* Gives the next block as one channel. */
static long mix(void *data, float **mono)
{
    Mixer *mixer = data;
    long count = sf_readf_float(mixer->file, mixer->block, BLOCK_SAMPLES / mixer->channels);
    for (long i = 0; i < count; i++) {
        float sum = 0;
        for (int channel = 0; channel < mixer->channels; channel++)
            sum += mixer->block[i * mixer->channels + channel];
        mixer->block[i] = isfinite(sum) ? CLAMP(sum / (float)mixer->channels, -1, 1) : 0;
    }
    *mono = mixer->block;
    return count;
}

/* An array of short, at RATE. */
static GArray *resample(SNDFILE *file, const SF_INFO *format)
{
    Mixer mixer = {file, format->channels};
    g_autoptr(SRC_STATE) converter = src_callback_new(mix, SRC_SINC_FASTEST, 1, &(int){0}, &mixer);
    double ratio = (double)RATE / format->samplerate;
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(short));
    float block[BLOCK_SAMPLES];
    for (long count; (count = src_callback_read(converter, ratio, BLOCK_SAMPLES, block)) > 0;) {
        guint end = samples->len;
        g_array_set_size(samples, end + (guint)count);
        src_float_to_short_array(block, &g_array_index(samples, short, end), (int)count);
    }
    return samples;
}

static gboolean check_format(const SF_INFO *format, GError **error)
{
    if (format->samplerate < MIN_INPUT_RATE || format->samplerate > MAX_INPUT_RATE)
        return error_set(error, HONE_ERROR_INVALID,
                         "This recording has %d samples a second. Send one with %d to %d.",
                         format->samplerate, MIN_INPUT_RATE, MAX_INPUT_RATE);
    return format->frames <= (sf_count_t)format->samplerate * 60 * AUDIO_MAX_MINUTES ||
           error_set(error, HONE_ERROR_TOO_LARGE,
                     "This recording is longer than %d minutes. Send it in parts.",
                     AUDIO_MAX_MINUTES);
}

static GArray *decode(GBytes *wav, GError **error)
{
    Tape tape = {g_bytes_get_data(wav, NULL), (sf_count_t)g_bytes_get_size(wav)};
    SF_INFO format = {0};
    /* The library would also try its many other formats, in Hone's own process. */
    gboolean is_wav = tape.size >= 12 && memcmp(tape.bytes, "RIFF", 4) == 0 &&
                      memcmp(tape.bytes + 8, "WAVE", 4) == 0;
    g_autoptr(SNDFILE) file = is_wav ? tape_open(&tape, &format) : NULL;
    if (!file) {
        error_set(error, HONE_ERROR_INVALID, "%s",
                  is_wav ? "This WAV file is damaged, or its encoding is unknown. Send PCM."
                         : "This is not a WAV file. Convert the recording to WAV, and send it as "
                           "the whole body of the request.");
        return NULL;
    }
    return check_format(&format, error) ? resample(file, &format) : NULL;
}

/* The deviation from the mean, since a cheap microphone adds a constant to its silence. */
static double level(const short *samples, gsize count)
{
    double sum = 0, squares = 0;
    for (gsize i = 0; i < count; i++) {
        sum += samples[i];
        squares += (double)samples[i] * samples[i];
    }
    return sqrt(fmax(0, squares - sum * sum / (double)count) / (double)count);
}

static gboolean is_audible(const short *samples, gsize count)
{
    int frames = 0;
    for (gsize at = 0; at + FRAME <= count && frames < MIN_AUDIBLE_FRAMES; at += FRAME)
        frames += level(samples + at, FRAME) >= AUDIBLE_LEVEL;
    return frames == MIN_AUDIBLE_FRAMES;
}

/* All of them if they fit; otherwise up to the middle of the quietest pause near the limit. */
static gsize piece_length(const short *samples, gsize count)
{
    if (count <= MAX_PIECE)
        return count;
    gsize cut = MAX_PIECE;
    double quietest = G_MAXDOUBLE;
    for (gsize at = MIN_CUT; at + PAUSE <= MAX_PIECE; at += PAUSE / 4) {
        double here = level(samples + at, PAUSE);
        if (here <= quietest) {
            quietest = here;
            cut = at + PAUSE / 2;
        }
    }
    return cut;
}

static GBytes *encode(const short *samples, gsize count)
{
    static const short silence[MIN_PIECE];
    Tape tape = {"", .written = g_string_new(NULL)};
    SF_INFO format = {
        .samplerate = RATE, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = tape_open(&tape, &format);
    sf_write_short(file, samples, (sf_count_t)count);
    if (count < MIN_PIECE)
        sf_write_short(file, silence, (sf_count_t)(MIN_PIECE - count));
    sf_close(file);
    return g_string_free_to_bytes(tape.written);
}

GPtrArray *audio_pieces(GBytes *wav, GError **error)
{
    g_autoptr(GArray) samples = decode(wav, error);
    if (!samples)
        return NULL;
    GPtrArray *pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (gsize at = 0, length; at < samples->len; at += length) {
        const short *start = &g_array_index(samples, short, at);
        length = piece_length(start, samples->len - at);
        if (is_audible(start, length))
            g_ptr_array_add(pieces, encode(start, length));
    }
    return pieces;
}
