import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Agent, request } from "undici";
import timers from "undici/lib/util/timers.js";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { completion } from "../../test/model-server.js";
import { hello } from "../../test/models/serve-model.js";
import { modelFiles } from "../campaign/intent/embedding/model-files.js";
import { openModel } from "../models/index.js";
import { download } from "./download.js";
import { httpRequest } from "./http.js";
import { sha256 } from "./sha256.js";

let folder: string;
const limits = { sha256: sha256(Buffer.from("story")), maxBytes: 100, timeoutSeconds: 10 };

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "lanthorn-http-"));
  for (const name of ["http_proxy", "https_proxy", "no_proxy", "lanthorn_offline"]) {
    vi.stubEnv(name, undefined);
    vi.stubEnv(name.toUpperCase(), undefined);
  }
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

/** Serves as a site, or as a proxy that opens no tunnel. */
async function listen(answer = (response) => response.end("story")) {
  const seen = [];
  const server = createServer(({ url, headers }, response) => {
    seen.push({ url, authorization: headers.authorization });
    answer(response);
  }).listen(0, "127.0.0.1");
  server.on("connect", ({ url }, socket) => {
    seen.push({ tunnel: url });
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const host = `127.0.0.1:${server.address().port}`;
  return { seen, host, url: `http://${host}` };
}

it("downloads through HTTP_PROXY, unless NO_PROXY or its default names the host", async () => {
  const [proxy, site] = [await listen(), await listen()];
  vi.stubEnv("HTTP_PROXY", proxy.host);
  for (const [file, noProxy] of [
    ["a", undefined],
    ["b", "127.0.0.1"],
    ["c", "other.test"],
  ]) {
    vi.stubEnv("NO_PROXY", noProxy);
    await download(`${site.url}/${file}`, join(folder, file), limits);
    expect(readFileSync(join(folder, file), "utf8")).toBe("story");
  }
  expect(site.seen).toEqual([{ url: "/a" }, { url: "/b" }]);
  expect(proxy.seen).toEqual([{ url: `${site.url}/c` }]);
});

it("calls a model through HTTP_PROXY and HTTPS_PROXY", async () => {
  const site = await listen();
  const proxy = await listen((response) =>
    response.end(JSON.stringify(completion({ content: "north" }).body)),
  );
  vi.stubEnv("NO_PROXY", "");
  vi.stubEnv("HTTP_PROXY", proxy.url);
  vi.stubEnv("HTTPS_PROXY", proxy.url);
  expect((await (await openModel(`compatible:m@${site.url}/v1`)).generate(hello)).text).toBe("north");
  const secure = await openModel(`compatible:m@https://${site.host}/v1`, { retries: 0 });
  await expect(secure.generate(hello)).rejects.toMatchObject({
    kind: "setup",
    message: expect.stringMatching(/the proxy refused/),
  });
  expect(proxy.seen).toEqual([{ url: `${site.url}/v1/chat/completions` }, { tunnel: site.host }]);
  expect(site.seen).toEqual([]);
});

it("sends HF_TOKEN to the hub, and not to where the hub redirects", async () => {
  const store = await listen();
  const hub = await listen((response) => response.writeHead(302, { location: `${store.url}/file` }).end());
  vi.stubEnv("HF_ENDPOINT", hub.url);
  vi.stubEnv("HF_TOKEN", "hf_secret\n");
  vi.stubEnv("LANTHORN_CACHE", folder);
  await expect(modelFiles("Xenova/all-MiniLM-L6-v2")).rejects.toThrow(/SHA-256/);
  expect(hub.seen).toMatchObject([{ authorization: "Bearer hf_secret" }]);
  expect(store.seen).toEqual([{ url: "/file" }]);
});

it("waits past the five minutes after which a plain fetch gives up", async () => {
  const site = await listen((response) => {
    for (let second = 0; second < 340; second++) timers.tick(1000);
    setTimeout(() => response.end("late"), 20);
  });
  await expect(request(site.url, { dispatcher: new Agent() })).rejects.toThrow(/Headers Timeout/);
  expect(await (await httpRequest(site.url, { maxBytes: 100 })).body.text()).toBe("late");
});
