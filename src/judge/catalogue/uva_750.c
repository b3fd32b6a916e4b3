/* 8 Queens Chess Problem (UVa 750). Valid as C89 and C++98.
 *
 * The trap: this judge is strict. An empty line stands between two tables, but
 * not after the last, and no line ends in a space. The square comes as row,
 * then column.
 */
#include <stdio.h>

#define N 8
#define ROOM 100 /* more than there are solutions */

static int queen_row[N];      /* the row of the queen in each column, from 1 */
static int solution[ROOM][N]; /* every solution, in ascending order */
static int solutions;

static int is_safe(int row, int col)
{
    int left;
    for (left = 0; left < col; left++) {
        int rise = row - queen_row[left];
        if (rise == 0 || rise == col - left || rise == left - col)
            return 0;
    }
    return 1;
}

/* The columns left of col have their queens: try every way to go on. */
static void place(int col)
{
    int row, i;
    if (col == N) {
        for (i = 0; i < N; i++)
            solution[solutions][i] = queen_row[i];
        solutions++;
        return;
    }
    for (row = 1; row <= N; row++)
        if (is_safe(row, col)) {
            queen_row[col] = row;
            place(col + 1);
        }
}

static void print_table(int given_row, int given_col)
{
    int k, col, number = 0;
    printf("SOLN       COLUMN\n");
    printf(" #      1 2 3 4 5 6 7 8\n\n");
    for (k = 0; k < solutions; k++) {
        if (solution[k][given_col - 1] != given_row)
            continue;
        printf("%2d     ", ++number);
        for (col = 0; col < N; col++)
            printf(" %d", solution[k][col]);
        printf("\n");
    }
}

int main(void)
{
    int tables, row, col;
    place(0);
    if (scanf("%d", &tables) != 1)
        return 1;
    while (tables-- > 0 && scanf("%d %d", &row, &col) == 2) {
        print_table(row, col);
        if (tables > 0)
            printf("\n");
    }
    return 0;
}
