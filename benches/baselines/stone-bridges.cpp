// A textbook memo with 32-bit counts.

#include <cstdio>
#include <cstring>
#include <vector>

struct Case {
    char scroll[21], bridges[2][101];
};

const unsigned UNKNOWN = -1;
unsigned memo[2][101][20];

bool read(Case& c) { return std::scanf("%s %s %s", c.scroll, c.bridges[0], c.bridges[1]) == 3; }

unsigned ways(const Case& c, int bridge, int first, int position) {
    if (!c.scroll[position]) return 1;
    unsigned& known = memo[bridge][first][position];
    if (known != UNKNOWN) return known;
    unsigned sum = 0;
    for (int stone = first; c.bridges[bridge][stone]; stone++)
        if (c.bridges[bridge][stone] == c.scroll[position]) sum += ways(c, 1 - bridge, stone + 1, position + 1);
    return known = sum;
}

void solve(const Case& c, std::vector<unsigned>& answers) {
    std::memset(memo, -1, sizeof memo);
    answers.push_back(ways(c, 0, 0, 0) + ways(c, 1, 0, 0));
}

#include "driver.h"
