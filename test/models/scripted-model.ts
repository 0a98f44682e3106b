import type { ModelRequest } from "../../src/models/index.js";

/** A model that gives these replies to the actor in turn, then `wait`, and keeps what it was asked. */
export function scriptedModel(replies: readonly string[], otherRoles = "GOALS: go on") {
  const requests: ModelRequest[] = [];
  let given = 0;
  const promptsFor = (role: string) =>
    requests
      .filter(({ purpose }) => purpose === role)
      .map(({ messages }) => messages.map(({ content }) => content).join("\n\n"));
  return {
    name: "scripted",
    requests,
    promptsFor,
    async generate(request: ModelRequest) {
      requests.push(request);
      const text = request.purpose === "actor" ? (replies[given++] ?? "wait") : otherRoles;
      return { text, usage: { inputTokens: 0, outputTokens: 0 } };
    },
  };
}
