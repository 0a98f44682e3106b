import { InvalidArgumentError } from "commander";

/** Lets commander put the option's name before a parser's complaint. A list that is given twice keeps both. */
export const parsed =
  <Value>(parse: (text: string) => Value) =>
  (text: string, earlier?: unknown) => {
    try {
      const value = parse(text);
      return Array.isArray(earlier) && Array.isArray(value) ? [...new Set([...earlier, ...value])] : value;
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  };
