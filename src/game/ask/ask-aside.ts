import { Machine, type MachineState } from "../../zmachine/index.js";
import { Prober } from "../detect/prober.js";

/** Puts questions to a copy of a state, so that the game which is being played never sees them. */
export const askAside = <Answer>(state: MachineState, ask: (prober: Prober) => Answer): Answer =>
  Machine.aside(state, (machine) => ask(new Prober(machine)));

/** The same question for any state, asked once of each. */
export function askedOnce<Answer>(ask: (prober: Prober) => Answer): (state: MachineState) => Answer {
  const answers = new WeakMap<MachineState, Answer>();
  return (state) => {
    if (!answers.has(state)) answers.set(state, askAside(state, ask));
    return answers.get(state) as Answer;
  };
}
