/* The floor of the main job: linked statically, it does nothing but one write.
 * The benchmark writes answer.inc from the golden file, as a string literal. */
#include <unistd.h>

static const char answer[] =
#include "answer.inc"
    ;

int main(void)
{
    return write(1, answer, sizeof answer - 1) != sizeof answer - 1;
}
