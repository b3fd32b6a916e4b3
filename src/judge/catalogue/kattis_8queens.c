/* Eight Queens (Kattis 8queens). Valid as C89 and C++98.
 *
 * The trap: the board may hold any number of queens, from none to 64. Count
 * them, and do not store them in an array of eight.
 */
#include <stdio.h>

#define N 8

/* Along a rising diagonal, row + col stays the same. Along a falling one,
 * row - col does; adding N - 1 keeps that index from going negative. */
static int row_taken[N];
static int col_taken[N];
static int rising_taken[2 * N - 1];
static int falling_taken[2 * N - 1];

static int is_safe(int row, int col)
{
    return !row_taken[row] && !col_taken[col] && !rising_taken[row + col] &&
           !falling_taken[row - col + N - 1];
}

static void mark(int row, int col)
{
    row_taken[row] = 1;
    col_taken[col] = 1;
    rising_taken[row + col] = 1;
    falling_taken[row - col + N - 1] = 1;
}

int main(void)
{
    int row, col, queens = 0, attacked = 0;
    for (row = 0; row < N; row++)
        for (col = 0; col < N; col++) {
            char cell;
            if (scanf(" %c", &cell) != 1) /* the space skips line ends */
                return 1;
            if (cell != '*')
                continue;
            queens++;
            if (!is_safe(row, col))
                attacked = 1;
            mark(row, col);
        }
    puts(queens == N && !attacked ? "valid" : "invalid");
    return 0;
}
