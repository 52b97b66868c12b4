// What a patient is told to do, and how things are. Opposites are in knowledge/relations.ts.
export const ACTIONS = `
[action]
stop: dejar* de, suspender*, suspension, interrumpir*, interrupcion, descontinuar*, discontinuar*, detener*, parar*, cesar*, pausar*, pausa, abandonar*,
  dejar*?, retirar*?, quitar*?, terminar*?, cortar*?, eliminar*?, omitir*?, ceder*?
continue: continuar*, proseguir*, seguir* (tomando|usando|dando|con|haciendo|aplicando|utilizando|poniendo|inyectando|amamantando|administrando),
  seguir* (tomar*|usar*|dar*|aplicar*|poner*|inyectar*), seguir*?, mantener*?, conservar*?, todavia?
start: empezar*, comenzar*, iniciar*, inicio, comienzo; resume: reanudar*, reiniciar*, retomar*, volver* a, de nuevo?, otra vez?, nuevamente?, regresar*?
finish: terminar*, completar*, acabar*, finalizar*, complet@?, final?; skip: saltar*, saltear*, omitir*, brincar*, pasar*?, (ignorar|prescindir)*?
forget: olvidar*, olvido, perder*?, faltar*?; remember: recordar*, acordar*; wait: esperar*, aguardar*, dejar* pasar, retrasar*, demorar*, posponer*, aplazar*
increase: aumentar*, aumento, incrementar*, incremento, subir*, subida, elevar*, alzar*, ganar*?, engordar*, en alto, levantar*?, crecer*?, arriba?, agregar*?, añadir*?, agrandar*
decrease: disminuir*, disminucion, reducir*, reduccion, bajar*, rebajar*, descender*, descenso, adelgazar*, perder* peso, perdida de peso, recortar*?, perder*?, caer*?, abajo?, limitar*?, baja?, bajo?, encoger*
double: duplicar*, doble, doblar*?; halve: mitad; repeat: repetir*; limit: limitar*, restringir*, limite, moderar*; add: añadir*, agregar*, sumar*
change: cambiar*, cambio, reemplazar*, sustituir*, modificar*, alternar*
take: tomar*?, ingerir*, consumir*, consumo; use: usar*?, utilizar*?, uso?, emplear*?; give: dar*?, administrar*?, suministrar*
apply: aplicar*, pongase, pongale, ponerse, coloquese, untar*, frotar*, poner*?, colocar*?, echar*?, extender*?, pegar*?; inject: inyectar*, inyectable, pinchar*, poner*?, aplicar*?; insert: insertar*, introducir*, meter*, colocar*?, poner*?
remove: quitar*, retirar*, sacar*, extraer*, extirpar*, remover*, despegar*, arrancar*, extraccion, eliminar*?
leave-on: (dejar*|mantener*) puest@, en su (lugar|sitio), puest@?, dejar*?, mantener*?; wear: llevar*?, usar*?, poner*?, vestir*
swallow: tragar*, deglutir*, pasar*?, tomar*?, ingerir*?; chew: masticar*, mascar*, masticable; crush: triturar*, machacar*, moler*, aplastar*, pulverizar*
split: partir*, romper*, cortar*, dividir*, quebrar*, repartir*; dissolve: disolver*, deshacer*, derretir*; suck: chupar*, succionar*; spit: escupir*; gargle: gargara; rinse: enjuagar*, enjuague, aclarar*, buche
inhale: inhalar*, inspirar*, aspirar*, tomar* aire, por inhalacion, inhalatori@, tomar* (el|todo el) aire; exhale: exhalar*, espirar*, soplar*, (soltar*|sacar*|expulsar*|botar*) (el|todo el|) aire
breathe: respirar*, respiracion, respiratori@, aliento, aire?; hold-breath: (aguantar*|contener*|mantener*|sostener*|retener*) (la respiracion|el aire|el aliento)
eat: comer*, comida, cada comida, con las comidas, alimento, alimentar*, alimentacion, bocadillo, refrigerio, merienda, coma, como?, algo en el estomago, estomago lleno; drink: beber*, bebida, sorbo, tomar*?, trago
fast: ayunas, ayuno, ayunar*, estomago vacio
shake: agitar*, sacudir*; mix: mezclar*, mezcla, diluir*, revolver*, combinar*
measure: medir*, revisar*, revision, controlar*, control, comprobar*, verificar*, chequear*, checar*, vigilar*, monitorear*, monitorizar*, observar*, atent@; weigh: pesar*, peso
wash: lavar*, limpiar*, limpi@, limpieza, asear*, lavado; bathe: bañar*, baño, bañera, tina; shower: duchar*, ducha, regadera; soak: remojar*, sumergir*, empapar*, remojo
swim: nadar*, natacion, piscina, alberca, pileta; brush: cepillar*, cepillo; shave: afeitar*, rasurar*; scratch: rascar*
cover: cubrir*, tapar*, envolver*, vendar*; uncover: destapar*, descubiert@, exponer*, exposicion, al aire; open: abrir*, despince, despinzar*; close: cerrar*, pinzar*?, pince, sellar*
tighten: apretar*, ajustar*?, ajustad@; loosen: aflojar*, floj@, suelt@, holgad@
press: presionar*, presion, oprimir*, comprimir*, compresion, apretar*?, exprimir*; push: empujar*, pujar*; pull: jalar*, halar*, tirar*?; hold: sostener*, sujetar*, agarrar*, mantener*?
release: soltar*, liberar*; touch: tocar*; massage: masajear*, masaje, sobar*, frotar*, tallar*, restregar*
turn-on: encender*, prender*; turn-off: apagar*, desenchufar*; connect: conectar*; disconnect: desconectar*
bend: doblar*, flexionar*, agachar*, inclinar*; straighten: enderezar*, estirar*, extender*, recta, rectas, recto?, derech@?; lift: levantar*, cargar*, alzar*?, coger*?; twist: torcer*, girar*; cross: cruzar*; move: mover*, movimiento; kneel: arrodillar*
sit: sentar*, erguid@, incorporar*; stand: de pie, parad@, parar*?, levantar*?; lie: acostar*, recostar*, tumbar*; walk: caminar*, andar*, caminata, pasear*, paseo; run: correr*, trotar*; climb: trepar*, subir*?
exercise: ejercicio, ejercitar*, actividad, activ@, deporte; rest: descansar*, descanso, reposar*, reposo, relajar*
sleep: dormir*, sueño?, siesta; wake: despertar*; drive: manejar*, conducir*, guiar*, volante; operate: operar*?; work: trabajar*, trabajo, funcionar*, laboral; travel: viajar*, viaje, volar*, vuelo
smoke: fumar*, tabaco, cigarrillo, cigarro, humo, vapear*
call: llamar*, llamada, telefono, comunicar*, contactar*, contacto, marcar*; tell: avisar*, informar*, notificar*, decir*?, contar*, hablar*, comentar*, reportar*; ask: preguntar*, pregunta, consultar*, pedir*, solicitar*
return: regresar*, volver*?, retornar*, devolver*; bring: traer*, llevar*?; schedule: programar*, agendar*, concertar*; cancel: cancelar*, anular*; seek: buscar*, acudir*, visitar*, visita, dirigir*; attend: asistir*; tend: atender*; read: leer*, lectura
write: escribir*, anotar*, apuntar*, registrar*, registro; sign: firmar*
store: guardar*, almacenar*, conservar*; discard: desechar*, botar*, tirar*, descartar*, basura, deshacer*?; share: compartir*; refill: surtir*, resurtir*, llenar*, rellenar*, reponer*, renovar*; empty: vaciar*, vaci@, drenar*, drenaje
refrigerate: refrigerar*, refrigerador, refrigeradora, nevera, frigorifico, heladera, refrigeracion; freeze: congelar*, congelador; thaw: descongelar*; boil: hervir*
breastfeed: amamantar*, dar* (el|de) (pecho|mamar), (dar|darle|da|dando) pecho, lactancia, lactar*, leche materna
urinate: orinar*, orina, miccion, urinari@, pipi, pis; prescribe: recetar*, receta, prescribir*, prescripcion; allow: permitir*, autorizar*, permiso, autorizacion, aprobar*, visto bueno, no (hay|hay ningun) (problema|inconveniente)?, no pasa nada?, sin (problema|problemas)?
recommend: recomendar*, aconsejar*, indicar*, indicacion, instruccion, recomendacion
improve: mejorar*, mejor, mejoria, mejora, aliviar*, alivio, calmar*, recuperar*, sanar*, curar*, cicatrizar*; worsen: empeorar*, peor, agravar*, empeoramiento, deteriorar*
go-away: desaparecer*, ceder*, quitar*?, pasar*?, resolver*; admit: ingresar*, internar*, hospitalizar*, ingreso, hospitalizacion; discharge: (el|de|del|al|su) alta, egreso, salir* del hospital
point: apuntar*?, orientar*, mirar*?; shield: proteger*, al abrigo de; roll: rodar*; pat: palmadita, toquecito
cause: causar*, provocar*, ocasionar*
[state]
alternate: alternar*, alternadamente; partly: parcial, parcialmente; cloudy: turbi@; sometimes: a veces, de vez en cuando, ocasionalmente
besides: ademas (de|del), aparte (de|del)?; including: incluid@, incluyendo, inclusive; on-side: de (lado|costado); undiluted: puro?, en estado puro; rescue: rescate, alivio rapido; maintenance: mantenimiento
out-of-reach: fuera del alcance; in-reach: al alcance
high: alt@, elevad@, (por|) encima (de|del)?, arriba?, ric@ en; low: baj@, (por|) debajo (de|del)?, abajo?; more: mas, extra, adicional, abundante, bastante, mayor?; less: menos, menor?, poc@s?, poc@?
hot: caliente, calor, calentar*, termic@; warm: tibi@, templad@, calid@; cold: fri@, fresc@, hielo, helad@, enfriar*; room-temperature: temperatura ambiente; wet: mojar*, humed@, humedecer*, humedad; dry: sec@, secar*, resec@, sequedad
whole: enter@, intact@; full: llen@, complet@; fast-paced: rapid@, rapidamente, acelerad@, deprisa, rapidez; slow: lent@, lentamente, despacio, gradualmente, poco a poco, lentitud
heavy: pesad@, extenuante, vigoros@, esfuerzo, intens@?, abundante?, fuerte?; light: liger@, livian@, suave, suavemente; severe: grave, intens@, fuerte, sever@, seri@, gravemente; mild: leve, liger@?, levemente, suave?
positive: positiv@; negative-result: negativ@; normal: normal, habitual, usual, comun, regular, normalmente, de costumbre, habitualmente; benign: benign@; malignant: malign@, canceros@
safe: segur@, inofensiv@, seguridad; dangerous: peligros@, peligro, dañin@, daño, dañar*, perjudicial, nociv@; always: siempre, todo el tiempo, en todo momento, continuamente; alone: a solas, sol@?, sin compañia; accompanied: acompañar*, con usted, supervisad@; sudden: repentin@, subit@, de repente, de golpe, repentinamente, bruscamente, de pronto
new: nuev@; old: viej@, antigu@, anterior?, usad@?; deep: profund@, profundamente, hond@; shallow: superficial
long-acting: (accion|liberacion|efecto) (prolongad@|lent@|larg@|extendida|sostenida|controlada|retardada), larga (duracion|accion), basal, xr, xl
short-acting: (accion|liberacion|efecto) (rapid@|cort@|inmediat@), corta (duracion|accion); together: junt@s, al mismo tiempo, a la vez?, junto?; separately: por separado, separar*, aparte
face-up: boca arriba, de espaldas, sobre (la|su) espalda; face-down: boca abajo, sobre (el|su) (estomago|vientre|abdomen)
soft: bland@; solid: solid@; clear: clar@, transparente; thick: espes@, grues@; raw: crud@; cooked: cocid@, cocinar*; large: grande, gran; small: pequeñ@, chic@; long: larg@; short: cort@; acute: agud@; chronic: cronic@
red: roj@, enrojecimiento, enrojecer*, rojez, rojiz@, colorad@; black: negr@, oscur@, alquitranad@; yellow: amarill@, amarillent@; green: verde, verdos@; blue: azul, azulad@; white: blanc@; pink: rosa, rosad@
brown: marron, cafe?; orange: naranja, anaranjad@; purple: morad@, violeta; pale: palid@, palidez; likely: probable, probablemente; unlikely: poco probable, improbable; painless: indolor@
upward: (hacia|para) arriba, arriba?; downward: (hacia|para) abajo, abajo?; clockwise: sentido horario, (sentido|direccion) de las (agujas|manecillas) del reloj; counterclockwise: antihorario, (contrario|contraria|inverso) (a|al de) las (agujas|manecillas) del reloj
odd-days: impar; even-days: dia par
`;
