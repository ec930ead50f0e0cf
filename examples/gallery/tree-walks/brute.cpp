#include <cstdio>
#include <utility>

int parent[50001];

int main() {
    int n, q, u, v;
    long long total = 0;
    std::scanf("%d %d", &n, &q);
    for (v = 2; v <= n; v++) std::scanf("%d", &parent[v]);
    while (q-- && std::scanf("%d %d", &u, &v) == 2) {
        for (; u != v; total++) {
            if (u < v) std::swap(u, v);
            u = parent[u];
        }
    }
    std::printf("%lld\n", total);
}
