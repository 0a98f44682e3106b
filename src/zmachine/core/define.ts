import type { Story } from "../story/story.js";
import { type FunctionCode, typeOf } from "../wasm/binary.js";
import {
  type Callee,
  type Code,
  call,
  local,
  type Node,
  type Part,
  type Value,
  type Variable,
} from "../wasm/code.js";

/** A function of the core. Calling it builds a call. */
export interface CoreFunction<Yields extends boolean = boolean> extends Callee {
  (...args: Value[]): Node<Yields>;

  build(story: Story): FunctionCode;
}

/** The body gets the story, then its parameters, then as many locals as it names. */
type Body<Result> = (story: Story, ...variables: Variable[]) => Result;

/** In the order of their indexes, which start at 1: function 0 is the one import. */
export const CORE: CoreFunction[] = [];

function define<Yields extends boolean>(
  label: string,
  parameters: number,
  results: number,
  body: Body<Part>,
  variables = body.length - 1,
) {
  const defined: CoreFunction<Yields> = Object.assign((...args: Value[]) => call<Yields>(defined, args), {
    label,
    index: CORE.length + 1,
    type: typeOf(parameters, results),
    build: (story: Story) => ({
      locals: Math.max(0, variables - parameters),
      body: body(story, ...Array.from({ length: variables }, (_, index) => local(index))),
    }),
  });
  CORE.push(defined);
  return defined;
}

/** A function whose last part is its value. */
export const func = (label: string, parameters: number, body: Body<[...Code[], Value]>): CoreFunction<true> =>
  define(label, parameters, 1, body);

export const proc = (label: string, parameters: number, body: Body<Code>): CoreFunction<false> =>
  define(label, parameters, 0, body);

/** A function that runs the story's code. It returns that code's result and the fuel that is left, with `ret`. */
export const runner = (
  label: string,
  parameters: number,
  body: Body<Code>,
  variables?: number,
): CoreFunction<true> => define(label, parameters, 2, body, variables);
