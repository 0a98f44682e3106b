import { findEntry } from "../../game/catalog/catalog.js";
import type { Run } from "../files/read-run.js";
import { PROTOCOLS, type ProtocolName, withProtocol } from "../settings/protocols.js";
import type { Summary } from "./summary.js";

/** Where a run is not what its protocol lays down. The wording of the system prompt is the user's to choose. */
function departures({ settings, games, asked }: Run, protocol: ProtocolName): string[] {
  const { games: theirs, player } = PROTOCOLS[protocol];
  const flat = ({ agentOptions, ...rest }: { agentOptions?: object }): Record<string, unknown> => ({
    ...rest,
    ...agentOptions,
    systemPrompt: undefined,
  });
  const laidDown = flat(withProtocol({ protocol, agent: settings.agent, agentOptions: {} }));
  const used = flat({ ...settings, ...asked });
  const suite = games.filter(
    ({ name, sha256 }) => theirs.includes(name) && findEntry(name)?.sha256 === sha256,
  );
  return [
    suite.length < theirs.length && `${suite.length} of its ${theirs.length} games`,
    suite.length < games.length && "other games",
    suite.some(({ name, seed }) => findEntry(name)?.seed !== seed) && "other seeds",
    settings.agent !== player.agent && `agent ${settings.agent}`,
    settings.aids.length > 0 && "aids",
    ...Object.entries(laidDown)
      .filter(([name, value]) => value !== used[name] && (settings.model || name !== "temperature"))
      .map(([name, value]) => `${name} ${used[name] ?? "off"} instead of ${value}`),
  ].filter((departure) => typeof departure === "string");
}

/** The figure to set beside published ones, and what stands in the way of that. */
export function protocolNotice(run: Run, { peakNormalized, failed, pending }: Omit<Summary, "curve">) {
  const { protocol } = run.settings;
  if (!protocol) return undefined;
  const changed = departures(run, protocol);
  const figure = peakNormalized ? `: ${(peakNormalized.mean * 100).toFixed(1)}%` : "";
  return [
    `The score by the ${PROTOCOLS[protocol].title} protocol is the overall Peak of max${figure}.`,
    failed + pending > 0 && "Not every episode has finished.",
    changed.length > 0 && `This run departs from the protocol: ${changed.join("; ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
