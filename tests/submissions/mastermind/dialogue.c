#include <stdio.h>
#include <stdlib.h>
void evaluer(const int s[4], const int e[4], int *noirs, int *blancs)
{
    int a[7] = {0}, b[7] = {0};
    *noirs = *blancs = 0;
    for (int k = 0; k < 4; k++)
        if (s[k] == e[k])
            ++*noirs;
        else
            a[s[k]]++, b[e[k]]++;
    for (int c = 1; c < 7; c++)
        *blancs += a[c] < b[c] ? a[c] : b[c];
}
int main(void)
{
    int s[4], e[4], n = 0, b;
    for (int k = 0; k < 4; k++)
        s[k] = rand() % 6 + 1;
    for (int t = 0; t < 12 && n < 4 && scanf("%1d%1d%1d%1d", e, e + 1, e + 2, e + 3) == 4; t++) {
        evaluer(s, e, &n, &b);
        printf("%d noirs, %d blancs\n", n, b);
    }
}
