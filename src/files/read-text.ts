import { readFileSync } from "node:fs";

/** Without the byte order mark that an editor may have added. */
export const readText = (path: string): string => new TextDecoder().decode(readFileSync(path));
