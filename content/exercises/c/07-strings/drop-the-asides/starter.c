#include <stdio.h>

void drop_asides(char line[])
{
    // Change the characters of line.
}

int main(void)
{
    char line[82] = "";
    fgets(line, 82, stdin);
    for (int i = 0; line[i] != '\0'; i++) {
        if (line[i] == '\n') {
            line[i] = '\0';
        }
    }
    drop_asides(line);
    printf("[%s]\n", line);
    return 0;
}
