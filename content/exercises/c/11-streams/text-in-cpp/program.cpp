#include <iostream>
#include <sstream>
#include <string>

int main()
{
    std::istringstream note("12 green apples\nripe pears\n");
    int count;
    std::string word, rest;
    note >> count >> word;
    std::cout << word << count + 1 << "\n";

    std::getline(note, rest);
    std::cout << "[" << rest << "]\n";

    note >> word;
    std::cout << word.substr(1, 2) << "\n";
    return 0;
}
