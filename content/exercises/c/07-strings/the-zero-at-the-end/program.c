#include <stdio.h>
#include <string.h>

int main(void)
{
    char word[12] = "carpet";
    word[3] = '\0';
    int length = strlen(word);
    printf("%s %d\n", word, length);

    word[3] = 'r';
    printf("%s\n", word);

    strcpy(word, "do");
    printf("%s %c\n", word, word[4]);
    return 0;
}
