import type { Ability, Condition } from "./abilities.js";

/** What code resolves of a spell. A spell without an entry costs its slot, and the narrator does the rest. */
export interface SpellEffect {
  /** As "8d6 fire", with commas between the parts. */
  damage?: string;
  heals?: string;
  tempHp?: string;
  /** Added to the damage, healing or pool for each slot level above the spell's own. */
  perSlot?: string;
  /** `perSlot` is added for every second level only. */
  slowGrowth?: true;
  /** The spellcasting modifier is added. */
  addsModifier?: true;
  attack?: true;
  save?: Ability;
  half?: true;
  /** It reaches every foe. */
  area?: true;
  /** Separate darts or rays, with one more for each slot level above the spell's own. */
  rays?: number;
  /** A cantrip that grows by beams, not dice. */
  beams?: true;
  condition?: Condition;
  /** The target saves again at the end of each of its turns. */
  saveEnds?: true;
  only?: string;
  /** Hit points' worth of creatures that are affected, the weakest first. */
  pool?: string;
  /** Kills a creature that has this many hit points or fewer. */
  slays?: number;
  /** An effect on the caster, which the rules look for by this name. */
  buff?: string;
  cures?: Condition[];
}

// biome-ignore format: one spell a line
export const SPELL_EFFECTS: Record<string, SpellEffect> = {
  "Eldritch Blast": { damage: "1d10 force", attack: true, beams: true },
  "Fire Bolt": { damage: "1d10 fire", attack: true },
  "Sacred Flame": { damage: "1d8 radiant", save: "dex" },
  "Produce Flame": { damage: "1d8 fire", attack: true },
  "Ray of Frost": { damage: "1d8 cold", attack: true },
  "Shocking Grasp": { damage: "1d8 lightning", attack: true },
  "Vicious Mockery": { damage: "1d4 psychic", save: "wis" },
  "Chill Touch": { damage: "1d8 necrotic", attack: true },
  "Acid Splash": { damage: "1d6 acid", save: "dex" },
  "Poison Spray": { damage: "1d12 poison", save: "con" },
  Guidance: { buff: "guidance" },
  "Magic Missile": { damage: "1d4+1 force", rays: 3 },
  "Mage Armor": { buff: "mage armor" },
  "Cure Wounds": { heals: "1d8", perSlot: "1d8", addsModifier: true },
  "Hunter's Mark": { buff: "hunter's mark" },
  "Guiding Bolt": { damage: "4d6 radiant", perSlot: "1d6", attack: true },
  "Burning Hands": { damage: "3d6 fire", perSlot: "1d6", save: "dex", half: true, area: true },
  Bless: { buff: "bless" },
  "Healing Word": { heals: "1d4", perSlot: "1d4", addsModifier: true },
  Sleep: { pool: "5d8", perSlot: "2d8", condition: "unconscious" },
  Shield: { buff: "shield" },
  Thunderwave: { damage: "2d8 thunder", perSlot: "1d8", save: "con", half: true, area: true },
  "Hellish Rebuke": { damage: "2d10 fire", perSlot: "1d10", save: "dex", half: true },
  "Shield of Faith": { buff: "shield of faith" },
  "Inflict Wounds": { damage: "3d10 necrotic", perSlot: "1d10", attack: true },
  "Divine Favor": { buff: "divine favor" },
  "False Life": { tempHp: "1d4+4", perSlot: "5" },
  Entangle: { save: "str", condition: "restrained", saveEnds: true, area: true },
  "Hideous Laughter": { save: "wis", condition: "incapacitated", saveEnds: true },
  "Charm Person": { save: "wis", condition: "charmed", only: "humanoid" },
  "Color Spray": { pool: "6d10", perSlot: "2d10", condition: "blinded" },
  "Scorching Ray": { damage: "2d6 fire", attack: true, rays: 3 },
  "Hold Person": { save: "wis", condition: "paralyzed", saveEnds: true, only: "humanoid" },
  Shatter: { damage: "3d8 thunder", perSlot: "1d8", save: "con", half: true, area: true },
  Moonbeam: { damage: "2d10 radiant", perSlot: "1d10", save: "con", half: true },
  "Spiritual Weapon": { damage: "1d8 force", perSlot: "1d8", slowGrowth: true, attack: true, addsModifier: true },
  "Acid Arrow": { damage: "4d4 acid", perSlot: "1d4", attack: true },
  "Flaming Sphere": { damage: "2d6 fire", perSlot: "1d6", save: "dex", half: true },
  "Prayer of Healing": { heals: "2d8", perSlot: "1d8", addsModifier: true },
  "Blindness/Deafness": { save: "con", condition: "blinded", saveEnds: true },
  Web: { save: "dex", condition: "restrained", saveEnds: true, area: true },
  "Lesser Restoration": { cures: ["poisoned", "blinded", "deafened", "paralyzed"] },
  Invisibility: { buff: "invisible" },
  Barkskin: { buff: "barkskin" },
  Blur: { buff: "blur" },
  Fireball: { damage: "8d6 fire", perSlot: "1d6", save: "dex", half: true, area: true },
  "Lightning Bolt": { damage: "8d6 lightning", perSlot: "1d6", save: "dex", half: true, area: true },
  "Spirit Guardians": { damage: "3d8 radiant", perSlot: "1d8", save: "wis", half: true, area: true },
  "Call Lightning": { damage: "3d10 lightning", perSlot: "1d10", save: "dex", half: true },
  "Vampiric Touch": { damage: "3d6 necrotic", perSlot: "1d6", attack: true },
  "Mass Healing Word": { heals: "1d4", perSlot: "1d4", addsModifier: true },
  Fear: { save: "wis", condition: "frightened", saveEnds: true, area: true },
  "Wind Wall": { damage: "3d8 bludgeoning", save: "str", half: true, area: true },
  "Ice Storm": { damage: "2d8 bludgeoning, 4d6 cold", perSlot: "1d8", save: "dex", half: true, area: true },
  Blight: { damage: "8d8 necrotic", perSlot: "1d8", save: "con", half: true },
  "Wall of Fire": { damage: "5d8 fire", perSlot: "1d8", save: "dex", half: true, area: true },
  "Black Tentacles": { damage: "3d6 bludgeoning", save: "dex", condition: "restrained", saveEnds: true, area: true },
  "Phantasmal Killer": { damage: "4d10 psychic", perSlot: "1d10", save: "wis", condition: "frightened", saveEnds: true },
  "Greater Invisibility": { buff: "invisible" },
  "Cone of Cold": { damage: "8d8 cold", perSlot: "1d8", save: "con", half: true, area: true },
  "Flame Strike": { damage: "4d6 fire, 4d6 radiant", perSlot: "1d6", save: "dex", half: true, area: true },
  Cloudkill: { damage: "5d8 poison", perSlot: "1d8", save: "con", half: true, area: true },
  "Insect Plague": { damage: "4d10 piercing", perSlot: "1d10", save: "con", half: true, area: true },
  "Hold Monster": { save: "wis", condition: "paralyzed", saveEnds: true },
  "Mass Cure Wounds": { heals: "3d8", perSlot: "1d8", addsModifier: true },
  Heal: { heals: "70", perSlot: "10", cures: ["blinded", "deafened"] },
  "Chain Lightning": { damage: "10d8 lightning", save: "dex", half: true, area: true },
  Disintegrate: { damage: "10d6+40 force", perSlot: "3d6", save: "dex" },
  Harm: { damage: "14d6 necrotic", save: "con", half: true },
  "Blade Barrier": { damage: "6d10 slashing", save: "dex", half: true, area: true },
  "Circle of Death": { damage: "8d6 necrotic", perSlot: "2d6", save: "con", half: true, area: true },
  "Freezing Sphere": { damage: "10d6 cold", perSlot: "1d6", save: "con", half: true, area: true },
  Sunbeam: { damage: "6d8 radiant", save: "con", half: true, area: true },
  "Finger of Death": { damage: "7d8+30 necrotic", save: "con", half: true },
  "Fire Storm": { damage: "7d10 fire", save: "dex", half: true, area: true },
  "Delayed Blast Fireball": { damage: "12d6 fire", perSlot: "1d6", save: "dex", half: true, area: true },
  Regenerate: { heals: "4d8+15" },
  Sunburst: { damage: "12d6 radiant", save: "con", half: true, area: true, condition: "blinded", saveEnds: true },
  "Incendiary Cloud": { damage: "10d8 fire", save: "dex", half: true, area: true },
  "Meteor Swarm": { damage: "20d6 fire, 20d6 bludgeoning", save: "dex", half: true, area: true },
  "Power Word Kill": { slays: 100 },
  "Mass Heal": { heals: "700" },
};
