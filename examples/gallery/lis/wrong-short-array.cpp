// Its array has room for a subsequence of a thousand.
#include <algorithm>
#include <array>
#include <cstdio>

int main() {
    int n, value, length = 0;
    std::array<int, 1000> least_end;
    std::scanf("%d", &n);
    while (n-- && std::scanf("%d", &value) == 1) {
        int place = std::lower_bound(least_end.begin(), least_end.begin() + length, value) - least_end.begin();
        least_end.at(place) = value;
        length = std::max(length, place + 1);
    }
    std::printf("%d\n", length);
}
