import type { Fact } from "../../../world/index.js";

/** An exit leads to another place; a stow only puts something down; a deed is anything else. */
export type ActionKind = "exit" | "take" | "stow" | "deed";

/** What a command did when it was last found valid. */
export interface ActionEffect {
  readonly kind: ActionKind;
  /** The carried things that it names. */
  readonly needs: number[];
  /** The things that it brought into the player's hands. */
  readonly takes: number[];
  readonly changes: Fact[];
}
