// A textbook memo with 32-bit counts.

#include <cstdio>
#include <cstring>
#include <vector>

struct Case {
    int rows, columns, reach;
    char board[100][101], word[81];
};

const unsigned UNKNOWN = -1;
const int DOWN[4] = {-1, 1, 0, 0}, RIGHT[4] = {0, 0, -1, 1};
unsigned memo[100][100][80];

bool read(Case& c) {
    if (std::scanf("%d %d %d", &c.rows, &c.columns, &c.reach) != 3) return false;
    for (int row = 0; row < c.rows; row++) std::scanf("%s", c.board[row]);
    return std::scanf("%s", c.word) == 1;
}

unsigned ways(const Case& c, int row, int column, int position) {
    if (!c.word[position + 1]) return 1;
    unsigned& known = memo[row][column][position];
    if (known != UNKNOWN) return known;
    unsigned sum = 0;
    for (int way = 0; way < 4; way++) {
        for (int step = 1; step <= c.reach; step++) {
            int r = row + DOWN[way] * step, k = column + RIGHT[way] * step;
            if (r < 0 || r >= c.rows || k < 0 || k >= c.columns) break;
            if (c.board[r][k] == c.word[position + 1]) sum += ways(c, r, k, position + 1);
        }
    }
    return known = sum;
}

void solve(const Case& c, std::vector<unsigned>& answers) {
    std::memset(memo, -1, sizeof memo);
    unsigned sum = 0;
    for (int row = 0; row < c.rows; row++)
        for (int column = 0; column < c.columns; column++)
            if (c.board[row][column] == c.word[0]) sum += ways(c, row, column, 0);
    answers.push_back(sum);
}

#include "driver.h"
