#include <stdio.h>
#include <string.h>

int main(void)
{
    // Read the secret word, and then the guesses.
    return 0;
}
