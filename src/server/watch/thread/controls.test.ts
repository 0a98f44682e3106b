import fc from "fast-check";
import { expect, it } from "vitest";
import { LIMITS } from "../../limits.js";
import { type ControlEvent, type Controls, isStill, nextControls, PAUSED } from "./controls.js";

const after = (events: ControlEvent[]) => events.reduce<Controls>(nextControls, PAUSED);

it.each<[ControlEvent[], Controls["status"]]>([
  [["start", "moved", "pace", "retry"], "running"],
  [["start", "failed"], "paused"],
  [["step", "step", "moved"], "stepping"],
  [["step", "step", "moved", "moved"], "paused"],
  [["step", "step", "pause", "step", "moved"], "paused"],
  [["start", "takeOver", "play", "pause"], "manual"],
  [["takeOver", "step", "moved"], "manual"],
  [["takeOver", "play", "start"], "running"],
  [["start", "stop", "stop", "moved"], "stopping"],
])("after %j is %s", (events, status) => {
  expect(after(events).status).toBe(status);
});

it("refuses orders once it is stopped, and steps past the limit", () => {
  expect(() => after(["stop", "start"])).toThrow("is stopping");
  expect(() => after(["ended", "step"])).toThrow("is over");
  expect(() => after(Array(LIMITS.waitingMoves + 1).fill("step"))).toThrow("moves are waiting");
});

it("stills the agent at a pause, a take-over, a person's move or a failure, whatever came before", () => {
  const stilling = fc.constantFrom<ControlEvent>("pause", "takeOver", "play", "failed");
  const any = fc.oneof(
    stilling,
    fc.constantFrom<ControlEvent>("start", "step", "moved", "retry", "changeModel"),
  );
  fc.assert(
    fc.property(fc.array(any), stilling, (past, last) => isStill(after([...past, last]))),
    { seed: 1 },
  );
});
