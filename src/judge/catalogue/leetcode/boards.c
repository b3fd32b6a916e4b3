/* N-Queens (LeetCode 51): every board, as a list of strings.
 *
 * The trap: one process serves all the cases, so whatever is global must start
 * afresh in each call. And each row needs one byte more than n, for its '\0'.
 */
#include <stdlib.h>

#define MOST 9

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

static char ***boards;
static int count;

static void keep_board(int n)
{
    int row, column;
    char **board = (char **)malloc(n * sizeof *board);
    for (row = 0; row < n; row++) {
        board[row] = (char *)malloc(n + 1);
        for (column = 0; column < n; column++)
            board[row][column] = column == column_of[row] ? 'Q' : '.';
        board[row][n] = '\0';
    }
    boards = (char ***)realloc(boards, (count + 1) * sizeof *boards);
    boards[count++] = board;
}

static void place(int n, int row)
{
    int column;
    if (row == n) {
        keep_board(n);
        return;
    }
    for (column = 0; column < n; column++) {
        if (is_safe(row, column)) {
            column_of[row] = column;
            place(n, row + 1);
        }
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes)
{
    int board;
    boards = NULL;
    count = 0;
    place(n, 0);
    *returnSize = count;
    *returnColumnSizes = (int *)malloc((count + 1) * sizeof(int));
    for (board = 0; board < count; board++)
        (*returnColumnSizes)[board] = n;
    return boards;
}
