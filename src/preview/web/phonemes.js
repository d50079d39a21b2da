/* The game's phonemes as CMUdict spells them, each with a word that has it. */

export const EXAMPLES = new Map(Object.entries({
  AA: "hot", AE: "hat", AH: "hut", AO: "law", AW: "now", AY: "my", EH: "bed", ER: "bird", EY: "day",
  IH: "bit", IY: "beat", OW: "go", OY: "boy", UH: "book", UW: "boot",
  B: "bat", CH: "chin", D: "dog", DH: "this", F: "fan", G: "gun", HH: "he", JH: "jet", K: "key", L: "leg",
  M: "man", N: "net", NG: "sing", P: "pen", R: "red", S: "sun", SH: "ship", T: "top", TH: "thin", V: "van",
  W: "wet", Y: "yes", Z: "zoo", ZH: "measure",
}));
