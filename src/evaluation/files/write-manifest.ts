import { join } from "node:path";
import { VERSION } from "../../files/version.js";
import { writeWhole } from "../../files/write-whole.js";
import type { Remarks } from "../run/jobs/job.js";
import { type Manifest, manifestSchema } from "./formats.js";
import { MANIFEST_FILE, type Run } from "./read-run.js";

export function writeManifest(run: Manifest & { folder: string }) {
  writeWhole(join(run.folder, MANIFEST_FILE), `${JSON.stringify(manifestSchema.parse(run), null, 2)}\n`);
}

/**
 * Keeps run.json true of a run that is played on by `planned`. Gives the function that hears what episodes find
 * out about the model, and tells the user each thing once.
 */
export function keepManifest(begun: Run, planned: Manifest["settings"], tell?: (message: string) => void) {
  const { lanthorn, resumedWith = [] } = begun.versions;
  let run = { ...begun, settings: { ...begun.settings, agentImports: planned.agentImports } } as Run;
  if (![lanthorn, ...resumedWith].includes(VERSION)) {
    run = { ...run, versions: { ...run.versions, resumedWith: [...resumedWith, VERSION] } };
  }
  writeManifest(run);

  const told = new Set<string>();
  return ({ warnings, sent }: Remarks) => {
    for (const warning of warnings) if (!told.has(warning) && told.add(warning)) tell?.(warning);
    for (const [name, value] of Object.entries(sent)) {
      if (run.asked?.[name] !== undefined) continue;
      const asked = { ...run.asked, [name]: planned[name as keyof typeof planned] ?? null };
      run = { ...run, asked, settings: { ...run.settings, [name]: value ?? undefined } };
      writeManifest(run);
    }
  };
}
