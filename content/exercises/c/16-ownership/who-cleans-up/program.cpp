#include <iostream>
#include <memory>
#include <utility>

struct Candle {
    char name;

    explicit Candle(char name) : name(name)
    {
    }

    ~Candle()
    {
        std::cout << name << " out\n";
    }
};

void carry(std::unique_ptr<Candle> candle)
{
    std::cout << "carry " << candle->name << "\n";
}

int main()
{
    Candle first('A');
    auto second = std::make_unique<Candle>('B');
    Candle third('C');
    carry(std::move(second));
    std::cout << "back\n";
    return 0;
}
