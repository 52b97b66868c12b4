// Kinds of medicine, things of a patient's day, and the words that have false friends.
export const THINGS = `
[remedy]
antibiotic; antiviral; antifungal; anticoagulant, blood thinner, blood thinning; painkiller, pain (medicine|medication|reliever|killer|pill|med|meds), analgesic; opioid, narcotic, opiate
anti-inflammatory: anti inflammatory, antiinflammatory, nsaid; steroid, corticosteroid; antihistamine; antacid; laxative; stool-softener: stool softener; diuretic, water pill
antidepressant; sedative, sleeping pill, tranquilizer, sleep aid; contraceptive, birth control, morning after pill, contraception; vaccine, vaccination, vaccinate*, immunization, booster
decongestant; statin; beta-blocker: beta blocker; muscle-relaxant: muscle (relaxant|relaxer); anesthesia, anesthetic; chemotherapy, chemo; antidiarrheal; anticonvulsant
[substance]
potassium; sodium; calcium; magnesium; iron; zinc; phosphorus; oxygen; iodine; latex; caffeine; salt; vitamin, multivitamin; vitamin-c: vitamin c; vitamin-d: vitamin d; vitamin-k: vitamin k
[thing]
medicine, medication, drug, med, meds, remedy; supplement; cream, lotion; ointment; syrup; liquid, fluid; powder; solution; inhaler; nebulizer; spacer; syringe; needle; pen; dropper
bandage, dressing, gauze, band aid; stitch, suture; staple; tape, strip; cast; splint, brace; sling; crutch; walker; cane; wheelchair; catheter; pacemaker; stocking, sock; shoe, boot; mask; glove
diet; soap; gel; furniture: bench; drain: drain?
doctor, physician, provider, dr, clinician, pediatrician, specialist, oncologist, neurologist, obstetrician, gynecologist, primary care, (health|) care (team|provider); surgeon; nurse; pharmacist, pharmacy, drugstore; dentist; hospital; clinic, office, walk in?
doctor site/heart: cardiologist; doctor site/kidney: nephrologist; doctor site/eye: ophthalmologist, optometrist
doctor site/skin: dermatologist; doctor site/lung: pulmonologist; doctor site/foot: podiatrist
emergency, emergency (room|department), er; emergency clinic: urgent care; ambulance; appointment, follow up, checkup; surgery, operation, procedure, surgical, operate*?; therapy, treatment, treat*
test, lab, blood (test|work|draw), bloodwork, draw* (your|) blood, blood drawn, exam, examination, screening, sample; x-ray: x ray, xray; scan, ct, mri, ultrasound, tomography; biopsy; colonoscopy; dialysis; result; level; temperature; thermometer
baby, infant, newborn; child, children, kid, son, daughter, boy, girl, toddler; adult; mother, mom; father, dad; family; partner, husband, wife, spouse; pet; sex, sexual, intercourse; condom; tampon; diaper
sun, sunlight, sunshine; sunscreen; machinery, machine, equipment; car, vehicle; stairs, steps; bed, crib; pillow; home, house; school; label; contact-lens: contact lens, contacts; glasses; jewelry; makeup; clothes, clothing
over-the-counter: over the counter, otc, nonprescription, without a prescription; expired, expire*, expiration
hearing-aid: hearing aid; dentures: denture, false teeth
midwife: midwife, midwives; inr: inr
[food]
alcohol, alcoholic, liquor; beer; wine; water; juice; milk, dairy; formula; coffee; tea; soda, soft drink, fizzy drink, carbonated; grapefruit; fruit; vegetable, greens; meat; egg; peanut; nut
shellfish, seafood, shrimp; fish, tuna, salmon; fat, fatty, greasy, oil; fiber, fibre; spicy; fried; butter; cheese; yogurt; honey; candy, sweets, dessert; chocolate; bread, toast, cracker; rice; cereal, grain, oatmeal
wheat, gluten; soy; bean, lentil; chicken, poultry; pork; beef; banana; apple, applesauce; citrus: orange?, lemon; grape; potato; tomato; spinach, kale; corn, popcorn; soup, broth; protein; carbohydrate, carb, starch
[word]
area, site, spot, region; amount, quantity; next; last, final; important; risk; care, attention; list; number; people, person; patient; life; air; towel, cloth; container, box; body; health, medical
embarrassed, embarrassing, ashamed, embarrassment; intoxicated, drunk, intoxication, inebriated; molest*, abuse*; bother*, annoy*, disturb*; actually, actual, in fact; currently, current, at present
eventually, finally; possibly, occasionally, perhaps, maybe; sensible, reasonable; sensitive, sensitivity; assist*, assistance; realize*; preservative; exit; success, successful; library; bookstore; relative; parent
disgusted, disgust, disgusting; upset; insult*; discussion; argument, argue*; support*; tolerate*, endure*, put up with; carpet, rug; folder; rope; bland; compromise*; commitment; sane; healthy; deception; disappointment
unload*, download*; lecture; collar; illegal-drug: (illegal|street|recreational|illicit) drug; complexion; build; grocery; rudeness; casualty; coincidence
`;
