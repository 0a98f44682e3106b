import { execFile, spawn } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { embeddingModel } from "./embedding-model.js";
import { startModelServer } from "./model-server.js";
import { describeWith, sharedData, sharedPath } from "./needs.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const examples = pages.flatMap((page) =>
  [...readFileSync(join(root, page), "utf8").matchAll(/^```(?:js|ts)\n(.*?)^```/gms)].map(
    ([, code], index) => ({ page, number: index + 1, code }),
  ),
);

describeWith([sharedData, embeddingModel], "the package, packed and installed elsewhere", () => {
  const folder = mkdtempSync(join(tmpdir(), "lanthorn user é "));
  const lanthorn = join(folder, "node_modules/.bin/lanthorn");
  const env = { ...process.env, LANTHORN_HOME: folder, LANTHORN_GAMES: sharedPath("games") };
  const run = (command, ...args) => promisify(execFile)(command, args, { cwd: folder, env });
  let model: Awaited<ReturnType<typeof startModelServer>>;

  beforeAll(async () => {
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    // Packing the checkout itself would rebuild dist under the other tests: npm 10 always runs `prepare`.
    const staged = join(folder, "staged");
    const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    for (const path of manifest.files) cpSync(join(root, path), join(staged, path), { recursive: true });
    writeFileSync(join(staged, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
    const { stdout } = await run("npm", "pack", "--silent", staged);
    await run(
      "npm",
      "install",
      "--prefer-offline",
      "--no-audit",
      "--no-fund",
      `./${stdout.trim().split("\n").at(-1)}`,
    );
    model = await startModelServer((request) =>
      JSON.stringify(request).includes("json_schema") ? '{"direction":"north"}' : "look",
    );
    Object.assign(env, { LANTHORN_MODEL: model.model, OPENAI_BASE_URL: model.url, OPENAI_API_KEY: "unused" });
  }, 300_000);
  afterAll(async () => {
    await model?.close();
    rmSync(folder, { recursive: true });
  });

  it("wins the bundled game with no options", async () => {
    const { stdout } = await run(lanthorn, "run", "--json");
    expect(JSON.parse(stdout)).toMatchObject({ score: 100, won: true });
  });

  it("has types", async () => {
    const code =
      'import { openGame } from "lanthorn"; const text: number = (await openGame()).step("look").text;';
    writeFileSync(join(folder, "typed.ts"), code);
    const checked = run(
      join(root, "node_modules/.bin/tsc"),
      "--noEmit",
      "--strict",
      "--skipLibCheck",
      "--module",
      "nodenext",
      "typed.ts",
    );
    await expect(checked).rejects.toMatchObject({
      stdout: expect.stringMatching(/^[^\n]*'string' is not assignable to type 'number'.\n$/),
    });
  });

  it("serves the web app", async () => {
    const server = spawn(lanthorn, ["serve", "--port", "0"], { env, stdio: ["ignore", "pipe", "inherit"] });
    onTestFinished(() => void server.kill());
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const page = await fetch(line.match(/http:\/\/[\w.:]+/)[0]);
    expect(await page.text()).toContain("<title>Lanthorn");
  });

  it.each(examples)("runs example $number of $page", async ({ code }) => {
    writeFileSync(join(folder, "example.js"), code);
    await expect(run(process.execPath, "example.js")).resolves.toBeDefined();
  });
});
