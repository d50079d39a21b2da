// Khronos's validator and pixiv's loader read what the vrma format writes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";

import { VRMAnimationLoaderPlugin } from "@pixiv/three-vrm-animation";
import validator from "gltf-validator";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const generate = (...options) =>
  execFileSync(process.env.LIPSMITH, ["generate", "-q", "samples/voices/breach.ogg", ...options]);

async function readAnimation(context, ...options) {
  const bytes = new Uint8Array(generate("-f", "vrma", ...options));
  const { issues } = await validator.validateBytes(bytes);
  assert.deepEqual(issues.messages.filter(({ severity }) => severity <= 1), []);
  const warn = context.mock.method(console, "warn");
  const loader = new GLTFLoader().register((parser) => new VRMAnimationLoaderPlugin(parser));
  const gltf = await loader.parseAsync(bytes.buffer, "");
  assert.equal(warn.mock.callCount(), 0);
  return gltf.userData.vrmAnimations[0];
}

for (const rate of ["60", "29.97"]) {
  test(`the five vowels at ${rate} frames a second are those of curves`, async (context) => {
    const animation = await readAnimation(context, "--frame-rate", rate);
    const csv = generate("-f", "curves", "--rig", "vrm", "--frame-rate", rate).toString();
    const [titles, ...rows] = csv.trim().split("\n").map((row) => row.split(","));
    const tracks = animation.expressionTracks.preset;
    assert.deepEqual([...tracks.keys()], ["aa", "ih", "ou", "ee", "oh"]);
    assert.equal(animation.humanoidTracks.rotation.size, 0);
    for (const [name, track] of tracks) {
      assert.equal(track.times.length, rows.length);
      assert.ok(Math.max(...track.values) > 0.1, `${name} moves`);
      rows.forEach((row, frame) => {
        assert.ok(Math.abs(track.times[frame] - row[0]) < 0.0001);
        assert.ok(Math.abs(track.values[frame] - row[titles.indexOf(name)]) < 0.001);
      });
    }
  });
}

test("a rig's other shapes are custom expressions", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "lipsmith-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "rig.tsv"), 'shape\tsounds\naa\tAA AE\nZähne "zu"\tS F\n');
  const { expressionTracks } = await readAnimation(context, "--rig", join(folder, "rig.tsv"));
  assert.deepEqual([...expressionTracks.preset.keys()], ["aa"]);
  assert.deepEqual([...expressionTracks.custom.keys()], ['Zähne "zu"']);
});
