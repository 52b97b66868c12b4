// Sides, parts of the body, routes, symptoms and conditions, with regional words.
export const BODY = `
[side]
left: izquierd@, izq; right: derech@?, dcha; both: amb@s, (los|las) dos, cada?, bilateral; upper: superior, de arriba, parte alta; lower-part: inferior, de abajo, parte baja
front: delanter@, frontal, delante, anterior?, frente?, adelante?, hacia (adelante|delante); rear: traser@, detras, atras, posterior?, hacia atras; inner: intern@, interior, dentro?, adentro; outer: extern@, exterior, afuera, fuera?; affected: afectad@, lesionad@?, lastimad@?, operad@?; sound: san@?, buen@?
same-side: mism@?; other-side: otr@?, contrari@?, opuest@?
[word]
leftover: sobrar*, sobrante, restante, quedar*?; correct: correct@, adecuad@, correctamente, apropiad@; side: lado, costado; workday: entre semana, dias (laborables|de semana)
[site]
oral: via oral, oral, oralmente, por (la|) boca, vo, via bucal, uso interno; mouth: boca, bucal; sublingual: (debajo de|bajo|abajo de) (la|su|tu) lengua, sublingual
on-tongue: (sobre|encima de) (la|su) lengua; tongue: lengua; cheek: mejilla, cachete, carrillo; lip: labio; gum: encia; tooth: diente, muela, dental; jaw: mandibula, quijada; throat: garganta, faringe
subcutaneous: (debajo de|bajo) (la|su) piel, subcutane@, subcutaneamente; skin: piel, topic@, cutane@, transdermic@, uso externo
vein: vena, intravenos@, endovenos@, iv, venos@; muscle: musculo, intramuscular, muscular; artery: arteria; rectum: recto, rectal, ano, anal; vagina: vagina, vaginal
eye: ojo, oftalmic@, ocular, colirio; eyelid: parpado; ear: oido, oreja, otic@, timpano; nose: nariz, nasal, (fosa|orificio) nasal, intranasal; sinus: seno (nasal|paranasal); head: cabeza, craneo
scalp: cuero cabelludo; hair: pelo, cabello, vello; forehead: la frente; face: cara, rostro, facial; chin: barbilla, menton; brain: cerebro, cerebral; neck: cuello, nuca
shoulder: hombro; arm: brazo; forearm: antebrazo; armpit: axila, sobaco, axilar, (debajo del|bajo el) brazo; elbow: codo; wrist: muñeca; hand: mano, palma; finger: dedo, yema, dedo de (la|las) mano; thumb: pulgar; nail: uña
chest: pecho, torax, toracic@; breast: seno, mama, pezon, mamari@; rib: costilla; heart: corazon, cardiac@; lung: pulmon, pulmonar; back: espalda, lumbar, cintura?; spine: columna, espinal, vertebral
abdomen: abdomen, abdominal, vientre, barriga, panza, tripa, guata; stomach: estomago, estomacal, gastric@; navel: ombligo, umbilical; liver: higado, hepatic@; kidney: riñon, renal, renales; bladder: vejiga; gallbladder: vesicula, biliar
bowel: intestino, intestinal, colon; pancreas: pancreas; spleen: bazo; appendix: apendice; thyroid: tiroides, tiroide@; prostate: prostata; uterus: utero, matriz; cervix: cuello (uterino|del utero), cervix
ovary: ovario; testicle: testiculo, escroto; penis: pene; groin: ingle; pelvis: pelvis, pelvic@; hip: cadera; buttock: nalga, gluteo
leg: pierna; thigh: muslo; knee: rodilla; calf: pantorrilla, gemelo?, chamorro; shin: espinilla; ankle: tobillo; foot: pie; heel: talon; toe: dedo (del|de los|gordo del) pie, ortejo, dedo gordo
bone: hueso, ose@; joint: articulacion, coyuntura, articular; nerve: nervio; tonsil: amigdala, angina?; tube: sonda, tubo
esophagus: esofago; airway: via (respiratoria|aerea), traquea; tendon: tendon; ligament: ligamento; retina: retina; cornea: cornea; placenta: placenta; urethra: uretra
collarbone: clavicula; skull: craneo; breastbone: esternon; tailbone: coxis, coccix, rabadilla; ureter: ureter
aorta: aorta; marrow: medula osea; lymph-node: ganglio (linfatico|); adrenal: (glandula|) suprarrenal; diaphragm: diafragma
[symptom]
pain: dolor, doler*, doloros@, adolorid@, dolorid@, molestia, malestar, sensibilidad?; pain site/head: cefalea; migraine: migraña, jaqueca; cramp: calambre, colico, retortijon, retorcijon
burning: ardor, arder*, escozor, quemar*, quemadura, quemazon; heartburn: acidez, agruras, reflujo, indigestion; tightness: opresion
fever: fiebre, calentura, febril, temperatura?; chills: escalofrio, tiritar*; sweat: sudor, sudar*, sudoracion, transpirar*; cough: tos, toser*; phlegm: flema, moco, mucosidad, esputo
wheeze: sibilancia, silbido, silbar*, pitido, pito, resuello, jadeo; sneeze: estornudar*, estornudo; congestion: congestion, congestionad@, tapad@?; runny-nose: (goteo|secrecion|escurrimiento) nasal, moqueo, moquear*, rinorrea
breathless: (falta|faltar*) (de|el) (aire|aliento), sin (aliento|aire), disnea, ahogo, (dificultad|problema) (para|al) respirar, dificultad respiratoria, costar* (trabajo|) respirar; choke: ahogar*, atragantar*, asfixia, asfixiar*
nausea: mareo?, nausea, asco, ganas de vomitar, estomago revuelto, malestar estomacal, basca; vomit: vomitar*, vomito, devolver*?, arrojar*?; diarrhea: diarrea, heces (liquidas|blandas|sueltas)
constipation: estreñimiento, estreñid@, estreñir*, estitiquez; stool: heces, deposicion, evacuacion, evacuar*, excremento, popo, caca, defecar*, materia fecal, hacer* del baño, ir* al baño?
gas: gas, flatulencia, distension; appetite: apetito, hambre; thirst: sed, sedient@; dehydration: deshidratacion, deshidratar*
dizzy: mareo, marear*, vertigo, aturdid@, aturdimiento; faint: desmayo, desmayar*, desvanecer*, inconsciente, (perder*|perdida de|perdida del) (el|la|) (conocimiento|conciencia|consciencia|sentido)
drowsy: somnolencia, somnolient@, soñolient@, sueño, adormilad@, modorra, sedacion; tired: cansancio, cansar*, fatiga, fatigad@, agotad@, agotamiento; weak: debil, debilidad; confusion: confusion, confundid@, confus@, desorientad@; insomnia: insomnio
numb: entumecimiento, entumecer*, entumid@, adormecimiento, adormecer*, dormir*?; tingle: hormigueo, cosquilleo, hormiguear*; tremor: temblor, temblar*, tembloros@; seizure: convulsion, convulsionar*, ataque?, crisis?, epilepsia, (ataque|crisis) (epileptic@|convulsiv@)
paralysis: paralisis, paralizad@; slurred: habla?, arrastrar*; droop: caid@?; stiff: rigid@, rigidez, ties@
rash: sarpullido, salpullido, erupcion, erupcion (cutanea|en la piel|de la piel), exantema, brote?, (sarpullido|salpullido) en la piel; hives: urticaria, roncha, habon; itch: picazon, comezon, picor, prurito, picar*, rasquiña, piquiña
swell: hinchazon, hinchar*, edema; inflammation: inflamacion, inflamar*, inflamatori@; bruise: moreton, hematoma, moraton, cardenal, magulladura, morete; blister: ampolla; lump: bulto, masa, bolita, nodulo, protuberancia; ulcer: ulcera, llaga; pus: pus
drainage: secrecion, supurar*, supuracion, flujo, gotear*, drenaje?
bleed: sangrar*, sangrado, hemorragia, sangre, sangramiento, sanguine@, sanguinolent@, manchado; clot: coagulo, coagulo (de sangre|sanguineo), trombosis, trombo, embolia; odor: olor, oler*, huele, maloliente, olfato; taste: sabor, gusto
vision: vision, vista; blurry: borros@, nublad@; hearing: audicion, oir*, escuchar*; ringing: zumbido
palpitation: palpitacion, latido, pulso, (frecuencia|ritmo) cardiac@, latir*; blood-pressure: (presion|tension) (arterial|sanguinea), tension, presion?; blood-pressure state/high: hipertension; blood-pressure state/low: hipotension
sugar: azucar, glucosa, glucemia, glicemia, (azucar|glucosa) (en|de) (la|) sangre; sugar state/low: hipoglucemia, hipoglicemia; sugar state/high: hiperglucemia, hiperglicemia; cholesterol: colesterol; jaundice: ictericia
allergy: alergia, alergic@, anafilaxia; reaction: reaccion; side-effect: efecto (secundario|adverso|colateral); infection: infeccion, infectar*, contagiar*; overdose: sobredosis; poisoning: intoxicacion, intoxicar*, envenenamiento, envenenar*, veneno, toxic@
anxiety: ansiedad, ansios@, nervios@, angustia; depression: depresion, deprimid@, triste, tristeza; suicide: suicidio, suicida, suicidar*, quitar* la vida; hallucination: alucinacion; irritable: irritable, irritacion, irritad@, inquiet@; cry: llorar*, llanto; mood: animo, humor
pregnant: embarazada, embarazo, encinta, embarazar*, gestacion; period: regla, menstruacion, menstrual, periodo; contraction: contraccion, parto; miscarriage: aborto espontaneo, aborto?; abortion: aborto; fall: caer*, caida
fracture: fractura, fracturar*, rot@, quebrad@; sprain: esguince, torcedura; injury: hacerse daño, hacerte daño, autolesion, lesion, lesionar*, lastimar*, golpe, golpear*; wound: herida, incision, cortada, corte
heart-attack: infarto, ataque (cardiaco|al corazon|del corazon); stroke: derrame cerebral, derrame, ictus, (accidente|ataque) (cerebrovascular|cerebral), apoplejia, embolia?, acv, infarto cerebral
heart-failure: (insuficiencia|falla) cardiaca; diabetes: diabetes, diabetic@; asthma: asma; pneumonia: neumonia, pulmonia; flu: gripe, influenza, gripa; head-cold: resfriado, resfrio, catarro, constipad@
hypothyroidism: hipotiroidismo; hyperthyroidism: hipertiroidismo; hypothermia: hipotermia; substance/potassium state/high: hiperpotasemia, hiperkalemia; substance/potassium state/low: hipopotasemia, hipokalemia
arrhythmia: arritmia, fibrilacion auricular; angina: angina; tuberculosis: tuberculosis; hepatitis: hepatitis; hiv: vih, sida; bronchitis: bronquitis; copd: epoc, enfisema; glaucoma: glaucoma; cataract: catarata; osteoporosis: osteoporosis
dementia: demencia, alzheimer; eczema: eccema, eczema; hemorrhoid: hemorroide, almorrana; hernia: hernia; obesity: obesidad, obes@, sobrepeso; meningitis: meningitis; appendicitis: apendicitis; tetanus: tetanos
pertussis: tos ferina, tosferina; malaria: malaria, paludismo; sepsis: sepsis; leukemia: leucemia; concussion: conmocion; preeclampsia: preeclampsia; hiccup: hipo; birth: nacimiento, nacer*, dar* a luz; snore: roncar*, ronquido
cancer: cancer, tumor; anemia: anemia; arthritis: artritis; gout: gota?; measles: sarampion; rubella: rubeola; chickenpox: varicela; smallpox: viruela; shingles: culebrilla, herpes zoster; mumps: paperas; stone: calculo, piedra
disease: enfermedad, enferm@, enfermar*, afeccion, trastorno, padecimiento; symptom: sintoma, signo, señal; death: muerte, morir*, fallecer*, mortal, fatal, fallecimiento; infection site/ear: otitis; cyst: quiste; abscess: absceso; polyp: polipo; aneurysm: aneurisma; pancreatitis: pancreatitis; gastritis: gastritis; cirrhosis: cirrosis; psoriasis: psoriasis; lupus: lupus; parkinson: parkinson
schizophrenia: esquizofrenia; autism: autismo; scoliosis: escoliosis; lymphoma: linfoma; melanoma: melanoma; endometriosis: endometriosis; gangrene: gangrena; scabies: sarna, escabiosis; lice: piojo; syphilis: sifilis; gonorrhea: gonorrea; chlamydia: clamidia; rabies: rabia; polio: polio, poliomielitis; cholera: colera; dengue: dengue; acne: acne; dislocation: dislocacion, luxacion; incontinence: incontinencia
hoarse: ronquera, ronc@; drool: babear*, babeo; pale: palid@, palidez; nightmare: pesadilla; scar: cicatriz
wart: verruga; herpes: herpes; thrush: candidiasis, algodoncillo; conjunctivitis: conjuntivitis; varicose: varices, variz, (vena|) varicosa
fibroid: mioma, fibroma; apnea: apnea; sciatica: ciatica; menopause: menopausia; diverticulitis: diverticulitis
`;
