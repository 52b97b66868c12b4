// Common medicines. An entry holds the names of one: generic, irregular Spanish, and brands.
// Regular Spanish spellings (amoxicilina, hidroxizina) need no entry.
export const DRUG_NAMES = `
acetaminophen, paracetamol, tylenol, panadol, tempra, apap, gelocatil; ibuprofen, advil, motrin; naproxen, aleve, naprosyn; aspirin, acetylsalicylic, acetilsalicílico, ecotrin, adiro
diclofenac, voltaren; celecoxib, celebrex; meloxicam, mobic; ketorolac, toradol; indomethacin; metamizole, dipyrone, nolotil; ketoprofen; dexketoprofen, enantyum; piroxicam; nabumetone
morphine; hydromorphone, dilaudid; oxycodone, oxycontin, roxicodone; percocet; hydrocodone; norco; vicodin; oxymorphone; codeine; tramadol, ultram; fentanyl, duragesic; sufentanil; methadone
buprenorphine; suboxone; naloxone, narcan; naltrexone; meperidine, pethidine, demerol; tapentadol; lidocaine; benzocaine; bupivacaine; ketamine; propofol; capsaicin
amoxicillin, amoxil; augmentin; clavulanate, clavulanic; ampicillin; penicillin; dicloxacillin; cephalexin, keflex; cefazolin; cefdinir; cefuroxime; ceftriaxone, rocephin; cefadroxil; cefixime
azithromycin, zithromax; erythromycin; clarithromycin; clindamycin; vancomycin; gentamicin; tobramycin; neomycin; doxycycline; minocycline; tetracycline; ciprofloxacin, cipro; levofloxacin, levaquin
ofloxacin; moxifloxacin; metronidazole, flagyl; nitrofurantoin, macrobid; trimethoprim; sulfamethoxazole; bactrim, septra; sulfa, sulfonamide, sulfamida; sulfasalazine; sulfadiazine; linezolid, zyvox; fosfomycin; mupirocin; bacitracin; neosporin
rifampin, rifampicin; rifaximin; isoniazid; ethambutol; pyrazinamide; fluconazole, diflucan; ketoconazole; clotrimazole; miconazole; nystatin; terbinafine, lamisil; amphotericin
acyclovir, zovirax; valacyclovir, valtrex; valganciclovir; oseltamivir, tamiflu; paxlovid; ritonavir; lopinavir; remdesivir; favipiravir; ribavirin; tenofovir; lamivudine; zidovudine; truvada; amantadine; interferon
ivermectin; albendazole; mebendazole; permethrin; chloroquine; hydroxychloroquine, plaquenil; quinine; quinidine; chlorhexidine
warfarin, coumadin, jantoven; acenocoumarol, sintrom; heparin; enoxaparin, lovenox, clexane; apixaban, eliquis; rivaroxaban, xarelto; edoxaban; dabigatran, pradaxa; clopidogrel, plavix; ticagrelor, brilinta; prasugrel
lisinopril, zestril, prinivil; enalapril; captopril; ramipril; benazepril; losartan, cozaar; valsartan, diovan; irbesartan; olmesartan; candesartan; telmisartan; sacubitril; entresto
metoprolol, lopressor, toprol; atenolol; propranolol, inderal; carvedilol, coreg; bisoprolol; labetalol; nadolol; sotalol; timolol; amlodipine, anlodipino, norvasc; nifedipine; nicardipine; nimodipine; felodipine; diltiazem, cardizem; verapamil
furosemide, lasix, seguril; torsemide, torasemide; bumetanide, bumex; hydrochlorothiazide, hctz; chlorthalidone; spironolactone, aldactone; eplerenone; metolazone; triamterene; amiloride; acetazolamide
hydralazine; clonidine, catapres; methyldopa; minoxidil; doxazosin; prazosin; terazosin; midodrine; digoxin, lanoxin; amiodarone; flecainide; dronedarone; nitroglycerin, trinitrine, nitrostat, nitro; isosorbide; ranolazine
atorvastatin, lipitor; simvastatin, zocor; rosuvastatin, crestor; pravastatin; lovastatin; ezetimibe, zetia; fenofibrate; gemfibrozil; niacin; succinate; tartrate
insulin; glargine, lantus, basaglar, toujeo; lispro, humalog, admelog; aspart, novolog, novorapid; detemir, levemir; degludec, tresiba; glulisine, apidra; nph; humulin; novolin; glucagon
metformin, glucophage; glipizide, glucotrol; glyburide, glibenclamide; glimepiride, amaryl; gliclazide; pioglitazone; sitagliptin, januvia; janumet; linagliptin; saxagliptin; empagliflozin, jardiance; dapagliflozin, farxiga
canagliflozin; semaglutide, ozempic, wegovy, rybelsus; liraglutide, victoza; dulaglutide, trulicity; tirzepatide, mounjaro; repaglinide; chlorpropamide
levothyroxine, synthroid, eutirox, levoxyl; liothyronine; methimazole, thiamazole; propylthiouracil; prednisone; prednisolone; methylprednisolone, medrol; dexamethasone, decadron; hydrocortisone; cortisone
betamethasone; triamcinolone; clobetasol; fludrocortisone; estradiol; estrogen; progesterone; medroxyprogesterone; testosterone; levonorgestrel; norethindrone; misoprostol; mifepristone; oxytocin; clomiphene; methylergonovine
albuterol, salbutamol, ventolin, proair, proventil; levalbuterol; salmeterol; formoterol; ipratropium, atrovent; tiotropium, spiriva; fluticasone, flonase, flovent; budesonide, pulmicort; beclomethasone; mometasone
advair; symbicort; montelukast, singulair; theophylline; guaifenesin, mucinex; dextromethorphan; benzonatate; pseudoephedrine, sudafed; phenylephrine; oxymetazoline, afrin; epinephrine, adrenaline, epipen; ephedrine; norepinephrine
diphenhydramine, benadryl; dimenhydrinate, dramamine; loratadine, claritin; desloratadine; cetirizine, zyrtec; levocetirizine; fexofenadine, allegra; hydroxyzine, atarax, vistaril; chlorpheniramine; meclizine; promethazine, phenergan
omeprazole, prilosec; esomeprazole, nexium; pantoprazole, protonix; lansoprazole, prevacid; rabeprazole; famotidine, pepcid; ranitidine, zantac; cimetidine; sucralfate; ondansetron, zofran; metoclopramide, reglan; domperidone
prochlorperazine; loperamide, imodium; docusate, colace; senna, sennosides, senokot; bisacodyl, dulcolax; polyethylene glycol, polietilenglicol, miralax, macrogol; lactulose; psyllium, metamucil; simethicone; mesalamine, mesalazine; dicyclomine; bismuth; tums; maalox
sertraline, zoloft; fluoxetine, prozac; paroxetine, paxil; citalopram, celexa; escitalopram, lexapro; fluvoxamine; venlafaxine, effexor; desvenlafaxine; duloxetine, cymbalta; bupropion, wellbutrin; buspirone, buspar
trazodone; mirtazapine, remeron; amitriptyline; nortriptyline; imipramine; clomipramine; doxepin; lithium; quetiapine, seroquel; olanzapine, zyprexa; risperidone, risperdal; aripiprazole, abilify; haloperidol, haldol; clozapine; ziprasidone; chlorpromazine
alprazolam, xanax; lorazepam, ativan; clonazepam, klonopin, rivotril; diazepam, valium; temazepam; midazolam; clobazam; chlordiazepoxide; zolpidem, ambien; eszopiclone, lunesta; melatonin; methylphenidate, ritalin, concerta; amphetamine, adderall; atomoxetine; guanfacine
gabapentin, neurontin; pregabalin, lyrica; levetiracetam, keppra; lamotrigine, lamictal; phenytoin, dilantin; carbamazepine, tegretol; oxcarbazepine, trileptal; valproate, valproic, divalproex, depakote; topiramate, topamax; phenobarbital; pentobarbital; lacosamide; primidone; zonisamide
levodopa; carbidopa; sinemet; ropinirole; pramipexole; donepezil, aricept; memantine; rivastigmine; benztropine; sumatriptan, imitrex; rizatriptan; zolmitriptan; cyclobenzaprine, flexeril; cyproheptadine; baclofen; tizanidine; methocarbamol, robaxin; carisoprodol
methotrexate; azathioprine; mercaptopurine; tacrolimus, tacrolimo, prograf; sirolimus, sirolimo; cyclosporine; cycloserine; mycophenolate, cellcept; cyclophosphamide; leflunomide; adalimumab, humira; etanercept; infliximab; rituximab; tamoxifen; letrozole; anastrozole
capecitabine; cisplatin; carboplatin; vincristine; vinblastine; doxorubicin; daunorubicin; paclitaxel; docetaxel; hydroxyurea; fluorouracil; leucovorin; allopurinol, zyloprim; colchicine; febuxostat; alendronate, fosamax; risedronate; calcitriol
tamsulosin, tansulosina, flomax; finasteride; dutasteride; oxybutynin; phenazopyridine, pyridium; sildenafil, viagra; tadalafil, cialis; latanoprost, xalatan; brimonidine; dorzolamide; atropine; pilocarpine; isotretinoin; tretinoin
nicotine; varenicline, chantix; disulfiram; folic, folate; folinic; thiamine; cyanocobalamin; cholecalciferol; ergocalciferol; ferrous; sevelamer; dopamine; dobutamine; penicillamine; zyban; cerebyx; lunelle
`;

/** Endings of international nonproprietary names, for medicines that are not listed. */
export const DRUG_STEMS = `
pril sartan olol dipine statin cillin mycin cycline floxacin conazole prazole nidazole bendazole tidine azepam azolam
zumab ximab lumab numab tinib ciclovir navir tegravir buvir previr amivir parin xaban gatran grel gliptin gliflozin glitazone glutide
thiazide semide triptan setron dronate ocaine acaine profen coxib fenac oxicam terol tropium lukast tisone nisone asone olone onide oxetine triptyline
pramine apine peridone peridol barbital platin rubicin taxel afil osin oprost zodone codone morphone fentanil racetam
`;

/** Ordinary words that end like a medicine. */
export const NOT_DRUGS = `
cholesterol colesterol april abril cocaine vizcaíno cefalea cefálico cefalorraquídeo cephalic barcelona pamplona babilonia
myosin limousine kerosene queroseno golosina persona comparison garrison liaison unison cyclone ciclón preparen reparen
`;
