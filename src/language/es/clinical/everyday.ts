// Everyday words. They are never a finding, but show which words of a text were translated.
export const EVERYDAY = `
[word]
thin: fin@, delgad@; layer: capa; pack: compresa, bolsa?; bag: bolsa
piece: pedazo, trozo, parte, porcion, fragmento; line: linea, raya, marca
tip: punta, borde, extremo; middle: centro; object: objeto, articulo; size: tamaño; color: color
type: tipo, clase; plan: plan, programa; goal: meta, objetivo; reason: razon, motivo, proposito
effect: efecto, afectar*; history: antecedente, historial, historia, expediente
information: informacion, detalle, dato; answer: responder*, respuesta, contestar*
explain: explicar*, enseñar*, mostrar*, demostrar*; learn: aprender*, entender*, comprender*
follow: seguir*?, cumplir*; buy: comprar*; pay: pagar*, costo, seguro medico
send: enviar*, mandar*, derivar*, remitir*; arrive: llegar*?, llegada, presentar*?; live: vivir*
play: jugar*, juego; choose: elegir*, escoger*, decidir*; prepare: preparar*, preparacion, list@?
contain: contener*, incluir*, contenido; radiate: irradiar*, propagar*, extender*?, correr*?
lasts: durar*, duracion, prolongar*; worry: preocupar*, preocupacion, miedo, temor, inquietud
careful: precaucion, cuidadosamente, con cuidado; enough: suficiente
often: frecuente, frecuentemente, a menudo, con frecuencia, casi siempre; soon: pronto, en breve
recent: reciente, recientemente, ultimamente
completely: completamente, por completo, totalmente, a fondo, del todo
exactly: exactamente, exact@; firm: firme, firmemente, firmeza; comfortable: comod@
easy: facil, facilmente, facilidad; good: buen, buen@; different: diferente, distint@
special: especial, especialmente; dirty: suci@; sterile: esteril
sharp: punzante, afilad@, punzocortante; affected: afectad@; lock: llave
cabinet: gabinete, armario, cajon, botiquin; room: cuarto?, habitacion, sala
bathroom: inodoro, sanitario, retrete, baño?, servicio?; floor: piso, suelo
chair: silla, asiento; door: puerta, ventana; lid: tapa, tapon
cotton: algodon, hisopo, cotonete, bastoncillo; spoon: cuchara?; scale: bascula, balanza, escala
glucometer: glucometro, medidor; alarm: alarma; calendar: calendario, tabla, horario
card: tarjeta, formulario, papel, hoja; name: nombre; age: edad; man: hombre, varon
woman: mujer, femenin@; friend: amig@, cuidador, cuidadora, acompañante; team: personal
scab: costra, cicatriz; mole: lunar, verruga; germ: germen, microbio
rescue: rescate, alivio rapido; attack: episodio, ataque?, crisis?
bear-weight: apoyar*?, (poner*|cargar*) peso; strain: esforzar*, hacer* fuerza
balance: equilibrio, inestable; memory: memoria; voice: voz, ronquera, ronc@
bite: morder*, mordedura, picadura
virus: virus, viral; bacteria: bacteria, bacterian@; hard: dur@; works: funcion; weekend: fin de semana, fines de semana; moment: momento, tiempo, rato, hora?; lamp: luz
directly: directamente, desnud@
[other]
other: media, medio, visto
`;
