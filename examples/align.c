#include <lipsmith.h>

#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc != 3) {
        (void)fprintf(stderr, "Usage: %s RECORDING TRANSCRIPT\n", argv[0]);
        return 2;
    }
    LipsmithError error;
    LipsmithModel *model = lipsmith_model_open(NULL, NULL, &error);
    LipsmithTimeline *line =
        model ? lipsmith_align_file(model, argv[1], argv[2], "english", &error) : NULL;
    lipsmith_model_free(model);
    if (!line) {
        (void)fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    for (size_t i = 0; i < line->phoneme_count; i++)
        printf("%5u ms  %s\n", line->phonemes[i].start_ms, line->phonemes[i].name);
    printf("%s\n", line->visemes);
    lipsmith_timeline_free(line);
    return 0;
}
