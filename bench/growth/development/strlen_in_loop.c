// time: O(n^2)
// space: O(1)
#include <string.h>

int count_spaces(const char *text)
{
    int count = 0;
    for (size_t i = 0; i < strlen(text); i++)
        count += text[i] == ' ';
    return count;
}
