/* The Sultan's Successors (UVa 167). Valid as C89 and C++98.
 *
 * The trap: the numbers are not symmetric, so every solution must be scored,
 * and the best sum starts afresh for each grid. It is printed in five columns,
 * and the last line needs its newline too.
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

static int best_sum(int value[N][N])
{
    int k, col, best = 0;
    for (k = 0; k < solutions; k++) {
        int sum = 0;
        for (col = 0; col < N; col++)
            sum += value[solution[k][col] - 1][col];
        if (sum > best)
            best = sum;
    }
    return best;
}

int main(void)
{
    int value[N][N];
    int grids, row, col;
    place(0);
    if (scanf("%d", &grids) != 1)
        return 1;
    while (grids-- > 0) {
        for (row = 0; row < N; row++)
            for (col = 0; col < N; col++)
                if (scanf("%d", &value[row][col]) != 1)
                    return 1;
        printf("%5d\n", best_sum(value));
    }
    return 0;
}
