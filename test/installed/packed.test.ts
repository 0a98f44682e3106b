import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { startModelServer } from "../model-server.js";
import { embeddingModel } from "../models/embedding-model.js";
import { describeWith, program, sharedData } from "../needs.js";
import { scriptExamples, shellExamples } from "./examples.js";
import { itDoesTheMainJobs } from "./main-jobs.js";
import { root, useStranger } from "./stranger.js";

/** The manual's names for a reader's own story file. */
const OWN_STORIES = ["mine.z5", "my-game.z5", "story.zblorb"];
const USUAL_SERVER = "http://127.0.0.1:4747";

describeWith([sharedData], "the package, packed and installed elsewhere", () => {
  const stranger = useStranger("pack");
  const { run, write, serve, variables } = stranger;
  itDoesTheMainJobs(stranger);

  describeWith([embeddingModel, program("curl"), program("jq")], "the manual", () => {
    let model: Awaited<ReturnType<typeof startModelServer>>;
    beforeAll(async () => {
      model = await startModelServer((request) =>
        JSON.stringify(request).includes("json_schema") ? '{"direction":"north"}' : "look",
      );
      Object.assign(variables, {
        LANTHORN_MODEL: model.model,
        OPENAI_BASE_URL: model.url,
        OPENAI_API_KEY: "unused",
      });
      for (const name of OWN_STORIES) write(name, readFileSync(join(root, "stories/lamplighter.z5")));
    });
    afterAll(() => model.close());

    it.each(scriptExamples)("runs script $number of $page", async ({ code }) => {
      write("example.js", code);
      await expect(run("node", "example.js")).resolves.toBeDefined();
    });

    it.each(shellExamples)("runs shell example $number of $page", async ({ code }) => {
      const script = code.includes(USUAL_SERVER) ? code.replaceAll(USUAL_SERVER, await serve()) : code;
      const { stdout } = await run("bash", "-euo", "pipefail", "-c", script);
      // jq prints null for a field that a refusal lacks.
      expect(stdout.trim()).not.toMatch(/^(null)?$/);
    });
  });
});
