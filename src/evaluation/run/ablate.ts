import { join } from "node:path";
import { totalTokens } from "../../models/model.js";
import { findAgent } from "../settings/load-agent.js";
import { sum } from "../statistics.js";
import { type Evaluation, evaluate, planRun } from "./evaluate.js";
import type { EvaluateOptions } from "./evaluate-options.js";
import { defaultFolder } from "./plan-run.js";

/** Evaluates the agent as given into `out/full`, and again without each part into `out/without-PART`. */
export async function ablate(wanted: readonly string[], options: EvaluateOptions): Promise<Evaluation[]> {
  const plan = await planRun(options);
  const { agent, agentOptions } = plan.settings;
  const known = findAgent(agent)?.parts ?? [];
  const alreadyOff = [agentOptions.without ?? []].flat().map(String);
  const names = wanted.map((part) => part.toLowerCase());
  const parts = names.includes("all")
    ? known.filter((part) => !alreadyOff.includes(part))
    : [...new Set(names)];
  if (parts.length === 0 || parts.some((part) => !known.includes(part))) {
    throw new Error(`The parts that ${agent} can do without are: ${known.join(", ") || "none"}.`);
  }

  const out = options.out ?? `${defaultFolder(plan)}-ablation`;
  const evaluations: Evaluation[] = [];
  let { maxTokensTotal } = options;
  for (const part of [null, ...parts]) {
    const name = part ? `without-${part}` : "full";
    const without = part ? [...alreadyOff, part] : alreadyOff;
    options.onNotice?.(`${name} (${evaluations.length + 1} of ${parts.length + 1})`);
    const evaluation = await evaluate({
      ...options,
      agentOptions: { ...agentOptions, without },
      out: join(out, name),
      maxTokensTotal,
    });
    evaluations.push(evaluation);
    if (evaluation.stopped) break;
    if (maxTokensTotal !== undefined)
      maxTokensTotal -= sum(evaluation.run.episodes.map(({ usage }) => totalTokens(usage)));
  }
  return evaluations;
}
