// Only the last end is ever lowered.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n, value;
    std::scanf("%d", &n);
    std::vector<int> least_end;
    while (n-- && std::scanf("%d", &value) == 1) {
        auto place = std::lower_bound(least_end.begin(), least_end.end(), value);
        if (place == least_end.end()) least_end.push_back(value);
        else if (place + 1 == least_end.end()) *place = value;
    }
    std::printf("%zu\n", least_end.size());
}
