#include <stdio.h>

void drop_asides(char line[])
{
    int kept = 0, depth = 0;
    for (int i = 0; line[i] != '\0'; i++) {
        if (line[i] == '(') {
            depth++;
        } else if (depth == 0) {
            line[kept] = line[i];
            kept++;
        } else if (line[i] == ')') {
            depth--;
        }
    }
    line[kept] = '\0';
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
