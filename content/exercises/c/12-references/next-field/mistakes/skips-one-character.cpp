#include <iostream>
#include <string>

std::string take_field(std::string &record, const std::string &separator)
{
    std::size_t end = record.find(separator);
    std::string field = record.substr(0, end);
    if (end == std::string::npos) {
        record.clear();
    } else {
        record = record.substr(end + 1);
    }
    return field;
}

int main()
{
    std::string separator, record;
    std::cin >> separator >> record;
    // The count stops the loop even if the record never gets shorter.
    for (int count = 0; count < 50 && !record.empty(); count++) {
        std::string field = take_field(record, separator);
        std::cout << "[" << field << "] leaves [" << record << "]\n";
    }
    return 0;
}
