import { fileURLToPath } from "node:url";

/** The games and recorded play lie beside the checkout, because they are not ours to distribute. */
export const sharedPath = (path = ""): string =>
  fileURLToPath(new URL(`../../shared/${path}`, import.meta.url));
