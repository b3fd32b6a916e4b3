/* Chessboard and Queens (CSES 1624). Valid as C89 and C++98.
 *
 * The trap: a reserved square, '*', takes no queen, but it does not stop an
 * attack. So it only rules out that square, and marks no line.
 */
#include <stdio.h>

#define N 8

static char board[N][N + 1]; /* one more, for the end of the string */

/* Along a rising diagonal, row + col stays the same. Along a falling one,
 * row - col does; adding N - 1 keeps that index from going negative. */
static int row_taken[N];
static int rising_taken[2 * N - 1];
static int falling_taken[2 * N - 1];

static int is_safe(int row, int col)
{
    return !row_taken[row] && !rising_taken[row + col] &&
           !falling_taken[row - col + N - 1];
}

static void mark(int row, int col, int taken)
{
    row_taken[row] = taken;
    rising_taken[row + col] = taken;
    falling_taken[row - col + N - 1] = taken;
}

/* Counts the ways to fill the columns from col on. */
static int count(int col)
{
    int row, ways = 0;
    if (col == N)
        return 1;
    for (row = 0; row < N; row++)
        if (board[row][col] == '.' && is_safe(row, col)) {
            mark(row, col, 1);
            ways += count(col + 1);
            mark(row, col, 0); /* backtrack */
        }
    return ways;
}

int main(void)
{
    int row;
    for (row = 0; row < N; row++)
        if (scanf("%8s", board[row]) != 1)
            return 1;
    printf("%d\n", count(0));
    return 0;
}
