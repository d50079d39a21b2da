#include "support/base_game.h"

#include "support/archives.h"
#include "support/shell.h"

void base_game_make(void **state, const char *change)
{
    g_autofree char *command = g_strconcat(
        DEFINE_ZIPPED
        "mkdir retail && cd retail && cp -r $ROOT/samples/mod/{sound,strings,lipsync} . && "
        "rm -r sound/vo_french strings/french* && mv lipsync/{gate,convoy}.lipsync && "
        "mv strings/english_{gate,lips}.lang && mv sound/{gate,convoy_vo}.sndshd && "
        "number=300001 && for old in $(grep -o '#str_[0-9]*' lipsync/*); do "
        "sed -i s/$old/#str_$((number++))/ lipsync/* strings/*; done && "
        "sed -i '/lipsmith\\|\"french\"/d' lipsync/* strings/* sound/*.sndshd && "
        "sed -i 's/\"On my way/\"{happy} On my way/; /vo_gate_20_1/,$s/ \"$/ x000a \"/' lipsync/* "
        "&& ",
        change, " && cd .. && zipped q4base/pak001.pk4 retail", NULL);
    shell_run(state, 0, command);
}

void base_game_make_dub(void **state)
{
    scratch_write(state, "dub/strings/french_lips.lang",
                  "{\n\"#str_300001\" \"J'arrive, mon capitaine.\"\n}\n", -1);
    shell_run(state, 0,
              "mkdir -p dub/sound/vo_french/gate && cp" SAMPLE(
                  "french/gate/10_1") "dub/sound/vo_french/gate");
}
