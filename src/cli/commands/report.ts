import { extname } from "node:path";
import { Command, Option } from "commander";

const FORMATS = ["table", "json", "csv", "html", "markdown", "latex"] as const;
type Format = (typeof FORMATS)[number];

const ENDINGS: Readonly<Record<string, Format>> = {
  ".txt": "table",
  ".json": "json",
  ".csv": "csv",
  ".html": "html",
  ".htm": "html",
  ".md": "markdown",
  ".markdown": "markdown",
  ".tex": "latex",
};

function formatOf(file = ""): Format {
  const ending = extname(file).toLowerCase() || ".txt";
  if (ENDINGS[ending]) return ENDINGS[ending];
  throw new Error(
    `No format ends in ${ending}. Use one of ${Object.keys(ENDINGS).join(", ")}, or give --format.`,
  );
}

interface Options {
  format?: Format;
  out?: string;
  json?: boolean;
  csv?: string | true;
  html?: string | true;
}

export default new Command("report")
  .description("summarise runs, and compare each with the first")
  .argument("<dir...>", "folders that `eval` wrote, or folders of them")
  .addOption(new Option("--format <format>", "(default: by the ending of --out, or table)").choices(FORMATS))
  .option("--out <file>", "write the report to a file")
  .option("--json", "short for --format json")
  .option("--csv [file]", "print CSV, or also write it to a file")
  .option("--html [file]", "print a page with score curves, or also write it to a file")
  .action(async (folders: string[], options: Options) => {
    const isAsked = (format: string) => options[format as keyof Options] === true;
    const chosen = options.format ?? FORMATS.find(isAsked) ?? formatOf(options.out);
    const evaluation = await import("../../evaluation/index.js");
    const { buildReport } = evaluation;
    const { readRun, runsIn } = await import("../../evaluation/files/read-run.js");
    const { writeWhole } = await import("../../files/write-whole.js");
    const report = buildReport(folders.flatMap(runsIn).map(readRun));
    const render = {
      table: () => evaluation.reportToText(report, options.out ? undefined : process.stdout.columns),
      csv: evaluation.reportToCsv,
      html: evaluation.reportToHtml,
      markdown: evaluation.reportToMarkdown,
      latex: evaluation.reportToLatex,
      json: () => `${JSON.stringify(report, null, 2)}\n`,
    };

    for (const format of ["csv", "html"] as const) {
      const file = options[format];
      if (typeof file === "string") writeWhole(file, render[format](report));
    }
    const text = render[chosen](report);
    if (options.out) writeWhole(options.out, text);
    else process.stdout.write(text);
  });
