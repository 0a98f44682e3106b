import { GameMap } from "../../../world/map/index.js";
import type { Agent, Decision, EpisodeContext, Player, View } from "../../agent.js";
import { clip, describeScore, type Move } from "../../notebook/index.js";
import { describeHistory, LONGEST_GRADED_PROMPT, SHORT_HISTORY } from "../history/graded-history.js";
import { type PromptOverrides, type Prompts, withOverrides } from "../prompts.js";
import { parseReply } from "../reply/parse-reply.js";
import { readFields } from "../reply/read-fields.js";
import { exploredText, memoryText } from "./tool-texts.js";

/** Tool calls that make no move. Each still takes a step of the budget. */
type Lookups = { readonly lookups?: readonly { command: string; result: string }[] };

const MOST_LOOKUPS_IN_A_ROW = 3;

const toolIn = (reply: string) =>
  readFields(reply)
    .find(({ label }) => label === "tool")
    ?.text.toLowerCase()
    .match(/[a-z]+(_[a-z]+)?/)?.[0];

async function baselinePlayer(prompts: Prompts, context: EpisodeContext, first: View): Promise<Player> {
  const model = await context.model();
  const map = new GameMap();
  const history: Move[] = [];
  let room = (await first.aids.room?.()) ?? null;
  let awaitsKey = await first.aids.awaitsKey?.();
  let spent = 0;
  map.visit(room);

  async function ask(view: View, moves: Move[], text: string) {
    const recent = describeHistory(moves, SHORT_HISTORY, LONGEST_GRADED_PROMPT);
    const shown = clip(text, LONGEST_GRADED_PROMPT / 2);
    const parts = [describeScore(view), recent && `Recent actions:\n${recent}`, shown, prompts.request];
    const messages = [{ role: "user" as const, content: parts.filter(Boolean).join("\n\n") }];
    return (await model.generate({ system: prompts.baseline, messages, purpose: "actor" })).text;
  }

  return {
    async act(view): Promise<Decision | null> {
      const { text } = view.observation;
      const asking = await view.aids.asking?.();
      const lookups: { command: string; result: string }[] = [];
      while (view.step + spent + lookups.length < context.maxSteps) {
        const reply = await ask(view, [...history.slice(-3), ...lookups], lookups.at(-1)?.result ?? text);
        const { command, reasoning } = parseReply(reply, { asking, awaitsKey });
        const tool = toolIn(reply) ?? "play_action";
        if ((tool === "memory" || tool === "get_map") && lookups.length < MOST_LOOKUPS_IN_A_ROW) {
          const result =
            tool === "memory" ? memoryText({ ...view, room, history, text }) : exploredText(map, room);
          lookups.push({ command: tool, result });
          continue;
        }
        const move = tool === "inventory" ? tool : tool === "play_action" ? command : null;
        const memo = lookups.length > 0 ? { lookups } : undefined;
        return move === null
          ? { text: reply, invalid: true, reasoning, memo }
          : { text: move, reasoning, memo };
      }
      return null;
    },

    async observe({ decision, command, text, done }, { aids }) {
      const { lookups = [] } = (decision.memo ?? {}) as Lookups;
      const [from, isKey] = [room, awaitsKey];
      awaitsKey = await aids.awaitsKey?.();
      room = (await aids.room?.()) ?? null;
      map.record({
        from,
        command: command ?? "",
        to: room,
        text,
        done,
        asking: await aids.asking?.(),
        isKey,
      });
      history.push(...lookups, { command: command ?? "", result: text });
      spent += lookups.length;
    },
  };
}

/** What `llm` is measured against: thought, tool and arguments, a three-move memory, and no free looks. */
export function baselineAgent({ prompts }: { readonly prompts?: PromptOverrides } = {}): Agent {
  const resolved = withOverrides(prompts ?? {});
  return {
    name: "baseline",
    aids: ["map"],
    start: (context, view) => baselinePlayer(resolved, context, view),
  };
}
