#include <iostream>
#include <string>

int main()
{
    // Read the three lines, and make the changes.
    return 0;
}
