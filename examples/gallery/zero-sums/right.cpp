#include <cstdio>
#include <map>

int main() {
    int n, value;
    long long total = 0;
    long long stretches = 0;
    std::map<long long, int> seen{{0, 1}};
    std::scanf("%d", &n);
    while (n-- && std::scanf("%d", &value) == 1) stretches += seen[total += value]++;
    std::printf("%lld\n", stretches);
}
