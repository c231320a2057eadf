#include <iostream>
#include <numeric>
#include <string>

class Fraction
{
  public:
    Fraction(int top, int bottom)
    {
    }

    Fraction plus(const Fraction &other) const
    {
        return other;
    }

    std::string text() const
    {
        return "";
    }

  private:
    // Declare the members here.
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
