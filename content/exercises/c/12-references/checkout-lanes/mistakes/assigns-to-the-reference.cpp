#include <iostream>
#include <string>

std::string &shortest(std::string &a, std::string &b, std::string &c)
{
    std::string &best = a;
    if (b.size() < best.size()) {
        best = b;
    }
    if (c.size() < best.size()) {
        best = c;
    }
    return best;
}

std::string &longest(std::string &a, std::string &b, std::string &c)
{
    if (a.size() >= b.size() && a.size() >= c.size()) {
        return a;
    }
    if (b.size() >= c.size()) {
        return b;
    }
    return c;
}

int even_out(std::string &a, std::string &b, std::string &c)
{
    int moves = 0;
    while (longest(a, b, c).size() >= shortest(a, b, c).size() + 2) {
        std::string &from = longest(a, b, c);
        std::string &to = shortest(a, b, c);
        to += from.back();
        from.pop_back();
        moves++;
    }
    return moves;
}

int main()
{
    std::string a, b, c;
    std::cin >> a >> b >> c;
    int moves = even_out(a, b, c);
    std::cout << a << " " << b << " " << c << "\nMoves: " << moves << "\n";
    return 0;
}
