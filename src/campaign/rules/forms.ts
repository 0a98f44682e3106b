import { z } from "zod";
import { ABILITIES, CONDITIONS, DAMAGE_TYPES, SKILLS } from "../tables/abilities.js";
import { between, change, name, note, oneOf, when } from "../turn/proposal/fields.js";

const edge = oneOf(["advantage", "disadvantage"]).optional();
const dc = between(5, 30);
const by = name.optional();
const target = note.optional();
const kind = name.optional();
const flag = z.boolean().optional();
const dice = z.string().regex(/^[1-9][0-9]?d(4|6|8|10|12)$/);
const trade = {
  name,
  quantity: between(1, 100).optional(),
  price: z.number().min(0).max(1e6).optional().describe("gp in all"),
};

/** What the hero does, or an ally at the hero's word. */
export const ACTION_FORMS = [
  change("check", {
    test: oneOf([...SKILLS, ...ABILITIES]),
    dc,
    edge: edge.describe("from the situation only; features are applied for you"),
    tool: flag.describe(
      "with thieves' tools, an instrument or a craft that the hero is trained in; test is then the ability",
    ),
    free: flag.describe("in a fight, it is part of moving or talking, and leaves the action"),
    by: by.describe("in any form: the ally who does it, on the hero's order, even while the hero is down"),
    ...when,
  }).describe("An ability check. A passed Stealth check makes a fight that follows a surprise."),
  change("save", {
    ability: oneOf(ABILITIES),
    dc,
    against: name.optional().describe("poison, magic, fear, charm"),
    edge,
    by: target.describe("anyone else who rolls it"),
    ...when,
  }).describe("A saving throw against the world. Spells and monsters roll their own."),
  change("attack", {
    target: target.describe(
      'in any form: one name for each creature, with commas, or "three guards", or "all"',
    ),
    weapon: name.optional(),
    with: note.optional().describe('extras: "Divine Smite 2", "Stunning Strike", "nonlethal", "thrown"'),
    kind: kind.describe(
      'in any form, only for a target that is in no fight: "object", or the closest monster',
    ),
    edge,
    by,
    ...when,
  }).describe(
    "The whole Attack action, with Extra Attack shared among the targets. Sneak Attack and the off-hand or Martial Arts blow follow by themselves.",
  ),
  change("cast", {
    spell: name,
    target: target.describe("creatures or things; for a summons, its name"),
    slot: between(0, 9).optional().describe("only to cast it higher"),
    with: note
      .optional()
      .describe('"ritual", a Metamagic, or the spell\'s option, such as a beast or a damage type'),
    kind,
    by,
    ...when,
  }).describe(
    "Casts a spell, in a fight or out, and rolls its attacks and saves. For a spell that is still going, it uses or moves that one with no new slot.",
  ),
  change("feature", {
    name,
    target,
    with: note
      .optional()
      .describe("its option: the closest SRD beast for Wild Shape, an amount, a slot level"),
    kind,
    by,
    ...when,
  }).describe(
    "Uses a feature or trait by its name, or one of: dodge, dash, disengage, hide, help, grapple, shove, escape, stand, take_cover, stabilize, wake, stay_back (an ally keeps out of fights until its next order), end (a shape, concentration, or the effect named in with).",
  ),
  change("react", { name, policy: oneOf(["next", "always", "never", "now"]), target, by, ...when }).describe(
    'Says when to use a reaction or Divine Smite: next for "if he hits me", now to answer a blow just taken. It takes no action. Shield, Counterspell, Uncanny Dodge and opportunity attacks are "always" unless changed.',
  ),
  change("improvise", {
    what: note,
    roll: oneOf([
      "attack",
      ...ABILITIES.map((ability) => `${ability}_save` as const),
      ...SKILLS,
      ...ABILITIES,
    ]).describe("the doer's throw or check, or the targets' save"),
    dc,
    target,
    harm: oneOf(["light", "serious", "severe"])
      .optional()
      .describe("a thrown chair; burning oil; a falling chandelier"),
    damage: oneOf(DAMAGE_TYPES).optional(),
    outcome: oneOf([
      "prone",
      "grappled",
      "restrained",
      "blinded",
      "frightened",
      "poisoned",
      "stunned",
      "burning",
      "exposed",
      "distracted",
      "disarmed",
      "goaded",
      "removed",
      "dead",
    ])
      .optional()
      .describe(
        "exposed gives advantage on it, distracted gives it disadvantage, goaded draws its attacks to the doer; removed and dead take it out of the fight",
      ),
    item: note.optional().describe("carried items used up"),
    kind,
    edge,
    by,
    ...when,
  }).describe(
    "Any trick against a creature that no other form covers: oil, sand, a kick off a bridge. It rolls for itself, and takes the action, or one attack of several. It is free after the spell or blow that sets it off: an illusion, a Fire Bolt at the rope, a push.",
  ),
  change("drink", {
    name,
    quantity: between(1, 10).optional(),
    target: target.describe("who is given it"),
    by,
    ...when,
  }).describe("A potion or goodberries from the hero's pack."),
  change("equip", { name, off: flag, ...when }).describe(
    "Wears or wields an item. An attack draws its own weapon.",
  ),
  change("prepare", { spell: name, instead: name.optional(), ...when }).describe(
    "Changes a prepared spell: at once if no slot has been spent since the last long rest, and otherwise at the next. A wizard has every spell of the book ready, and with this copies one from a carried scroll or spellbook (50 gp and 2 hours a level).",
  ),
  change("flee", { by, ...when }).describe(
    "The party tries to get away from a fight. A move can wait on it. An ally sent off alone only keeps out of the fight.",
  ),
  change("end_turn", when).describe(
    "Ends the hero's turn with the action unspent. For a dying hero, it rolls the death save.",
  ),
] as const;

/** What happens around the hero. */
export const WORLD_FORMS = [
  change("start_encounter", {
    foes: z
      .array(
        z.strictObject({
          monster: name.describe("the closest in the SRD"),
          name: name.optional(),
          count: between(1, 8).optional(),
        }),
      )
      .min(1)
      .max(4),
    provoked: flag.describe("the player picked this fight, knowing the odds"),
    surprised: oneOf(["foes", "party"]).optional().describe("after a roll that earns it"),
    ...when,
  }).describe("Begins a fight, or brings more foes into one."),
  change("end_encounter", {
    fled: flag.describe("the foes run off"),
    surrender: flag.describe("it is the hero who gives up"),
    ...when,
  }).describe(
    "All the foes yield or run, once half beaten, subdued or talked down by a check. A fight with no foe standing ends by itself.",
  ),
  change("join", {
    name,
    monster: name.describe("the closest statistics: Commoner, Guard, Thug, Scout, Acolyte, Wolf"),
    role: oneOf(["companion", "familiar", "mount"]).optional(),
    ...when,
  }).describe(
    "A hireling, friend or tamed beast joins the party, travels with it and fights in it. Use it whenever someone agrees to come along, and again to give a companion better statistics.",
  ),
  change("leave", { name, how: oneOf(["leaves", "flees", "surrenders", "dies"]), ...when }).describe(
    "An ally leaves the party, or one foe leaves the fight, once worn down, subdued or after a successful roll.",
  ),
  change("hazard", {
    dice: dice.describe("as 2d6"),
    damage: oneOf(DAMAGE_TYPES),
    target: target.describe('if not the hero: names, "party" or "foes"'),
    save: oneOf(ABILITIES).optional().describe("for half"),
    dc: dc.optional(),
    ...when,
  }).describe("Damage from a trap, a fall or a fire."),
  change("heal", { dice, target, ...when }).describe(
    "Healing from outside the party and outside a fight: a priest, a holy spring.",
  ),
  change("condition", {
    name: oneOf(CONDITIONS),
    target,
    minutes: between(1, 1440).optional(),
    ended: flag,
    ...when,
  }).describe("Begins or ends a condition that no spell, feature or trick accounts for."),
  change("move", {
    place: name,
    note: note.optional(),
    minutes: between(0, 43_200).optional(),
    ...when,
  }).describe("The party goes to another place."),
  change("pass_time", {
    amount: between(1, 365),
    unit: oneOf(["minutes", "hours", "days"]),
    ...when,
  }).describe("Waiting or long work. It heals nobody; rests, rituals and moves pass their own time."),
  change("rest", {
    kind: oneOf(["short", "long"]),
    hitDice: between(1, 20).optional().describe("if the player limits them"),
    ...when,
  }).describe("The party rests. Spending hit dice is a short rest, and sleeping the night a long one."),
  change("gain_item", { ...trade, ...when }).describe("An item found, given or, with a price, bought."),
  change("lose_item", { ...trade, ...when }).describe("An item used up, given away or, with a price, sold."),
  change("gold", { amount: z.number().min(-1e6).max(1e6), ...when }).describe(
    "Coin found or, if negative, paid.",
  ),
  change("character", {
    name,
    note: note.optional(),
    status: oneOf(["friendly", "neutral", "hostile", "dead"]).optional(),
    ...when,
  }).describe("Records someone who matters, or news of them."),
  change("quest", {
    name,
    note: note.optional(),
    status: oneOf(["active", "completed", "failed"]).optional(),
    ...when,
  }).describe("Begins, advances or ends a quest."),
  change("award", {
    source: name.describe('a completed quest, or "encounter" for the loot of the last fight won'),
    reward: oneOf(["xp", "gold", "divine_potential", "universe_control"]),
    amount: between(1, 1e6),
    ...when,
  }).describe("A reward, once of each kind for each source. A fight gives its own experience."),
  change("fact", { text: note, ...when }).describe("Something to remember many turns later."),
] as const;
