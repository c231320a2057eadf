#include <ctype.h>
#include <stdlib.h>
#include <string.h>

char *initials(const char *name)
{
    char *letters = malloc(strlen(name) + 1);
    int count = 0;
    char previous = ' ';
    for (int i = 0; name[i] != '\0'; i++) {
        if (previous == ' ' && name[i] != ' ')
            letters[count++] = (char)toupper((unsigned char)name[i]);
        previous = name[i];
    }
    letters[count] = '\0';
    return letters;
}
