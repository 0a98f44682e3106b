import fc from "fast-check";
import { expect, it } from "vitest";
import { walkthroughs } from "../../../../bench/support/reference.js";
import { describeWith, sharedData } from "../../../../test/needs.js";
import { parseReply } from "./parse-reply.js";

it.each([
  "open door",
  "  open door.\n",
  "> open door",
  '"open door"',
  "`open door`",
  "**open door**",
  "```\nopen door\n```",
  "```text\n> open door\n```",
  "open door\nnorth\ntake lamp",
  "1. open door\n2. north",
  "I think the door is the way on.\n\nopen door",
  "I will try `open door` first.",
  "ACTION: open door",
  "action:open door",
  "\ufeffAction = open door\r\n",
  "**Action:** open door",
  "**Action**: **open door**",
  "- **ACTION:** `open door` to see what is inside",
  "3. Action: 'open door'",
  "Command: “open door”.",
  "ACTION: [open door]",
  "ACTION: <open door>",
  "ACTION: > open door",
  "### Action\n\nopen door",
  "**Action**\n```\nopen door\n```",
  "Next action: open door (it may lead outside)",
  "ACTION: open door - it may lead outside",
  "ACTION: open door. Then go north.",
  "ACTION: open door; north",
  "ACTION: open door, then north",
  "ACTION: open door and then north",
  'ACTION: "open door", "north"',
  "ACTION: open door\nACTION: north",
  "REASONING: shut\nACTION: open door\n\nThe door opens.\nREASONING: go on\nACTION: north",
  "Action: north\nAction: wait\nReasoning: neither\nAction: open door",
  "Action: north\nOn second thoughts, no.\nFinal answer: open door",
  "The way is shut. Action: open door",
  "CANDIDATES: north; wait REASONING: it is shut ACTION: open door",
  "REASONING: My last action: north, failed.\nACTION: open door",
  "REASONING: it is shut\nopen door",
  "<reasoning>It is shut.</reasoning><action>open door</action>",
  "<ANSWER>open door</ANSWER>",
  "ACTION: open door<|im_end|>",
  '{"reasoning": "shut", "action": "open door"}',
  '```json\n{"Command": "open door"}\n```',
  'Here is my move:\n```json\n{"action": "open door"}\n```',
  'THOUGHT: shut\nTOOL: play_action\nARGS: {"action": "open door"}',
  "THOUGHT: shut\nTOOL: play_action\nARGS: {'action': 'open door'}",
  'ACTION: play_action("open door")',
  "ACTION - open door",
  "ACTION：open door",
  "Action (one command): open door",
  "**Decision:** open door",
  "My next command is: open door",
  'The best command is "open door".',
  "Let me try: **open door**",
  "REASONING: It is shut.\nTherefore, my action is: open door",
  "REASONING: So far:\n- Move: north failed\nACTION: open door",
  "I could go `north`, but the door matters.\n\nopen door",
  "I could go `north`, but better:\n\n`open door`",
  "open door</s>",
  "ACTION: open door<end_of_turn>",
  "ACTION: open door\u200b 🚪",
  "ACTION: \\boxed{open door}",
  'ACTION: "open door" to see inside',
  "ACTION: open door—it is shut",
  "ACTION: I will open door",
  "ACTION: Command: open door",
  "ACTION:\nCommand: open door",
  "ACTION: open door;north",
  "ACTION: open door | north",
  "ACTION: open door, go north",
  "ACTION: open door, take lamp. north",
  "ACTION: open door and go north",
  "ACTION: open door or north",
  "Action: play_action\nAction Input: open door",
  '<tool_call>\n{"name": "play_action", "arguments": {"action": "open door"}}\n</tool_call>',
  'Sure! {"action": "open door"}',
  "{'action': 'open door'}",
  'TOOL: play_action\nARGS: {"command": "open door"}',
  'TOOL: play_action\nARGS: {"action": "open door"}\n\nNext I send {"action": "north"}',
])("finds the command in %j", (reply) => {
  expect(parseReply(reply).command).toBe("open door");
});

it.each([
  'say "go. now; then stop"',
  "ask mr. smith about dr. no",
  "robot, go east then wait",
  "take cup, saucer and spoon",
  "take key and north star",
  "old man, go north",
  "set dial to 3.5",
  "i",
  "/goto Maze #12",
  "/goto Hall (north end)",
])("leaves %j as it is", (command) => {
  expect(parseReply(command).command).toBe(command);
  expect(parseReply(`ACTION: ${command}`).command).toBe(command);
});

it.each([
  "",
  "...",
  "I'm sorry, but I cannot help with that.",
  "I cannot play games",
  "You are standing in a field.",
  "Here are some ideas:",
  "What is your next command?",
  "## Recent moves",
  "Score: 0 of 7",
  "ACTION: !: Verb error",
  "CANDIDATES: north; south\nREASONING: The best of these is",
  "CANDIDATES:\n- north\n- south",
  "ACTION:",
  "ACTION: N/A",
  '{"action": null}',
  '{"action": "nor',
  `ACTION: ${"go on and on ".repeat(20)}`,
])("finds no command in %j", (reply) => {
  expect(parseReply(reply).command).toBeNull();
});

it.each([
  "ACTION: take lamp; north; open door",
  "ACTION: `take lamp; north; open door`",
  "ACTION: **take lamp**; **north**; **open door**.",
  "ACTION: take lamp (for light; it is dark); north; then open door",
  "ACTION: take lamp. north. open door. That should do it.",
  "ACTION: take lamp, north, and then open door",
  "ACTION:\n1. take lamp\n2. north\n3. open door\n\nThat is all.",
  "ACTION: take lamp; north; open door; I hope that this works",
])("finds three commands in %j", (reply) => {
  expect(parseReply(reply).commands).toEqual(["take lamp", "north", "open door"]);
});

it.each([
  "ACTION: north\nWait, that way is blocked.\nACTION: open door",
  "REASONING: on\nACTION: north\nREASONING: Actually the door comes first.\nACTION: open door",
  "ACTION: north\nHmm, no.\nACTION: south\nSorry, I meant:\nACTION: open door",
  "ACTION: north\nCorrected action: open door",
])("lets the correction win in %j", (reply) => {
  expect(parseReply(reply).commands).toEqual(["open door"]);
});

it("takes anything short as the answer to a question", () => {
  const answers = ["", "ACTION:", "ACTION: /enter", "the red one"];
  expect(answers.map((reply) => parseReply(reply, { asking: true }).command)).toEqual([
    "",
    "",
    "",
    "the red one",
  ]);
});

it.each([
  "CANDIDATES: north; take lamp\nREASONING: Light first.\nACTION: take lamp",
  "**Candidates:**\n1. `north`\n2. `take lamp` - for light\n\n**Reasoning:**\nLight first.\n\n**Action:**\ntake lamp",
  "Possible actions: north, take lamp\nThought: Light first.\nAction: take lamp",
  '{"candidates": ["north", "take lamp"], "reasoning": "Light first.", "action": "take lamp"}',
])("reads all three parts of %j", (reply) => {
  expect(parseReply(reply)).toEqual({
    candidates: ["north", "take lamp"],
    reasoning: "Light first.",
    commands: ["take lamp"],
    command: "take lamp",
  });
});

it("gives one short printable line or nothing, whatever the reply", () => {
  const pieces = fc.constantFrom(
    "ACTION:",
    "REASONING:",
    "\n",
    "`",
    "*",
    '"',
    "{",
    "}",
    ">",
    "<think>",
    " ",
    "\u001b",
  );
  const replies = fc.array(fc.oneof(pieces, fc.string())).map((parts) => parts.join(""));
  fc.assert(
    fc.property(replies, (reply) => /^\P{Cc}{0,200}$/u.test(parseReply(reply).command ?? "")),
    { seed: 5, numRuns: 2000 },
  );
});

it.each([" ", "\n", "a ", "*", "`", '"', "{", "ACTION: ", "<think>", "> ", ". "])(
  "copes with a flood of %j",
  (piece) => {
    expect(parseReply(`x${piece.repeat(200_000)}x\nFinal answer: wait`).command).toBe("wait");
    expect(parseReply(`x${piece.repeat(200_000)}x`).command?.length ?? 0).toBeLessThanOrEqual(200);
  },
);

describeWith([sharedData], "the walkthroughs' commands", () => {
  it("pass unchanged, but for those that hold a second command or a remark", () => {
    const commands = walkthroughs().flatMap(({ steps }) =>
      steps.map(({ command }) => command.trim().replace(/ +/g, " ")),
    );
    const changed = (wrap) =>
      commands.filter((command) => command && parseReply(wrap(command)).command !== command);
    const expected = [
      expect.stringMatching(/^\[/),
      expect.stringMatching(/ THEN /),
      expect.stringMatching(/ then /),
    ];
    expect(changed((command) => `ACTION: ${command}`)).toEqual(expected);
    expect(changed((command) => command)).toEqual(expected);
  });
});

it.each([
  ["ACTION: <down>", ["<down>"]],
  ["REASONING: The second item.\nACTION: `<down>`; <return>", ["<down>", "<return>"]],
  ["ACTION: <down><down><return> to pick the third", ["<down><down><return>"]],
  ["I will move the selection.\n<up>", ["<up>"]],
  ["ACTION: press the down arrow", ["<down>"]],
  ["ACTION: ↓; /escape; /enter", ["<down>", "<escape>", "<return>"]],
  ["ACTION: Smith; J<return>", ["Smith", "J<return>"]],
  ["ACTION: ^", ["^"]],
  ["ACTION: Down Street", ["Down Street"]],
])("reads the keys in %j at a prompt for one", (reply, commands) => {
  expect(parseReply(reply, { asking: true, awaitsKey: true }).commands).toEqual(commands);
});

it("reads <down> as a direction at a prompt for a command", () => {
  expect(parseReply("ACTION: <down>").command).toBe("down");
});
