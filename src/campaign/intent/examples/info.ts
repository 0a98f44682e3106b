/** Asking about the sheet, the rules or what is already known. Model-labelled, one a line. */
export const info = `
what's in my inventory
inventory
inv
show my inventory
check inventory
I check my inventory
list my items
what am I carrying?
what do I have on me
what's in my backpack
show me my gear
my equipment
what weapons do I have
what armor am I wearing
do I have any rope?
do I still have the silver key
have I got any potions left
how many arrows do I have
how many rations are left
how much gold do I have
gold?
how much money have we got
coin count
how much weight can I carry
am I encumbered
hp
hp?
current hit points
how much health do I have left
how hurt am I
what's my max hp
am I still poisoned?
what conditions do I have
any active effects on me
status
stats
show stats
character sheet
show me my character sheet
let me see my sheet
pull up my character
I look at my character sheet
what are my ability scores
what's my strength
dex mod?
what is my armor class
ac
what's my AC with the shield
what's my attack bonus
what's my proficiency bonus
what's my passive perception
spell save dc
what's my speed
what skills am I proficient in
which languages do I speak
what are my saving throws
what class am I
what's my background again
tell me about my character
what features do I have
what feats do I have
list my abilities
what's my subclass
which fighting style did I pick
what spells do I know
spell list
show prepared spells
spell slots left?
how many level 2 slots do I have
how many rages do I have left today
how many hit dice remain
have I used second wind yet
ki points remaining
what level am I
what's my current level?
level?
xp
how much experience do I have
how much xp until the next level
how far am I from level 5
how much xp do I need to level up
how close am I to leveling
how much xp did that fight give
how does leveling up work
what does a paladin get at level 6
at what level do fighters get extra attack
when do wizards get third level spells
what's the maximum level
what did I gain last level
what level is fireball
what are the rules for multiclassing
what does the alert feat do
how do ability score improvements work
how does grappling work
how does sneak attack work
explain advantage and disadvantage
explain concentration
what are the rules for death saves
rules for two weapon fighting
how is initiative determined
how do opportunity attacks work
how do critical hits work?
what happens at zero hit points
what happens if I fail three death saves
what does prone mean
what does the frightened condition do
what is a bonus action
what's a cantrip
define exhaustion
cover rules
how does stealth work in this game
how long is a short rest
what does a long restore
do I get my slots back on a short rest?
can I cast two spells in one turn
can you attack twice with a crossbow by the rules
is drinking a potion an action
does armor affect stealth
can wizards wear armor
does rage stack with bless
do I add my modifier to offhand damage
am I allowed to move after attacking
what die do I roll for a greataxe
how much damage does my sword do
how much damage does fireball deal
longbow range
what's the range of magic missile
what does shield of faith do
how long does mage armor last
how much does a healing potion heal
is a rapier a finesse weapon
what's the difference between a check and a save
which skill is used for lying
how does persuasion work
what do I roll to intimidate someone
what's the list price of plate armor
how many silver in a gold piece
how far can we travel in a day
what does this ring do again
describe my magic sword's properties
quests
quest log
show my active quests
what's my current quest
what was our objective again
what were we supposed to deliver
which quests have I finished
what was the reward for this job
who hired us
remind me why we came here
remind me what the mayor said
what did the innkeeper tell us about the mine
what did the letter say
what was the password
what was the name of that elf we met
who is Captain Harlow again?
who's the king here
who is in my party
which npcs have I met
what do I know about the cult
what do we know about the murder so far
what have we learned about the amulet
what clues have we found
what does my character know about trolls
do I know anything about this symbol
have we been here before
have I met this woman before
did we kill the necromancer or did he escape
did I already pay the smith
how do the thieves' guild feel about me
what's my reputation in town
where am I
where are we right now
what town is this
current location
which places have we visited
how far is it to the capital
where did we leave the horses
what time is it
what day is it
how long have we been traveling
how many days until the festival
when did I last rest
recap
give me a recap
summarize the story so far
what happened last session
catch me up
tell me the lore of this kingdom that I already know
refresh my memory on the prophecy
I forgot who the baron is
I can't remember how much gold I have
I want to know my spell slots
I'd like to see my stats
can you tell me my hit points
could you list what we looted
I wonder how many torches I have left
ooc: how does flanking work
rules question: does darkvision see color
quick question, what's my wisdom modifier
dm, what was my last roll
what was the plan we agreed on yesterday
what did I say to the duke
who attacked us on the bridge
how many goblins did we kill
what is my divine potential
It's been a couple of weeks since I played and I've lost the thread, so could you remind me who we're working for and what we've found out?
Before I do anything else I need to know exactly where I stand: hit points, spell slots, and how many potions are in my bag.
I'm new to this edition and a bit confused about how concentration works, like if I get hit while holding a spell, what do I roll?
I know we picked up a bunch of things in the crypt, some scrolls and a ring I think, but I never wrote them down. What do I actually have?
I'm not attacking yet, I just want to know how much damage my axe does when I'm raging.
I don't want to level up right now, just tell me how much experience I have.
That name sounds familiar, I think somebody mentioned him back at the harbor, so what do we already know about him?
My friend says that you can't cast a spell with a shield in one hand and a mace in the other, is that really the rule?
sheet
my stats
items
bag contents
gear list
spells
known spells
cantrips
skills
abilities
features
health
hp left
current ac
gold count
my money
xp total
exp check
status check
quest list
objectives
journal
party members
time?
location?
date
rules
str score
saves
modifiers
conditions?
char info
view inventory
open my inventory
display my character
print my sheet
list quests
list known npcs
let me see my stats
I look over my stats
I check my hit points
check spell slots
I review my quest log
I look through my spell list
what's equipped
show my level and xp
show level progress
how am I doing on health
am I badly wounded
am I at full hp
am I still concentrating on bless
am I cursed
am I exhausted
is my rage still active
is mage armor still up
how long until the poison wears off
do I have darkvision
do I have inspiration
do I know fireball
do I speak orcish
can my character read draconic
can I use heavy armor
can I afford plate with what I have
is my bow magical
what's in my off hand
what am I wearing
who's carrying the lantern
did I pick up the dagger
did we take the map
where did I get this amulet
what loot did we get from the crypt
how much did I spend yesterday
how much is my gem worth according to the appraisal
how old is my character
what's my character's name
who is my patron
what god do I worship
what are my bonds and flaws
what are my racial traits
which is my highest stat
what's my weakest save
how good am I at stealth
how strong am I
how fast can I move
how high can I jump
how long can I hold my breath
how many spells can I prepare
what's my to-hit with the bow
what's my hit die
average damage of my greatsword
what level are we
am I level 3 or 4
how much more xp do I need
when is my next level
when do I get my next ability score increase
when do I get to pick a subclass
what subclasses exist for rogues
what does the champion archetype do
what's the xp table
is this campaign milestone or xp
how are hit points calculated when you level
does leveling restore hit points
what are the prerequisites for grappler
what is a feat
when did I last level
what level spells can I cast
what level is the spell haste
how much xp is an ogre worth
how does combat work
how do attack rolls work
how is damage calculated
how is armor class worked out
how do saving throws work
how do spell slots work
how does healing work
how do I calculate my spell dc
what counts as difficult terrain
what can I do on my turn according to the rules
what actions exist in combat
what triggers an opportunity attack
when does sneak attack apply
when do I have disadvantage
what's a reaction
what is proficiency
what does dc mean
what does versatile mean on a weapon
meaning of incapacitated
effects of being blinded
what are the components for revivify
casting time of identify
duration of invisibility
radius of fireball
does fireball hit allies
does magic missile need an attack roll
does a crit double the modifier
does shield block magic missile
do cantrips use slots
do temporary hit points stack
do elves need to sleep
can I smite with a thrown weapon
can a rogue sneak attack with a spell
can you cast while raging
can I take two long rests in a day
is it legal to dual wield longswords
is standing up an action
are skeletons immune to poison
what are trolls weak to, as far as I know
how long is a round
how many items can I attune to
is there a penalty for shooting in melee
clarify the rule on hiding
describe the spell sleep
tell me about the paladin's aura
look up the stats for a halberd
I don't understand how slots recharge
why did I roll with disadvantage
why did that attack miss
whose turn is it
what round is it
who is the villain again
who was that guy at the docks
who are the Red Sashes
who rules this city
who did we promise to help
who are our allies
who have I talked to so far
what's the innkeeper called
what was the name of the ship
what's this village called
what was the riddle again
what were the terms of the deal
what did we agree with the smuggler
what did the note in the chest say
what did she ask us to find
what was the warning the hermit gave
what did I promise the widow
what price did the merchant quote
what rumors have we heard
what did we find in the tower
what happened at the bridge
what happened to the prince again
what were we doing
where were we
where did we leave off
where was the meeting supposed to be
where did he say the cave was
which direction did we come from
which inn are we staying at
when is the deadline
why are we looking for the orb
why does the guild hate us
how did we meet Sera
how did the last fight end
how long ago did we leave town
how many days have passed
is the mayor still alive
is it day or night
what season is it
are we wanted in this city
is the ranger friendly toward me
what's left to do on this quest
what's our mission
status of the missing caravan quest
go over the facts we have
sum up what we know
run me through the clues again
repeat what the ghost told us
refresh my memory on the factions
jog my memory about the duke
what do I remember about this place
what's known about the black tower
what was our plan again
previously on?
the story so far
hit pts left
slots?
how does dodge work
am I proficient with halberds
who gave us this map again
what's the xp threshold for level 8
does a natural 1 always miss
what did the oracle say about the moon
remind me of the bartender's name
what's my initiative bonus
do rogues get anything at level 7
how heavy is my pack
what's the date in game
show journal
what does restrained do
how much do we owe the guild
can a shove knock someone prone
is the sword I found magical, did we establish that
my charisma score
which gods have we heard about
how many attacks do I get
tell me what bardic inspiration does
Sorry, my kid interrupted and I lost track of everything. We were in some kind of temple and there was a fight, I think. How many hit points am I on, and did I use my last slot?
How exactly does counterspell work? I've seen people run it in different ways, and last time it caused a big argument at our table. I'd rather know before it comes up.
We've met so many nobles at this ball that they're all blurring together. There was a countess with a parrot and someone's nephew who wanted to duel me. Can you list who I've been introduced to so far?
I'm standing at the edge of the cliff with the rope in my hands and the harpies are a long way off. Just so I understand the mechanics, how is falling damage calculated?
The shopkeeper is waiting and there's a queue behind me. I thought I had about eighty gold but then we paid for the ferry and the rooms. What's my actual total?
`;
