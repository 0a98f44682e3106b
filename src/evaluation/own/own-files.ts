import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { sha256 } from "../../files/sha256.js";
import { SetupError } from "./setup-error.js";

interface Hashes {
  readonly sha256?: string;
  /** By their paths from the module's folder. */
  readonly imports?: Readonly<Record<string, string>>;
}

const hashOf = (file: string) => (existsSync(file) ? sha256(readFileSync(file)) : null);

/** Every file and package that a module names. */
export async function namesImportedBy(file: string): Promise<string[]> {
  if (/\.(json|node|wasm)$/.test(file)) return [];
  const { init, parse } = await import("es-module-lexer");
  await init;
  const code = readFileSync(file, "utf8");
  const required = [...code.matchAll(/\brequire\(\s*["'`]([^"'`\n]+)["'`]\s*\)/g)].map(([, name]) => name);
  return [...parse(code, file)[0].map(({ n: name = "" }) => name), ...required];
}

/** The user's own files that a module names, as against packages. */
async function importsOf(file: string): Promise<string[]> {
  return (await namesImportedBy(file))
    .filter((name) => /^([./#]|file:)/.test(name))
    .flatMap((name) => {
      try {
        return createRequire(file).resolve(name.startsWith("file:") ? fileURLToPath(name) : name);
      } catch {
        // An import that is optional, or in a comment.
        return [];
      }
    })
    .filter((found) => existsSync(found) && !/[\\/]node_modules[\\/]/.test(relative(file, found)));
}

/** A user's module, and then all of the user's files that it leads to. */
export async function moduleFiles(path: string): Promise<string[]> {
  const files = new Set([realpathSync(path)]);
  for (const file of files) for (const found of await importsOf(file)) files.add(found);
  return [...files];
}

/** What tells one version of a user's agent or environment from another. The first file is its module. */
export function hashFiles(files: readonly string[]): Hashes {
  const [[, hash], ...imports] = files.map((file) => [
    relative(dirname(files[0]), file).replaceAll("\\", "/"),
    sha256(readFileSync(file)),
  ]);
  return { sha256: hash, imports: imports.length > 0 ? Object.fromEntries(imports) : undefined };
}

/** A file is loaded once, so this is the version that each import has in this thread. */
const loaded = new Map<string, string>();

/** Why the module at `path` cannot be played here as the one that was hashed, if it cannot. */
function difference(what: string, path: string, { sha256: expected, imports = {} }: Hashes) {
  if (hashOf(path) !== expected)
    return `The ${what} ${path} is missing where the episode is played, or it has changed.`;
  for (const [name, hash] of Object.entries(imports)) {
    const file = resolve(dirname(realpathSync(path)), name);
    if (hashOf(file) !== hash)
      return `The ${what}'s file ${file} is missing where the episode is played, or it has changed.`;
    if ((loaded.get(file) ?? hash) !== hash)
      return `The ${what}'s file ${file} has changed since this process loaded it. Start the process again.`;
    loaded.set(file, hash);
  }
  return undefined;
}

/** The first of `paths` that holds the version that was hashed. */
export function unchangedFile(
  what: "agent" | "environment",
  paths: readonly string[],
  hashes: Hashes,
): string {
  const file = paths.find((path) => !difference(what, path, hashes));
  if (!file) throw new SetupError(difference(what, paths[0], hashes));
  return file;
}
