import { once } from "node:events";
import { request } from "node:http";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { startModelServer } from "../../../test/model-server.js";
import { type Served, serveLanthorn } from "../../../test/programs/web-server.js";
import { LIMITS } from "../limits.js";

const KEY = "sk-made-up-for-this-test";
let server: Served;
beforeAll(async () => {
  server = await serveLanthorn({ env: { LANTHORN_API_KEY: KEY, OPENAI_API_KEY: KEY } });
});
afterAll(() => server.stop());

/** `fetch` would replace the Host header. */
async function statusOf(path: string, headers = {}, method = "GET") {
  const sent = request(server.url, { path, headers, method }).on("error", () => {});
  sent.flushHeaders();
  const [response] = await once(sent, "response");
  sent.destroy();
  return response.statusCode;
}

it("listens on loopback, and wants a token anywhere else", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  await expect(serveLanthorn({ args: ["--host", "0.0.0.0"] })).rejects.toThrow("Set LANTHORN_TOKEN");
});

it("refuses another host's name and another site's pages", async () => {
  expect(await statusOf("/api/setup", { origin: server.url })).toBe(200);
  expect(await statusOf("/", { host: "other.invalid" })).toBe(403);
  expect(await statusOf("/api/plays", { origin: "http://other.invalid" }, "POST")).toBe(403);
  expect(await statusOf("/api/plays", { "sec-fetch-site": "cross-site" })).toBe(403);
});

it("takes a token from a header, or from a link that becomes a cookie", async () => {
  const locked = await serveLanthorn({ env: { LANTHORN_TOKEN: "sesame" } });
  onTestFinished(locked.stop);
  const status = async (headers = {}) => (await locked.api("/setup", undefined, { headers })).status;
  expect([await status(), await status({ authorization: "Bearer sesame" })]).toEqual([401, 200]);
  expect((await fetch(`${locked.url}/?token=barley`)).status).toBe(401);
  const cookie = (await fetch(`${locked.url}/?token=sesame`, { redirect: "manual" })).headers.get(
    "set-cookie",
  );
  expect(cookie).toContain("HttpOnly");
  expect(await status({ cookie: cookie.split(";")[0] })).toBe(200);
});

it("serves the app under a strict policy, and no file outside it", async () => {
  const policy = (await fetch(server.url)).headers.get("content-security-policy");
  expect(policy).toContain("default-src 'none'; script-src 'self';");
  expect(policy).not.toContain("unsafe");
  for (const path of ["/../index.js", "/%2e%2e/index.js", "/assets/..%2f..%2findex.js"])
    expect([400, 404]).toContain(await statusOf(path));
});

it("refuses an oversized body before it is sent", async () => {
  expect(await statusOf("/api/plays", { "content-length": LIMITS.bodyBytes + 1 }, "POST")).toBe(413);
  expect(await statusOf("/api/uploads", { "content-length": LIMITS.uploadBytes + 1 }, "POST")).toBe(413);
});

it("counts a body that comes in chunks", async () => {
  const chunked = (text: string) =>
    server.api("/plays", {}, { body: new Blob([text]).stream(), duplex: "half" });
  expect((await chunked('{"game":"lamplighter"}')).status).toBe(200);
  expect((await chunked(" ".repeat(LIMITS.bodyBytes + 1))).status).toBe(413);
});

it("takes no file path for a game, an agent or a run", async () => {
  const story = new URL("../../../stories/lamplighter.z5", import.meta.url).pathname.slice(-64);
  expect((await server.api("/plays", { game: story })).status).toBe(404);
  expect((await server.api("/watches", { game: story, agent: "random" })).status).toBe(404);
  expect((await server.api("/watches", { game: "lamplighter", agent: "./agent.js" })).status).toBe(400);
  expect((await server.api("/plays/..%2Fsomething")).status).toBe(400);
  expect((await server.api(`/runs/${encodeURIComponent(server.home)}`)).status).toBe(404);
});

it("takes no model's address, and shows no key", async () => {
  const model = await startModelServer(() => "look");
  onTestFinished(model.close);
  for (const name of [model.model, ` ${model.model.replace("compatible", "Compatible ")}`]) {
    const refused = await server.api("/watches", { game: "lamplighter", agent: "chat", model: name });
    expect(refused).toMatchObject({ status: 400, body: { error: expect.stringContaining("--model") } });
  }
  expect(model.requests).toEqual([]);
  expect(JSON.stringify(await server.api("/setup"))).not.toContain(KEY);
});

it("describes its API, and names what is wrong with a request", async () => {
  const { body } = await server.api("/openapi.json");
  expect(body.paths["/api/plays/{id}/commands"].post.requestBody.required).toBe(true);
  expect(Object.keys(body.components.schemas)).toEqual(
    expect.arrayContaining(["Play", "Watch", "Report", "Campaign"]),
  );
  expect((await server.api("/plays", { game: "lamplighter", seed: -1 })).body.error).toBe(
    "The seed must be at least 0.",
  );
  expect((await server.api("/plays", {}, { body: "{" })).status).toBe(400);
  expect(await server.api("/nothing")).toMatchObject({ status: 404, body: { error: expect.any(String) } });
});
