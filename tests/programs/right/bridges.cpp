#include <iostream>
#include <string>

std::string scroll, bridges[2];
int memo[2][101][20];
bool known[2][101][20];

int ways(int bridge, size_t first, size_t position) {
    if (position == scroll.size()) return 1;
    if (known[bridge][first][position]) return memo[bridge][first][position];
    int sum = 0;
    for (size_t stone = first; stone < bridges[bridge].size(); stone++)
        if (bridges[bridge][stone] == scroll[position]) sum += ways(1 - bridge, stone + 1, position + 1);
    known[bridge][first][position] = true;
    return memo[bridge][first][position] = sum;
}

int main() {
    std::cin >> scroll >> bridges[0] >> bridges[1];
    std::cout << ways(0, 0, 0) + ways(1, 0, 0) << '\n';
}
