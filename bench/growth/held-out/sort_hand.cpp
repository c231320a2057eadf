// time: O(n^2)
// space: O(1)
#include <vector>

void sortHand(std::vector<int> &cards)
{
    for (int i = 1; i < (int)cards.size(); i++) {
        int card = cards[i];
        int j = i;
        while (j > 0 && cards[j - 1] > card) {
            cards[j] = cards[j - 1];
            j--;
        }
        cards[j] = card;
    }
}
