/** Finds the command in a model's reply, or gives `null`. Where several match, the last one wins. */
export type AnswerExtractor = (reply: string) => string | null;

const orNull = (text: string | undefined) => text?.trim() || null;

/** The text inside `<tag>…</tag>`, in any letter case. */
export function tagExtractor(tag = "answer"): AnswerExtractor {
  const name = tag.replace(/[^\w]/g, "\\$&");
  return regexExtractor(new RegExp(`<${name}>((?:(?!<${name}>).)*?)</${name}>`, "is"));
}

/** The pattern's first group, or the whole match where it has none. */
export function regexExtractor(pattern: RegExp | string): AnswerExtractor {
  const { source, flags } = new RegExp(pattern);
  const everywhere = new RegExp(source, `${flags.replace(/[gy]/g, "")}g`);
  return (reply) => {
    const match = [...reply.matchAll(everywhere)].at(-1);
    return orNull(match?.[match.length > 1 ? 1 : 0]);
  };
}

/** The last line that is not blank. */
export const lastLineExtractor = (): AnswerExtractor => (reply) =>
  orNull(
    reply
      .trim()
      .split(/[\r\n]/)
      .at(-1),
  );

/** The inside of a fenced code block; with `language`, only of blocks that are marked so. */
export function codeBlockExtractor(language?: string): AnswerExtractor {
  return (reply) => {
    const blocks = [...reply.matchAll(/```(?:([\w+-]*)[ \t]*\r?\n)?(.*?)```/gs)];
    const wanted = blocks.findLast(
      ([, marked]) => !language || marked?.toLowerCase() === language.toLowerCase(),
    );
    return orNull(wanted?.[2]);
  };
}

/** The answer of the first extractor that finds one. */
export function firstExtractor(...extractors: readonly AnswerExtractor[]): AnswerExtractor {
  return (reply) => extractors.reduce<string | null>((found, extract) => found ?? extract(reply), null);
}
