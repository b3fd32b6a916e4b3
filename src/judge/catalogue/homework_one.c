/* One solution for N queens. Valid as C89 and C++98.
 *
 * The trap: a safe square may still lead nowhere. Success is passed up at
 * once, but after a failure the next column must be tried.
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

/* Whether the rows from this one down can be filled. */
static int place(int row)
{
    int column;
    if (row == n)
        return 1;
    for (column = 0; column < n; column++) {
        column_of[row] = column;
        if (is_safe(row, column) && place(row + 1))
            return 1;
    }
    return 0;
}

int main(void)
{
    if (scanf("%d", &n) != 1 || n < 1 || n > MOST)
        return 1;
    if (place(0))
        print_board();
    else
        puts("no solution");
    return 0;
}
