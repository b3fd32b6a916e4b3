/* N queens with blocked squares (Luogu P1562). Valid as C89 and C++98.
 *
 * The trap: here '*' is a FREE square and '.' is blocked, the reverse of other
 * judges. And an open board of 14 needs bit masks to be in time.
 */
#include <stdio.h>

#define MAX_N 14

static int n;
static unsigned free_columns[MAX_N]; /* for each row, a bit for each one */

/* Counts the ways to fill the rows from this one down. Each mask has a bit for
 * each column of this row that an earlier queen attacks: from straight above,
 * or along a diagonal, which moves one column with each row. */
static long count(int row, unsigned above, unsigned left, unsigned right)
{
    long ways = 0;
    unsigned untried;
    if (row == n)
        return 1;
    untried = free_columns[row] & ~(above | left | right);
    while (untried != 0) {
        unsigned queen = untried & (~untried + 1); /* the lowest bit */
        untried -= queen;
        ways += count(row + 1, above | queen, (left | queen) << 1,
                      (right | queen) >> 1);
    }
    return ways;
}

static int read_board(void)
{
    int row, col;
    for (row = 0; row < n; row++) {
        free_columns[row] = 0;
        for (col = 0; col < n; col++) {
            char cell;
            if (scanf(" %c", &cell) != 1) /* the space skips line ends */
                return 0;
            if (cell == '*')
                free_columns[row] |= 1u << col;
        }
    }
    return 1;
}

int main(void)
{
    if (scanf("%d", &n) != 1 || !read_board())
        return 1;
    printf("%ld\n", count(0, 0, 0, 0));
    return 0;
}
