import { globSync } from "tinyglobby";

/** The README and every page of the manual, as paths from the project's root. */
export const PAGES = ["README.md", ...globSync("docs/**/*.md").sort()];
