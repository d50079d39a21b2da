/* hold FILE: keeps the file open as the game does, from when it prints "held" until its standard
 * input ends. A Windows program. */
#include <stdio.h>

int main(int count, char **arguments)
{
    if (count != 2 || !fopen(arguments[1], "rb"))
        return 1;
    puts("held");
    fflush(stdout);
    while (getchar() != EOF)
        ;
    return 0;
}
