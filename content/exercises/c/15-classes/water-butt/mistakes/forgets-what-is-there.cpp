#include <algorithm>

class WaterButt
{
  public:
    explicit WaterButt(int capacity) : capacity(capacity)
    {
    }

    int rain(int litres)
    {
        int kept = std::min(litres, capacity);
        water += kept;
        return litres - kept;
    }

    int draw(int litres)
    {
        int taken = std::min(litres, water);
        water -= taken;
        return taken;
    }

    int level() const
    {
        return water;
    }

  private:
    int capacity;
    int water = 0;
};
