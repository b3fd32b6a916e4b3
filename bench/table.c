/* The baseline of the main job, the usual accepted program: a literal table,
 * printed with one printf a cell. The benchmark writes boards.inc from the
 * golden file, one {row, row, ...} for each board. */
#include <stdio.h>

static const int boards[92][8] = {
#include "boards.inc"
};

int main(void)
{
    for (int k = 0; k < 92; k++) {
        printf("No. %d\n", k + 1);
        for (int row = 0; row < 8; row++) {
            for (int col = 0; col < 8; col++)
                printf("%d ", boards[k][col] == row);
            printf("\n");
        }
    }
    return 0;
}
