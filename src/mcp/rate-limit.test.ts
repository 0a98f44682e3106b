import { expect, it } from "vitest";
import { mcpClient, overStdio, startHttpServer } from "../../test/programs/mcp-client.js";

const LIMIT = ["--max-calls-per-second", "5"];

it.each([
  ["stdio", () => overStdio(LIMIT)],
  ["HTTP", async () => mcpClient({ url: await startHttpServer(LIMIT) })],
])("over %s, refuses a flood of calls, and only slows calls that come one at a time", async (_, connect) => {
  const { call } = await connect();
  const flood = await Promise.allSettled(Array.from({ length: 100 }, () => call("list_games")));
  expect(flood.filter(({ status }) => status === "fulfilled").length).toBeGreaterThanOrEqual(5);
  expect(flood.find(({ status }) => status === "rejected").reason.message).toContain(
    "the limit is 5 a second",
  );
  for (let count = 0; count < 3; count++) expect((await call("list_games")).shown).toContain("lamplighter");
});
