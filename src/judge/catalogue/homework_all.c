/* Every solution for N queens. Valid as C89 and C++98.
 *
 * The trap: after a solution the search must go on, so it tries every column
 * of every row and never returns early.
 */
#include <stdio.h>

#define MOST 20

static int n;
static int column_of[MOST]; /* where the queen of each row stands */

/* Whether no queen in an earlier row attacks this square. */
static int is_safe(int row, int column)
{
    int earlier;
    for (earlier = 0; earlier < row; earlier++) {
        int sideways = column - column_of[earlier];
        int down = row - earlier;
        if (sideways == 0 || sideways == down || sideways == -down)
            return 0;
    }
    return 1;
}

static void print_board(void)
{
    int row, column;
    for (row = 0; row < n; row++) {
        for (column = 0; column < n; column++)
            putchar(column == column_of[row] ? 'Q' : '.');
        putchar('\n');
    }
    putchar('\n');
}

/* Prints every way to fill the rows from this one down, and counts them. */
static long place(int row)
{
    long ways = 0;
    int column;
    if (row == n) {
        print_board();
        return 1;
    }
    for (column = 0; column < n; column++) {
        if (is_safe(row, column)) {
            column_of[row] = column;
            ways += place(row + 1);
        }
    }
    return ways;
}

int main(void)
{
    if (scanf("%d", &n) != 1 || n < 1 || n > MOST)
        return 1;
    if (place(0) == 0)
        puts("no solution");
    return 0;
}
