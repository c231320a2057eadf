#include "syntax/library.h"

#include "base/text.h"

#define CTYPE "isalpha isdigit isalnum isspace isupper islower ispunct toupper tolower"
#define MATH "sqrt pow fabs floor ceil round fmod exp log log2 log10 sin cos tan atan atan2 hypot"
#define KEYWORDS                                                                                   \
    "break case char const continue default double else float int long return short sizeof "       \
    "static struct switch typedef unsigned void while"

static const struct {
    const char *c_header; /* NULL for what only C++ has */
    const char *cpp_header;
    const char *names;
} headers[] = {
    {"stdio.h", "cstdio",
     "printf scanf puts putchar getchar fgets fputs fgetc fputc getc putc fprintf fscanf sprintf "
     "snprintf sscanf fopen fclose fread fwrite feof fflush perror FILE EOF stdin stdout stderr"},
    {"stdlib.h", "cstdlib",
     "malloc calloc realloc free exit abort atoi atol atof strtol strtod rand srand qsort abs "
     "labs system NULL EXIT_SUCCESS EXIT_FAILURE RAND_MAX"},
    {"string.h", "cstring",
     "strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr strtok strcspn "
     "memset memcpy memmove memcmp"},
    {"ctype.h", "cctype", CTYPE},
    {"math.h", "cmath", MATH " INFINITY"},
    {"limits.h", "climits", "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN"},
    {"float.h", "cfloat", "FLT_MAX FLT_MIN DBL_MAX DBL_MIN DBL_EPSILON"},
    {"stdint.h", "cstdint", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"},
    {"stddef.h", "cstddef", "size_t"},
    {"stdbool.h", NULL, "bool true false"},
    {"assert.h", "cassert", "assert"},
    {"time.h", "ctime", "time clock time_t clock_t"},
    {"unistd.h", "unistd.h", "fork sleep usleep getpid pipe"},
    {NULL, "iostream", "cout cin cerr endl ostream istream"},
    {NULL, "string", "string getline to_string stoi stol stod"},
    {NULL, "vector", "vector"},
    {NULL, "array", "array"},
    {NULL, "list", "list"},
    {NULL, "deque", "deque"},
    {NULL, "stack", "stack"},
    {NULL, "queue", "queue priority_queue"},
    {NULL, "map", "map multimap"},
    {NULL, "set", "set multiset"},
    {NULL, "unordered_map", "unordered_map"},
    {NULL, "unordered_set", "unordered_set"},
    {NULL, "utility", "pair make_pair swap move"},
    {NULL, "tuple", "tuple make_tuple tie"},
    {NULL, "optional", "optional nullopt"},
    {NULL, "memory", "unique_ptr shared_ptr make_unique make_shared"},
    {NULL, "functional", "function greater"},
    {NULL, "algorithm",
     "sort stable_sort reverse find find_if count_if max min max_element min_element lower_bound "
     "upper_bound binary_search unique transform next_permutation"},
    {NULL, "numeric", "accumulate iota gcd lcm"},
    {NULL, "limits", "numeric_limits"},
    {NULL, "iomanip", "setw setprecision setfill"},
    {NULL, "sstream", "stringstream istringstream ostringstream"},
    {NULL, "fstream", "fstream ifstream ofstream"},
    {NULL, "stdexcept", "runtime_error invalid_argument out_of_range logic_error"},
};

static const char *header_at(gsize row, Language language)
{
    return language == LANGUAGE_C ? headers[row].c_header : headers[row].cpp_header;
}

const char *library_header(Language language, const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(headers); i++)
        if (header_at(i, language) && text_is_among(name, headers[i].names))
            return header_at(i, language);
    return NULL;
}

gboolean library_needs_std(const char *name)
{
    return library_header(LANGUAGE_CPP, name) && !library_header(LANGUAGE_C, name);
}

static void add_names(GPtrArray *names, const char *list)
{
    g_autofree char **words = g_strsplit(list, " ", -1);
    for (char **word = words; *word; word++)
        g_ptr_array_add(names, *word);
}

void library_list_names(Language language, GPtrArray *names)
{
    add_names(names, KEYWORDS);
    for (gsize i = 0; i < G_N_ELEMENTS(headers); i++)
        if (header_at(i, language))
            add_names(names, headers[i].names);
}

GPtrArray *library_list_headers(Language language)
{
    GPtrArray *names = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(headers); i++)
        if (header_at(i, language))
            g_ptr_array_add(names, (gpointer)header_at(i, language));
    return names;
}

gboolean library_reads_input(const char *function)
{
    return text_is_among(function, "scanf fscanf getchar getc fgetc fgets gets getline get");
}

gboolean library_prints(const char *function)
{
    return text_is_among(function, "printf fprintf puts fputs putchar putc fputc fflush");
}

gboolean library_only_computes(const char *function)
{
    return text_is_among(function,
                         CTYPE " " MATH " abs labs atoi atof strlen strcmp strncmp to_string");
}
