/* 8 Queens Problem (Aizu ALDS1_13_A). Valid as C89 and C++98.
 *
 * The trap: squares are given as row and column, from 0, and the given queens
 * attack too. It is simplest to search as on an empty board, and to allow a
 * given queen's row only that one square.
 */
#include <stdio.h>

#define N 8

static int queen_col[N];      /* the column of the queen in each row */
static int ruled_out[N][N];   /* the other squares in a given queen's row */

/* Along a rising diagonal, row + col stays the same. Along a falling one,
 * row - col does; adding N - 1 keeps that index from going negative. */
static int col_taken[N];
static int rising_taken[2 * N - 1];
static int falling_taken[2 * N - 1];

static int is_safe(int row, int col)
{
    return !col_taken[col] && !rising_taken[row + col] &&
           !falling_taken[row - col + N - 1];
}

static void mark(int row, int col, int taken)
{
    col_taken[col] = taken;
    rising_taken[row + col] = taken;
    falling_taken[row - col + N - 1] = taken;
}

static void print_board(void)
{
    int row, col;
    for (row = 0; row < N; row++) {
        for (col = 0; col < N; col++)
            putchar(queen_col[row] == col ? 'Q' : '.');
        putchar('\n');
    }
}

/* The rows above this one have their queens: try every way to go on. */
static void place(int row)
{
    int col;
    if (row == N) {
        print_board();
        return;
    }
    for (col = 0; col < N; col++)
        if (!ruled_out[row][col] && is_safe(row, col)) {
            queen_col[row] = col;
            mark(row, col, 1);
            place(row + 1);
            mark(row, col, 0); /* backtrack */
        }
}

int main(void)
{
    int given, row, col, other;
    if (scanf("%d", &given) != 1)
        return 1;
    while (given-- > 0 && scanf("%d %d", &row, &col) == 2)
        for (other = 0; other < N; other++)
            ruled_out[row][other] = other != col;
    place(0); /* the judge promises exactly one completion */
    return 0;
}
