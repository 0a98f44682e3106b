import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { IdleTable } from "./idle-table.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it("refuses an entry past its capacity, and keeps the others", () => {
  const table = new IdleTable({ capacity: 2 });
  const [first, second] = [table.add("a"), table.add("b")];
  expect(() => table.add("c")).toThrow("No more than 2 games");
  expect([table.get(first), table.get(second)]).toEqual(["a", "b"]);
  table.close(first);
  expect(table.get(table.add("c"))).toBe("c");
});

it("closes only what has been idle", () => {
  const onClose = vi.fn();
  const table = new IdleTable({ idleMinutes: 10, onClose });
  const [idle, busy] = [table.add("idle"), table.add("busy")];
  vi.advanceTimersByTime(6 * 60_000);
  table.get(busy);
  vi.advanceTimersByTime(6 * 60_000);
  expect(() => table.get(idle)).toThrow("after 10 idle minutes");
  expect(table.get(busy)).toBe("busy");
  expect(onClose.mock.calls).toEqual([["idle"]]);
});

it.each([Number.POSITIVE_INFINITY, 1e6])("keeps an entry with a time-out of %s minutes", (idleMinutes) => {
  const table = new IdleTable({ idleMinutes });
  const id = table.add("a");
  vi.advanceTimersByTime(60_000);
  expect(table.has(id)).toBe(true);
});
