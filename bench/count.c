/* The baseline for listing and counting, the usual fast answer: backtracking
 * with three bit masks, over half of the first line. Usage: count N */
#include <stdio.h>
#include <stdlib.h>

static unsigned all;

static unsigned long long count(unsigned level, unsigned rising, unsigned falling)
{
    if (level == all)
        return 1;
    unsigned long long total = 0;
    for (unsigned open = all & ~(level | rising | falling); open; open &= open - 1) {
        unsigned bit = open & -open;
        total += count(level | bit, (rising | bit) >> 1, (falling | bit) << 1);
    }
    return total;
}

int main(int argc, char **argv)
{
    int n = argc == 2 ? atoi(argv[1]) : 0;
    if (n < 1 || n > 31)
        return 2;
    all = (1u << n) - 1;
    unsigned long long total = 0;
    for (int row = 0; 2 * row < n; row++) {
        unsigned bit = 1u << row;
        total += count(bit, bit >> 1, bit << 1) * (2 * row + 1 == n ? 1 : 2);
    }
    printf("%llu\n", total);
    return 0;
}
