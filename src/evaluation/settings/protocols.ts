import { checkChoice } from "../../agents/parse-option.js";
import { catalog } from "../../game/catalog/catalog.js";
import type { EpisodeRequest } from "./episode-request.js";

/** A published way to evaluate, as values of the ordinary options. */
interface Protocol {
  readonly title: string;
  readonly games: readonly string[];
  readonly trials: { readonly trials: number; readonly fixedSeed: boolean };
  /** These hold for any agent. */
  readonly rules: EpisodeRequest;
  /** The agent that the published figures are of, with what holds for it alone. */
  readonly player: EpisodeRequest & { readonly agent: string };
}

const NOT_IN_TALES = ["hollywood", "lgop", "theatre"];

/** The facts of TALES are those of microsoft/tale-suite at commit fdbdf2b; see docs/tales.md. */
export const PROTOCOLS = {
  tales: {
    title: "TALES",
    games: catalog.map(({ name }) => name).filter((name) => !NOT_IN_TALES.includes(name)),
    trials: { trials: 5, fixedSeed: true },
    rules: { maxSteps: 100, onEnd: "restart", oneLine: true, temperature: 0, samplingSeed: 202411061 },
    player: {
      agent: "chat",
      maxOutputTokens: 100,
      agentOptions: {
        wholeReply: true,
        historyTurns: 100,
        systemPrompt:
          "This is a text adventure, and you are the player. Earn all the points that you can. " +
          "Whatever you write is typed into the game, so write one brief command and nothing else, such as: open door. " +
          "If you do not know what the game understands, type: help",
      },
    },
  },
} as const satisfies Record<string, Protocol>;

export type ProtocolName = keyof typeof PROTOCOLS;

export const protocolName = (text: string) => checkChoice(text, Object.keys(PROTOCOLS) as ProtocolName[]);

const over = <Options extends object>(defaults: object | undefined, given: Options | undefined) =>
  ({
    ...defaults,
    ...Object.fromEntries(Object.entries(given ?? {}).filter(([, value]) => value !== undefined)),
  }) as Options;

/** Fills in what the options leave open from the protocol that they name, if any. */
export function withProtocol<Options extends EpisodeRequest>(options: Options): Options {
  if (options.protocol === undefined) return options;
  const protocol = protocolName(options.protocol);
  const { trials, rules, player } = PROTOCOLS[protocol];
  const filled = { ...over({ ...trials, ...rules }, options), protocol };
  if ((options.agent ?? player.agent).trim().toLowerCase() !== player.agent) return filled;
  return { ...over(player, filled), agentOptions: over(player.agentOptions, options.agentOptions) };
}
