/* Checker Challenge (Luogu P1219). Valid as C89 and C++98.
 *
 * The trap: only the first three solutions are printed, from 1 and in
 * ascending order, but all must be counted, and N=13 is near the time limit
 * without bit masks.
 */
#include <stdio.h>

#define MAX_N 13

static int n;
static int solutions;
static unsigned queen[MAX_N]; /* for each row, the bit of its queen's column */

static void print_solution(void)
{
    int row, col;
    for (row = 0; row < n; row++)
        for (col = 0; col < n; col++)
            if (queen[row] == 1u << col)
                printf("%d%c", col + 1, row < n - 1 ? ' ' : '\n');
}

/* Tries every way to fill the rows from this one down. Each mask has a bit for
 * each column of this row that an earlier queen attacks: from straight above,
 * or along a diagonal, which moves one column with each row. */
static void place(int row, unsigned above, unsigned left, unsigned right)
{
    unsigned untried = ((1u << n) - 1) & ~(above | left | right);
    if (row == n) {
        if (++solutions <= 3)
            print_solution();
        return;
    }
    while (untried != 0) {
        unsigned bit = untried & (~untried + 1); /* the lowest comes first */
        untried -= bit;
        queen[row] = bit;
        place(row + 1, above | bit, (left | bit) << 1, (right | bit) >> 1);
    }
}

int main(void)
{
    if (scanf("%d", &n) != 1)
        return 1;
    place(0, 0, 0, 0);
    printf("%d\n", solutions);
    return 0;
}
