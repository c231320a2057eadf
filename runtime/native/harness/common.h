/* The part of the harness that C and C++ share: the request in, and the answer out as a literal.
 *
 * The files of this folder are pasted below a learner's code, so they are both C89 and C++11, and
 * they include nothing: a header could clash with the learner's names. The learner's macros have
 * been undefined, and `hone_int` is what `int` meant to them. Functions are inline so that the
 * unused ones cost nothing to compile. */

/* A teacher's warnings are meant for the learner. */
#pragma GCC diagnostic ignored "-Wpragmas"
#ifdef __clang__
#pragma clang diagnostic ignored "-Weverything"
#endif
#pragma GCC diagnostic ignored "-Waggregate-return"
#pragma GCC diagnostic ignored "-Wbad-function-cast"
#pragma GCC diagnostic ignored "-Wc++-compat"
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wdelete-non-virtual-dtor"
#pragma GCC diagnostic ignored "-Wdouble-promotion"
#pragma GCC diagnostic ignored "-Wfloat-conversion"
#pragma GCC diagnostic ignored "-Wold-style-cast"
#pragma GCC diagnostic ignored "-Wshadow"
#pragma GCC diagnostic ignored "-Wsign-conversion"
#pragma GCC diagnostic ignored "-Wunused-macros"
#pragma GCC diagnostic ignored "-Wunused-result"
#pragma GCC diagnostic ignored "-Wuseless-cast"
#pragma GCC diagnostic ignored "-Wzero-as-null-pointer-constant"

#define HONE_FUNCTION static __inline__
#define HONE_CHANNEL_FD 99 /* WIRE_CHANNEL_FD */
#define HONE_MAX_NODES 1000000

#ifdef __APPLE__
#define HONE_SYMBOL(name) "_" name
#define HONE_STDOUT "__stdoutp"
#else
#define HONE_SYMBOL(name) name
#define HONE_STDOUT "stdout"
#endif

typedef __SIZE_TYPE__ hone_size;
__extension__ typedef long long hone_long;

/* The C library, under other names. It leaves out what learners define themselves, such as `read`,
 * `write` and `strlen`. */
extern void *hone_stdout __asm__(HONE_SYMBOL(HONE_STDOUT));
void *hone_malloc(hone_size) __asm__(HONE_SYMBOL("malloc"));
void *hone_calloc(hone_size, hone_size) __asm__(HONE_SYMBOL("calloc"));
void *hone_realloc(void *, hone_size) __asm__(HONE_SYMBOL("realloc"));
void *hone_fdopen(int, const char *) __asm__(HONE_SYMBOL("fdopen"));
hone_size hone_fread(void *, hone_size, hone_size, void *) __asm__(HONE_SYMBOL("fread"));
void hone_setbuf(void *, char *) __asm__(HONE_SYMBOL("setbuf"));
int hone_snprintf(char *, hone_size, const char *, ...) __asm__(HONE_SYMBOL("snprintf"));
int hone_dprintf(int, const char *, ...) __asm__(HONE_SYMBOL("dprintf"));
void hone_abort(void) __asm__(HONE_SYMBOL("abort"));
void hone_exit(int) __asm__(HONE_SYMBOL("exit"));

/* The generated part: makes the calls and writes the answer. */
static void hone_call(void);

/* The request holds the arguments one after another. A number takes eight bytes, as it lies in
 * memory, and a string or a container starts with its length. */
static void *hone_request;

HONE_FUNCTION void hone_read_bytes(void *bytes, hone_size count)
{
    if (hone_fread(bytes, 1, count, hone_request) != count)
        hone_abort();
}

HONE_FUNCTION hone_long hone_read_long(void)
{
    static hone_long number;
    hone_read_bytes(&number, sizeof number);
    return number;
}

HONE_FUNCTION double hone_read_double(void)
{
    static double number;
    hone_read_bytes(&number, sizeof number);
    return number;
}

static char *hone_answer;
static hone_size hone_answer_length, hone_answer_capacity;

HONE_FUNCTION void hone_write(const char *text)
{
    for (; *text; text++) {
        if (hone_answer_length == hone_answer_capacity) {
            hone_answer_capacity = 2 * hone_answer_capacity + 256;
            hone_answer = (char *)hone_realloc(hone_answer, hone_answer_capacity + 1);
        }
        hone_answer[hone_answer_length++] = *text;
    }
}

/* Goes before each item of a container. */
HONE_FUNCTION void hone_write_comma(hone_long index)
{
    hone_write(index > 0 ? ", " : "");
}

HONE_FUNCTION void hone_write_bool(int truth)
{
    hone_write(truth ? "True" : "False");
}

HONE_FUNCTION void hone_write_long(hone_long number)
{
    static char text[32];
    hone_snprintf(text, sizeof text, "%lld", number);
    hone_write(text);
}

HONE_FUNCTION void hone_write_double(double number)
{
    static char text[32];
    hone_snprintf(text, sizeof text, "%.16e", number);
    hone_write(text[1] == 'n' && text[0] == '-' ? "nan" : text);
}

HONE_FUNCTION void hone_write_text(const char *bytes, hone_size count)
{
    static char text[8];
    hone_write("'");
    for (; count > 0; count--) {
        unsigned char byte = (unsigned char)*bytes++;
        text[0] = (char)byte;
        text[1] = '\0';
        if (byte < ' ' || byte == 127 || byte == '\'' || byte == '\\')
            hone_snprintf(text, sizeof text, "\\x%02x", byte);
        hone_write(text);
    }
    hone_write("'");
}

HONE_FUNCTION void hone_write_string(const char *string)
{
    hone_size length = 0;
    if (!string) {
        hone_write("None");
        return;
    }
    while (string[length])
        length++;
    hone_write_text(string, length);
}

/* Runs as the file's last initialiser, and so in place of the learner's `main`. */
int hone_serve(void) __asm__(HONE_SYMBOL("hone_serve"));
__attribute__((used)) int hone_serve(void)
{
    hone_setbuf(hone_stdout, 0);
    hone_request = hone_fdopen(0, "r");
    hone_call();
    hone_answer[hone_answer_length] = '\0';
    hone_dprintf(HONE_CHANNEL_FD, "value %zu\n%s", hone_answer_length, hone_answer);
    hone_exit(0);
    return 0;
}

/* The linker still wants a `main`, and only the assembler knows whether macros left the learner's
 * in. One that the compiler emits after these lines replaces the alias. */
#define HONE_MAIN HONE_SYMBOL("main")
__asm__(".ifndef " HONE_MAIN "\n"
        ".globl " HONE_MAIN "\n"
        ".set " HONE_MAIN ", " HONE_SYMBOL("hone_serve") "\n.endif");
