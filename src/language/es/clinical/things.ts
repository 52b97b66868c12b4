// Kinds of medicine, things of a patient's day, and the words that have false friends.
export const THINGS = `
[remedy]
antibiotic: antibiotic@; antiviral: antiviral, antiviric@; antifungal: antifungic@, antimicotic@; anticoagulant: anticoagulante, diluyente de (la|) sangre, (diluir|adelgazar|licuar) la sangre
painkiller: analgesic@, calmante, (medicamento|medicina|medicacion|pastilla) (para|contra) el dolor; opioid: opioide, opiaceo, narcotico; anti-inflammatory: antiinflamatori@, antinflamatori@, aine, aines, desinflamatorio
steroid: esteroide, corticoide, corticosteroide, corticoesteroide; antihistamine: antihistaminic@; antacid: antiacido; laxative: laxante, purgante; stool-softener: (ablandador|suavizante) (de|de las|) (heces|fecal)
diuretic: diuretic@, pastilla (para orinar|de agua|del agua|para el agua); antidepressant: antidepresiv@; sedative: sedante, somnifero, tranquilizante, (pastilla|pildora) para dormir
contraceptive: anticonceptiv@, anticoncepcion, (pastilla|pildora) del dia (siguiente|despues), control de (la|) natalidad; vaccine: vacuna, vacunacion, vacunar*, inmunizacion, refuerzo; decongestant: descongestionante, descongestivo; statin: estatina
beta-blocker: betabloqueante, betabloqueador, beta bloqueador; muscle-relaxant: relajante muscular; anesthesia: anestesia, anestesic@; chemotherapy: quimioterapia, quimio; antidiarrheal: antidiarreic@; anticonvulsant: anticonvulsiv@, anticonvulsivante
[substance]
potassium: potasio, potasic@; sodium: sodio, sodic@; calcium: calcio; magnesium: magnesio; iron: hierro, fierro; zinc: zinc, cinc; phosphorus: fosforo; oxygen: oxigeno; iodine: yodo; latex: latex; caffeine: cafeina; salt: sal, salad@; vitamin: vitamina, multivitaminico; vitamin-c: vitamina c; vitamin-d: vitamina d; vitamin-k: vitamina k
[thing]
medicine: medicamento, medicina, medicacion, farmaco, remedio; supplement: suplemento; cream: crema, locion; ointment: pomada, ungüento; syrup: jarabe; liquid: liquid@, fluido; powder: polvo, talco; solution: solucion, suero
inhaler: inhalador, bombita; nebulizer: nebulizador; spacer: espaciador, camara; syringe: jeringa, jeringuilla; needle: aguja; pen: pluma, lapicera, boligrafo; dropper: gotero, cuentagotas
bandage: vendaje, venda, aposito, gasa, curita, tirita, curacion; stitch: puntos, sutura, puntada; staple: grapa; tape: cinta, tira, esparadrapo; cast: yeso, escayola; splint: ferula, tablilla, ortesis; sling: cabestrillo
crutch: muleta; walker: andador, andadera, caminador; cane: baston; wheelchair: silla de ruedas; catheter: cateter, sonda?; pacemaker: marcapasos; stocking: medias, calcetin; shoe: zapato, calzado, bota; mask: mascarilla, cubrebocas, tapabocas, barbijo, mascara; glove: guante
hearing-aid: audifono, aparato auditivo; dentures: dentadura, protesis dental
midwife: partera, matrona, comadrona; inr: inr, rin
[food]
alcohol: alcohol, alcoholic@, licor; beer: cerveza; wine: vino; water: agua; juice: jugo, zumo; milk: leche, lacteo; formula: formula; coffee: cafe; tea: té, infusion; soda: refresco, gaseosa, soda; grapefruit: toronja, pomelo
fruit: fruta; vegetable: verdura, vegetal, hortaliza; meat: carne; egg: huevo; peanut: mani, cacahuate, cacahuete; nut: nuez, fruto seco; shellfish: marisco; fish: pescado, atun, salmon; fat: aceite, gras@, grasos@; fiber: fibra; spicy: picante, condimentad@
fried: frit@, fritura; butter: mantequilla; cheese: queso; yogurt: yogur; honey: miel; candy: dulce, caramelo, golosina, postre; chocolate: chocolate; bread: pan, tostada, galleta; rice: arroz; cereal: cereal, grano, avena
wheat: trigo, gluten; soy: soya, soja; bean: frijol, judia, lenteja, legumbre; chicken: pollo, ave; pork: cerdo, puerco; beef: res, ternera; banana: platano, banana, banano, guineo; apple: manzana; citrus: naranja?, limon, citrico
grape: uva; potato: papa, patata; tomato: tomate, jitomate; spinach: espinaca; corn: maiz, palomitas; soup: sopa, caldo; protein: proteina; carbohydrate: carbohidrato, hidrato de carbono, almidon
[thing]
diet: dieta; soap: jabon; gel: gel; furniture: taburete, banqueta, banquito; drain: dren?
doctor: medic@, doctor, doctora, dr, dra, proveedor, pediatra, especialista, oncolog@, neurolog@, obstetra, ginecolog@, profesional, equipo (medico|de atencion); surgeon: cirujan@; nurse: enfermer@, enfermeria; pharmacist: farmaceutic@, farmacia, botica; dentist: dentista, odontolog@
doctor site/heart: cardiolog@; doctor site/kidney: nefrolog@; doctor site/eye: oftalmolog@, oculista
doctor site/skin: dermatolog@; doctor site/lung: neumolog@; doctor site/foot: podolog@
hospital: hospital; clinic: sin cita?, clinica, consultorio, consulta, centro de salud, ambulatorio, oficina; emergency: emergencia, urgencia, atencion (urgente|de urgencia), (sala|servicio|departamento) de (emergencia|urgencia); ambulance: ambulancia
appointment: cita, seguimiento, turno, chequeo; surgery: cirugia, operacion, procedimiento, intervencion, quirurgic@, operar*?; therapy: terapia, tratamiento, tratar*, fisioterapia
test: prueba, analisis, examen, laboratorio, analitica, estudio, muestra, (analisis|prueba|examen) de sangre; x-ray: radiografia, rayos x, placa; scan: tomografia, resonancia, ecografia, ultrasonido, escaner, tac; biopsy: biopsia; colonoscopy: colonoscopia
dialysis: dialisis; result: resultado; level: nivel; temperature: temperatura; thermometer: termometro
baby: bebe, lactante, recien nacid@, guagua, nen@; child: niñ@, hij@, infantil, criatura; adult: adult@; mother: madre, mama?; father: padre, papá; family: familia; partner: pareja, espos@, marido; pet: mascota
sex: sexo, sexual, relaciones, relacion sexual, coito; condom: condon, preservativo; tampon: tampon; diaper: pañal
sun: sol, solar; sunscreen: (protector|bloqueador|filtro) solar; machinery: maquinaria, maquina, equipo, aparato; car: carro, coche, auto, automovil, vehiculo; stairs: escalera, escalon; bed: cama, cuna; pillow: almohada, cojin
home: casa, hogar, domicilio; school: escuela, colegio; label: etiqueta; contact-lens: lente de contacto, lentilla; glasses: gafas, anteojos, lentes, espejuelos; jewelry: joya; makeup: maquillaje; clothes: ropa, prenda
over-the-counter: venta libre, sin receta, sin receta medica; expired: vencer*, caducar*, vencimiento, caducidad
[word]
area: area, zona, sitio, lugar, region; amount: cantidad; next: proxim@, siguiente; last: ultim@, final, pasad@; important: importante; risk: riesgo; care: cuidado, atencion, cuidar*; list: lista; number: numero
people: persona, gente; patient: paciente; life: vida; air: aire; towel: toalla, paño, trapo; container: envase, recipiente, caja, contenedor; body: cuerpo, corporal; health: salud, sanitari@
embarrassed: avergonzad@, vergüenza, apenad@, pena, vergonzos@, embarazos@; intoxicated: borrach@, ebri@, embriaguez, embriagad@, alcoholizad@, bajo los efectos; molest: abusar*, abuso; bother: molestar*, molest@
actually: en realidad, realmente, de hecho, real; currently: actualmente, actual, en este momento; eventually: finalmente, con el tiempo, al final, a la larga; possibly: eventualmente, posiblemente, ocasionalmente
sensible: sensat@, razonable, prudente; sensitive: sensible, sensibilidad; assist: asistencia, ayuda, ayudar*?; realize: dar* cuenta; preservative: conservante, conservador; exit: salida; success: exito, exitos@; library: biblioteca; bookstore: libreria
relative: pariente, familiar; parent: padres, progenitor; disgusted: asquead@, repugnante; upset: disgustad@, disgusto; insult: injuria, injuriar*, insulto, insultar*; discussion: conversacion; argument: discusion, discutir*
support: apoyar*, apoyo, soporte; tolerate: soportar*, tolerar*, aguantar*; carpet: alfombra; folder: carpeta; rope: cuerda; bland: insipid@; compromise: comprometer*; commitment: compromiso; sane: cuerd@; healthy: san@, saludable
deception: engaño; disappointment: decepcion; unload: descarga, descargar*; lecture: conferencia; collar: collarin; illegal-drug: droga; complexion: tez, cutis; build: complexion; grocery: comestibles; rudeness: groseria; casualty: victima; coincidence: casualidad
`;
