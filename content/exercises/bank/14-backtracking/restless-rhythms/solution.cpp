#include <vector>

static void fill_bar(const std::vector<int> &notes, int remaining, std::vector<int> &bar,
                     std::vector<std::vector<int>> &found)
{
    if (remaining == 0)
        found.push_back(bar);
    for (int note : notes) {
        if (note <= remaining && (bar.empty() || bar.back() != note)) {
            bar.push_back(note);
            fill_bar(notes, remaining - note, bar, found);
            bar.pop_back();
        }
    }
}

std::vector<std::vector<int>> rhythms(const std::vector<int> &notes, int beats)
{
    std::vector<int> bar;
    std::vector<std::vector<int>> found;
    fill_bar(notes, beats, bar, found);
    return found;
}
