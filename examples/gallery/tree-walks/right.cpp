#include <cstdio>
#include <utility>

int parent[50001], depth[50001], jump[50001];

int main() {
    int n, q, u, v;
    long long total = 0;
    std::scanf("%d %d", &n, &q);
    jump[1] = 1;
    for (v = 2; v <= n; v++) {
        std::scanf("%d", &u);
        parent[v] = u;
        depth[v] = depth[u] + 1;
        bool are_equal = depth[u] - depth[jump[u]] == depth[jump[u]] - depth[jump[jump[u]]];
        jump[v] = are_equal ? jump[jump[u]] : u;
    }
    while (q-- && std::scanf("%d %d", &u, &v) == 2) {
        total += depth[u] + depth[v];
        if (depth[u] < depth[v]) std::swap(u, v);
        while (depth[u] > depth[v]) u = depth[jump[u]] >= depth[v] ? jump[u] : parent[u];
        while (u != v) {
            int *step = jump[u] == jump[v] ? parent : jump;
            u = step[u], v = step[v];
        }
        total -= 2 * depth[u];
    }
    std::printf("%lld\n", total);
}
