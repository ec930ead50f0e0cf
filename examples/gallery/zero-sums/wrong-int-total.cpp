// A total of 2^32 looks like 0.
#include <cstdio>
#include <map>

int main() {
    int n, value;
    int total = 0;
    long long stretches = 0;
    std::map<int, int> seen{{0, 1}};
    std::scanf("%d", &n);
    while (n-- && std::scanf("%d", &value) == 1) stretches += seen[total += value]++;
    std::printf("%lld\n", stretches);
}
