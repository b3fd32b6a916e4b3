/* The b-th solution of eight queens (OpenJudge 2754). Valid as C89 and C++98.
 *
 * The trap: b counts from 1 and an array from 0. Search once, before the
 * queries; going column by column, from the top row, finds the solutions
 * already in ascending order.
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

int main(void)
{
    int queries, b, col;
    place(0);
    if (scanf("%d", &queries) != 1)
        return 1;
    while (queries-- > 0 && scanf("%d", &b) == 1) {
        for (col = 0; col < N; col++)
            printf("%d", solution[b - 1][col]);
        printf("\n");
    }
    return 0;
}
