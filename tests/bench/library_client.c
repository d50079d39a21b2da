/* Aligns lines through liblipsmith. Its arguments are a recording and a transcript for each. */
#include "lipsmith.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    LipsmithError error;
    LipsmithModel *model = lipsmith_model_open(NULL, NULL, &error);
    bool succeeded = model != NULL;
    for (int i = 1; succeeded && i + 1 < argc; i += 2) {
        LipsmithTimeline *timeline = lipsmith_align_file(model, argv[i], argv[i + 1], NULL, &error);
        succeeded = timeline != NULL;
        lipsmith_timeline_free(timeline);
    }
    lipsmith_model_free(model);
    if (!succeeded)
        (void)fprintf(stderr, "%s\n", error.message);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
