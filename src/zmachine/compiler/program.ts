import { type Frame, type Request, unpackSite } from "../runtime/frame.js";
import type { Services } from "../runtime/services.js";
import { type Compiled, Compiler } from "./compile.js";
import { MAX_RESUMED_SLOTS } from "./translate.js";

type Routine = (...args: number[]) => number;
type Continuation = (frame: Frame, result: number) => number;

/** How compiled code hands control to the runtime. */
export interface Unwinder {
  ask(request: Request, first: number, second: number): void;
  saveFrame(site: number, values: number[], depth: number): number;
}

/** Code from dynamic memory, good for as long as the bytes that it came from stay. */
interface Changeable {
  linked: unknown;
  start: number;
  original: Buffer;
}

/** A story's routines, each compiled when it is first called. */
export class Program {
  readonly compiler: Compiler;
  /** By packed address. Calling address 0 returns 0. */
  private readonly routines: (Routine | undefined)[] = new Array(0x10000);
  /** By site, then by stack depth. */
  private readonly continuations = new Map<number, Continuation[]>();
  private readonly changeable = new Map<string, Changeable>();
  readonly routineAt: (packed: number) => Routine;
  private readonly scopeNames: string;
  private readonly scopeValues: unknown[];

  constructor(
    private readonly services: Services,
    unwinder: Unwinder,
  ) {
    const { story, memory } = services;
    this.compiler = new Compiler(story, memory.bytes.subarray(0, story.bytes.length), memory.guards);
    const { routines } = this;
    routines[0] = () => 0;
    this.routineAt = (packed) => routines[packed] ?? this.routine(packed);
    const scope = { ...services, ...unwinder, routineAt: this.routineAt };
    this.scopeNames = Object.keys(scope).join();
    this.scopeValues = Object.values(scope);
  }

  continuation({ site, depth }: Frame): Continuation {
    const slots = Math.min(depth, MAX_RESUMED_SLOTS + 1);
    return this.continuations.get(site)?.[slots] ?? this.compileContinuation(site, slots);
  }

  private compileContinuation(packed: number, slots: number): Continuation {
    const site = unpackSite(packed);
    const compile = () => this.compiler.continuation(site, slots);
    if (site.address < this.services.story.staticBase)
      return this.linkChangeable(`${packed}/${slots}`, compile);
    const byDepth = this.continuations.get(packed) ?? [];
    this.continuations.set(packed, byDepth);
    byDepth[slots] = this.link(compile());
    return byDepth[slots];
  }

  private routine(packed: number): Routine {
    const address = this.services.story.unpackRoutine(packed);
    const compile = () => this.compiler.routine(address);
    if (address < this.services.story.staticBase) return this.linkChangeable(`${packed}`, compile);
    const routine = this.link<Routine>(compile());
    this.routines[packed] = routine;
    return routine;
  }

  private linkChangeable<Code>(key: string, compile: () => Compiled): Code {
    const { bytes, budget } = this.services;
    // Charged whether or not it compiles, so that the work of a turn does not depend on earlier ones.
    budget.spend(1000);
    const known = this.changeable.get(key);
    if (known?.original.equals(bytes.subarray(known.start, known.start + known.original.length))) {
      return known.linked as Code;
    }
    const compiled = compile();
    const linked = this.link<Code>(compiled);
    const { start, end } = compiled;
    this.changeable.set(key, { linked, start, original: Buffer.from(bytes.subarray(start, end)) });
    return linked;
  }

  /** Parameters that are never assigned are constants to V8's optimizer. */
  private link<Code>({ source }: Compiled): Code {
    this.services.budget.spendTime(source.length >> 5);
    return new Function(this.scopeNames, source)(...this.scopeValues);
  }
}
