import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  // The content security policy allows no data: URLs.
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
  },
  // `npx vite web` reloads as you edit, beside a running `lanthorn serve`.
  server: { proxy: { "^/api/(?!.*\\.ts)": { target: "http://127.0.0.1:4747" } } },
});
