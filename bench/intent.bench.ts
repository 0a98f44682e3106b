// Accuracy and speed of the intent classifier on inputs that it was not built from. --misses lists the errors.
import { parseArgs } from "node:util";
import { DEFAULT_EMBEDDING_MODEL, modelFiles } from "../src/campaign/intent/embedding/model-files.js";
import { INTENTS, loadIntentClassifier } from "../src/campaign/intent/index.js";
import { HELD_OUT } from "../test/campaign/intent-held-out.js";
import { figure, median, percentile, printTable } from "./support/figures.js";

const { values } = parseArgs({ options: { misses: { type: "boolean" } } });

if (!process.env.LANTHORN_EMBEDDING_MODEL) await modelFiles(DEFAULT_EMBEDDING_MODEL);
const loading = performance.now();
const classifier = await loadIntentClassifier();
const loadTime = performance.now() - loading;

const results: { text: string; intent: string; answer: string | null; time: number }[] = [];
for (const { text, intent } of HELD_OUT) {
  const start = performance.now();
  const answer = (await classifier.classify(text)).intent;
  results.push({ text, intent, answer, time: performance.now() - start });
}

const share = (part: unknown[], whole: unknown[]) =>
  `${figure((100 * part.length) / whole.length)}% (${part.length} of ${whole.length})`;
const accuracy = (rows: typeof results) =>
  share(
    rows.filter((row) => row.answer === row.intent),
    rows,
  );
const paragraphs = results.filter(({ text }) => text.length > 120);
const times = (rows: typeof results) => {
  const all = rows.map(({ time }) => time);
  return `${figure(median(all))} ms, ${figure(percentile(all, 0.95))} ms`;
};

printTable(
  ["Measure", "Target", "Figure"],
  [
    ["Accuracy, abstentions counted as misses", "≥ 90%", accuracy(results)],
    ...INTENTS.map((intent) => [
      `Accuracy on ${intent}`,
      "≥ 80%",
      accuracy(results.filter((row) => row.intent === intent)),
    ]),
    ["Accuracy on paragraphs", "", accuracy(paragraphs)],
    [
      "Abstentions",
      "",
      share(
        results.filter((row) => row.answer === null),
        results,
      ),
    ],
    ["Time to classify: median, 95th percentile", "≤ 30 ms", times(results)],
    ["The same, for paragraphs", "≤ 30 ms", times(paragraphs)],
    ["Time to load from disk", "", `${figure(loadTime)} ms`],
  ],
);
if (values.misses) {
  const misses = results.filter((row) => row.answer !== row.intent);
  printTable(
    ["Input", "Label", "Answer"],
    misses.map(({ text, intent, answer }) => [text, intent, String(answer)]),
  );
}
