import { expect, it } from "vitest";
import {
  codeBlockExtractor,
  firstExtractor,
  lastLineExtractor,
  regexExtractor,
  tagExtractor,
} from "./extractors.js";

it.each([
  ["the last tag", tagExtractor(), "<answer>north</answer> no, <ANSWER>\n south </ANSWER>", "south"],
  ["a tag after a mention of it", tagExtractor("go"), "I use <go> tags: <go>up</go>", "up"],
  ["no closed tag", tagExtractor(), "<answer>north", null],
  ["an empty tag", tagExtractor(), "<answer> </answer>", null],
  ["the last group", regexExtractor(/action: (.+)/i), "Action: up\r\nACTION: down\r\n", "down"],
  ["a whole match", regexExtractor("go \\w+"), "go up, then go west", "go west"],
  ["the last line", lastLineExtractor(), "Thinking.\r\n open door \r\n\r\n", "open door"],
  ["only blank lines", lastLineExtractor(), " \n", null],
  ["the last block", codeBlockExtractor(), "```\nup\n``` or ```text\r\ndown\r\n```", "down"],
  ["a block on one line", codeBlockExtractor(), "```take lamp```", "take lamp"],
  ["a block of one language", codeBlockExtractor("game"), "```game\nup\n```\n```js\n1\n```", "up"],
  ["the first that works", firstExtractor(tagExtractor(), lastLineExtractor()), "hm\nwait", "wait"],
])("extracts from %s", (_, extract, reply, command) => {
  expect(extract(reply)).toBe(command);
});
