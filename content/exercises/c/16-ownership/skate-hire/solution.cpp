#include <iostream>
#include <string>
#include <utility>
#include <vector>

class Hire
{
  public:
    explicit Hire(int size) : size(size)
    {
        std::cout << "Out " << size << "\n";
    }

    Hire(const Hire &) = delete;
    Hire &operator=(const Hire &) = delete;

    Hire(Hire &&other) noexcept : size(other.size)
    {
        other.size = 0;
    }

    Hire &operator=(Hire &&other) noexcept
    {
        if (this != &other) {
            give_back();
            size = other.size;
            other.size = 0;
        }
        return *this;
    }

    ~Hire()
    {
        give_back();
    }

    bool has_size(int wanted) const
    {
        return size == wanted;
    }

  private:
    void give_back() const
    {
        if (size != 0) {
            std::cout << "Back " << size << "\n";
        }
    }

    int size;
};

int main()
{
    std::vector<Hire> hires;
    std::string command;
    int size;
    while (std::cin >> command >> size) {
        if (command == "hire") {
            hires.push_back(Hire(size));
            continue;
        }
        for (auto hire = hires.begin(); hire != hires.end(); ++hire) {
            if (hire->has_size(size)) {
                hires.erase(hire);
                break;
            }
        }
    }
    std::cout << "Closing\n";
    while (!hires.empty()) {
        hires.pop_back();
    }
    return 0;
}
