import { defineConfig } from "vitest/config";

// `*.model.test.ts` files need a real language model, so only `npm run test:model` runs them.
export default defineConfig(({ mode }) => ({
  test: {
    include: [`{src,test,web,stories}/**/*.${mode === "model" ? "model." : ""}test.ts`],
    exclude: mode === "model" ? [] : ["**/*.model.test.ts"],
    fileParallelism: mode !== "model",
    pool: "forks",
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Real stories and their compiled code run at full speed only outside Vite's module runner.
    server: { deps: { external: [/\/dist\//] } },
  },
}));
