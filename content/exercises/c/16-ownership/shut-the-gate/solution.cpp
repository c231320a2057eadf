#include <iostream>
#include <string>

class Gate
{
  public:
    explicit Gate(const std::string &name) : name(name)
    {
        std::cout << "Open " << name << "\n";
    }

    ~Gate()
    {
        std::cout << "Shut " << name << "\n";
    }

  private:
    std::string name;
};

void visit(int sheep)
{
    Gate field("field");
    if (sheep == 0) {
        std::cout << "No sheep\n";
        return;
    }
    if (sheep > 10) {
        std::cout << "Too many\n";
        return;
    }
    Gate pen("pen");
    std::cout << "Pen " << sheep << "\n";
}

int main()
{
    int sheep;
    while (std::cin >> sheep) {
        visit(sheep);
    }
    return 0;
}
