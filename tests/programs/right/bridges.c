#include <stdio.h>
#include <string.h>

char scroll[21], bridges[2][101];
unsigned ways[21][2] = {{1, 1}};

int main(void) {
    if (scanf("%s %s %s", scroll, bridges[0], bridges[1]) != 3) return 1;
    int letters = strlen(scroll);
    for (int column = 0; bridges[0][column]; column++)
        for (int k = letters; k > 0; k--)
            for (int bridge = 0; bridge < 2; bridge++)
                if (bridges[bridge][column] == scroll[k - 1]) ways[k][bridge] += ways[k - 1][1 - bridge];
    printf("%u\n", ways[letters][0] + ways[letters][1]);
    return 0;
}
