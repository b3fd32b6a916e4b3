/* Solution to the n Queens Puzzle (POJ 3239). Valid as C89 and C++98.
 *
 * The trap: no backtracking reaches N=300, but any solution will do, so
 * construct one. The even rows and then the odd rows make two staircases of
 * knight's moves. They share a diagonal only if N is 2 or 3 modulo 6, and then
 * moving a few queens to the end of their staircase mends it.
 */
#include <stdio.h>

static int printed; /* how many rows the current line has */

/* Prints the rows first, first + 2, ... as far as last. */
static void stairs(int first, int last)
{
    int row;
    for (row = first; row <= last; row += 2)
        printf("%s%d", printed++ > 0 ? " " : "", row);
}

int main(void)
{
    int n;
    while (scanf("%d", &n) == 1 && n != 0) {
        printed = 0;
        if (n % 6 == 2) { /* 2 4 6 ... 3 1 7 9 ... 5 */
            stairs(2, n);
            stairs(3, 3);
            stairs(1, 1);
            stairs(7, n);
            stairs(5, 5);
        } else if (n % 6 == 3) { /* 4 6 8 ... 2 5 7 9 ... 1 3 */
            stairs(4, n);
            stairs(2, 2);
            stairs(5, n);
            stairs(1, 3);
        } else { /* 2 4 6 ... 1 3 5 ... */
            stairs(2, n);
            stairs(1, n);
        }
        printf("\n");
    }
    return 0;
}
