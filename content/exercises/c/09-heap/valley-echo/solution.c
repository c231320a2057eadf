#include <stdlib.h>
#include <string.h>

char *echo(const char *word)
{
    int length = strlen(word);
    int bytes = 1;
    for (int i = 0; i < length; i++) {
        bytes += length - i + 1;
    }
    char *sound = malloc(bytes);
    if (sound == NULL) {
        exit(1);
    }
    sound[0] = '\0';
    for (int i = 0; i < length; i++) {
        if (i > 0) {
            strcat(sound, "-");
        }
        strcat(sound, word + i);
    }
    return sound;
}
