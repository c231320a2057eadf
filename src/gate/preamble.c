#include "gate/preamble.h"

#include <string.h>

/* C and C++ have these under different headers. */
#define CHARACTER_CLASSES "toupper tolower isspace isalpha isalnum isdigit isupper islower ispunct"
#define INTEGER_LIMITS "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN"
#define MATHEMATICS "sqrt pow floor ceil fabs fmax fmin fmod round log log2 log10 hypot INFINITY"
#define SIZED_INTEGERS "int32_t int64_t uint8_t uint32_t uint64_t SIZE_MAX"
#define STREAMS "printf snprintf sprintf scanf sscanf puts fgets putchar getchar FILE"
#define UTILITIES "malloc calloc realloc free qsort abs labs atoi strtol NULL size_t"
#define STRINGS                                                                                    \
    "strlen strcmp strncmp strcpy strcat strchr strstr strtok strdup memset memcpy memmove"

/* What is likely to be left out, and the names that call for it. */
static const struct {
    Language language;
    const char *line, *names;
} needs[] = {
    {LANGUAGE_PYTHON, "import collections, functools, heapq, itertools, math, re, string, sys",
     "collections functools heapq itertools math re string sys"},
    {LANGUAGE_PYTHON, "from collections import *", "Counter defaultdict deque OrderedDict"},
    {LANGUAGE_PYTHON, "from functools import *", "reduce lru_cache cache"},
    {LANGUAGE_PYTHON, "from itertools import *", "accumulate chain product groupby combinations"},
    {LANGUAGE_PYTHON, "from bisect import *", "bisect_left bisect_right"},
    {LANGUAGE_PYTHON, "from math import ceil, floor, gcd, inf, sqrt", "ceil floor gcd inf sqrt"},
    {LANGUAGE_PYTHON, "from typing import *", "List Dict Set Tuple Optional"},
    {LANGUAGE_C, "#include <ctype.h>", CHARACTER_CLASSES},
    {LANGUAGE_C, "#include <float.h>", "DBL_MAX FLT_MAX DBL_EPSILON"},
    {LANGUAGE_C, "#include <limits.h>", INTEGER_LIMITS},
    {LANGUAGE_C, "#include <math.h>", MATHEMATICS},
    {LANGUAGE_C, "#include <stdbool.h>", "bool true false"},
    {LANGUAGE_C, "#include <stdint.h>", SIZED_INTEGERS},
    {LANGUAGE_C, "#include <stdio.h>", STREAMS},
    {LANGUAGE_C, "#include <stdlib.h>", UTILITIES},
    {LANGUAGE_C, "#include <string.h>", STRINGS},
    {LANGUAGE_CPP, "#include <algorithm>",
     "sort stable_sort min max clamp min_element max_element minmax_element nth_element reverse "
     "rotate find find_if count count_if all_of any_of none_of lower_bound upper_bound "
     "binary_search unique remove remove_if transform copy copy_if fill for_each equal swap"},
    {LANGUAGE_CPP, "#include <array>", "array"},
    {LANGUAGE_CPP, "#include <cctype>", CHARACTER_CLASSES},
    {LANGUAGE_CPP, "#include <climits>", INTEGER_LIMITS},
    {LANGUAGE_CPP, "#include <cmath>", MATHEMATICS " abs"},
    {LANGUAGE_CPP, "#include <cstdint>", SIZED_INTEGERS},
    {LANGUAGE_CPP, "#include <cstdio>", STREAMS},
    {LANGUAGE_CPP, "#include <cstdlib>", UTILITIES},
    {LANGUAGE_CPP, "#include <cstring>", STRINGS},
    {LANGUAGE_CPP, "#include <deque>", "deque"},
    {LANGUAGE_CPP, "#include <fstream>", "ifstream ofstream"},
    {LANGUAGE_CPP, "#include <functional>", "function greater"},
    {LANGUAGE_CPP, "#include <iomanip>", "setw setfill setprecision"},
    {LANGUAGE_CPP, "#include <iostream>", "cin cout"},
    {LANGUAGE_CPP, "#include <limits>", "numeric_limits"},
    {LANGUAGE_CPP, "#include <map>", "map multimap"},
    {LANGUAGE_CPP, "#include <numeric>", "accumulate iota partial_sum gcd lcm"},
    {LANGUAGE_CPP, "#include <optional>", "optional"},
    {LANGUAGE_CPP, "#include <queue>", "queue priority_queue"},
    {LANGUAGE_CPP, "#include <set>", "set multiset"},
    {LANGUAGE_CPP, "#include <sstream>", "istringstream ostringstream stringstream"},
    {LANGUAGE_CPP, "#include <stack>", "stack"},
    {LANGUAGE_CPP, "#include <string>", "string to_string stoi"},
    {LANGUAGE_CPP, "#include <unordered_map>", "unordered_map"},
    {LANGUAGE_CPP, "#include <unordered_set>", "unordered_set"},
    {LANGUAGE_CPP, "#include <vector>", "vector"},
};

char *preamble_for(const Code *code, Language language)
{
    GString *lines = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(needs); i++)
        if (needs[i].language == language && code_has(code, needs[i].names) &&
            !strstr(code->text, needs[i].line))
            g_string_append_printf(lines, "%s\n", needs[i].line);
    if (language == LANGUAGE_CPP && !code_has(code, "std"))
        g_string_append(lines, "namespace std {}\nusing namespace std;\n");
    return g_string_free(lines, FALSE);
}
