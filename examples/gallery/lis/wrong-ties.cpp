// Equal values count as rising.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n, value;
    std::scanf("%d", &n);
    std::vector<int> least_end;
    while (n-- && std::scanf("%d", &value) == 1) {
        auto place = std::upper_bound(least_end.begin(), least_end.end(), value);
        if (place == least_end.end()) least_end.push_back(value);
        else *place = value;
    }
    std::printf("%zu\n", least_end.size());
}
