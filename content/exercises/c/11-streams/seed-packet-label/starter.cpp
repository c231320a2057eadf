#include <iostream>
#include <string>

int main()
{
    // Read the number and the name, and print the label.
    return 0;
}
