// A double cannot tell two products of 19 digits apart when they are close.
#include <cstdio>

long long x[100000], y[100000];

int main() {
    int n, turns = 0;
    std::scanf("%d", &n);
    for (int i = 0; i < n; i++) std::scanf("%lld %lld", &x[i], &y[i]);
    for (int i = 2; i < n; i++) {
        double east = x[i - 1] - x[i - 2], north = y[i - 1] - y[i - 2];
        turns += east * (y[i] - y[i - 1]) > north * (x[i] - x[i - 1]);
    }
    std::printf("%d\n", turns);
}
