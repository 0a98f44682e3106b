import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cacheDirectory, gamesDirectory } from "../files/directories.js";
import { download } from "../files/download.js";
import { sha256 } from "../files/sha256.js";

/** Jericho 3.3.1. */
const COMMIT = "7d4aaa9e630974f216fd6d3d6799b55c7ba4f507";
const SOURCE = `https://raw.githubusercontent.com/microsoft/jericho/${COMMIT}/jericho`;
const LIMITS = { maxBytes: 1024 * 1024, timeoutSeconds: 120 };

const HASHES = {
  "game_info.py": "70abb19e75e9f390d2109d5d772285d07ad102a33b298b96b911ee87bf89dceb",
  "defines.py": "c85deec9a3d9af182c744078120ddf9cf7e9a5652f9eb95fcce29a1ae416a898",
  "clubfloyd_verb_counts.json": "7036098bb2f4699dd2016c2693623d0c5b0d76d4cfcde86f61b15875ef5f0e76",
};

/** The text of one of Jericho's files: a true copy in the games folder or one of `folders`, or else fetched once. */
export async function jerichoFile(file: keyof typeof HASHES, folders: string[]): Promise<string> {
  const byHand = join(gamesDirectory(), file);
  const cached = join(cacheDirectory(), "jericho", file);
  for (const path of [cached, byHand, ...folders.map((folder) => join(folder, file))]) {
    const bytes = existsSync(path) && readFileSync(path);
    if (bytes && sha256(bytes) === HASHES[file]) return bytes.toString();
  }
  const folder = (process.env.LANTHORN_MIRROR?.trim() || SOURCE).replace(/\/+$/, "");
  await download(`${folder}/${file}`, cached, { ...LIMITS, sha256: HASHES[file] }).catch((cause: Error) => {
    const remedy = `Get ${SOURCE}/${file} by hand and save it as ${byHand}`;
    const misfit = existsSync(byHand) ? ", in place of the different file that is there" : "";
    throw new Error(`Could not fetch Jericho's ${file}: ${cause.message}. ${remedy}${misfit}`, { cause });
  });
  return readFileSync(cached, "utf8");
}
