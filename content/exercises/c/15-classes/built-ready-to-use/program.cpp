#include <iostream>

class Roll
{
  public:
    explicit Roll(int first) : next(first * 10)
    {
        next++;
    }

    int tear()
    {
        next++;
        return next - 1;
    }

    void restart(int next)
    {
        next = 1;
    }

  private:
    int next = 500;
};

int main()
{
    Roll pink(2);
    std::cout << pink.tear() << "\n";

    Roll blue = pink;
    pink.tear();
    std::cout << blue.tear() << "\n";

    pink.restart(7);
    std::cout << pink.tear() << "\n";
    return 0;
}
