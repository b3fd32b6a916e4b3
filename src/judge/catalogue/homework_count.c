/* The number of solutions for N queens. Valid as C89 and C++98.
 *
 * The trap: each call must add up the counts of all its columns, and return
 * only after the loop.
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

/* Counts the ways to fill the rows from this one down. */
static long count(int row)
{
    long ways = 0;
    int column;
    if (row == n)
        return 1;
    for (column = 0; column < n; column++) {
        if (is_safe(row, column)) {
            column_of[row] = column;
            ways += count(row + 1);
        }
    }
    return ways;
}

int main(void)
{
    if (scanf("%d", &n) != 1 || n < 1 || n > MOST)
        return 1;
    printf("%ld\n", count(0));
    return 0;
}
