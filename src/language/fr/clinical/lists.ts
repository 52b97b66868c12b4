// French. The notation is in clinical/reading/phrases.ts; "*" follows a stem.
const FUNCTION_WORDS = `
[function]
function: est, sont, être, été, êtes, suis, soit, soient, sera, seront, était, étaient, étant, serait, soyez, a, ont, avait, aura, ayant, eu, il, ils, elle, elles, on, lui, leur, leurs, eux, se, s', y, ce, c', cet, cette, ces, cela, ça, ceci, celui, celle, ceux,
  que, qu', qui, dont, où, quel, quelle, quels, quelles, lequel, laquelle, comme, avec, sur, sous, vers, chez, selon, aussi, également, très, trop, déjà, ici, là, ainsi, bien, oui, tout, toute, tous, toutes, autre, autres, même, tel, telle, tels, telles,
  certain, certains, certaines, beaucoup, peu, un peu, chose, façon, manière, environ, près de, y compris, cependant, toutefois, par exemple, donc, à nouveau, de nouveau, à la fois, parfois, maintenant, etc, t, afin, au moyen, en plus,  de plus en plus, la plupart,
  plus ou moins, tout à fait, à cause, en raison, quelque, quelqu' un, à partir, au cours, lors, il y a, s' agit, plus tôt possible, d' autre part, à travers, par rapport, au niveau, à l' aide, en train, mis à part, au fur et à mesure, au sein
[light]
light: avez, avoir, ai, avons, ayez, aviez, aurez, (fai|fass|fer)*, faites, font, (pouv|pourr|puiss)*, peut, peux, peuvent, pu, (dev|doi|doiv)*, faut, faudra, all*, va, vont, (ven|vien|vienn)*, (met|mett)*, mis, mise, donn*, besoin, essay*, (sent|ressent)*, sembl*, remarqu*, constat*, présent*, (apparaiss|appara|appar)*,
  (surven|survien|survienn)*, aid*, caus*, provoqu*, entraîn*, (prend|pren|prenn)*, pris, prise, utilis*, gard*, plac*, assur*, veill*, rest*, laiss*, trouv*, (voy|voi)*, (sav|sach)*, pens*, (di|dit)*, effectu*, (recev|reçoi|reç)*, administr*, (deven|devien|devienn)*, souffr*, rend*
[modal]
must: devez, doit, doivent, dois, devrez, devra, faut?, il (vous|) faut (absolument|impérativement), faudra?, obligatoire, impératif, impérativement, devr*?, nécessaire?, besoin?, veill*?, assur*?, important?
may: pouvez, peut, peuvent, peux, pourrez, pourra, pourr*?, puiss*?, possible?, risqu*?, autoris*?, permis?, susceptible?
need: besoin, nécessaire, oblig*, obligatoire, la peine, inutile?, demand*?, exig*?, nécessit*?
[chatter]
refusal: modèle de (langage|langue), en tant qu' (ia|intelligence artificielle), je ne peux pas (traduire|vous aider)
preamble: voici (la|votre|une) traduction, traduction :
[cue]
but: mais
then: puis, ensuite; every-after apart: d' intervalle
the: le, la, les, l', au, aux; on: le, du, au; the person: votre, vos, notre, son, sa, ses, mon, ma, mes, ton, ta, tes; person: vous, je, j', me, m', moi, tu, te, nous, veuillez, s' il vous plaît
article: un, une; of: de, d', du, des; and: et, ainsi que; or range: ou; range: à, a?, au; between: entre; any: un de ces, un des, une des, un quelconque; answers: non; minus: moins
every: chaque, (tous|toutes) les, aux, à (des|) intervalles de, à intervalle de; per: par; for: pendant, durant, pour, (pendant|durant|pour) (les|encore); in: en, dans, sur, en l' espace de, par (période|tranche) de, sur une période de
hour-of: à, vers; at: à, vers, avant, après; clock-hour: heure, heures, h; filler: premier, premiers, premières, prochains, prochaines, derniers, dernières, autres, seul, seule, bonnes, petit, petite, grand, grands, de, d'
some: quelques, plusieurs; point: virgule; ordinal: er, re, e, ème, ère; am: am; pm: pm; title: dr, m, mme, env; decade: années; concord: aucun, aucune, rien, jamais, nul; half-denial: ne, n'; ends-denial: plus, guère, personne, point; follows-site: droit, droite, droits, droites
vague: jusqu' a, dans les, sous, dans un délai de; either-way: avant, après, plus, moins, seulement, que, qu', limit*, (atteign|attein)*, à partir (de|d'), substitu*; withholds: retir*; habitual: matins, soirs; about: environ
takes-minutes: midi?, minuit?
change-to: à?, jusqu' a?; change-by: de?, d'?
hence: dans?, sous?; ago: il y a?
since: depuis?, il y a?
[break]
break: si, s' il, s' ils, quand, lorsque, lorsqu', car, parce (que|qu'), mais, bien (que|qu'), sauf, à moins, jusqu' a ce (que|qu'), tant (que|qu'), (pour|afin) (que|qu'), puis, ensuite, alors, en cas, même (si|s'), sinon, dès (que|qu'), au lieu, tandis (que|qu'), une fois (que|qu'), jusqu' (a|au)?
[negation]
not: ne, n', non, incapable, incapacité, impossibilité, (non|pas) seulement?, ou non?, ou pas?, n' hésitez pas?, n' importe?, ne vous inquiétez pas?, sans doute?, sans (tarder|délai|attendre|faute|problème|arrêt|cesse)?, non plus?, (pas même|même pas)?, sans précédent?
none: pas, jamais, rien, aucun, aucune, nul, nulle, en aucun cas; nor: ni; without: sans, exempt, en l' absence (de|d'), zéro?; avoid: évit*, (absten|abstien)*, (rest*|ten*|gard*) (à l' écart|loin|éloigné), pass* vous (de|d'), renonc*, bann*
[negative]
away: hors de (la|) portée, à distance, distance?
prevent: (préven|prévien)*?, prévention, empêch*, protég*?, prévient; forbid: interdi*, interdit, interdiction, contre indiqué, déconseill*, proscri*, contre?, interdis*, déconseill*; lack: manqu*, absence, absent, carence, pénurie, défaut, insuffisant; free: libre, gratuit
impossible: impossible; fail: échou*, échec, insuffisance; refuse: refus*, rejet*, ni*?; away: loin, éloign*, hors, à l' écart, à l' abri, en dehors; hardly: à peine, rarement, rare?, peu?, guère; instead: au lieu, plutôt que, plutôt?, à la place, plutôt qu'
except: sauf, excepté, à l' exception, hormis, écart*, exclu*, à part; regardless: malgré, indépendamment, même (si|s')?, avec ou sans; unknown: inconnu, ignor*, incertain, doute; unnecessary: inutile, facultatif; still: encore, toujours?, persist*, constant, continu?
only: seulement, uniquement, seul?, exclusivement, que?, qu'?; unless: à moins, sauf; until: jusqu' (a|au|aux), jusqu' a ce (que|qu'), tant (que|qu'); otherwise: sinon, autrement, contraire
trouble: difficulté, difficile, problème, du mal, trouble, peine, mauvais; same: même?, inchangé, identique; wrong: incorrect, erreur, erroné; unusual: inhabituel, anormal, étrange, irrégulier, irrégulière
[limit]
cue/eve unit/day: veille; unit/day: lendemain
at-most: au plus, tout au plus, maximum, maximal, max, moins (de|d'), inférieur (à|a|au), ou moins, (en|au) dessous (de|d'), jusqu' a?, sous?, dans les?, dans un délai de?, limit*?, moins?, avant?, seulement?, que?, qu'?, plus (lent|bas|petit) que, plus (léger|légère) (que|qu')
at-least: au moins, minimum, minimal, plus (de|d'), dépass*, excéd*, supérieur (à|a|au), (ou|et) plus, au (dessus|delà) (de|d'), plus (lourd|élevé|longtemps) (que|de), à partir (de|d')?, (atteign|attein)*?, plus?, après?, supérieur?, plus (rapide|vite|large|grand|gros|profond) que, plus (lourd|élevé|longtemps|rapide|grand) qu'
before: avant, auparavant, préalable, au préalable, au plus tard, à l' avance, d' avance, d' ici, précéd*?, veille, jusqu' (a|au)?, dans les?, dans un délai de?, sous?, d' abord?, il y a?, tôt?, préopératoire, tant (que|qu')?
after: après, à la suite, suite à, suivant?, qui (suit|suivent), plus tard?, ensuite?, puis?, à partir (de|d'|du)?, depuis?, dès?, une fois?, une fois (que|qu')?, au bout (de|d'), au plus tôt, postopératoire, post?, lendemain?, dans?
[condition]
as-needed: (si|au|selon le|selon les|selon vos|en cas de) besoin, (si|lorsque|quand) (nécessaire|c' est nécessaire|cela est nécessaire), si besoin est, à la demande, (si|quand|lorsque) vous en avez besoin, besoin?, nécessaire?, le cas échéant?
if: si, s' il, s' ils, en cas, même (si|s'), quand?, lorsque?, lorsqu'?, dès (que|qu')?, à moins?, à condition
now: immédiatement, immédiat, tout de suite, sans (tarder|délai|attendre), aussitôt, dès que possible, au plus vite, le plus (tôt|vite|rapidement) possible, d' urgence?, en urgence?, maintenant?, rapidement?, urgent?; later: plus tard
even-if: même (si|s'|quand|lorsque)
[question]
when: quand?; where: où?; why: pourquoi?; who: qui?; what: quoi?, quel?; how: comment?; how-much: combien; how-long: combien de temps, depuis quand; how-often: à quelle fréquence
[loan]
loan: effort, efforts, personnel, patient, patients, test, tests, dose, doses, infection, virus, spray, patch, stress, scanner, gel, sport, site, simple, long, large, cause, note, continue, pain, main, sale, son, pour, or, on, an, as, but, car, chair, face, place, type, table, service, contact, public, stop, diabetes, cancer, muscle, muscles, fracture, fatigue, rectum, abdomen, tampon, risque, urine, normal, rare, source, date, change, groupe, stable, gallon
`;

const MEASURES = `
[number]
0: zéro; 1: un?, une?, autre?; 2: deux, les deux?, double?, paire?, une paire?; 3: trois; 4: quatre; 5: cinq; 6: six; 7: sept; 8: huit; 9: neuf; 10: dix, dizaine?; 11: onze; 12: douze; 13: treize; 14: quatorze; 15: quinze, quinzaine?
16: seize; 17: dix sept; 18: dix huit; 19: dix neuf; 20: vingt, vingtaine?; 30: trente, trentaine?; 40: quarante; 50: cinquante; 60: soixante; 70: septante; 80: quatre (vingt|vingts), huitante; 90: nonante
[scale]
12: douzaine; 100: cent, centaine?; 1000: mille, millier?; 1000000: million, millions?; 1000000000: milliard
[fraction]
0.5: demi, demie, moitié; 0.25: quart; 0.333333333333: tiers?
[ordinal]
1: premier, première; 2: deuxième, second, seconde; 3: troisième; 4: quatrième; 5: cinquième; 6: sixième; 7: septième; 8: huitième; 9: neuvième; 10: dixième
[times]
1: une fois?
[unit]
mg: milligramme; mcg: microgramme; g: gramme; kg: kilogramme, kilo; lb: livre, lb; ml: millilitre; dl: décilitre; l: litre; oz: once, oz; cup: tasse; tsp: (cuillère|cuillerée|cuiller) (à|a) (café|thé), c . à (café|thé|c), càc, petite cuillère, c . à . c
tbsp: (cuillère|cuillerée|cuiller) (à|a) (soupe|table), c . à (soupe|s), càs, grande cuillère, c . à . s; mm: millimètre; cm: centimètre; m: mètre, m?; km: kilomètre; inch: pouce?, po?; foot: pied?; mile: mile; unit: unité, u?; mmol: millimole; percent: pour cent, pourcent
degree: degré; deg-c: celsius; deg-f: fahrenheit; second: secondes, sec?, seconde?, s?; minute: minute, min, mn; hour: heure, h?; day: jour, journée, j?; week: semaine; month: mois; year: an, ans, année; decade: décennie; times: fois, reprise?, x?
minute count/15: quart d' heure; tablet: comprimé, cachet, pilule, cp; capsule: gélule, capsule; lozenge: pastille; drop: goutte; puff: bouffée, inhalation; spray: pulvérisation, vaporisation, spray; patch: patch, timbre; suppository: suppositoire
dose: dose, prise?, posologie, application, dosage; packet: sachet; vial: ampoule?, fiole; glass: verre; bottle: bouteille, flacon, biberon; scoop: mesurette; injection: injection, piqûre; pad: serviette hygiénique; m2: mètre carré; gallon: gallon
minute count/45: trois quarts d' heure; month count/6: un semestre
[frequency]
1x24: quotidien, quotidiennement, journalier, journalière; 1x48: un jour sur deux, 1 jour sur 2; 1x168: hebdomadaire; 1x336: une semaine sur deux, 1 semaine sur 2; 1x730: mensuel; 1x8760: annuel; 3x24 action/eat: chaque repas?
[daypart]
morning: matin, matinée, au réveil?, au lever?; noon: midi; afternoon: après midi; evening: soir, soirée; night: nuit, nocturne; midnight: minuit
bedtime: (au|du|le) coucher, avant (de|d' aller) (vous|se|te|) (coucher|dormir), avant d' aller au lit, couch*?; daytime: (pendant|dans|durant) la journée
[meal]
breakfast: petit déjeuner, déjeuner?, repas du matin; lunch: déjeuner, repas (de|du) midi, dîner?; dinner: dîner, souper, repas du soir
[weekday]
monday: lundi, lun?; tuesday: mardi, mar?; wednesday: mercredi, mer?; thursday: jeudi, jeu?; friday: vendredi, ven?; saturday: samedi, sam?; sunday: dimanche, dim?
[day]
today: aujourd' hui, ce?; tomorrow: demain, lendemain?; yesterday: hier, veille?; day-after-tomorrow: après demain; day-before-yesterday: avant hier
[month]
1: janvier, janv; 2: février, févr, fév; 3: mars; 4: avril, avr; 5: mai; 6: juin; 7: juillet, juil, juill; 8: août; 9: septembre, sept?; 10: octobre, oct?; 11: novembre, nov; 12: décembre, déc
`;

const ACTIONS = `
[action]
stop: arrêt*, cess*, (interromp|interrupt)*, interruption, suspend*, stopp*, pause, abandonn*, retir*?, termin*?, (met|mett)* fin; continue: continu*, (poursuiv|poursui)*, (mainten|maintien)*?, gard*?, toujours?
start: commenc*, début*, démarr*, entam*, instaur*; resume: (reprend|repren|reprenn)*, recommenc*, reprise?, (à|de) nouveau?; finish: termin*, fini*, finir, achev*, complét*?, fin?, jusqu' au bout; skip: saut*, (omet|omett)*, omis, ignor*?, laiss* tomber
forget: oubli*, manqu*?, rat*?; remember: (souven|souvien)*, rappel*?, pens*?; wait: attend*, patient*?, retard*, report*, différer
increase: augment*, hausse, surélev*, (élev|élèv)*?, mont*, accro*, (pren*|prise de|prend*) (du|de|) poids, grossi*, (lev|lève|relev)*?, gagn*?, major*?, port*?; decrease: diminu*, diminution, (rédui|réduis)*, réduction, baiss*, abaiss*, (perd*|perte de) (du|de|) poids, maigr*, perd*?, descend*?, chut*?, limit*?, descendez, ramen* la dose, réduit*
double: doubl*; halve: moitié, en deux; repeat: répét*, renouvel*?; limit: limit*, (restreign|restrein)*; add: ajout*; change: chang*, remplac*, modifi*, pass*?
take: (prend|pren|prenn)*?, pris?, prise?, consomm*, ingér*; use: utilis*?; give: donn*?, administr*?; apply: appliqu*, application, étal*, frott*, (met|mett)*?, pos*?, instill*?, coll*?; inject: inject*, injectable, piqu*?, piquez; insert: insér*, (introdui|introduis)*, (met|mett)*?, enfonc*, gliss*?
remove: retir*, enlev*, ôt*, retrait, décoll*, ablation, sort*?; leave-on: en place, laiss*?, gard*?; wear: port*, (met|mett)*?; swallow: aval*, déglut*; chew: mâch*, croqu*, mastiqu*; crush: écras*, broy*; split: coup*, cass*, divis*, fractionn*, répart*
dissolve: (dissou|dissolv|dissoud)*, fond*; suck: suc*?, sucez, sucer; spit: (crach|recrach)*; gargle: gargaris*, gargarisme; rinse: rinc*; inhale: inhal*, inspir*; exhale: expir*, souffl*?; breathe: respir*, respiratoire, souffle
hold-breath: (reten|bloqu)* (votre|la|sa) (respiration|souffle); eat: mang*, repas, chaque repas, aliment*, alimentaire, nourriture, nourr*, collation, tétée, tét*?, tète?, (estomac|ventre) plein; drink: (boi|buv|boiv)*, bu, boisson, gorgée; fast: à jeun, jeûner, jeûnez, estomac vide, ventre vide, (en dehors|à distance) des repas
shake: agit*, secou*; mix: mélang*, dilu*; measure: mesur*, vérifi*, contrôl*, surveill*, test*?; weigh: pes*, poids; wash: lav*, nettoy*, nettoi*, propre?, essuy*; bathe: bain, baign*, baignoire; shower: douch*; soak: tremp*, immerg*, plong*; swim: nag*, natation, piscine, baignade
brush: bross*; shave: ras*; scratch: gratt*; cover: (couvr|recouvr)*, couvert, envelopp*; uncover: expos*, exposition, à l' air; open: ouvr*, ouvert, déclamp*; close: (ferm|referm)*, (bouch|obstru)*?, clamp*; tighten: serr*, resserr*; loosen: desserr*, ample, lâche
press: appuy*, appui*, press*, pression, comprim*?, compression; push: pouss*; pull: tir*; hold: (ten|tien|mainten)*?; release: relâch*; touch: touch*, manipul*?; massage: mass*?, massez, masser, frott*; turn-on: allum*; turn-off: (éteign|éteind|étein)*, coup*?; connect: branch*, raccord*; disconnect: débranch*
bend: pli*, fléch*, pench*, inclin*; straighten: (tend|étend|étir|redress)*, droit?; lift: soulev*, port*?, (lev|lève)*; twist: tord*, tourn*; cross: crois*; move: boug*, mouvement, déplac*; kneel: agenouill*
sit: (assey|asseo)*, assis, assise; stand: debout, (lev|lève)*?; lie: allong*, couch*; walk: march*, promen*; run: (courir|courez|course); climb: grimp*, mont*?; exercise: exercice, activité, sport, actif; rest: repos*, détend*
sleep: (dorm|endorm)*, dort, sommeil, sieste; wake: (réveill|éveill)*, réveil; drive: (condui|conduis)*, conduite, volant; operate: manipul*?; work: travaill*, travail, fonctionn*; travel: voyag*, avion; smoke: fum*, tabac, cigarette, vapot*
call: (appel|appell|rappel)*, téléphon*, contact*, compos*?, joindre; tell: inform*, (préven|prévien)*, signal*, dites, dire?, parl*, avert*, avis*; ask: demand*, question, consult*; return: (reven|revien|retourn)*, retour, revienn*; bring: (apport|amen|emmen)*
schedule: programm*, planifi*, prévu; cancel: annul*; seek: (cherch|recherch)*, consult*, visit*; attend: assist*; tend: soign*; read: (lis|lir)*; write: (écri|écriv|not|inscriv)*; sign: signez, signer
store: conserv*, rang*, stock*, entrepos*, gard*?; discard: (jet|jett)*, élimin*, poubelle, débarrass*; share: partag*; refill: rempl*, renouvel*; empty: vid*; refrigerate: réfrigér*, réfrigérateur, frigo; freeze: congel*, congélateur; thaw: décongel*; boil: bouill*
breastfeed: allait*, lait maternel; urinate: urin*, urinaire, miction, pipi; prescribe: (prescri|prescriv)*, ordonnance, prescription; allow: (permet|permett|autoris)*, permis, accord, feu vert, pas de problème?; recommend: recommand*, conseil, conseill*, indiqu*, instruction, consigne
improve: atténu*, calm*, amélior*, mieux, meilleur, soulag*, guér*, guérison, cicatris*, rétabl*; worsen: aggrav*, empir*, pire, détérior*; go-away: (disparaiss|dispara|dispar)*, disparaître, disparition, pass*?, céd*?, dégonfl*; admit: hospitalis*, admis, admission; discharge: sortie, congé, quitt* l' hôpital
point: point*?, orient*, dirig*?; shield: protég*, à l' abri; roll: roul*; pat: tamponn*, tapot*
cause: caus*, provoqu*
[state]
alternate: altern*, en alternance; partly: partiel, partiellement; cloudy: trouble?, laiteux; sometimes: parfois, de temps en temps
besides: en plus (de|du|des), en complément (de|du|des); including: y compris, inclus, incluse; on-side: sur le côté?; rescue: de secours; maintenance: d' entretien, de fond
out-of-reach: hors de (la|) portée; in-reach: à (la|) portée
high: élevé, haut, forte?, fort?, au (dessus|delà) (de|d'|du)?, plus haut que, riche en; low: bas, basse, faible?, (en|au) dessous (de|d'|du)?, plus bas que; more: plus?, davantage, supplémentaire, beaucoup?, abondamment; less: moins, peu?; hot: chaud, chaleur, chauff*, brûlant, bouillotte; warm: tiède, réchauff*; cold: froid, frais, fraîche, glace, glaçon, glacé, glacez, refroid*; room-temperature: température ambiante
wet: mouill*, humide, humidité; dry: sec, sèche, séch*, sécheresse; whole: entier, entière, intact; full: plein, complet?, complète?; fast-paced: rapide, rapidement, vite, accélér*; slow: lent, lentement, progressivement, ralent*, doucement?
heavy: lourd, intense?, abondant?, vigoureux, effort; light: léger, légère, doux, douce, doucement, délicatement; severe: grave, sévère, intense, fort?, violent, sérieux, important?; mild: léger?, légère?, légèrement, bénin?, mineur
positive: positif; negative-result: négatif; normal: normal, normalement, habituel, habituellement, habitude, courant, régulier, régulièrement; benign: bénin, bénigne; malignant: malin, maligne, cancéreux; safe: sûr, sans (danger|risque), sécurité, inoffensif; dangerous: dangereux, danger, nocif, nui*
always: toujours, en permanence, systématiquement, en permanence, tout le temps, en continu; alone: seul?, sans surveillance; accompanied: accompagn*; sudden: soudain, soudainement, brusque, brutal, subit, brutalement; new: nouveau, nouvel, nouvelle; old: ancien, vieux, usagé?; deep: profond, profondément; shallow: superficiel
long-acting: (action|libération) (prolongée|lente), longue durée, lp, basal; short-acting: (action|libération) (rapide|immédiate|courte); together: ensemble, en même temps; separately: séparément, sépar*; face-up: sur le dos; face-down: sur le ventre, à plat ventre
soft: mou, molle, souple; solid: solide; clear: clair, transparent; thick: épais, épaisse; raw: cru, crue; cooked: cuit; large: grand, gros, grosse; small: petit; long: long, longue, longtemps; short: court; acute: aigu; chronic: chronique
red: rouge, rougeur, roug*; black: noir, foncé; yellow: jaune, jaunâtre, jaun*; green: vert, verte, verdâtre; blue: bleu, bleuâtre, bleuté, bleui(t|ssent|ssement); white: blanc, blanche; pink: rose; brown: brun, marron; orange: orange; purple: violet; pale: pâle; likely: probable, probablement; unlikely: peu probable, improbable, peu de (chances|risques); painless: indolore
upward: vers le haut; downward: vers le bas; clockwise: sens (horaire|des aiguilles d' une montre); counterclockwise: sens (antihoraire|anti horaire|inverse des aiguilles d' une montre)
odd-days: impair; even-days: jour pair
`;

const BODY = `
[side]
left: gauche; right: droit?, droite?; both: les deux, des deux, chaque?, deux?, bilatéral; upper: supérieur, haut?; lower-part: inférieur, bas?; front: devant, avant?, en avant, vers l' avant; rear: arrière, derrière, en arrière; inner: interne, intérieur; outer: externe, extérieur; affected: atteint?, atteinte?, affecté?, blessé?, opéré?; sound: sain?, saine?, valide?
same-side: même?; other-side: autre?, opposé?
[site]
oral: voie orale, oral, oralement, par la bouche, per os, usage interne; mouth: bouche, buccal; sublingual: sous (la|votre|sa) langue, sublingual; on-tongue: sur (la|votre) langue; tongue: langue; cheek: joue; lip: lèvre; gum: gencive; tooth: dent, dentaire; jaw: mâchoire; throat: gorge
subcutaneous: sous (la|votre) peau, sous cutané; skin: peau, cutané, topique, usage externe; vein: veine, intraveineux, iv, veineux; muscle: muscle, musculaire, intramusculaire; artery: artère; rectum: rectum, rectal, anus, anal; vagina: vagin, vaginal
eye: œil, oeil, yeux, oculaire, ophtalmique, collyre; eyelid: paupière; ear: oreille, auriculaire, tympan; nose: nez, nasal, narine; sinus: sinus; head: tête, crâne; scalp: cuir chevelu; hair: cheveu, poil; forehead: front; face: visage, facial; chin: menton; brain: cerveau, cérébral; neck: cou, nuque
shoulder: épaule; arm: bras; forearm: avant bras; armpit: aisselle; elbow: coude; wrist: poignet; hand: main, paume; finger: doigt; thumb: pouce; nail: ongle; chest: poitrine, thorax, thoracique; breast: sein, mamelon, mammaire; rib: côte, côtes
heart: cœur, coeur, cardiaque; lung: poumon, pulmonaire; back: dos, lombaire, dorsal; spine: colonne, vertébral, rachis; abdomen: abdomen, abdominal, ventre; stomach: estomac, gastrique; navel: nombril, ombilical; liver: foie, hépatique; kidney: rein, rénal; bladder: vessie; gallbladder: vésicule, biliaire
bowel: intestin, intestinal, côlon; pancreas: pancréas; spleen: rate; appendix: appendice; thyroid: thyroïde, thyroïdien; prostate: prostate; uterus: utérus; cervix: col de l' utérus; ovary: ovaire; testicle: testicule; penis: pénis; groin: aine; pelvis: bassin, pelvien; hip: hanche; buttock: fesse
leg: jambe; thigh: cuisse; knee: genou; calf: mollet; shin: tibia; ankle: cheville; foot: pied; heel: talon; toe: orteil; bone: os, osseux; joint: articulation, articulaire; nerve: nerf; tonsil: amygdale; tube: sonde, tube, tuyau; esophagus: œsophage; airway: voie respiratoire, trachée; tendon: tendon; ligament: ligament; retina: rétine; cornea: cornée; placenta: placenta; urethra: urètre
collarbone: clavicule; skull: crâne; breastbone: sternum; tailbone: coccyx; ureter: uretère
aorta: aorte; marrow: moelle osseuse; lymph-node: ganglion (lymphatique|); adrenal: (glande|) surrénale; diaphragm: diaphragme
[symptom]
pain: douleur, douloureux, mal, maux, gêne, inconfort, courbature, endolori; pain site/head: céphalée; migraine: migraine; cramp: crampe, colique; burning: brûl*, brûlure; heartburn: brûlure d' estomac, reflux, indigestion; tightness: oppression, serrement
fever: fièvre, fébrile, fiévreux, température?; chills: frisson; sweat: sueur, transpir*; cough: toux, touss*; phlegm: glaire, mucus, crachat, mucosité, expectoration; wheeze: siffl*; sneeze: éternu*; congestion: congestion, bouché?; runny-nose: nez qui coule, écoulement nasal
breathless: essouffl*, dyspnée, souffle court, (difficulté|du mal|peine) (à|pour) respirer, (difficulté|gêne) respiratoire; choke: étouff*; nausea: nausée, mal au (cœur|coeur); vomit: vom*; diarrhea: diarrhée, selles (liquides|molles); constipation: constip*; stool: selle, matière fécale, caca
gas: gaz, ballonn*; appetite: appétit, faim; thirst: soif; dehydration: déshydrat*; dizzy: vertige, étourd*, étourdissement, tête qui tourne; faint: réag*?, défaill*, évanou*, évanouissement, inconscient, (perd*|perte de) connaissance, syncope, malaise?
drowsy: somnol*, somnolence; tired: fatigu*, épuis*; weak: faiblesse, faible; confusion: confusion, confus, désorient*; insomnia: insomnie; numb: engourd*, engourdissement; tingle: picot*, fourmill*; tremor: trembl*; seizure: convuls*, convulsion, épilepsie, crise (d' épilepsie|convulsive), crise?
paralysis: paralys*; slurred: élocution, parole; droop: affaiss*; stiff: raide, raideur; rash: éruption, éruption cutanée, bouton?, rougeur?; hives: urticaire; itch: démang*, démangeaison, prurit; swell: (gonfl|dégonfl)*, enfl*, enflure, œdème, oedème; inflammation: inflammation, inflammatoire, enflammé
bruise: ecchymose, hématome, bleus, bleu?; blister: cloque, ampoule?; lump: grosseur, bosse, masse, boule; ulcer: ulcère, escarre, aphte; pus: pus, purulent; drainage: écoul*, suint*, pertes, sécrétion, fuite, coul*?; bleed: saign*, sang, hémorragie, sanguin, sanglant
clot: caillot, caillot (de sang|sanguin), thrombose, embolie, phlébite; odor: sent* mauvais, odeur, odorat, malodorant, nauséabond; taste: goût; vision: vision, vue, visuel; blurry: flou, trouble?; hearing: audition, ouïe, entend*; ringing: bourdonn*, acouphène
palpitation: palpitation, pouls, battement, (rythme|fréquence) cardiaque; blood-pressure: (tension|pression) artérielle, tension, pression?; blood-pressure state/high: hypertension, hypertension artérielle; blood-pressure state/low: hypotension
sugar: sucre, sucré, sucrés, sucrée, sucrées, glycémie, glucose, (sucre|glucose) dans le sang; sugar state/low: hypoglycémie; sugar state/high: hyperglycémie; cholesterol: cholestérol; jaundice: jaunisse, ictère; allergy: allergie, allergique, anaphylaxie; reaction: réaction; side-effect: effet (secondaire|indésirable)
infection: infection, infect*, infectieux; overdose: surdose, surdosage; poisoning: intoxication, empoisonn*, poison, antipoison, toxique; anxiety: anxiété, anxieux, angoisse, nerveux; depression: dépression, déprim*, triste, tristesse; suicide: suicide, suicidaire; hallucination: hallucination
irritable: irrit*, irritable, grognon; cry: pleur*; mood: humeur; pregnant: enceinte, grossesse; period: règles, menstruel, menstruation; contraction: contraction; contraction: travail?; birth: accouch*, naissance; miscarriage: fausse couche; abortion: avortement; fall: chut*, tomb*; fracture: fractur*; sprain: entorse, foulure
injury: (vous|se|te) faire du mal, automutilation, bless*, blessure, lésion, traumatisme; wound: plaie, incision, coupure, cicatrice?; heart-attack: crise cardiaque, infarctus; stroke: avc, accident vasculaire (cérébral|), attaque?; heart-failure: insuffisance cardiaque; diabetes: diabète, diabétique; asthma: asthme; pneumonia: pneumonie; flu: grippe, grippal; head-cold: rhume
hypothyroidism: hypothyroïdie; hyperthyroidism: hyperthyroïdie; hypothermia: hypothermie; substance/potassium state/high: hyperkaliémie; substance/potassium state/low: hypokaliémie; arrhythmia: arythmie, fibrillation; angina: angine de poitrine, angor; tuberculosis: tuberculose; hepatitis: hépatite; hiv: vih, sida
bronchitis: bronchite; copd: bpco, mpoc, emphysème; glaucoma: glaucome; cataract: cataracte; osteoporosis: ostéoporose; dementia: démence, alzheimer; eczema: eczéma; hemorrhoid: hémorroïde; hernia: hernie; obesity: obésité, obèse, surpoids; meningitis: méningite; appendicitis: appendicite; tetanus: tétanos
pertussis: coqueluche; malaria: paludisme; sepsis: septicémie, sepsis; leukemia: leucémie; concussion: commotion; preeclampsia: prééclampsie; hiccup: hoquet; snore: ronfl*; cancer: cancer, tumeur; anemia: anémie; arthritis: arthrite, arthrose; gout: goutte?; measles: rougeole; rubella: rubéole; chickenpox: varicelle; smallpox: variole
shingles: zona; mumps: oreillons; stone: calcul; disease: maladie, malade, affection, pathologie; symptom: symptôme, signe; death: mort, décès, décéd*, mour*, mortel; infection site/ear: otite; cyst: kyste; abscess: abcès; polyp: polype; aneurysm: anévrisme, anévrysme; pancreatitis: pancréatite; gastritis: gastrite; cirrhosis: cirrhose; psoriasis: psoriasis; lupus: lupus; parkinson: parkinson
schizophrenia: schizophrénie; autism: autisme; scoliosis: scoliose; lymphoma: lymphome; melanoma: mélanome; endometriosis: endométriose; gangrene: gangrène; scabies: gale; lice: poux; syphilis: syphilis; gonorrhea: gonorrhée; chlamydia: chlamydia, chlamydiose; rabies: rage?; polio: poliomyélite; cholera: choléra; dengue: dengue; acne: acné; dislocation: luxation; incontinence: incontinence
hoarse: enroué, enrouement, rauque; drool: bav*; pale: pâle, pâleur; nightmare: cauchemar; scar: cicatrice
wart: verrue; herpes: herpès, bouton de fièvre; thrush: muguet, candidose; conjunctivitis: conjonctivite; varicose: varice
fibroid: fibrome; apnea: apnée; sciatica: sciatique; menopause: ménopause; diverticulitis: diverticulite
`;

const THINGS = `
[remedy]
antibiotic: antibiotique; antiviral: antiviral; antifungal: antifongique; anticoagulant: anticoagulant, fluidifiant; painkiller: antalgique, analgésique, antidouleur, anti douleur, (médicament|comprimé) (contre|pour) la douleur; opioid: opioïde, opiacé
anti-inflammatory: anti inflammatoire, ains; steroid: stéroïde, corticoïde, corticostéroïde; antihistamine: antihistaminique; antacid: antiacide; laxative: laxatif; stool-softener: émollient; diuretic: diurétique; antidepressant: antidépresseur; sedative: sédatif, somnifère, tranquillisant
contraceptive: contraceptif, contraception; vaccine: vaccin*; decongestant: décongestionnant; statin: statine; beta-blocker: bêtabloquant, bêta bloquant; muscle-relaxant: myorelaxant; anesthesia: anesthésie, anesthésique; chemotherapy: chimiothérapie, chimio; anticonvulsant: antiépileptique
[substance]
potassium: potassium; sodium: sodium; calcium: calcium; magnesium: magnésium; iron: fer; zinc: zinc; phosphorus: phosphore; oxygen: oxygène; iodine: iode; latex: latex; caffeine: caféine; salt: sel, salé, salés, salée, salées; vitamin: vitamine; vitamin-c: vitamine c; vitamin-d: vitamine d; vitamin-k: vitamine k
[drug]
insulin: insuline; nitroglycerin: trinitrine; acetaminophen: doliprane, dafalgan, efferalgan; warfarin: coumadine; levothyroxine: lévothyrox; albuterol: ventoline
[food]
alcohol: alcool, alcoolisé; beer: bière; wine: vin; water: eau; juice: jus; milk: lait, laitier, laitage; formula: lait (infantile|maternisé), préparation pour nourrisson; coffee: café; tea: thé, tisane; soda: soda, gazeux; grapefruit: pamplemousse; fruit: fruit; vegetable: légume
meat: viande; egg: œuf, oeuf; peanut: arachide, cacahuète; nut: noix, fruit à coque; shellfish: fruit de mer, crustacé; fish: poisson, thon; fat: gras, grasse, graisse, huile; fiber: fibre; spicy: épicé; fried: frit, friture; butter: beurre; cheese: fromage; yogurt: yaourt, yogourt; honey: miel
candy: bonbon, sucrerie; chocolate: chocolat; bread: pain, biscotte; rice: riz; cereal: céréale; wheat: blé, gluten; soy: soja; bean: haricot, lentille?; chicken: poulet, volaille; pork: porc; beef: bœuf; banana: banane; apple: pomme, compote; citrus: orange?, citron, agrume; grape: raisin
potato: pomme de terre; tomato: tomate; spinach: épinard; corn: maïs?; soup: soupe, bouillon, potage; protein: protéine; carbohydrate: glucide, féculent
[thing]
medicine: médicament, remède, traitement?; supplement: complément, supplément; cream: crème, lotion; ointment: pommade, onguent; gel: gel; syrup: sirop; liquid: liquide; powder: poudre; solution: solution, sérum; inhaler: inhalateur; nebulizer: nébuliseur; spacer: chambre d' inhalation; syringe: seringue; needle: aiguille; pen: stylo; dropper: compte gouttes
bandage: pansement, bandage, gaze, compresse?; stitch: suture, fils?, points; staple: agrafe; tape: sparadrap, bandelette; cast: plâtre; splint: attelle, orthèse; sling: écharpe; crutch: béquille; walker: déambulateur, marchette; cane: canne; wheelchair: fauteuil roulant; catheter: cathéter, sonde?; pacemaker: stimulateur, pacemaker
stocking: chaussette, bas de contention; shoe: chaussure; mask: masque; glove: gant; diet: régime; soap: savon; furniture: tabouret; drain: drain?; doctor: médecin, docteur, dr, pédiatre, spécialiste, professionnel de (la|) santé, soignant, prestataire; surgeon: chirurgien; nurse: infirmier, infirmière; pharmacist: pharmacien, pharmacie; dentist: dentiste
doctor site/heart: cardiologue; doctor site/kidney: néphrologue; doctor site/eye: ophtalmologue, ophtalmologiste; doctor site/skin: dermatologue; hospital: hôpital, hospitalier; clinic: clinique, cabinet; emergency: urgence, d' urgence, en urgence, secours; ambulance: ambulance, samu; appointment: rendez vous, suivi, consultation
surgery: chirurgie, opération, intervention, chirurgical, procédure, opér*?; therapy: traitement, thérapie, trait*, kinésithérapie; test: test, analyse, examen, prise de sang, bilan, dépistage, prélèvement, échantillon, (analyse|bilan|test) (de sang|sanguin); x-ray: radiographie, radio; scan: scanner, irm, échographie; biopsy: biopsie; colonoscopy: coloscopie
dialysis: dialyse; result: résultat; level: taux, niveau; temperature: température; thermometer: thermomètre; baby: bébé, nourrisson, nouveau né; child: enfant, fille, garçon; adult: adulte; mother: mère; father: père; family: famille; partner: partenaire, conjoint; pet: animal; sex: sexuel, rapport; condom: préservatif, condom; tampon: tampon; diaper: couche?
sun: soleil, solaire; sunscreen: (crème|écran) solaire; machinery: machine, appareil; car: voiture, véhicule; stairs: escalier; bed: lit, berceau; pillow: oreiller, coussin; home: maison, domicile, chez (vous|soi|lui); school: école; label: étiquette, notice; contact-lens: lentille; glasses: lunettes; jewelry: bijou; makeup: maquill*; clothes: vêtement
over-the-counter: vente libre, sans ordonnance; expired: périmé, péremption
hearing-aid: (appareil|prothèse) (auditif|auditive); dentures: dentier, prothèse dentaire
midwife: sage femme; inr: inr, rin
[word]
side: côté, côtés; leftover: restant, inutilisé, qui (reste|restent), non (utilisé|utilisée); correct: correct, correctement; area: zone, site, endroit, région; amount: quantité; next: prochain, suivant; last: dernier, dernière; important: important; risk: risqu*; care: soin, attention; list: liste; number: nombre, numéro; people: personne, gens; patient: patient; life: vie; air: air; towel: serviette, linge
container: boîte, récipient, contenant, emballage; body: corps; health: santé, médical; embarrassed: gêné, embarrassé; intoxicated: ivre, intoxication?; actually: en fait, en réalité; currently: actuellement, actuel; eventually: finalement; possibly: éventuellement; sensible: raisonnable; sensitive: sensible, sensibilité; preservative: conservateur; relative: proche; parent: parent; insult: injure; illegal-drug: drogue
thin: fin, fine, mince; layer: couche; pack: poche, compresse; bag: sac; piece: morceau, partie; line: ligne, trait; tip: embout, bout, bord; middle: milieu, centre; object: objet, charge; size: taille; color: couleur; type: type; plan: plan, programme; goal: objectif; reason: raison; effect: effet; history: antécédent; information: information; answer: répond*, réponse
explain: expliqu*, montr*; learn: (appren|compren|comprend)*; follow: suiv*, respect*; buy: achet*; send: envoy*; arrive: arriv*; live: viv*; play: jou*; choose: chois*, décid*; prepare: prépar*, prêt; contain: (conten|contien|contienn)*; radiate: irradi*, propag*; lasts: dur*; worry: inquiét*, peur; careful: prudent, précaution, soigneusement
enough: assez, suffisamment, suffisant; often: souvent, fréquent, fréquemment, presque toujours; soon: bientôt; recent: récent, récemment; completely: complètement, entièrement; firm: fermement; easy: facile, facilement; good: bon, bonne; different: différent; dirty: sale, souillé; sterile: stérile; affected: atteint, touché; room: pièce, chambre, salle; bathroom: toilettes; floor: sol
chair: chaise, siège; lid: bouchon, capuchon, couvercle; cotton: coton; spoon: cuillère; glucometer: glucomètre, lecteur; card: carte, formulaire; name: nom; age: âge, âgé; man: homme; woman: femme; friend: ami; team: équipe, personnel; scab: croûte, cicatrice; germ: microbe, germe; virus: virus, viral; bacteria: bactérie, bactérien; attack: crise?, épisode; balance: équilibre; memory: mémoire; voice: voix; moment: moment, temps, heure?; workday: en semaine; weekend: week end
lamp: lumière
directly: directement, nue
[other]
other: souvent; other word/explain: montre, montrent
`;

export const LISTS = [FUNCTION_WORDS, MEASURES, ACTIONS, BODY, THINGS];
