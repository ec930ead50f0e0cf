// A textbook memo with 32-bit counts.

#include <cstdio>
#include <cstring>
#include <vector>

struct Case {
    int rows, columns, count;
    char grid[10][11], words[1000][6];
};

int memo[10][10][5];

bool read(Case& c) {
    if (std::scanf("%d %d %d", &c.rows, &c.columns, &c.count) != 3) return false;
    for (int row = 0; row < c.rows; row++) std::scanf("%s", c.grid[row]);
    for (int word = 0; word < c.count; word++) std::scanf("%s", c.words[word]);
    return true;
}

int ways(const Case& c, const char* word, int row, int column, int position) {
    if (!word[position + 1]) return 1;
    int& known = memo[row][column][position];
    if (known >= 0) return known;
    int sum = 0;
    for (int down = -1; down <= 1; down++) {
        for (int right = -1; right <= 1; right++) {
            int r = (row + down + c.rows) % c.rows, k = (column + right + c.columns) % c.columns;
            if ((down || right) && c.grid[r][k] == word[position + 1]) sum += ways(c, word, r, k, position + 1);
        }
    }
    return known = sum;
}

void solve(const Case& c, std::vector<unsigned>& answers) {
    for (int index = 0; index < c.count; index++) {
        const char* word = c.words[index];
        std::memset(memo, -1, sizeof memo);
        int sum = 0;
        for (int row = 0; row < c.rows; row++)
            for (int column = 0; column < c.columns; column++)
                if (c.grid[row][column] == word[0]) sum += ways(c, word, row, column, 0);
        answers.push_back(sum);
    }
}

#include "driver.h"
