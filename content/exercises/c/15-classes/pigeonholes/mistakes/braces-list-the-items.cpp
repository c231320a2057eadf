#include <vector>

class Pigeonholes
{
  public:
    explicit Pigeonholes(int count) : letters{count, 0}
    {
    }

    void deliver(int hole)
    {
        letters[hole - 1]++;
    }

    int collect(int hole)
    {
        int waiting = letters[hole - 1];
        letters[hole - 1] = 0;
        return waiting;
    }

    int fullest() const
    {
        int best = 0, most = 0;
        for (std::size_t i = 0; i < letters.size(); i++) {
            if (letters[i] > most) {
                most = letters[i];
                best = i + 1;
            }
        }
        return best;
    }

  private:
    std::vector<int> letters;
};
