/* Calls the user's function for each n on standard input. A line that ends in a
 * problem's number is for that problem alone. */
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if defined(__has_include)
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif
#endif

typedef char ***(*QueensDriverBoards)(int, int *, int **);

static void QueensDriverRow(FILE *out, const char *row)
{
    fputc('"', out);
    for (; *row; row++)
        fputc(isprint((unsigned char)*row) && !strchr("\"'[]", *row) ? *row : '?', out);
    fputc('"', out);
}

static void QueensDriverRun(QueensDriverBoards solve, int (*total)(int))
{
    FILE *out = fopen("answers", "w");
    int n;
    while (scanf("%d", &n) == 1) {
        if (total) {
            fprintf(out, "%d\n", total(n));
        } else {
            int count = 0, *heights = NULL;
            char ***boards = solve(n, &count, &heights);
            fputc('[', out);
            for (int board = 0; board < count; board++) {
                fputs(board ? ",[" : "[", out);
                for (int row = 0; row < heights[board]; row++) {
                    fputs(row ? "," : "", out);
                    QueensDriverRow(out, boards[board][row]);
                }
                fputc(']', out);
            }
            fputs("]\n", out);
        }
        fflush(out);
    }
}

// The rest depends on the user's file.
#define main QueensDriverUsersMain
#include "main.c"
#undef main

char ***solveNQueens(int, int *, int **); // 51
int totalNQueens(int);                    // 52

int main(void)
{
    QueensDriverRun(solveNQueens, NULL); // 51
    QueensDriverRun(NULL, totalNQueens); // 52
    return 0;
}
