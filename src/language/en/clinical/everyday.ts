// Everyday words. They are never a finding, but show which words of a text were translated.
export const EVERYDAY = `
[word]
thin, fine; layer, coat; pack, compress?; bag, pouch; piece, part, portion, fragment; line, mark
tip, edge; middle, center; object, item; size; color; type, kind; plan, program; goal, target
reason, purpose; effect, affect*; history, record?; information, detail
answer*, respond*, response, reply*; explain*, teach*, show*, demonstrate*; learn*, understand*
follow*; buy*, purchase*; pay*, cost, insurance; send*, refer*; arrive*, show* up; live*
play*, sport; choose*, decide*; prepare*, prep, preparation, ready; contain*, include*
radiate*, spread?; lasts, lasting, lasted, last?; worry*, concern*, afraid, fear
careful, carefully, caution, precaution; enough, sufficient; often, frequent, frequently, almost always
soon, shortly; recent, recently, lately; completely, fully, thoroughly, all the way, totally
exactly, precisely; firm, firmly; comfortable; easy, easily; good, fine?; different; special
dirty, soiled; sterile; sharp, stabbing; affected, injured?; lock*; cabinet, drawer; room
bathroom, toilet, restroom; floor, ground; chair, seat; door, window; lid, cap; cotton, swab
spoon; scale; glucometer, meter?; alarm, timer; calendar, chart; card, form, paper, sheet; name
age, old?; man, men, male; woman, women, female; friend, caregiver; team, staff; scab, scar
mole, wart; germ; rescue, quick relief; attack, episode, flare
bear* weight, put* weight; strain*; balance, unsteady; memory; voice, hoarse; bite*
virus, viral; bacteria, bacterial; hard?; works: function; weekend; moment, time?; lamp, bright, light?
directly: directly, direct?, bare
`;
