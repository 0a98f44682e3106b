import { execFile, spawn } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { sharedPath } from "../needs.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const NOT_COMMITTED = [".git", "node_modules", "dist", ".venv"];

/** Each puts the package in `source`, and gives what `npm install` is told. */
const SOURCES = {
  async pack(source, run) {
    // Packing the checkout itself would rebuild dist under the other tests: npm 10 always runs `prepare`.
    const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    for (const path of manifest.files) cpSync(join(root, path), join(source, path), { recursive: true });
    writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
    const { stdout } = await run("npm", "pack", "--silent", source);
    return `./${stdout.trim().split("\n").at(-1)}`;
  },
  async git(source, run) {
    const filter = (path) => path === root || !NOT_COMMITTED.includes(basename(path));
    cpSync(root, source, { recursive: true, filter });
    const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"];
    for (const command of ["init", "add --all", "commit --quiet --message=All"])
      await run(
        "git",
        "-C",
        source,
        ...settings.flatMap((setting) => ["-c", setting]),
        ...command.split(" "),
      );
    return `git+file://${source}`;
  },
};

/** Someone with an empty folder, who installs the package there before the suite's first test. */
export function useStranger(from: keyof typeof SOURCES) {
  const folder = mkdtempSync(join(tmpdir(), "lanthorn user é "));
  const source = mkdtempSync(join(tmpdir(), "lanthorn-source-"));
  const variables = { LANTHORN_HOME: folder, LANTHORN_GAMES: sharedPath("games"), LANTHORN_OFFLINE: "1" };

  /** With this Node.js and the installed command first on the PATH, and nothing on standard input. */
  function withNode(node: string) {
    const PATH = [dirname(node), join(folder, "node_modules/.bin"), process.env.PATH].join(delimiter);
    const options = () => ({ cwd: folder, env: { ...process.env, ...variables, PATH } });
    function run(command: string, ...args: string[]) {
      const running = promisify(execFile)(command, args, options());
      running.child.stdin.end();
      return running;
    }
    /** `lanthorn serve` for one test. Gives its URL. */
    async function serve() {
      const server = spawn("lanthorn", ["serve", "--port", "0"], {
        ...options(),
        stdio: ["ignore", "pipe", "inherit"],
      });
      onTestFinished(() => void server.kill());
      const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
      return line.match(/http:\/\/[\w.:]+/)[0];
    }
    return { run, serve };
  }

  const usual = withNode(process.execPath);
  const write = (name: string, text: string | Uint8Array) => writeFileSync(join(folder, name), text);
  beforeAll(async () => {
    write("package.json", '{ "type": "module" }');
    const address = await SOURCES[from](source, usual.run);
    await usual.run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", address);
  }, 480_000);
  afterAll(() => {
    for (const path of [folder, source]) rmSync(path, { recursive: true, maxRetries: 3 });
  });
  return { ...usual, withNode, write, variables };
}
