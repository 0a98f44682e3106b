// Every number that steers the search. They are the same for all games.

// The archive

/** How states are chosen. The rest are chosen by place. */
export const SELECTION_SHARE = { leaders: 0.3, features: 0.4 };
/** High enough that a branch with fewer points can overtake a leader that is in a dead end. */
export const PROMISE_WHEN_BEHIND = 0.4;
export const PROMISE_WHEN_UNPAIRED = 0.3;
/** What a state is worth, in moves saved. Points come first, except in a frugal archive. */
export const WORTH = { point: 1000, frugalPoint: 0.1, carried: 10, merit: 15, met: 3, damage: 12 };

// Novelty

/** A cell with more values than this is a counter, and its further values are no news. */
export const MOST_VALUES = 24;
export const MOST_PAIRED_VALUES = 4;
export const FEATURE_WEIGHT = {
  holding: 3,
  emptyHanded: 1.5,
  intact: 0.7,
  shutIn: 0.5,
  stowed: 0.05,
  setting: 0.7,
  scene: 1.5,
  quiet: 0.6,
  quietArray: 0.1,
};
/** A scene with this many new runs of words has its full weight. */
export const LONG_SCENE = 20;
/** Of things with the same name, only so many are worth carrying about. */
export const MOST_TWINS = 5;
export const MOST_SETTINGS = 128;
/** A reply is a new scene if it has this many runs of three words that no reply had before. */
export const SHORTEST_SCENE = 3;

// Expansion: finding and trying the valid actions of a state

/** How novel a state must be: the bar rises, up to `highest`, while such states take more than their share of the work. */
export const NOVELTY_BAR = { usual: 2, highest: 200, share: 0.4, expansionsPerDoubling: 30 };
/** A feature's weight is multiplied when it has never been expanded, and when it is about something in the room. */
export const NOVELTY = { anywhere: 8, nearby: 6, nearbyWithNewThing: 10, question: 8 };
/** A key that was brought to its door in the dark has hardly been tried. */
export const CREDIT_IN_THE_DARK = 0.3;
/** The chance that a light at hand is lit before a dark room is expanded. Some things show only in the dark. */
export const LIGHT_UP = 0.85;
/** How many expansions may lead one to another. */
export const DEEPEST_EXPANSION = 3;
/** With fewer things in hand than this, the hands are not full and a refusal of the others shows little. */
export const FEWEST_BURDENS = 3;
/** A feature this heavy, new to the place, may have changed what any one thing does. */
export const RETRY_WEIGHT = 0.5;
/** Digging, chopping and waiting may show their worth only after several turns. */
export const MOST_REPEATS = 12;

// Restarts

/** A focus has stalled after this share of all the work so far without progress, within these bounds. */
export const PATIENCE = { share: 0.1, least: 40_000, most: 400_000 };
/** The chance that a stall of the whole search leads to a restart. */
export const RESTART = 0.8;
/** The chance that a restart from a state other than the best is from one that an adviser has favoured. */
export const FAVOUR = 0.6;
/** The chance that it is a fresh start instead, and the most of the best path that such a start keeps. */
export const FRESH_START = { chance: 0.5, kept: 0.5 };
/** A restart's archive holds this share of the states that the whole one may. */
export const FOCUS_CAPACITY = 0.3;

// Strategies

/** How the work is shared among the strategies. */
export const STRATEGY_SHARE = {
  rollout: 0.3,
  novel: 0.2,
  sweep: 0.15,
  bring: 0.14,
  deliver: 0.14,
  patrol: 0.07,
  plan: 0.14,
  collect: 0.07,
  rebuild: 0.18,
};
/** A strategy's share is halved when it has done this much work in vain. */
export const IDLE_WORK = 8000;
/** What one that finds nothing to do is charged, or the search would try nothing else. */
export const LEAST_WORK = 200;
/** The chances that a state with fewer points is first joined to the leader, in either order. */
export const SPLICE_CHANCE = { ontoLeader: 0.25, catchUp: 0.25 };
export const ROLLOUT_STEPS = { travelling: 40, local: 8 };
/** A rollout whose states keep entering the archive goes on for longer, up to a limit. */
export const ROLLOUT_STEPS_PER_STATE = 0.7;
export const LONGEST_ROLLOUT = 400;
/** What draws the player to a place, beside a base of 1. */
export const APPEAL = {
  /** The target's feature has never been brought there, or only by a poorer state. */
  firstVisit: 10,
  betterVisit: 3,
  points: 30,
  help: 4,
  /** For each carried thing that is new there; more where things have earned points. */
  newThing: 0.5,
  newThingToTrade: 20,
};
export const MOST_SWEEP_STOPS = 12;
/** In commands. Progress is shown and Ctrl-C is heard only between sweeps. */
export const MOST_SWEEP_WORK = 6000;
/** A splice is given up when more places than this are out of reach. */
export const MOST_MISSED_PLACES = 4;
/** A splice follows so many of the other path's last steps to the letter, and so many deeds before those. */
export const SPLICE_SPAN = { literal: [1, 2, 2, 4, 8, 20], deeds: [0, 3, 8, 20, Infinity, Infinity] };
/** An errand that has failed more often than this in a row is tried less and less. */
export const ERRAND_PATIENCE = 20;
export const MOST_FAILED_ERRANDS = 10;
/** The chance that an errand with no way back is taken back when the next one fails. */
export const RETREAT = 0.7;
/** The chances that a rebuild fits in a missed award and that it keeps the best path's order, and how many cuts it tries. */
export const REBUILD = { withMissed: 0.7, inOrder: 0.7, cuts: 2 };
/** A rebuild is given up when it has lost more of the best path's awards than this. */
export const MOST_LOST_AWARDS = 5;
/** The distance at which an errand counts when no way to it is open. */
export const OUT_OF_REACH = 20;
export const MOST_DROPS = 8;
/** How many things are brought to a site at once. */
export const LOADS = [1, 3, 6, 10];
/** How many prizes one delivery sets out to fetch. */
export const MOST_PRIZES = 8;
/** The chance that a delivery offers a market something new, the weight of a prize, and the tries that each thing gets in full. */
export const NEW_OFFER = { chance: 0.7, prize: 20, patience: 5 };
/** A site counts this much more in a room where an exit is blocked. */
export const BLOCKED_SITE = 3;
/** A refusal is a stock reply once this many commands have met with it. */
export const STOCK_REFUSAL = 8;
/** The turns that a patrol lets pass first, as a lever may take time to work. */
export const WAITS = [0, 0, 3, 10];
/** In one place, exits apart. */
export const MOST_OBSTACLES = 16;
export const MOST_PATROL_STOPS = 30;

// Paths

/** A reply's first line identifies an award if it has this many characters. "Taken." does not. */
export const SHORTEST_TELLING_REPLY = 40;
/** Moves are a loop if they pay on so many more laps; a short loop gets `patience` tries for each. */
export const LOOP_TEST = { laps: 3, patience: 4, longest: 100 };
/** How often a move that has gone badly is tried again a turn later. */
export const MOST_REROLLS = 3;
/** Even an exit that has never worked in a state like this one is worth a try now and then. */
export const EXIT_HOPE = 0.15;
/** The most commands that are repeated to open a way. */
export const LONGEST_PREPARATION = 12;
export const DEEPEST_DETOUR = 2;
/** How often one journey looks for a light. */
export const MOST_LIGHTINGS = 3;
/** How many routes to a place are tried. */
export const MOST_ROUTES = 4;
/** Trimming may take this many moves, and this share of all the moves and probes. */
export const FREE_TRIM_MOVES = 5000;
export const TRIM_SHARE = { best: 0.3, other: 0.2 };
/** A stretch of path longer than this is first done again from its deeds alone, by the map. */
export const LONGEST_PLAIN_STRETCH = 10;
export const REDO_SPANS = [
  { literal: 1, deeds: 0 },
  { literal: 2, deeds: 3 },
  { literal: 3, deeds: 10 },
  { literal: 3, deeds: Infinity },
];
/** For one path, since progress is not shown and Ctrl-C is not heard meanwhile. */
export const MOST_TRIM_MOVES = 15_000;
/** What an action gains by being needed and by being cut, and what it has when an adviser favours it. */
export const MERIT = { needed: 1, needless: -0.5, advised: 3 };
export const LONGEST_CUT = 60;
export const CUTS_PER_COMMAND = 3;
/** A cut changes the story's dice, so a blow that opened the way may have to be struck again. */
export const MOST_RETRIES_AFTER_CUT = 3;
/** Shortening gets this share of the time, and this share of the search's moves on top of a minimum. */
export const SHORTENING_TIME = 0.04;
export const SHORTENING_SHARE = 0.25;
export const SHORTENING_STEPS = 40_000;
