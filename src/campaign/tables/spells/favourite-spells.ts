import type { ClassId } from "../classes.js";

const HIGH =
  "chain_lightning heal disintegrate sunbeam harm circle_of_death finger_of_death fire_storm arcane_sword regenerate sunburst dominate_monster holy_aura power_word_stun meteor_swarm mass_heal power_word_kill foresight";

/** What is recommended at each spell level, the best first. Other spells follow in the table's order. */
const FAVOURITES: Partial<Record<ClassId, string>> = {
  bard: "vicious_mockery minor_illusion mage_hand prestidigitation healing_word thunderwave sleep charm_person faerie_fire cure_wounds shatter heat_metal hold_person invisibility hypnotic_pattern fear dispel_magic greater_invisibility polymorph hold_monster mass_cure_wounds",
  cleric:
    "sacred_flame guidance light spare_the_dying thaumaturgy guiding_bolt healing_word shield_of_faith inflict_wounds command hold_person prayer_of_healing aid spirit_guardians mass_healing_word dispel_magic banishment freedom_of_movement flame_strike insect_plague",
  druid:
    "produce_flame guidance druidcraft poison_spray healing_word thunderwave entangle cure_wounds faerie_fire speak_with_animals moonbeam flaming_sphere hold_person pass_without_trace call_lightning conjure_animals dispel_magic ice_storm blight wall_of_fire mass_cure_wounds insect_plague",
  paladin:
    "cure_wounds shield_of_faith bless divine_favor command heroism find_steed branding_smite aid revivify remove_curse banishment death_ward raise_dead",
  ranger:
    "hunters_mark cure_wounds speak_with_animals pass_without_trace spike_growth lesser_restoration conjure_animals protection_from_energy stoneskin freedom_of_movement commune_with_nature",
  sorcerer:
    "fire_bolt shocking_grasp mage_hand light minor_illusion ray_of_frost magic_missile shield burning_hands sleep scorching_ray shatter hold_person misty_step fireball haste counterspell greater_invisibility ice_storm cone_of_cold hold_monster",
  warlock:
    "eldritch_blast minor_illusion mage_hand prestidigitation hellish_rebuke burning_hands charm_person scorching_ray hold_person misty_step fireball counterspell vampiric_touch blight banishment flame_strike hold_monster",
  wizard:
    "fire_bolt mage_hand light shocking_grasp minor_illusion magic_missile mage_armor shield sleep burning_hands detect_magic find_familiar thunderwave scorching_ray misty_step hold_person invisibility fireball counterspell haste fly ice_storm greater_invisibility banishment polymorph cone_of_cold hold_monster wall_of_force animate_objects",
};

/** For a spell from another class's list. */
const BORROWED =
  "fire_bolt guidance sacred_flame shocking_grasp fireball spirit_guardians cone_of_cold find_familiar detect_magic";

export const favouriteSpells = (classId: ClassId) =>
  [FAVOURITES[classId], BORROWED, HIGH].join(" ").trim().split(" ");
