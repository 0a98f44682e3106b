import { expect, it } from "vitest";
import { requestGuard } from "./request-guard.js";

const status = (options, headers) => requestGuard(options)(new Headers(headers))?.status ?? 200;

it.each([
  [{ host: "127.0.0.1:80" }, 200],
  [{ host: "LOCALHOST:81", origin: "http://localhost:81" }, 200],
  [{ host: "[::1]:81" }, 200],
  [{}, 403],
  [{ host: "other.example" }, 403],
  [{ host: "127.0.0.1.other.example" }, 403],
  [{ host: "localhost:81", origin: "http://other.example" }, 403],
  [{ host: "localhost:81", origin: "http://localhost:82" }, 403],
  [{ host: "localhost:81", origin: "null" }, 403],
])("on loopback, answers %j with %i", (headers, expected) => {
  expect(status({ host: "127.0.0.1" }, headers)).toBe(expected);
});

it("needs a token wherever other machines can reach", () => {
  expect(() => requestGuard({ host: "0.0.0.0" })).toThrow("token is required");
  expect(() => requestGuard({ host: "", token: "" })).toThrow("token is required");
  expect(() => requestGuard({ host: "localhost", allowedHosts: ["proxy.example"] })).toThrow("proxy.example");
});

it.each([
  [{ host: "192.0.2.1:80", authorization: "bearer secret" }, 200],
  [{ host: "games.example", origin: "https://games.example", authorization: "Bearer secret" }, 200],
  [{ host: "192.0.2.1:80", authorization: "Bearer secre" }, 401],
  [{ host: "localhost" }, 401],
  [{ host: "other.example", authorization: "Bearer secret" }, 403],
])("with a token, answers %j with %i", (headers, expected) => {
  expect(status({ host: "0.0.0.0", token: "secret", allowedHosts: ["Games.example"] }, headers)).toBe(
    expected,
  );
});
