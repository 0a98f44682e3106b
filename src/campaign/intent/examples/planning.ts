/** Weighing options or asking for ideas. Model-labelled, one a line. */
export const planning = `
what should I do
what should we do next?
what now
now what?
what next
what are my options
options?
list my options here
what can I do here
what could we try
what choices do we have
any ideas?
ideas
give me some ideas
any suggestions
suggest something
suggest a next move
hint
give me a hint
I need a hint for this puzzle
I'm stuck
I'm lost, no clue what to do
not sure what to do now
idk what to do
help me decide
help me think this through
help me plan the heist
help me figure out how to get inside
I need some advice
advice?
what do you recommend
what would you do in my place
what would be the smart move
what's the best course of action
best approach?
what's our best bet
what's the play here
thoughts?
let me think
let me think about this for a moment
hmm, let me consider
I stop to think
I think about what to do next
I consider my options
I weigh my options
weigh the risks
I ponder our next step
I mull over the offer
I take a moment to plan
I sit by the fire and think over our choices
I reflect on whether this is the right path
I try to come up with a plan
I try to work out the safest way in
I run through the possibilities in my head
I debate with myself whether to go back
thinking
plan
make a plan
let's make a plan
let's plan our route
let's strategize
strategy time
let's brainstorm
brainstorm ways to cross the gorge
let's think before we act
let's figure out our next move
let's go over our options
we need a plan
we need a strategy for the siege
we need a backup plan
come up with three ways to escape
outline some approaches to the rescue
pros and cons
pros and cons of taking the river
what are the upsides and downsides of joining the guild
compare the two routes for me
what are the risks if we go at night
lay out the tradeoffs
should I attack or sneak past
should we fight or run
fight or flee?
should I kill him or let him go
should we ambush them or wait
is it wise to attack the camp now
is it a good idea to fight the dragon at our level
could we win if we took them on
what are our chances against the giant
what's the best way to beat the troll
how should we approach the fight with the lich
what tactics would work against archers
which enemy should I target first
I'm thinking about attacking but I'm not sure
I wonder if fireball would be a mistake here
plan the ambush
how could we take the fort without bloodshed
should I talk to the guard or bribe him
should I tell her the truth
should we trust the merchant
can we really trust him? I'm of two minds
what should I say to the queen
how should I approach the negotiation
what's the best way to convince the council
would threatening him work or backfire
who should we talk to first
think of some questions to ask the witness
is it better to lie or come clean
should we rest or push on
should we go north or south
left or right, which is better
forest or mountains?
which way should we go
where should we go next
which road would be safer
would it be smarter to wait until dark
is it worth going back for the treasure
is it too risky to camp here
maybe we should turn back, or maybe not
maybe the sewers? or the roof?
perhaps there's another way in
is there a better way to do this
is there some way around the toll that I'm missing
what if we went in disguised as monks
what if I used the rope to get down, would that work
what might happen if we refuse
suppose we split up, how would that go
how do we get past the gate
how can I get out of this cell
how might we cross the river
how do I solve this
how can we make some money quickly
how to get in unseen?
ways to distract the dogs
ways into the castle
what should I buy with my gold
should I buy the armor or save my money
should I sell the gem or keep it
what should we bring for the desert
how should we prepare for the journey
what's the best use of my last spell slot
should I drink the potion now or save it
which spells would be useful to prepare for tomorrow
which quest should we do first
what should our priority be
help me prioritize
which lead is most promising
what's worth doing in this town
how should I spend the downtime
what should my long term goal be
should we clear the lower level first or go up
I can't decide between the two jobs
I'm torn between helping the village and chasing the thief
torn on this one
decisions, decisions
I'm unsure whether to open it
I wonder whether we ought to warn the duke
trying to decide if we take the boat
I'm weighing whether to accept
on one hand it's faster, on the other it's dangerous
either we pay or we sneak in, hard to say which
I don't know which side to back
not sure if I should go in
before we go in, let's think about how to do it
hold on, what's the plan
wait, let's think about this
what am I overlooking
what could go wrong
does this plan make sense
rate my plan: smoke them out, then grab the idol
any clever tricks I could use
got any tips for dealing with the hag
point me in the right direction
what are some things I could do with the crown
walk me through the alternatives
what makes the most sense
next steps?
do you think we should follow them
ought we to wait for reinforcements
We could go through the front gate, climb the wall or try the sewers, and each has its problems. Which seems the most sensible?
I'm low on hit points and the cleric is out of spells, but if we rest the ritual may be finished, so I really can't tell which is worse.
If we side with the baron we get the money but lose the village, and if we side with the rebels we're outlaws. Help me think it through.
I pace the room, turning the problem over in my mind and trying to see some way of getting the ledger without anyone knowing.
Part of me wants to charge in and kill them all, and part of me thinks we should talk first. What are the likely outcomes of each?
Before committing to anything I'd like to lay out every option we have and what each would cost us.
We have three days, two hundred gold and no allies, so give me a few ideas for how we might stop the wedding.
I could ask the priest, though he may be in on it, or I could search the crypt myself, though that could be a trap. Hmm.
help
help?
suggestions?
ideas please
hints
a nudge please
any thoughts
any advice
any tips
options please
possible moves
alternatives?
best option?
next move?
game plan?
strategy?
tactics?
what to do
what do
where to
where to next?
which one?
which way
so what now
ok now what
hmm
hmm, tough call
tough choice
no idea
out of ideas
I'm stumped
I'm at a loss
I have no idea how to proceed
we're going in circles
thinking it over
need to think
give me a second to think
time to regroup and rethink
planning time
weighing it up
sneak or talk
stay or go
run or hide?
buy or save
now or later
sword or bow for this one
rest or continue
trust her or not
attack or wait
north vs south
stealth versus force
what's the wisest thing to do
what's the safest option
what's the quickest way to end this
what's the right call
what's the sensible thing here
what would a smart adventurer do
what would my character most likely do
what would you suggest
what do you think
what do you advise
what else could I try
what else can we do
what haven't we tried
what are the possibilities
what paths are open to us
what approaches might work
what are some ways to earn his trust
what leverage could we use on the mayor
what could I offer the dragon
what angle should I take with the judge
what questions should I ask her
what should I look for
what should we focus on
what should I do with the cursed sword
what to do with the prisoner
what do we do about the traitor
what do we do if it goes wrong
what's our exit strategy
what's plan b
what would it take to win them over
what would happen if we just left
what are the consequences of killing him
what's the downside of waiting
what's the worst that could happen if I drink it
what do we gain by helping them
what's a good way to spend 500 gold
what spell would help most here
what gear might we need
how should I handle this
how do I approach this
how should we proceed
how do we beat this thing
how can we win this fight
how do we stop the ritual in time
how could I sneak a weapon in
how can I prove he's guilty
how do I get her to talk
how might I escape these chains
how do we avoid a war
how should we split the watch
how can we turn them against each other
how best to use the scroll
how would you tackle the vault
how risky is the mountain route compared with the road
how do we get the dragon out of its lair
where should we set the ambush
where would be a good place to hide
where should I start looking
who should we side with
who would be the best person to ask
who should go first
when would be the best time to strike
which is the lesser evil
which job is the better deal
which target makes more sense
which is smarter, fire or ice
which of these plans is most likely to work
should I
should we go in
should I open it
should I take the deal
should I haggle or just pay
should I threaten him or be nice
should we retreat
should I use fireball or save the slot
should we split up
shall we risk it or go around
do we fight or talk
do I tell him or not
do we go now or wait for night
am I better off alone
are we strong enough to take the fort, or should we wait
are we ready for this, or is it suicide
is this a trap? maybe we shouldn't
is it time to cut our losses
is fighting even a good option
is there any way to do this peacefully
is there a smarter way
is sneaking in realistic
would a disguise work
would it help to bring the priest
wouldn't it be safer to wait
might be better to rest first, what do you think
could a distraction work
can you think of anything
can you suggest a plan
can you help me choose
can we outsmart it somehow
does it make sense to go back
any way around this
anything I should prepare first
good idea or bad idea: burning the bridge
worth the risk?
I contemplate my next move
I deliberate for a while
I assess the situation
I size up our chances
I evaluate the possible routes
I analyze the problem from every side
I reconsider the plan
I rack my brain for a solution
I puzzle over how to get across
I agonize over the choice
I hesitate, unsure which way to go
I take stock and think about where to go from here
I step back and think it through
I sketch out a strategy in my head
I start devising a scheme to free him
I plot how to get revenge
I formulate a plan of attack
I think about how to kill the vampire
I consider attacking, but weigh the odds first
I consider talking to her, though it might backfire
I ask myself whether it's worth it
I wonder what the best move is
I wonder if there's a way to trick him
I keep wavering between the two
I'm leaning toward the river but could be persuaded
I'm tempted to steal it, but is that wise
I'm considering a few approaches
I'm trying to think of a way out
I'm undecided about the offer
I'm conflicted
I'm on the fence about joining
I don't know whether to trust the map
I don't know where to begin
I want to think before I answer him
I want to plan before we attack
I'd like some suggestions
I'd like to explore my options
I need to work out what matters most
I need inspiration for what to try
let me weigh this up
let me reason this out
let's consider the alternatives
let's think about how to ambush them
let's review our options before resting
let's decide where to go
let's devise a trap
thinking out loud: if we bribe him he may talk, if we don't he may run
option one is the roof, option two is the cellar
there has to be a better way
rank these options for me
give me three possible plans
throw some ideas at me
list some things I could try
talk me through the risks
stuck. help
bridge or tunnel
is attacking them head on dumb?
I need to think about how to handle the baron
what's the least dangerous way down
would bribery be smarter than a fight
I chew over what the witch offered, unsure
where do we even start
how would one go about robbing a bank like this
give me a few angles on this
should I confront her or keep quiet
let's work out a battle plan
worth resting first?
what's my best move against the ogre
I go back and forth on whether to tell the others
can't make up my mind
is there a cleverer option than burning it
how do we lure it out
which of the three doors seems the best gamble
map out our priorities for the week
maybe poison, maybe a trap, dunno
recommend a way to spend the evening
The bridge is guarded, the ford is flooded, and going round would take four days that we don't have. I keep staring at the map and getting nowhere. What would you suggest?
Should we hand the relic over to the church? They did pay us, and they've been decent so far. But that bishop knew far too much about the murders, and it bothers me.
I lie awake while the others snore, going over it again and again. If I kill the captain, the crew may mutiny. If I let him live, he'll sell us at the next port. There must be a third way.
Okay, so we've got a barrel of oil, a goat, forty feet of rope and a bard. The giant comes back at sundown. I want to come up with something clever before then.
There are two jobs on the board and we can only take one. The escort pays better but the haunted mill is closer and may tie in with my brother's disappearance, so I'm trying to judge which matters more.
`;
