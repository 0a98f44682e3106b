import { extname } from "node:path";
import { Command, Option } from "commander";

const FORMATS = ["table", "json", "csv", "html"] as const;

interface Options {
  format?: (typeof FORMATS)[number];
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
    const { buildReport, listRuns, readRun, reportToCsv, reportToHtml, reportToText } = await import(
      "../../evaluation/index.js"
    );
    const { writeWhole } = await import("../../game/write-whole.js");
    const runsIn = (folder: string) => (listRuns(folder).length > 0 ? listRuns(folder) : [folder]);
    const report = buildReport(folders.flatMap(runsIn).map(readRun));
    const render = {
      table: reportToText,
      csv: reportToCsv,
      html: reportToHtml,
      json: () => `${JSON.stringify(report, null, 2)}\n`,
    };

    for (const format of ["csv", "html"] as const) {
      const file = options[format];
      if (typeof file === "string") writeWhole(file, render[format](report));
    }
    const isAsked = (format: string) => options[format as keyof Options] === true;
    const isEnding = (format: string) => extname(options.out ?? "").toLowerCase() === `.${format}`;
    const text = render[options.format ?? FORMATS.find(isAsked) ?? FORMATS.find(isEnding) ?? "table"](report);
    if (options.out) writeWhole(options.out, text);
    else process.stdout.write(text);
  });
