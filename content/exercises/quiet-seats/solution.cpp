#include <utility>
#include <vector>

std::vector<std::pair<int, int>> quiet_seats(const std::vector<std::vector<int>> &room)
{
    int rows = static_cast<int>(room.size());
    int columns = static_cast<int>(room[0].size());
    auto is_taken = [&](int row, int column) {
        return row >= 0 && row < rows && column >= 0 && column < columns && room[row][column] == 1;
    };

    std::vector<std::pair<int, int>> seats;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (!is_taken(row, column) && !is_taken(row - 1, column) &&
                !is_taken(row + 1, column) && !is_taken(row, column - 1) &&
                !is_taken(row, column + 1))
                seats.push_back({row, column});
    return seats;
}
