/* N-Queens II (LeetCode 52): the number of solutions.
 *
 * The trap: one process serves all the cases, so a global counter would add
 * each case to the last. This function returns its count, and keeps nothing.
 */

/* Each mask has a bit for each column of this row that an earlier queen
 * attacks. The board is full once every column is attacked from above. */
static int ways(int all, int above, int left, int right)
{
    int queen, sum = 0;
    if (above == all)
        return 1;
    for (queen = 1; queen <= all; queen <<= 1) {
        if (((above | left | right) & queen) == 0)
            sum += ways(all, above | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return sum;
}

int totalNQueens(int n)
{
    return ways((1 << n) - 1, 0, 0, 0);
}
