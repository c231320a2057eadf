#include <iostream>
#include <memory>
#include <string>
#include <utility>

struct Sketch {
    int number;

    explicit Sketch(int number) : number(number)
    {
    }

    ~Sketch()
    {
        std::cout << "Scrap " << number << "\n";
    }
};

void paint(std::unique_ptr<Sketch> &easel, int number)
{
    // Put a new sketch on the easel.
}

void carry(std::unique_ptr<Sketch> &from, std::unique_ptr<Sketch> &to)
{
    // Hand the sketch over, if there is one.
}

std::string label(const std::unique_ptr<Sketch> &easel)
{
    return "-";
}

int main()
{
    std::unique_ptr<Sketch> easels[3];
    std::string command;
    int first, second;
    while (std::cin >> command >> first >> second) {
        if (command == "paint") {
            paint(easels[first], second);
        } else {
            carry(easels[first], easels[second]);
        }
        std::cout << label(easels[0]) << " " << label(easels[1]) << " " << label(easels[2]) << "\n";
    }
    for (auto &easel : easels) {
        easel.reset();
    }
    return 0;
}
