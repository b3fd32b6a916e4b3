#ifndef QUEENS_LOGGER
#define QUEENS_LOGGER
/* Appends events to the log. It is valid as C89 and as C++98. */
#include <stdio.h>

/* Without optimisation each call has a frame, and the stack grows downward. */
#define QUEENS_DEPTH (-(long)((size_t)__builtin_frame_address(0) / 8 % 1000000000))

static void queens_log(char kind, long depth, long line, long value)
{
    static FILE *file;
    static long events, last_test;
    long test = kind == 'C' ? 2 * line + value : 0;
    if ((test && test == last_test) || events >= 500000)
        return;
    if (!events++)
        file = fopen("queens.log", "a");
    last_test = test;
    fprintf(file, "%c %ld %ld %ld\n", kind, depth, line, value);
    if (!test)
        fflush(file);
}

static int queens_test(long line, int holds)
{
    queens_log('C', 0, line, holds);
    return holds;
}
#endif
