#include <iostream>
#include <numeric>
#include <string>

class Fraction
{
  public:
    Fraction(int top, int bottom) : above(top), below(bottom)
    {
        int divisor = std::gcd(top, bottom);
        above /= divisor;
        below /= divisor;
    }

    Fraction plus(const Fraction &other) const
    {
        return Fraction(above * other.below + other.above * below, below * other.below);
    }

    std::string text() const
    {
        if (below == 1) {
            return std::to_string(above);
        }
        return std::to_string(above) + "/" + std::to_string(below);
    }

  private:
    int above;
    int below;
};

int main()
{
    Fraction total(0, 1);
    int top, bottom;
    while (std::cin >> top >> bottom) {
        const Fraction part(top, bottom);
        total = total.plus(part);
        std::cout << part.text() << " makes " << total.text() << "\n";
    }
    return 0;
}
