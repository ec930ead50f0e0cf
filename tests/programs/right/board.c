#include <assert.h>
#include <stdio.h>
#include <string.h>

int rows, columns, reach, memo[100 * 100 * 80];
char board[100][102], word[82];
const int DOWN[4] = {-1, 1, 0, 0}, RIGHT[4] = {0, 0, -1, 1};

int ways(int row, int column, int position) {
    int state = (row * 100 + column) * 80 + position;
    assert(state < 100 * 100 * 80);
    if (!word[position + 1]) return 1;
    if (memo[state] != -1) return memo[state];
    int sum = 0;
    for (int way = 0; way < 4; way++) {
        for (int step = 1; step <= reach; step++) {
            int r = row + DOWN[way] * step, c = column + RIGHT[way] * step;
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (board[r][c] == word[position + 1]) sum += ways(r, c, position + 1);
        }
    }
    return memo[state] = sum;
}

int main(void) {
    scanf("%d %d %d", &rows, &columns, &reach);
    for (int row = 0; row < rows; row++) scanf("%s", board[row]);
    scanf("%s", word);
    memset(memo, -1, sizeof memo);
    int total = 0;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (board[row][column] == word[0]) total += ways(row, column, 0);
    printf("%d\n", total);
    return 0;
}
