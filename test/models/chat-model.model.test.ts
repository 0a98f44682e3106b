import { afterAll, beforeAll, expect, it } from "vitest";
import { describeWith } from "../needs.js";
import { chatModel, serveChatModel } from "./chat-model.js";

describeWith([chatModel], "the chat model that the model tests use", () => {
  let server: Awaited<ReturnType<typeof serveChatModel>>;
  beforeAll(async () => {
    server = await serveChatModel();
  }, 1_800_000);
  afterAll(() => server?.stop());

  async function ask(content: string, options = {}) {
    const body = JSON.stringify({
      messages: [{ role: "user", content }],
      temperature: 0,
      max_tokens: 40,
      ...options,
    });
    const reply = await (await fetch(`${server.baseUrl}/chat/completions`, { method: "POST", body })).json();
    return reply.choices[0].message.content;
  }

  it("kept its knowledge through the conversion", async () => {
    expect(await ask("What is the capital of France?")).toContain("Paris");
  });

  it("keeps to a JSON schema", async () => {
    const schema = {
      type: "object",
      properties: { way: { enum: ["north", "south"] } },
      required: ["way"],
      additionalProperties: false,
    };
    const text = await ask("Pick a way.", {
      response_format: { type: "json_schema", json_schema: { schema } },
    });
    expect(JSON.parse(text)).toEqual({ way: expect.stringMatching(/^(north|south)$/) });
  });
});
