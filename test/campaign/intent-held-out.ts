/**
 * Model-labelled inputs with typos, fragments, near misses and long paragraphs. The classifier is neither
 * trained nor tuned on them: keep it so.
 */
const INPUTS = {
  story: `
we follow the coastline until we find a village
i chekc the drawers
go thru the archway
grab the torch off the wall
I'd like to pick up some chalk and a mirror before we set off
sleep till morning
skip forward to when the ship lands
jump ahead a fortnight
I shimmy up the drainpipe
eastward
I lift the lid of the coffin
I spend the night in the stables
serch the captians cabin
I take the elevator down to the bottom level
We strike the tents and get moving
I buy three flasks of oil
I poke the mushroom with a stick
I keep low and crawl toward the fence
I cast detect poison on the stew
look for a way across
I while away two days fishing
I hit up the bakery for breakfast
I take the reward and leave the hall
examine the footprints more closely
travle to neverwinter
I try the small brass key in the lock
I walk past the guards without a word
I hang back and observe the ceremony
drink the potion and climb the stairs
I clear the rubble from the doorway
I go to the arena and find a seat
wait for the tide to go out
I take the dead knight's sword and shield
The storm finally breaks around midnight, and the silence afterwards is almost worse. None of us feels like talking. I pull on my wet boots, shoulder my pack, and lead the way down the goat track toward the lights in the valley.
I have never liked libraries, but the answer has to be in here somewhere. I work my way along the shelves, pulling down anything that mentions the drowned city, and read until the candles gutter.
After the beating we took from those gnolls, nobody argues. We barricade the farmhouse door, share out the last of the bread, and sleep in shifts until the sun comes up.
The duke said the ship sails in nine days and I have no business here until then, so I keep my head down, do odd jobs on the wharf, and let the days go by.
My purse is heavier than it has been in months. I make the rounds of the bazaar, replacing my ruined bedroll, refilling my quiver and treating myself to a pair of proper gloves. It feels good to be clean.
I press my ear against the panel and hear nothing. Slowly, so the hinges won't squeal, I ease it open and slip into the passage beyond. My heart is hammering.`,
  combat: `
I slam my axe into the bugbear
shoot the lookout
atack the skelton
stab stab stab
I cast scorching ray on the two harpies
I jam my dagger under his chin
kill the spider!
I throw my spear at the fleeing scout
I bring the flat of my blade down on his head
firebolt the rope guy
I tackle the cutpurse and start hitting him
hit teh orc agian
I go at the wraith with my silvered mace
I loose two arrows at the wyvern
"Surprise," I say, and open his throat.
I knock the guard unconscious
smash its head in
I blast the door guards with thunderwave
charge the shield wall
I sweep my glaive through the goblins
I rage and hit the closest thing
I kick the table into him and follow up with my sword
sneak attack on the mage
I've heard enough. I draw and cut him down.
I parry his thrust and stab him in the thigh
I level my wand and disintegrate the beholder
I wring the imp's neck
I set the troll ablaze with my torch
guiding bolt, the big zombie
I put everything into one last swing
I fire at whatever is moving in the bushes
i fite the bandits
I hurl the brazier at the cultists
He is still smiling when he tells me what he did to the village. Something in me snaps. I rip the sword from its scabbard and bring it round in a flat arc at his neck.
The ogre has its back to me and is busy with the cart. I creep to within ten feet, pick my spot just behind the knee, and drive both blades in as hard as I can.
There are too many of them to count and the bridge is narrow. I tell the others to run, plant myself in the middle, and hurl a fireball into the front rank. Let them come.
I was raised to believe that every life is sacred, and I have tried to live by that. But this thing is not alive. I raise my holy symbol in one hand and smash my mace into its ribs with the other.
Bleeding, half blind and down to my last arrow, I roll onto my back as the drake dives and shoot straight up into its open mouth.
We've been circling each other for what feels like an hour. When he finally drops his guard I lunge, aiming for the gap beneath his arm, and twist the blade.`,
  dialogue: `
I ask the ferryman what the crossing costs
hello, is anyone home?
tell the gaurd we're expected
"You look like you've seen a ghost."
I'll do it for eighty, not a coin less
please don't tell my father
I try to convince the abbess that we're harmless
ask abt the lighthouse
Give me the ledger or I start breaking things
I thank her and ask if she needs anything
haggel for the boots
I warn the thug that I'll kill him if he follows us
So, captain, how long have you sailed these waters?
I spin the sentry a story about a sick aunt
I beg the hag to lift the curse
talk to bartender
I introduce my companions to the baron
could you do it for a bit less, friend?
I shout across the river for help
We come in peace!
I ask the veteran how he would attack the fort
I tell her I love her
intimidate the goblin into giving up the location
I politely turn down the invitation
why did you lie to me, Edda?
I whisper to the prisoner that we'll get him out
I chat up the stable girl
I demand my money back
one wrong move and the wizard dies
I explain the plan to the villagers
say hi to the dwarf
I offer the troll a goat in exchange for passage
i aks him who he works for
I tell the sergeant about the bodies in the cellar
The widow's hands won't stop trembling, so I make the tea myself and sit across from her. When she seems ready, I ask as gently as I can when she last saw her son, and whether he had any new friends.
"Three hundred is an insult," I say, pushing the purse back across the table. "We lost a good horse and nearly lost our cleric. Five hundred, or you can find someone else next time."
I've had a long day and very little patience left. I lean over the counter until our noses almost touch and tell him that if the package isn't here by sundown, I will feed him his own fingers.
Great one, we did not come to steal from you. Our people are starving and the river has dried up, and we were told that only you know why. Please, hear us out.
The guards cross their halberds as we approach. I put on my most bored expression and inform them that we are the entertainers, that we're late, and that the countess will hear of it if we are kept waiting.
I find Bren alone by the horses. We haven't spoken since the fight at the mill. I tell him I'm sorry, and that he was right about the whole thing.`,
  info: `
how many hit points am I at
whats in my pack
how does the help action work
what's my wisdom save
who sent us to this island
do I have a crowbar
show spels
how much xp to hit level 6
what does the stunned condition mean
remind me what the quest was
is my shield equipped
how much damage does a dagger do
what did the ferryman warn us about
which town did we start in
current gold
can I cast a spell while grappled
what languages does my character know
how many days of food do we have
wht level am i
what do barbarians get at level 3
who's Lady Ashgrove
range of eldritch blast?
list my feats
have I used my action surge
what time of day is it
what do we know about the smugglers
how do death saving throws go again
what's the name of my horse
does sneak attack work with a bow
inventroy pls
what bonus do I add to lockpicking
tell me what happened in the last town
did the baron ever pay us
am I carrying too much
We took a long break over the holidays and I honestly don't remember much. I know there was a wizard and something about a stolen bell. Could you summarize where things stand?
I keep seeing the word proficiency on my sheet and I've been pretending to understand it. What does it actually add to, and does it go up over time?
The troll is down and the room is quiet for now. Before anything else happens I want to check something. How many spell slots and healing potions do I have left?
The symbol on the assassin's ring is nagging at me, because I'm sure that it came up before, maybe back at the monastery. Where have we seen it?
My last group played that drinking a potion was a bonus action and that flanking gave advantage. I don't want to assume anything here. What are the rules on those two?
I've been hoarding things since the first dungeon and my notes are a mess. Give me a full list of everything I own, with the magic items marked.`,
  planning: `
what's my best bet for getting past the dogs
should we trust the guide
any ideas on the locked vault
wait or go in?
I'm not sure what to do about the ransom
think about our next step
whats the smartest play
would it be better to attack at dawn
help, im stuck
I weigh whether to tell the king
give me some options
how could we get the key without a fight
is it wise to rest here
shoud i take the deal
river route vs the old road
let's come up with a plan for the ambush
what would be a good way to distract him
I wonder if we should go back
what are the risks of opening it
suggestions for tonight?
I can't choose between the two factions
how do we take down something that big
maybe we bribe him, or maybe we just sneak by
what should I ask the oracle
which lead do we chase first
I take a minute to consider the possibilities
what else might work
do you think threatening her would help
need a stratgy
where should we head now
is there a safer way to do this
I'm debating buying the boat
what now then
brainstorm how to fake my death
So the cult meets at midnight and we have maybe four hours. We could warn the watch, but half of them are probably members. We could go in alone, but there are thirty of them. What's our best option?
I sit on the edge of the bed with the letter in my hands. If I deliver it there will be war, and if I burn it an innocent man hangs. I try to think through what each choice would really mean.
We're out of rope, the wizard is unconscious and the water is rising. I honestly have no clue how to get out of this one. Got any ideas?
I'd like to get the dragon's egg without having to fight the dragon. I thought about invisibility, or perhaps luring her away with cattle, but both seem shaky. Which has the better chance?
Before we sign anything with this merchant I want to slow down and look at it from all sides. The pay is good, maybe too good, and he won't say what's in the crates.
Should we go after the kidnappers tonight? The trail is fresh, but we're all hurt and it's starting to snow. I could see it going either way.`,
  level_up: `
level up my ranger
i want to lvl up now
take me to level four
+2 to wisdom
I'll pick the sentinel feat
levl up
go with school of illusion
I take the average hit points
time for level 7
put my increase into dexterity
my new spell will be hypnotic pattern
can I take my level now
choose defense as my style
I'm going oath of vengeance
advance my cleric a level
roll my hit die for this level
bump con and str by one each
let's do the level up thing
subclass time, I want assassin
I earned a level, let's apply it
learn banishment and dimension door
lvl 3 go
expertise: insight and deception
one level of barbarian please
I'd like to raise charisma to 20
finish my level up
ready to level, walk me thru it
I'll take the feat rather than the ability points
new cantrip will be minor illusion
upgrade to the next level
I choose the knowledge domain
i wnat to level up my charcter
give me my next fighter level
That was the last of the bandits, and with the quest reward I'm sure I've crossed the line. Before we head back to town, let's level my character up.
I've spent the week reading about the options and I keep coming back to the same one. It suits his temper and his history. For my subclass I'm taking the path of the berserker.
Reaching level eight means another improvement, and my spell save has been embarrassing. Put both points in Intelligence, and I'll take the average for hit points as usual.
The old master bows to me for the first time, and I understand that my training here is complete. I am ready to advance to my next monk level.
We never got round to it last time because the session ran late, but I still have a level pending from the crypt. Can we sort that out first?
For my two new wizard spells I was tempted by fly, but we fight so many casters. I'm going with counterspell and fireball. That should do nicely.`,
};

export const HELD_OUT = Object.entries(INPUTS).flatMap(([intent, lines]) =>
  lines
    .trim()
    .split("\n")
    .map((text) => ({ text, intent })),
);
