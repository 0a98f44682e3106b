import type { Archive } from "../archive/archive.js";
import type { State } from "../archive/state.js";
import type { Coverage } from "../novelty/coverage.js";

/**
 * The states that the search is working on, and what counts as novel among them. The whole search is one focus. A
 * restart is another, which holds only what comes after its root, so that older branches do not crowd that out.
 */
export interface Focus {
  readonly root: State;
  readonly archive: Archive;
  readonly coverage: Coverage;
}
