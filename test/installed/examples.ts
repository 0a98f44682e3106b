import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PAGES } from "../manual/pages.js";
import { root } from "./stranger.js";

/** The manual's code blocks in a language, in order. */
const examplesIn = (language: string) =>
  PAGES.flatMap((page) =>
    [
      ...readFileSync(join(root, page), "utf8").matchAll(
        new RegExp(`^\`{3}(?:${language})\n(.*?)^\`{3}`, "gms"),
      ),
    ].map(([, code], index) => ({ page, number: index + 1, code })),
  );

/** Other tests do what these lines do. */
const LEFT_OUT = [
  /^(npm|npx|pip|inform6|sha256sum) /, // They work on a clone.
  /^python /, // python/tests/test_docs.py has the Python package.
  /^lanthorn (serve|mcp --http)/, // They never end.
  /--queue /, // It names another machine.
];

const shortened = (line: string) =>
  line
    .replace(/--archive /, "--seconds 2 $&")
    .replace(/--seconds \d+/, "--seconds 2")
    .replace(/--search-moves \d+/, "--search-moves 1000")
    .replace(/^lanthorn (eval|run(?=.*--model)) [^#]*/, "$& --max-steps 3 ");

const withScriptedModel = (line: string) =>
  line.replace(/(--model |LANTHORN_MODEL=)\S+/, '$1"$LANTHORN_MODEL"');

export const scriptExamples = examplesIn("js|ts");

export const shellExamples = examplesIn("sh")
  .map(({ code, ...place }) => {
    const lines = code.split("\n").filter((line) => !LEFT_OUT.some((pattern) => pattern.test(line)));
    return { ...place, code: lines.map(shortened).map(withScriptedModel).join("\n").trim() };
  })
  .filter(({ code }) => code);
