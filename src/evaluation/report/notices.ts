import type { Run } from "../files/read-run.js";
import { protocolNotice } from "./protocol-notice.js";
import type { Summary } from "./summary.js";

/** From this share of replies with no command, a score says much about the form of the replies. */
const MANY_WITHOUT_COMMAND = 0.1;

/** What a reader must know before trusting a run's figures. */
export function noticesOf(run: Run, overall: Omit<Summary, "curve">): string[] {
  const { noCommand, tokensEstimated } = overall;
  const { episodes, settings, asked = {}, versions } = run;
  const finished = episodes.filter((record) => record.status === "finished");
  const trimmed = finished.filter(({ trimmedSteps }) => trimmedSteps).length;
  const sent: Record<string, unknown> = settings;
  return [
    protocolNotice(run, overall),
    noCommand !== null &&
      noCommand >= MANY_WITHOUT_COMMAND &&
      `${Math.round(noCommand * 100)}% of the replies held no command, so these scores also measure whether the agent keeps to the form that is asked for.`,
    trimmed > 0 &&
      `In ${trimmed} of ${finished.length} finished episodes the model's context was full, and the oldest turns were left out.`,
    ...Object.entries(asked).map(
      ([name, value]) =>
        `${name} ${value} was asked for, but ${sent[name] ?? "none"} was sent to this model.`,
    ),
    tokensEstimated && "The provider did not report all its usage, so tokens marked ~ are estimated.",
    versions.resumedWith &&
      `It was begun with Lanthorn ${versions.lanthorn}, and resumed with ${versions.resumedWith.join(" and ")}.`,
  ].filter((notice) => typeof notice === "string");
}
