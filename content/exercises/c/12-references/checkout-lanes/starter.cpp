#include <iostream>
#include <string>

std::string &shortest(std::string &a, std::string &b, std::string &c)
{
    return a;
}

std::string &longest(std::string &a, std::string &b, std::string &c)
{
    return a;
}

int even_out(std::string &a, std::string &b, std::string &c)
{
    return 0;
}

int main()
{
    std::string a, b, c;
    std::cin >> a >> b >> c;
    int moves = even_out(a, b, c);
    std::cout << a << " " << b << " " << c << "\nMoves: " << moves << "\n";
    return 0;
}
