/* Back to the 8-Queens (UVa 11085). Valid as C89 and C++98.
 *
 * The trap: the input has no count and no closing 0. At its end scanf returns
 * EOF, which is not 0, so compare the result with 1. A queen moves any
 * distance in one move, and rows count from 1.
 */
#include <stdio.h>

#define N 8
#define ROOM 100 /* more than there are solutions */

static int queen_row[N];      /* the row of the queen in each column, from 1 */
static int solution[ROOM][N]; /* every solution, in ascending order */
static int solutions;

static int is_safe(int row, int col)
{
    int left;
    for (left = 0; left < col; left++) {
        int rise = row - queen_row[left];
        if (rise == 0 || rise == col - left || rise == left - col)
            return 0;
    }
    return 1;
}

/* The columns left of col have their queens: try every way to go on. */
static void place(int col)
{
    int row, i;
    if (col == N) {
        for (i = 0; i < N; i++)
            solution[solutions][i] = queen_row[i];
        solutions++;
        return;
    }
    for (row = 1; row <= N; row++)
        if (is_safe(row, col)) {
            queen_row[col] = row;
            place(col + 1);
        }
}

static int fewest_moves(const int start[N])
{
    int k, col, fewest = N;
    for (k = 0; k < solutions; k++) {
        int moves = 0;
        for (col = 0; col < N; col++)
            if (solution[k][col] != start[col])
                moves++;
        if (moves < fewest)
            fewest = moves;
    }
    return fewest;
}

int main(void)
{
    int start[N];
    int number, col;
    place(0);
    for (number = 1;; number++) {
        for (col = 0; col < N; col++)
            if (scanf("%d", &start[col]) != 1)
                return 0;
        printf("Case %d: %d\n", number, fewest_moves(start));
    }
}
