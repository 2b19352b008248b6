/* Stands in for libFuzzer: runs a target once on each file that is named. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/base.h"
#include "fuzz.h"

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        struct stat status;
        fuzz_require(file && fstat(fileno(file), &status) == 0, "cannot open %s", argv[i]);
        /* Of the exact size, so that a sanitizer sees any read past the end. */
        const size_t size = (size_t)status.st_size;
        char *data = memory_new(size, 1);
        fuzz_require(fread(data, 1, size, file) == size, "cannot read %s", argv[i]);
        fclose(file);
        fprintf(stderr, "%s\n", argv[i]);
        fuzz_target(data, size);
        free(data);
    }
    return EXIT_SUCCESS;
}
