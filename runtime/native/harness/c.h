/* What only C needs. Strings and arrays get blocks of their exact size, so that AddressSanitizer
 * sees a step past either end. */

/* C would let these mismatches with the signature through. */
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"

__extension__ typedef _Bool hone_bool;

#define HONE_NEW(Node) hone_calloc(1, sizeof(Node))

/* Takes a list of strings with its `const`s anywhere, but not a single string. */
#define HONE_STRINGS(list) ((void)sizeof **(list), (const void *)(list))

/* A result's count, which the learner may take for an int or a size_t. */
__attribute__((unused)) static union {
    int as_int;
    hone_size as_size;
} hone_count = {-1};

HONE_FUNCTION hone_bool hone_read_bool(void)
{
    return hone_read_long() != 0;
}

HONE_FUNCTION char *hone_read_string(void)
{
    hone_size length = (hone_size)hone_read_long();
    char *string = hone_malloc(length + 1);
    hone_read_bytes(string, length);
    string[length] = '\0';
    return string;
}

#define HONE_READ_LIST(items, count, read_item)                                                    \
    do {                                                                                           \
        int hone_index;                                                                            \
        (count) = (int)hone_read_long();                                                           \
        (items) = hone_malloc((hone_size)(count) * sizeof *(items));                               \
        for (hone_index = 0; hone_index < (count); hone_index++)                                   \
            (items)[hone_index] = read_item();                                                     \
    } while (0)

/* If they are not a list, says what they are instead. */
HONE_FUNCTION int hone_is_list(const void *items, int count)
{
    if (count == -1)
        hone_write("<an array whose count was not set>");
    else if (count < 0)
        hone_write("<an array with a negative count>");
    else if (count > 0 && !items)
        hone_write("<NULL, with a count above 0>");
    else
        return 1;
    return 0;
}

#define HONE_WRITE_LIST(items, count, write_item)                                                  \
    do {                                                                                           \
        int hone_index;                                                                            \
        if (!hone_is_list(items, count))                                                           \
            break;                                                                                 \
        hone_write("[");                                                                           \
        for (hone_index = 0; hone_index < (count); hone_index++) {                                 \
            hone_write_comma(hone_index);                                                          \
            write_item((items)[hone_index]);                                                       \
        }                                                                                          \
        hone_write("]");                                                                           \
    } while (0)

__attribute__((constructor)) static void hone_start(void)
{
    hone_serve();
}
