// Words of grammar, denials, limits and conditions. The notation is in reading/phrases.ts.
export const FUNCTION_WORDS = `
[function]
function: be*, it, its, they, them, their, he, him, his, she, her, this, that, these, those, there,
  here, as, by, from, into, onto, with, about, around, approximately, also, too, very, just, any,
  some, all, other, others, another, such, so, than, will, would, can, could, might, must, shall,
  should, please, up, down, out, on, off, over, under, through, throughout, along, itself, own, even,
  ever, already, really, well, much, many, most, few, several, anything, something, anyone, someone,
  everything, everyone, thing, things, way, like, including, whether, either, upon, what, which, who,
  whom, whose, where, how, why, let, okay, ok, yes, again, now, else, able, sure, going to, per se,
  it'll, they're, they'll, etc, may, right now, all right, back, as well as, kind of, sort of, a lot, rest of,
  a little, a bit, a few, a while, at all, at a time, at first, at last, one another, each other,
  on (the|) (one|other) hand, on hand, last but not least, up to date, in order to, due to, according to, such as, for example, in addition, however, therefore, thus, rio de janeiro, part
[light]
light: have*, do*, get*, make*, go*, come*, put*, need*, try*, want*, feel*, become*, seem*, look*,
  notice*, develop*, experience*, happen*, occur*, help*, cause*, give*, take*, use*, keep*, place*,
  make* sure, be* sure, stay*, remain*, turn*, set*, leave*, find*, see*, know*, think*, say*
[modal]
must: must, have to, has to, need* to, be sure to?, make* sure?, should?, required?, necessary?, important?, need*?
may: may, can, could?, might?, allowed to, (ok|okay|fine) to, able?, feel free, possible?, if you (like|want|wish), help*?, safe?
need: need*, need* to, needn't, have to, has to, necessary, required
[cue]
but: but
earlier: prior, earlier, preoperative, postoperative
then: then, followed by, after that, thereafter; every-after apart: apart
any: any, either; answers: no; short-of: to; decade: s
the: the; the person: your, my, our; person: you, yours, yourself, i, me, myself, we, us, you're,
  you'll, you've, you'd, i'm, i've, i'll, i'd, we'll, we're, we've, please
article: a, an; of: of; and: and, &, plus; or range: or; range: to, through; between: between
every: every, each, q, at intervals of; per: per; for: for, x, for the (next|first|last|past|following)
in: in, within, during; at: at, by, until, till, after, before, around; on: on, by, until
filler: more, full, whole, extra, additional, further, straight, consecutive, level, heaping, small,
  large, big, regular, business, entire, separate, chewable, fluid, fl, international, oral, eye, ear, good
some: few, a few, several, some; point: point; ordinal: st, nd, rd, th; am: am; pm: pm; oclock: o'clock; past: past
title: dr, mr, mrs, ms, st, vs, approx, no; vague: over, within, past, beyond; either-way: before, after, than, reach*, limit*, only, substitute*; from: from; about: about, around, approximately, roughly; ceased: no longer
change-to: to?, up to?; change-by: by?
hence: in?; ago: ago?
[break]
break: if, when, whenever, while, because, but, although, though, unless, until, till, so that, then,
  even if, even though, even when, since, except, instead, in case, as long as, as soon as, otherwise,
  whereas, only if, only when
[negation]
not: not, no, never, cannot, don't, doesn't, didn't, can't, couldn't, won't, wouldn't, shouldn't,
  mustn't, isn't, aren't, wasn't, weren't, haven't, hasn't, hadn't, needn't, ain't, dont, doesnt,
  cant, didnt, yet to?, unable, inability, incapable, no longer, npo, under no circumstances, asymptomatic?, rare?, uncommon?, unresponsive?, non?, too?, (do not|don't) know?, than ever?, without saying?, not only?, not just?, no matter?,
  or not?, no doubt?, no problem?, (do not|don't) worry?, (do not|don't) hesitate?, not to mention?, no sooner?, if not?, not even?, ruled out, no more (often|frequently) than?
none: nothing, none, nobody, no one, nowhere, neither; nor: nor; without: without, free of, denies
avoid: avoid*, refrain*, abstain*, (stay*|keep*) away from, steer* clear, stay* off, stay* off (your|his|her) feet
[negative]
prevent*, avert*, prevention, protect*?, keep* from, so as not; forbid*, prohibit*, ban*, contraindicated, against?, (recommend*|advise*|warn*) against, bar*?, off limits
lack*, absence, absent, missing, run* out, out of?, shortage, deficiency, zero?
free; impossible; fail*, failure; refuse*, deny*, reject*, decline*?
away, separate*?, out of (the|) reach, out of, off, clear of, far from, outside?, home from; hardly, barely, scarcely, rarely, seldom, few?, little?
instead, rather than; except, rule* out, other than, apart from, but?, excluding, save for; regardless, despite, even if?, even when?, with or without
unknown, remain* to be?, unclear, unsure, uncertain, unaware, doubt*, ignore*; unnecessary, optional, needless, useless, pointless
still, yet, persist*, persistent, remain*?, ongoing, constant, continuous, nonstop, linger*
only, just?, alone?, solely, exclusively, only if, only when; unless; until, till; otherwise
trouble, difficulty, difficult, hard, problem, struggle*, poor, poorly
same, unchanged; wrong, incorrect, improper, mistake, error; unusual, abnormal, strange, odd, irregular
[limit]
at-most: at most, at the most, (no|not|never) (more|greater|higher|longer|heavier) than, not to exceed,
  maximum, max, up to, (less|fewer|lower|smaller|younger|shorter|lighter) than, or (less|fewer|lower|below|under|younger|sooner),
  and (under|below|younger)?, than?, only?, before?, below?, under?, within?, beneath?, limit*?, tops, (drop*|fall*|go*|dip*) (below|under), (slower|colder|cooler|narrower|thinner) than, is the most, the most?, or earlier?, (the|a) (limit|ceiling|cap) (of|is), stop at?, no more (often|frequently) than?
at-least: at least, at the least, (no|not) (less|fewer|lower) than, minimum, exceed*, in excess of,
  (more|greater|higher|longer|larger|bigger|older|heavier) than, or (more|higher|greater|above|over|older|longer),
  and (over|above|older|up)?, than?, after?, above?, over?, beyond?, past?, reach*?, (go*|rise*|climb*) (above|over), upwards of, (faster|hotter|warmer|wider|deeper|thicker|taller) than, or better, or (later|worse)?, is the least, the least?, no fewer than, surpass*, no more (often|frequently) than?
before: before, prior to, prior, ahead of, beforehand, in advance, earlier, previous?, previously?, no later than, not later than,
  at the latest, within, by?, until?, first?, pre?, ago?, ac, preoperative, early?, sooner
after: after, afterward, afterwards, following?, later?, later than, post?, then?, once?, next?, pc,
  postoperative, past?, no (earlier|sooner) than, at the earliest, starting?, from?, since?, subsequent?, following (a|the|each|your|meals)
[condition]
as-needed: (as|if|when|whenever|where) (needed|necessary|required), prn, as you need, on demand,
  (if|when|whenever|as|only if|only when) (you|he|she|they|i) (really|truly|still|) need* (it|them|to|one), if need be, if you (have to|must), only (if|when) (needed|necessary), need*?
if: if, in case, in the event, only if, should?, when?, whenever?, only when?, unless?, as long as?, whether?
now: right away, immediately, at once?, straight away, as soon as possible, asap, urgently, promptly,
  right now, now?, without delay, stat, urgent?, quickly?; later: later
even-if: even (if|when|though), whether or not
[question]
when?; where?; why?; who?; what?, which?; how?; how-much: how (much|many); how-long: how long, since when; how-often: how often
[risky]
hold: hold*; daily: qd, od; other-day: qod; unit: u, iu; cc: cc; microgram: μg, ug; bedtime: hs, qhs
discharge: d / c; morphine: mso4, mgso4; under-skin: sq, sc; twice: biweekly, bimonthly, tiw; eye: os, ou
[latin]
latin: qd, qod, bid, tid, qid, prn, po, qhs, hs, npo, qam, qpm, sl, ac, pc, stat, q
[loan]
loan: come, once, pie, pan, sin, real, red, mayor, dime, sale, son, con, superior, inferior, posterior, anterior, interior, exterior, favor,
  humor, motor, factor, error, control, regular, familiar, similar, persona, grave, fatal, formula, etc, no, me, a, he, has
`;
