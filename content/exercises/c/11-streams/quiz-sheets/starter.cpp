#include <iostream>
#include <sstream>
#include <string>

int main()
{
    // Read the sheets one line at a time.
    return 0;
}
