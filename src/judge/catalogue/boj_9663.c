/* One N-queens count (BOJ 9663). Valid as C89 and C++98.
 *
 * The trap: N goes up to 14, where comparing each new queen with all the
 * earlier ones wastes most of the time. Bit masks give the safe squares of a
 * row at once.
 */
#include <stdio.h>

static int n;

/* Counts the ways to fill the rows from this one down. Each mask has a bit for
 * each column of this row that an earlier queen attacks: from straight above,
 * or along a diagonal, which moves one column with each row. */
static long count(int row, unsigned above, unsigned left, unsigned right)
{
    long ways = 0;
    unsigned untried;
    if (row == n)
        return 1;
    untried = ((1u << n) - 1) & ~(above | left | right);
    while (untried != 0) {
        unsigned queen = untried & (~untried + 1); /* the lowest bit */
        untried -= queen;
        ways += count(row + 1, above | queen, (left | queen) << 1,
                      (right | queen) >> 1);
    }
    return ways;
}

int main(void)
{
    if (scanf("%d", &n) != 1)
        return 1;
    printf("%ld\n", count(0, 0, 0, 0));
    return 0;
}
