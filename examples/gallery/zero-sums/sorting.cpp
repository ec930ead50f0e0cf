// A second reference, which is quick enough for the lists that overflow a count.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n;
    std::scanf("%d", &n);
    std::vector<long long> totals(n + 1);
    for (int i = 1; i <= n; i++) {
        std::scanf("%lld", &totals[i]);
        totals[i] += totals[i - 1];
    }
    std::sort(totals.begin(), totals.end());
    long long pairs = 0, equal_before = 0;
    for (int i = 1; i <= n; i++) {
        equal_before = totals[i] == totals[i - 1] ? equal_before + 1 : 0;
        pairs += equal_before;
    }
    std::printf("%lld\n", pairs);
}
