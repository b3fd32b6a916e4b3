/* Every N-queens board (AcWing 843). Valid as C89 and C++98.
 *
 * The trap: a line may not end in a space, and an empty line follows every
 * board. N=2 and N=3 print nothing at all.
 */
#include <stdio.h>

#define MAX_N 9

static int n;
static int queen_col[MAX_N]; /* the column of the queen in each row */

/* Along a rising diagonal, row + col stays the same. Along a falling one,
 * row - col does; adding MAX_N - 1 keeps that index from going negative. */
static int col_taken[MAX_N];
static int rising_taken[2 * MAX_N - 1];
static int falling_taken[2 * MAX_N - 1];

static int is_safe(int row, int col)
{
    return !col_taken[col] && !rising_taken[row + col] &&
           !falling_taken[row - col + MAX_N - 1];
}

static void mark(int row, int col, int taken)
{
    col_taken[col] = taken;
    rising_taken[row + col] = taken;
    falling_taken[row - col + MAX_N - 1] = taken;
}

static void print_board(void)
{
    int row, col;
    for (row = 0; row < n; row++) {
        for (col = 0; col < n; col++)
            putchar(queen_col[row] == col ? 'Q' : '.');
        putchar('\n');
    }
    putchar('\n');
}

/* The rows above this one have their queens: try every way to go on. */
static void place(int row)
{
    int col;
    if (row == n) {
        print_board();
        return;
    }
    for (col = 0; col < n; col++)
        if (is_safe(row, col)) {
            queen_col[row] = col;
            mark(row, col, 1);
            place(row + 1);
            mark(row, col, 0); /* backtrack */
        }
}

int main(void)
{
    if (scanf("%d", &n) != 1)
        return 1;
    place(0);
    return 0;
}
