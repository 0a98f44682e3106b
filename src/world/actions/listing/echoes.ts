import { failsToParse, isLibraryRefusal } from "../../dialects/stock-wording.js";
import type { CellInfo, CellMap } from "../../state/cell-map.js";
import { type Fact, factCell, factValue, keyOf } from "../../state/fact.js";
import type { Pruning } from "../../state/pruning.js";
import type { TrialResult } from "../../state/trial.js";
import type { Outcome } from "./outcome.js";

const MANY = 3;
const LONGEST_REJECTION = 50;
/** A real event may well have a few causes, such as listening, smelling or searching. */
const UNRELATED_VERBS = 8;
/** Inform remembers how the inventory is laid out, and which things "all" stood for. */
const LISTS = /\b(inventory|all)\b/;

interface Uses {
  values: Set<number>;
  verbs: Set<string>;
  /** The words in all of those commands that name something: they may all disturb one thing. */
  shared?: string[];
}

/** Finds the variables that only record a command, as "the last thing named" does, from the commands tried in one state. */
export class Echoes {
  /** An array that holds the last word typed is an echo from end to end, so it has one entry. */
  private readonly uses = new Map<number | CellInfo, Uses>();
  private readonly ofRefusals = new Set<Fact>();

  constructor(
    private readonly cells: CellMap,
    private readonly pruning: Pruning,
    private readonly hasRuleLists: boolean,
  ) {}

  /** Whether a command was refused, or only listed things, whatever notes the story took of it. */
  isNoteOnly(command: string, { changes, turn }: TrialResult) {
    if (!changes.every((fact) => this.cells.isVariable(factCell(fact)))) return false;
    if (this.pruning.echo) this.record(command.split(" "), changes);
    if (!this.pruning.refusal) return false;
    // Inform 7 keeps its notes on a room's description in arrays, and in properties of the things listed.
    const isDescription =
      command === "look" &&
      changes.every((fact) =>
        this.hasRuleLists
          ? this.cells.describe(factCell(fact))?.kind !== "global"
          : typeof this.wholeOf(fact) === "object",
      );
    const isRefusal =
      isLibraryRefusal(turn.text) || (turn.text.length <= LONGEST_REJECTION && failsToParse(turn.text));
    if (!(isRefusal || LISTS.test(command) || isDescription)) return false;
    for (const fact of changes) this.ofRefusals.add(fact);
    return true;
  }

  /** The outcomes that differ from each other, and from doing nothing, in more than echoes. */
  distinct(outcomes: Outcome[]): Outcome[] {
    const seen = new Set([keyOf([])]);
    return outcomes.filter(({ changes }) => {
      const key = keyOf(changes.filter((fact) => !this.isEcho(fact)));
      return !seen.has(key) && seen.add(key);
    });
  }

  private record(words: string[], variables: Fact[]) {
    for (const fact of variables) {
      const whole = this.wholeOf(fact);
      const uses: Uses = this.uses.get(whole) ?? { values: new Set(), verbs: new Set() };
      this.uses.set(whole, uses);
      uses.values.add(factValue(fact));
      uses.verbs.add(words[0]);
      if (words.length > 1) uses.shared = (uses.shared ?? words).filter((word) => words.includes(word));
    }
  }

  private isEcho(fact: Fact) {
    const uses = this.uses.get(this.wholeOf(fact));
    if (!uses) return false;
    return (
      this.ofRefusals.has(fact) ||
      (uses.verbs.size >= MANY && uses.values.size >= MANY) ||
      (uses.verbs.size >= UNRELATED_VERBS && uses.shared?.length === 0)
    );
  }

  private wholeOf(fact: Fact) {
    const info = this.cells.describe(factCell(fact));
    return info?.kind === "array" ? info : factCell(fact);
  }
}
