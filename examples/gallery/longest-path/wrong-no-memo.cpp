// Every path is walked to its end.
#include <algorithm>
#include <cstdio>
#include <vector>

std::vector<int> onward[10001];

int longest(int u) {
    int best = 0;
    for (int v : onward[u]) best = std::max(best, 1 + longest(v));
    return best;
}

int main() {
    int n, m, u, v, best = 0;
    std::scanf("%d %d", &n, &m);
    while (m-- && std::scanf("%d %d", &u, &v) == 2) onward[u].push_back(v);
    for (u = 1; u <= n; u++) best = std::max(best, longest(u));
    std::printf("%d\n", best);
}
