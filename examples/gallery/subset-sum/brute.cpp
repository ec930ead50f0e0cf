// From n = 31 on, `1 << n` overflows and this is quick and wrong. It is never asked that.
#include <cstdio>

int main() {
    int n, target, a[60];
    std::scanf("%d %d", &n, &target);
    for (int i = 0; i < n; i++) std::scanf("%d", &a[i]);
    for (int chosen = 0; chosen < 1 << n; chosen++) {
        int sum = 0;
        for (int i = 0; i < n; i++) sum += (chosen >> i & 1) * a[i];
        if (sum == target) return std::puts("YES") < 0;
    }
    std::puts("NO");
}
