/** Asking to level up, or making its choices. Model-labelled, one a line. */
export const levelUp = `
level up
level up!
levelup
level-up please
lvl up
lvlup
lvl 3 pls
level me up
level up my character
I level up
I want to level up
I'd like to level up now
let's level up
time to level up
time to level
ready to level
can I level up?
can I level up now
can we do my level up
may I take my next level
let me level
please start the level up
begin leveling
start leveling up
open the level up menu
go to the level up screen
do the level-up
process my level up
apply my pending level
claim my new level
I have enough xp, level me
I've got the experience to advance, let's do it
I hit 900 xp so I should be level 3 now, let's do that
I think I earned a level, let's take it
that should be enough to level, go ahead
ding
ding! level 4
gain a level
take a level
go up a level
next level please
advance to level 5
advance my character
advance me to the next level
bump me to level 6
take me to level 2
make me level 7
bring my wizard up to fourth level
raise my level
increase my character level
promote my fighter to level 3
upgrade my character
rank up
I want to progress my class
spend my xp
cash in my experience
use my experience points to get stronger
character advancement
let's handle my advancement
update my sheet for the new level
walk me through leveling my rogue
help me level up
I'm ready for my new class features
unlock my next class abilities
give me my level 5 features
show my level up choices
what can I pick for this level up? let's do it
continue leveling
resume the level up
finish leveling up
confirm my level up choices
done with my level up
I forgot to level up earlier
we leveled, let me update my character
after the rest I want to level up
before we move on, level up
level up first, then the dungeon
I want to take another level in fighter
take a level of rogue
add a level of cleric
one more barbarian level
multiclass into warlock
I want to multiclass
dip one level into sorcerer
put this level in paladin
ranger 4
going monk 5
ability score improvement
asi
take the ASI
ASI into dex
I'll take the ability score increase
+2 strength
+2 to charisma
+1 dex +1 con
plus two wisdom
plus one to int and one to con
increase my strength by 2
increase dexterity
raise my constitution
boost my intelligence to 18
bump wisdom to 16
put both points into charisma
put my points in str
one point in strength and one in wisdom
max out my dex
improve my stats
I want to raise my ability scores
assign my stat points
allocate my new points
I'll take a feat
pick a feat
feat instead of the stat increase
I choose the Alert feat
take great weapon master
sharpshooter for my feat
I want the lucky feat
I'll go with war caster
give me sentinel
tough feat
I pick grappler as my feat
resilient con as my level 4 pick
choose my subclass
pick subclass
I want to select my archetype
I choose Champion
champion archetype
I'll be a battle master
go with the thief archetype
assassin subclass
I pick the school of evocation
evocation as my arcane tradition
life domain
I choose the life domain for my cleric
oath of devotion
I take the Oath of Vengeance at level 3
path of the berserker
I'll follow the totem warrior path
college of lore
I choose the college of valor for my bard
circle of the land
circle of the moon for my druid
way of the open hand
hunter conclave
draconic bloodline
the fiend as my patron
pact of the blade
I take pact of the tome as my boon
choose a fighting style
I pick the defense fighting style
archery style
dueling for my fighting style
great weapon fighting please
I'll take two-weapon fighting as my style
roll for hit points
roll my new hp
roll hit die for the new level
I'll take the average hp
average hit points
take the fixed hit point increase
increase my max hp for leveling
I'll roll for health rather than take the average
pick my new spells
choose new spells
I learn fireball as my new spell
learn misty step
I want to learn counterspell and haste this level
add shield and sleep to my spellbook as my two new spells
for my new spell I choose hold person
my new cantrip is fire bolt
new cantrip: mage hand
I'll take eldritch blast as my extra cantrip
swap charm person for invisibility as I level
replace one of my known spells with shatter
I pick scorching ray for my second level spell known
expertise in stealth and perception
I choose expertise in persuasion
take athletics as my new skill proficiency
agonizing blast as my invocation
pick my eldritch invocations
metamagic: twinned and quickened
I choose undead as my new favored enemy
I'll take extra attack now that I'm level 5
select my maneuvers
for my magical secrets I take revivify
for level 4 I want more strength
at this level I'll go with the feat
actually change my pick to dexterity
lock in champion and finish the level
That last fight put me over the threshold, so before we go any further I'd like to take my new level and sort out my features.
For this level I'll take the average on hit points, put both points into Dexterity, and add invisibility to my known spells.
I've thought about it a lot and the berserker suits her best, so that's the subclass I'm choosing at third level.
I feel the lessons of the road settle into my bones, and I am ready to become a level six ranger.
We've been sitting on enough experience for two sessions and I keep forgetting, so can we please do the level up now?
Since I keep missing with my attacks I want to use my improvement to raise Strength from 16 to 18.
Now that I've reached fifth level I get third level spells, and the ones I want are fireball and fly.
As we rest I reflect on all I have learned and advance to the next level of my class.
level
leveling
level up now
lvl me
lvl up time
lvl 5
level 2!
new level
next level
level up pls
do level up
start level up
lets level
leveling time
ready to advance
advance level
gain level
up my level
+1 level
level up to 3
level up wizard
levelling up
go ahead and level me
yes, level up
I'm leveling up
I just leveled
I leveled up, what do I choose
I've reached level 4, let's pick my stuff
I should level up
I need to level up
I'm ready for level 6
I'd love to hit level 3 now
am I able to level up? if so do it
could you level up my character
is it time to level up? let's go
how about that level up
don't forget my level up
you owe me a level
I have a level waiting
trigger my level up
apply the level
accept the level up
take the level now
get my next level
move me up to level 8
set up my next level
push my rogue to 5
grow into my next level
power up my character with the xp I earned
I want to get stronger with my new level
time to improve my character
time to pick new abilities
I want my new powers
let me choose my upgrades
let me spend my level
train up to the next level
I ascend to level ten
bring up the level-up options
let's go through the level up steps
finalize my level
complete the level up
skip the story for a second and level me up
pause, I want to do my level
str +2
dex +2
con +1 wis +1
2 in cha
two into int
both in dex
strength please, plus two
take dex to 20
wisdom up by two
charisma from 15 to 17
I'll improve constitution
I'd like to increase my wisdom score
I add 2 to strength
split the increase between dex and wis
use my asi on intelligence
spend the ability points on strength and con
stat bump: charisma
I'll skip the feat and take stats
ability increase instead of a feat
round out my odd scores
make me smarter, +2 int
feat: sentinel
alert feat please
I'd like the tough feat
gimme sharpshooter
I'm picking polearm master
I select crossbow expert
let me get war caster this level
I'll take magic initiate for the feat
go with lucky
grab great weapon master at 4
I want a feat this time
heavy armor master is my pick
subclass: thief
champion please
battlemaster
I'll become an arcane trickster
I want to be an eldritch knight
I specialize in divination
I join the college of glamour as my subclass
I swear the oath of the crown as my sacred oath
my primal path is berserker
my martial archetype will be champion
my roguish archetype is assassin
for my divine domain I take tempest
my druid circle is the moon
my sorcerous origin is wild magic
gloom stalker for my ranger
I pick the great old one
pact of the chain please
make my monk open hand
I'm going with evoker
I commit to the hunter archetype and take colossus slayer
bear totem
fighting style: defense
I'll take archery
dueling style
I want the protection fighting style
two weapon style for my ranger
roll hp
roll for health
take average
I'll take the 6 hp
fixed hp please
I'll risk the roll for hit points
roll my d8 and add con for the level
just give me the average
hp: average
add my new hit points
I want fireball as my level 5 spell
learn counterspell
I'd like to learn fly
add misty step to my spell list
put haste in my spellbook for this level
my two free spells are web and mirror image
I pick cure wounds and bless as spells known
I'll learn eldritch blast and hex
new spell: shatter
choose lightning bolt for the new slot level
I select guidance as my additional cantrip
trade sleep for suggestion
drop witch bolt and learn scorching ray instead
retrain one spell
let me choose my third level spells
time to pick cantrips
devil's sight and repelling blast for invocations
I take subtle spell and careful spell
riposte, trip attack and precision attack as my maneuvers
double my proficiency in stealth
new proficiency: arcana
forest as my favored terrain
I take cunning action and move to rogue 2
I gain extra attack, apply it
unlock wild shape
my mystic arcanum will be mass suggestion
stay fighter for this level
continue as a wizard, level 6
another cleric level
I'll dip fighter for action surge
start taking warlock levels
second class: rogue
my next level goes into bard
I'd like to branch into druid this level
switch my level up choice to the feat
undo that, I want constitution instead
confirm those picks
yes, keep those choices and finish leveling
lv up
i wanna lvl
+2 con
I'll grab the mobile feat
eldritch knight for me
bring on level 9
I'm due a level, aren't I? let's go
stick both points in wisdom
average for hp thanks
new spells: web and blur
take my third level in druid
oath of the ancients
protection style
I'd like to advance my bard now
time for my subclass
I dinged
roll the d10 for my new hit points
let's apply that level I earned
I choose polymorph as the spell I gain
go sorcerer for the next level
expertise goes to thieves' tools and stealth
upgrade me to lvl 4
What a fight that was. The dragon is dead, the town is safe, and by my count we're well past six and a half thousand experience. I'd like to move my paladin up to level five before the celebration.
Let's do my level up. I've been looking forward to it all week and I already know what I want. The goblins can wait for five minutes.
Kira has spent the whole journey studying the stolen spellbook by candlelight. It has finally begun to make sense. For her two new spells this level she takes lightning bolt and dispel magic.
I went back and forth between a feat and the stats. The feat is more fun, but I get hit all the time and keep dropping concentration. So I'll put the two points into Constitution.
The monks taught me that strength comes from stillness, and after the trial on the mountain I understand. I choose the Way of Shadow as my monastic tradition. It feels right for him.
`;
