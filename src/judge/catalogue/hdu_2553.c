/* Many N-queens counts (HDU 2553). Valid as C89 and C++98.
 *
 * The trap: the same sizes are asked again and again, so a search for each
 * query is too slow. Count each size once. The closing 0 gets no answer.
 */
#include <stdio.h>

#define MAX_N 10

/* Along a rising diagonal, row + col stays the same. Along a falling one,
 * row - col does; adding MAX_N - 1 keeps that index from going negative. */
static int row_taken[MAX_N];
static int rising_taken[2 * MAX_N - 1];
static int falling_taken[2 * MAX_N - 1];

static int is_safe(int row, int col)
{
    return !row_taken[row] && !rising_taken[row + col] &&
           !falling_taken[row - col + MAX_N - 1];
}

static void mark(int row, int col, int taken)
{
    row_taken[row] = taken;
    rising_taken[row + col] = taken;
    falling_taken[row - col + MAX_N - 1] = taken;
}

/* Counts the ways to fill the columns from col on. */
static int count(int col, int n)
{
    int row, ways = 0;
    if (col == n)
        return 1;
    for (row = 0; row < n; row++)
        if (is_safe(row, col)) {
            mark(row, col, 1);
            ways += count(col + 1, n);
            mark(row, col, 0); /* backtrack */
        }
    return ways;
}

int main(void)
{
    int answer[MAX_N + 1]; /* one more, so that answer[MAX_N] exists */
    int n;
    for (n = 1; n <= MAX_N; n++)
        answer[n] = count(0, n);
    while (scanf("%d", &n) == 1 && n != 0)
        printf("%d\n", answer[n]);
    return 0;
}
