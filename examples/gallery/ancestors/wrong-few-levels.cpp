// No tree is taken to be 2^15 deep.
#include <cstdio>

const int LEVELS = 15;
int above[LEVELS][50001];

int main() {
    int n, q, v, k;
    std::scanf("%d %d", &n, &q);
    for (v = 2; v <= n; v++) {
        std::scanf("%d", &above[0][v]);
        for (int level = 1; level < LEVELS; level++)
            above[level][v] = above[level - 1][above[level - 1][v]];
    }
    while (q-- && std::scanf("%d %d", &v, &k) == 2) {
        for (int level = 0; k > 0; level++, k /= 2)
            if (k % 2) v = level < LEVELS ? above[level][v] : 0;
        std::printf("%d\n", v);
    }
}
