import type { AgentDefinition } from "../definition.js";
import { numberBetween, wholeNumber } from "../parse-option.js";
import { DEFAULT_MAX_CALLS } from "./advice/consultation.js";
import { LEAST_MEGABYTES } from "./archive/memory-guard.js";
import { describeConsultation, describeExploration, describeProgress } from "./describe.js";
import type { Consultation, Exploration, ExploreProgress } from "./exploration.js";

const MOST_CORES = 1024;
const WEEK = 7 * 24 * 3600;

export const explorer: AgentDefinition = {
  description:
    "searches with snapshots and valid actions; it needs no model, and takes advice from one if given",
  mayUseModel: true,
  maxSteps: Infinity,
  options: [
    {
      flags: "--seconds <n>",
      description:
        "time for the search, shortening and replay (default: 60; none with --search-moves and --search-seed)",
      parse: numberBetween(0.1, WEEK),
    },
    {
      flags: "--search-moves <n>",
      description: "the most moves that the search may make",
      parse: wholeNumber(1),
    },
    {
      flags: "--search-seed <n>",
      description: "the seed of the search's own choices (default: the game's seed)",
      parse: wholeNumber(0, 2 ** 32 - 1),
    },
    {
      flags: "--cores <n>",
      description: "the cores to search on (default: all; one in eval, and with --search-moves)",
      parse: wholeNumber(1, MOST_CORES),
    },
    {
      flags: "--archive <file>",
      description: "keep the search in this file, and go on from it if it exists",
    },
    {
      flags: "--memory <megabytes>",
      description: "the search's memory (default: 512 a core, and at least 1024)",
      parse: wholeNumber(LEAST_MEGABYTES),
    },
    {
      flags: "--max-calls <n>",
      description: `with --model: the most calls to it (default: ${DEFAULT_MAX_CALLS})`,
      parse: wholeNumber(0),
    },
  ],
  create: async (options) => (await import("./explorer-agent.js")).explorerAgent(options),
  display: {
    progress: (status) => describeProgress(status as unknown as ExploreProgress),
    note: ({ consultation }) =>
      consultation ? describeConsultation(consultation as Consultation) : undefined,
    report: (report) => describeExploration(report as Exploration),
  },
};
