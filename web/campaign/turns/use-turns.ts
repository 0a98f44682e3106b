import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import type { CampaignTable } from "../../../src/server/api-types.js";
import { type ApiError, post } from "../../api/request.js";
import type { CommandField } from "../../components/command-line.js";

export const CHOICE = "CHOICE:";

const MOVED_ON = "The story moved on somewhere else, so your action was not played.";
const LOST = "Your action did not reach the server, and was not played.";

/** The player's latest action, until the campaign shows it played. */
interface Sent {
  input: string;
  /** The turn that it follows. The server plays it there or nowhere, so it is never played twice. */
  expectedTurn: number;
  /** It is on its way; played, by the server's word; in doubt; or known unplayed, and back in the box or beside it. */
  stage: "sending" | "accepted" | "doubtful" | "returned" | "offered";
  error?: string;
}

type Action = Pick<Sent, "input" | "expectedTurn">;

/** What was being sent when the page was left, or else what the narrator last failed at. */
function recall(key: string, { view, pending }: CampaignTable): Sent | null {
  const kept: Sent | null = JSON.parse(sessionStorage.getItem(key) ?? "null");
  if (kept?.stage === "accepted") return null;
  if (kept) return { ...kept, error: undefined, stage: kept.stage === "sending" ? "doubtful" : kept.stage };
  return view.unsentInput && !pending
    ? { input: view.unsentInput, expectedTurn: view.turn, stage: "doubtful" }
    : null;
}

/**
 * Sends the player's actions. A request that fails says little, since the turn goes on without it: whether an action
 * was played is read from the campaign, and only one that was not is offered again.
 */
export function useTurns(
  path: string,
  table: CampaignTable,
  isConnected: boolean,
  field: RefObject<CommandField | null>,
) {
  const key = `${path} sent`;
  const [sent, setSent] = useState(() => recall(key, table));
  function keep(next: Sent | null) {
    sessionStorage.setItem(key, JSON.stringify(next));
    setSent(next);
  }
  // Unplayed actions that the player has typed past: Enter may come a moment after the failure.
  const passedKey = `${path} passed`;
  const [passed, setPassed] = useState<Action[]>(() => JSON.parse(sessionStorage.getItem(passedKey) ?? "[]"));
  function keepPassed(next: Action[]) {
    sessionStorage.setItem(passedKey, JSON.stringify(next));
    setPassed(next);
  }
  const { view, turns, pending } = table;
  const wasPlayed = ({ input, expectedTurn }: Action) =>
    turns.findLast(({ number }) => number === expectedTurn + 1)?.input === input;
  // A choice is still among the choices.
  const offered = [...passed, ...(sent?.stage === "offered" ? [sent] : [])].filter(
    (action) => !action.input.startsWith(CHOICE) && !wasPlayed(action),
  );

  const settle = useEffectEvent(() => {
    const box = field.current;
    if (!sent || !box) return;
    const isPlayed = wasPlayed(sent);
    const isBeingPlayed = pending?.input === sent.input && view.turn === sent.expectedTurn;
    const isInBox = box.typed() === sent.input;
    const wasGivenBack = sent.stage === "returned" || sent.stage === "offered";
    // A request that was given up for lost can still arrive.
    if (sent.stage === "returned" && isInBox && (isPlayed || isBeingPlayed)) box.write("");
    if (isPlayed || (sent.stage === "accepted" && view.turn !== sent.expectedTurn)) return keep(null);
    if (isBeingPlayed && (wasGivenBack || sent.error === LOST))
      return keep({ ...sent, stage: "doubtful", error: undefined });
    if (sent.stage !== "doubtful" || pending || !isConnected) return;
    const fitsBox = !sent.input.startsWith(CHOICE) && (isInBox || box.typed() === "");
    if (fitsBox) box.write(sent.input);
    keep({ ...sent, stage: fitsBox ? "returned" : "offered" });
  });
  useEffect(() => settle(), [sent, table, isConnected]);

  const isWaiting = pending !== null || sent?.stage === "sending" || sent?.stage === "accepted";

  /** Whether the action was taken from the player. */
  function send(input: string): boolean {
    if (isWaiting || !input.trim()) return false;
    const sending: Sent = { input, expectedTurn: view.turn, stage: "sending" };
    keepPassed(offered.filter((action) => action.input !== input));
    keep(sending);
    // It is not stored: a reload fails the request too, and the next page must ask the campaign.
    const note = (news: Partial<Sent>) => setSent((now) => (now === sending ? { ...now, ...news } : now));
    post(`${path}/turns`, { input, expectedTurn: view.turn }).then(
      () => note({ stage: "accepted" }),
      ({ status, message }: ApiError) =>
        note({ stage: "doubtful", error: status === 0 ? LOST : status === 409 ? MOVED_ON : message }),
    );
    return true;
  }

  const isUnplayed = sent?.stage === "returned" || sent?.stage === "offered";
  return {
    send,
    isWaiting,
    error: isUnplayed ? sent.error : undefined,
    /** The unplayed actions that could not go back into the box. */
    offers: offered.map(({ input }) => input),
    dismiss(input: string) {
      keepPassed(passed.filter((action) => action.input !== input));
      if (sent?.input === input) keep(null);
    },
  };
}
