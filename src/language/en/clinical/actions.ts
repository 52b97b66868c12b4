// What a patient is told to do, and how things are. Opposites are in knowledge/relations.ts.
export const ACTIONS = `
[action]
go-away: (fall*|drop*) (off|out)?
stop*, discontinue*, quit*, cease*, suspend*, pause*, interrupt*, withhold*, halt*, hold* off, on hold, give* up, (come*|go*) off, take* (me|you|him|her) off, cut* out, d / c, hold*?, off?, end*?, finish*?, do* without, lay* off, ditch*, hold* off on, take* a break from, put* on hold, stop at?
continue*, keep* (on|taking|using|giving|doing|wearing|applying|breastfeeding|going), carry* on, stay* on, go* on, keep*?, maintain*?, still?, remain*?
start*, put* (me|you|him|her) on, begin*, initiate*, onset?; resume*, restart*, go* back (to|on), start* back, again?, return*?, get* back (to|on)
finish*, complete*, use* up, end*?, gone?; skip*, omit*, leave* out; forget*, miss*; remember*, remind*; wait*, delay*, postpone*, put* off
increase*, raise*, upped, upping, ramp* up, titrate* up, rise*, go* up, boost*, bump*?, step* up, bump* up, turn* up, gain*, elevate*, prop* up, put* on weight, up?, grow*?, add*?, lift*?, climb*?, bump* (the|your) dose up
decrease*, reduce*, reduction, lowering, lowered, lowers, lower (your|the|his|her|my|it), cut* (back|down), taper*, go* down, come* down, turn* down, bring* down,
  lessen*, wean*, ease* off, scale* back, back* off, step* down, lose* weight, weight loss, lower?, lose*?, drop*?, fall*?, down?, decline*?, limit*?, cut*?, halve*?, slow*?, trim*?, shrink*, shrunk
double*, double up; halve*, half, in half; repeat*; limit*, restrict*; add*; change*, replace*, switch*, swap*, substitute*, swap* out, trade*?
take*?, ingest*, consume*; use*?; give*?, administer*; apply*, rub*, spread*, put* on, put*?, place*?, wear*?, stick* on, dab*; inject*, injectable; insert*, put* in, introduce*
remove*, take* (off|out), take* (it|them) (off|out), pull* (off|out), peel* off, removal, off?, out?, come* out?
leave-on: leave* (on|in), (leave*|keep*) (it|them) (on|in), in place, leave*?, keep*?, wear*?, leave* alone; wear*
swallow*; chew*, chewable; crush*, grind*; split*, break*, cut*, divide*; dissolve*, melt*; suck*; spit*; gargle*; rinse*, swish*, flush*
inhale*, breathe* in, by inhalation; exhale*, breathe* out, blow* out, and out through; breathe*, breath, respiration, respiratory; hold-breath: hold* (your|his|her|the|my) breath
eat*, food, meal, (each|every) meal, with meals, feed*, snack, full stomach; drink*, sip*, beverage; fast: fasting, empty stomach, fasted, to fast, fast for, npo?
shake*; mix*, stir*, dilute*, combine*; measure*, check*, monitor*, test*?, watch*, control*?, track*; weigh*, weight
wash*, clean*, cleanse*, wipe*, scrub*; bathe*, bath, bathtub, tub; shower*; soak*, submerge*, immerse*; swim*, pool; brush*; shave*; scratch*, pick* at
cover*, wrap*; uncover*, expose*?, open to (the|) air; open*, unclamp*; close*, shut*, clamp*, seal*, block*?, clog*?; tighten*, tight, snug, tightly; loosen*, loose, loosely
press*, pressure, squeeze*, compress*, compression; push*; pull*; hold*?, grasp*, grip*, clutch*; release*, let go; touch*; massage*, rub*, scrub*
turn-on: (turn*|switch*) on, (turn*|switch*) it on; turn-off: (turn*|switch*) off, (turn*|switch*) it off, unplug*; connect*, attach*; disconnect*, detach*
bend*, flex*, stoop*, lean*, tilt*; straighten*, straight, extend*, stretch*; lift*, carry*, pick* up?, pick* up; twist*; cross*; move*, movement; kneel*
sit*, seated, upright; stand*, get* up; lie: lie*, lay*, lying, flat?; walk*, step*?; run*, jog*; climb*; exercise*, work* out, activity, active, sport; rest*, relax*
sleep*, asleep, nap*; wake*, awake, awaken*, rouse*; drive*, behind the wheel; operate*?; work*, job; travel*, fly*, trip; smoke*, tobacco, cigarette, vape*
call*, phone*, telephone*, contact*, dial*; tell*, inform*, notify*, report*, let (us|me) know, talk*, speak*, discuss*; ask*, question, consult*, request*
return*, come* back, go* back; bring*; schedule*, book*, arrange*; cancel*; seek*, look* for, visit*; attend*; tend*, look* after; read*; write*, record*, log*, note*; sign*
store*, save*, keep*?; discard*, throw* (away|out), throw* (it|them) (away|out), dispose*, toss*, get* rid of, trash, throw*?, get* rid; share*; refill*, fill*; empty*, drain*
refrigerate*, refrigerator, fridge; freeze*, freezer; thaw*; boil*; breastfeed*, breast feed*, nurse?, nursing, breast milk, lactation
urinate*, pee*, urine, urination, urinary, void*, pass* urine; prescribe*, prescription; allow*, permit*, clear*?, approve*, okay?, ok?, no problem?; recommend*, advise*, direct*?, instruct*, instruction
improve*, better, improvement, ease*, relieve*, relief, recover*, heal*; worsen*, worse, worst, deteriorate*, aggravate*
go-away: go* away, disappear*, resolve*, subside*, clear* up, wear* off, fade*, gone, pass*?; admit*, hospitalize*, admission
discharge*?, discharged, go* home, leave* the hospital, hospital discharge, discharge from (the|) hospital, (date|day|time) of discharge, (at|upon) discharge,
  discharge (instruction|summary|plan|planning|date|paper|paperwork|form|information|checklist|orders|diagnosis|teaching)
discharge limit/after: (after|following|since) (your|) discharge; discharge limit/before: (before|prior to) (your|) discharge
point: point*?, aim*, face*?, facing, pointing, pointed; shield: protect*, shield*; roll: roll*; pat: pat*, blot*
bend site/chin: tuck* (your|the|his|her) chin
cause: cause*
[state]
alternate: alternate*, alternately; partly: partial, partially, partly; cloudy: cloudy; sometimes: sometimes, occasionally
besides: in addition to, on top of?, besides, as well as?; including: including, included; on-side: on (his|her|your|their) side; undiluted: undiluted, full strength; rescue: rescue, reliever?, quick relief; maintenance: maintenance, controller
cold: a cold (pack|compress|cloth|washcloth|drink|shower|towel|room|place|bath)
out-of-reach: out of (the|) reach; in-reach: within (the|easy|) reach
high, higher, elevated, highest, above?, higher than, rich in; low, lowest, lower?, below?, beneath?, lower than; more, extra, additional, plenty, lots, push* fluids, plenty of; less, fewer
hot, heat*, heating pad; warm*, lukewarm; cold, cool*, ice, iced, icy, chilled; room-temperature: room temperature; wet*, moist, damp, moisten*; dry*
whole, intact, entire?; full; fast-paced: fast, quick, quickly, rapid, rapidly, faster, racing; slow*, slowly, slower, gradually
heavy, heavier, strenuous, vigorous; light?, lightweight, gentle, gently; severe, serious, intense, strong, bad?, badly?, severely; mild, slight, minor, slightly
positive; negative-result: negative; normal, usual, regular, common, typical, expected, usually, normally, regularly; benign; malignant, cancerous
safe, safer, safely, harmless; dangerous, unsafe, harmful, danger, harm*, risky; always, all the time, at all times, around the clock, continuously; alone, by yourself, unattended; accompanied, supervised, with you; sudden, suddenly, abruptly; new; old; deep, deeply; shallow
long-acting: (long|slow) acting, (extended|sustained|slow|controlled|delayed|prolonged) release, basal, xr, xl
short-acting: (short|rapid|fast|quick) acting, immediate release; together, at the same time, along with?, at once?; separately, apart, separate*
face-up: on (his|her|your|their|the) back, face up; face-down: on (his|her|your|their|the) (stomach|tummy|belly), face down, prone
soft; solid; clear; thick; raw, uncooked, undercooked; cooked; large, big, bigger, larger; small, little?, smaller, tiny; long; short; acute; chronic
red, redness, reddish; black, tarry, dark; yellow, yellowish; green, greenish; blue, bluish; white; pink; brown; orange; purple; pale; likely: likely, probable, probably; unlikely: unlikely, improbable; painless: painless
upward: upward, upwards, up?; downward: downward, downwards, down?; clockwise: clockwise; counterclockwise: counterclockwise, anticlockwise, (counter|anti) clockwise
odd-days: odd (day|numbered); even-days: even (day|numbered)
full function/function: all of
`;
