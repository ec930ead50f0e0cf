// Values add up in 32 bits.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int tests, n, room, w, v;
    std::scanf("%d", &tests);
    while (tests-- && std::scanf("%d %d", &n, &room) == 2) {
        std::vector<int> best(room + 1);
        while (n-- && std::scanf("%d %d", &w, &v) == 2)
            for (int used = room; used >= w; used--) best[used] = std::max(best[used], best[used - w] + v);
        std::printf("%lld\n", (long long)best[room]);
    }
}
