import { readFileSync, rmSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build } from "rolldown";

/**
 * Turns a built chunk into a script, whose bytecode V8 can keep, and puts in its place a module with the same exports
 * that loads the script. src/game/cache/load-script.ts says why.
 */
export async function loadFromBytecode(file, names, { plugins, ...options }) {
  const script = file.replace(/js$/, "cjs");
  const built = { code: readFileSync(file, "utf8"), map: readFileSync(`${file}.map`, "utf8") };
  await build({
    platform: "node",
    input: file,
    external: (_, importer) => importer !== undefined,
    treeshake: false,
    plugins: [{ name: "built", load: () => built }],
    // A script cannot import.
    output: { file: script, format: "cjs", strict: true, dynamicImportInCjs: false, sourcemap: true },
  });

  const standIn = `import { fileURLToPath } from "node:url";
    import { loadScript } from ${JSON.stringify(resolve("src/game/cache/load-script.ts"))};
    const script = loadScript(fileURLToPath(new URL("${basename(script)}", import.meta.url)));
    ${names.map((name, at) => `const _${at} = script.${name}; export { _${at} as ${name} };`).join("\n")}`;
  await build({
    ...options,
    input: file,
    plugins: [...plugins, { name: "stand-in", load: (id) => (id === resolve(file) ? standIn : null) }],
    output: { file, comments: { jsdoc: false, annotation: false } },
  });
  rmSync(`${file}.map`);
}
