// Sides, parts of the body, routes, symptoms and conditions.
export const BODY = `
[side]
left?, l?, lt?; right?, r?, rt?; both, each?, either?, bilateral; upper, top; lower-part: lower?, bottom; front, forward?, forwards?; rear: back of, behind, backward?, backwards?, to back, back?; inner, inside; outer, outside
left site/eye: os; both site/eye: ou; right site/eye: od?; affected: affected, injured?, operated?, bad?; sound: unaffected, uninjured, good?, healthy?
same-side: same?; other-side: other?, opposite?
[word]
leftover: left over, leftover, unused, remaining, (be*|have*) left?; correct, proper, properly, correctly, right?; side; workday: weekdays, weekday
[site]
oral: by mouth, orally, oral, po, per os, internal use; mouth; sublingual: (under|beneath|below|underneath) (the|your|his|her|my) tongue, sublingual, sublingually, sl
on-tongue: on (top of|) (the|your|his|her) tongue; tongue; cheek, buccal; lip; gum; tooth, teeth, dental; jaw; throat, pharynx
subcutaneous: (under|beneath|below|underneath) (the|your|his|her) skin, subcutaneous, subcutaneously, subq, sub q, sq, sc, subcut; skin, topical, topically, cutaneous, transdermal, external use, externally
vein, intravenous, intravenously, iv, venous; muscle, intramuscular, intramuscularly, im, muscular; artery; rectum, rectal, rectally, anus, anal; vagina, vaginal, vaginally
eye, ophthalmic, ocular, eyedrop; eyelid; ear, otic, eardrum; nose, nasal, nostril, intranasal, nasally; sinus; head; scalp; hair; forehead; face, facial; chin; brain, cerebral; neck
shoulder; arm; forearm; armpit, underarm, axillary, under (the|your|his|her) arm; elbow; wrist; hand, palm; finger, fingertip; thumb; nail, fingernail, toenail
chest, thoracic; breast, nipple; rib; heart, cardiac; lung, pulmonary; back: (your|my|his|her|the) back, back?, lumbar; spine, spinal
abdomen, abdominal, belly, tummy; stomach, gastric; navel, belly button, umbilical; liver, hepatic; kidney, renal; bladder; gallbladder; bowel, intestine, intestinal, colon, gut
pancreas; spleen; appendix; thyroid; prostate; uterus, womb; cervix; ovary; testicle, scrotum; penis; groin; pelvis, pelvic; hip; buttock, butt
leg; thigh; knee; calf, calves; shin; ankle; foot, feet; heel; toe; bone; joint; nerve; tonsil; esophagus; airway, windpipe, trachea; tendon; ligament; retina; cornea; placenta; urethra; tube: feeding tube, g tube, tube
collarbone: collarbone, collar bone, clavicle; skull: skull; breastbone: breastbone, sternum; tailbone: tailbone, coccyx; ureter: ureter
aorta: aorta; marrow: (bone|) marrow; lymph-node: lymph (node|gland); adrenal: adrenal (gland|); diaphragm: diaphragm
[side]
lower-part site/back: (lower|low) back; upper site/back: upper back
[symptom]
pain, painful, ache*, hurt*, sore, soreness, tender, tenderness, discomfort; pain site/head: headache; pain site/stomach: stomachache; pain site/ear: earache
pain site/tooth: toothache; pain site/back: backache; migraine; cramp*; burning, sting*, burn*; heartburn, reflux, indigestion; tightness
fever, febrile, feverish, temperature?; chills, shiver*; sweat*, sweaty; cough*; phlegm, mucus, sputum; wheeze*; sneeze*; congestion, stuffy, congested; runny-nose: runny nose
breathless: (short|shortness|out) of breath, breathless, breathlessness, dyspnea, winded, (trouble|difficulty|problems) breathing, hard to breathe; choke*, suffocate*
nausea, nauseous, nauseated, queasy, sick to (your|my|his|her) stomach, upset stomach; vomit*, throw* up, emesis; diarrhea, diarrhoea, (loose|watery) stool
constipation, constipated; stool, bowel movement, poop*, feces, move* (your|my) bowels; gas, bloating, bloated; appetite, hungry, hunger; thirst, thirsty; dehydration, dehydrated
dizzy, dizziness, lightheaded, light headed, lightheadedness, vertigo, woozy; faint*, pass* out, black* out, unconscious, lose* consciousness, loss of consciousness, unresponsive
drowsy, drowsiness, sleepy, sleepiness, groggy, sedation; tired, tiredness, fatigue, exhausted, fatigued; weak, weakness; confusion, confused, disoriented; insomnia
numb, numbness; tingle*, pins and needles; tremor, shaky, shakiness, tremble*; seizure, convulsion, epilepsy; paralysis, paralyzed; slurred, speech; droop*; stiff, stiffness
rash, eruption; hives, welt; itch*, itchy, itchiness; swell*, edema, puffy; inflammation, inflamed, inflammatory; bruise*; blister; lump, bump, mass; ulcer, sores; pus; drainage, draining, discharge, ooze*, leak*, secretion
bleed*, hemorrhage, blood, bloody, spotting; bleed site/nose: nosebleed; clot, blood clot, thrombosis, embolism; odor, smell*, foul; taste; vision, sight, eyesight; blurry, blurred; hearing, hear*; ringing, tinnitus
palpitation, heartbeat, pulse, heart rate, beat*, pound*?; blood-pressure: blood pressure, bp; blood-pressure state/high: hypertension; blood-pressure state/low: hypotension
sugar: sugar, blood (sugar|glucose), glucose; sugar state/low: hypoglycemia; sugar state/high: hyperglycemia; cholesterol; jaundice
allergy, allergic, anaphylaxis; reaction; side-effect: (side|adverse) effect; infection, infected, infect*; overdose; poisoning, poison*, food poisoning, poisoned, toxic
anxiety, anxious, nervous; depression, depressed, sad; suicide, suicidal; hallucination; irritable, fussy, irritation, irritated; cry*; mood
pregnant, pregnancy; period: period?, (your|my|her|missed|heavy) period, menstrual, menstruation; contraction, labor; miscarriage; abortion; fall*; fracture*, broken; sprain*; injury, injure*, lesion, (hurt*|harm*) (yourself|myself|himself|herself|themselves), self harm; wound, incision, cut?
heart-attack: heart attack, myocardial infarction; stroke; heart-failure: heart failure; diabetes, diabetic; asthma; pneumonia; flu, influenza; head-cold: (a|common|head) cold, colds
hypothyroidism, underactive thyroid; hyperthyroidism, overactive thyroid; hypothermia; substance/potassium state/high: hyperkalemia; substance/potassium state/low: hypokalemia
arrhythmia, atrial fibrillation; angina; tuberculosis, tb; hepatitis; hiv, aids?; bronchitis; copd, emphysema; glaucoma; cataract; osteoporosis; dementia, alzheimer; eczema; hemorrhoid; hernia; obesity, obese, overweight
meningitis; appendicitis; tetanus; pertussis, whooping cough; malaria; sepsis; leukemia; concussion; preeclampsia; hiccup; birth, childbirth, delivery?; snore*
cancer, tumor; anemia; arthritis; gout; measles; rubella; chickenpox; smallpox; shingles; mumps; stone; disease, illness, sick, ill, sickness, disorder, condition?; symptom, sign?; death, die*, dead, fatal, deadly; cyst; abscess; polyp; aneurysm; pancreatitis; gastritis; cirrhosis; psoriasis; lupus; parkinson; schizophrenia; autism; scoliosis; lymphoma; melanoma; endometriosis; gangrene; scabies
lice; syphilis; gonorrhea; chlamydia; rabies; polio; cholera; dengue; acne; dislocation; incontinence; stone site/gallbladder: gallstone
hoarse: hoarse, hoarseness; drool: drool*; pale: pale, pallor, paleness; nightmare: nightmare; scar: scar*
wart: wart; herpes: herpes, cold sore; thrush: thrush, yeast infection, candidiasis; conjunctivitis: conjunctivitis, pink eye, pinkeye; varicose: varicose (vein|)
fibroid: fibroid; apnea: (sleep|) apnea; sciatica: sciatica; menopause: menopause; diverticulitis: diverticulitis
`;
