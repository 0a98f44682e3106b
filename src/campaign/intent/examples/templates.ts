import type { Intent } from "../intents.js";

/**
 * Model-labelled patterns, one a line, filled from phrases.ts. The same deed appears under several intents,
 * which teaches that the frame decides the intent, and not the topic.
 */
export const TEMPLATES: Record<Intent, string> = {
  story: `
{will} {roam}
{will} {roam}
{will} {roam}
{roam}
{roam}
I {roam} and then {roam}
I {roam}, then {roam} to see what I can find
I {roam} while the others {roam}
with {foe} dead, I {roam}
after talking to {person}, we {roam}
instead of fighting I {roam}
skip ahead {span}
fast forward to {moment}
advance {span}
move on to {moment}
let {span} go by
off to {place}`,
  combat: `
{will} {fight}
{will} {fight}
{will} {fight}
{fight}
{fight}
I {roam} and {fight}
I {fight} and then {fight}
I {fight} before he can speak
I stop talking and {fight}
without a word I {fight}
"this ends now," {says}, and I {fight}
screaming a curse, I {fight}
I dodge aside and {fight}
{blast} on {foe}
{weapon} to the {body}
{weapon} attack on {foe}`,
  dialogue: `
{will} {talk}
{will} {talk}
{will} {talk}
{talk}
{talk}
I {roam} and {talk}
I lower my {weapon} and {talk}
I smile and {talk}
I {talk}, hoping to avoid a fight
"{speech}"
"{speech} {speech}"
{speech}
{address}, {speech}
{address}, {speech} {speech}
"{speech}" {says}
{says}, "{speech}"
I grip my {weapon}. "{speech}"
I walk up to {person} and say {speech}
I ask {person} how many {supply} they have`,
  info: `
what's my {stat}
what is my current {stat}?
my {stat}
{stat}?
show {stat}
check my {stat}
remind me of my {stat}
can you tell me my {stat} and {stat}
before I {deed}, what's my {stat}?
how many {supply} do I have
{supply} left
do I have any {supply}
did I ever get {ware}?
how does {rule} work
explain {rule}
what are the rules for {rule}?
what does {spell} do
does {rule} stack with {rule}?
is {spell} a bonus action
how much damage does my {weapon} do against {foe}
what do I roll to {deed}
does it use an action to {deed}
what does a {class} get at level {number}
how much xp do I need for level {number}
what does the {feat} feat give
what do we know about {topic}
what did {person} say about {topic}
remind me what {person} told us
what was the name of {person} again
who was {person} that we met in {place}
have we already been to {place}
recap what we found out about {topic}`,
  planning: `
should I {deed}?
should we {deed} or {deed}
should I {deed}, or would it be better to {deed}?
{deed} or {deed}?
is it a good idea to {deed}
would it be smart to {deed}
is it too dangerous to {deed}?
would it be stupid to {deed}
is it worth it to {deed}
what's the best way to {deed}
what if we {deed}? would that work
what are the pros and cons if I {deed}
I wonder if I should {deed}
I'm not sure whether to {deed}
I can't decide if we should {deed} or {deed}
I consider whether to {deed}
I think over whether to {deed} or {deed}
I'm debating whether to {deed}
I could {deed}, or I could {deed}. which is better?
we could {deed} but it's risky, any other ideas?
maybe I {deed}? or {deed}? not sure
do you think I should {deed}
help me decide whether to {deed}
how should we deal with {foe}
what should we do about {topic}
any ideas for getting into {place}
suggest some ways to handle {person}
recommend something to do in {place}
what are my options against {foe}
I need a plan for {topic}
let me think about {topic} and what to do
I try to figure out how best to {deed}
{place} or {place}, which first`,
  level_up: `
{will} {grow}
{will} {grow}
{will} {grow}
{grow}
{grow}
{grow} please
can I {grow} now?
I'm ready to {grow}
I have enough xp to {grow}, let's do it
for this level I {grow}
before we {deed} I want to {grow}
now that {foe} is dead I'd like to {grow}
I {grow} and {grow}
+2 {ability}
+1 {ability} and +1 {ability}
{subclass}
I'll go with {subclass}
{feat} feat
{spell} for my new spell
level {number} please`,
};
