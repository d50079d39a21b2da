#include "mod/playable.h"

#include "files/path.h"

char *playable_find_fault(const char *path, const AudioInfo *info)
{
    const bool is_as_named = (info->codec == CODEC_WAV_16_BIT && path_has_suffix(path, ".wav")) ||
                             (info->codec == CODEC_OGG_VORBIS && path_has_suffix(path, ".ogg"));
    const bool has_rate =
        info->rate_hz == 11025 || info->rate_hz == 22050 || info->rate_hz == 44100;
    if (!is_as_named)
        return g_strdup_printf("the game cannot play it; convert it to a 16-bit .wav or a Vorbis "
                               ".ogg%s",
                               has_rate ? "" : " at 11025, 22050 or 44100 Hz");
    if (!has_rate)
        return g_strdup_printf("the game cannot play %u Hz, though openQ4 can; convert it to "
                               "11025, 22050 or 44100 Hz",
                               info->rate_hz);
    return NULL;
}

const char *playable_find_doubt(const AudioInfo *info)
{
    if (info->channel_count > 2)
        return "the game is reported not to play more than two channels; convert it to mono";
    if (info->is_extensible)
        return "the game is reported not to play a WAV with an extensible header; convert it to "
               "a plain .wav or a Vorbis .ogg";
    return NULL;
}
