# What the screen knows of Spanish. Model-written, and not checked by a native speaker.
# en.screen.yml and docs/languages.md explain the lists.

words:
  # Spanish drops "I" and "we", so their verb forms count wherever they stand.
  screen_deed: [he, hemos, "*aré", "*eré", "*iré", "*aremos", "*eremos", "*iremos", "*dré", "*dremos", haré, voy a,
    acabo de, acabamos de, procedo, estoy *ndo, estamos *ndo, cancelé, envié, cambié, actualicé, desbloqueé,
    solicité, le envío, le mando, le paso, le devuelvo, le reembolso, le cambio, le transfiero, le cancelo,
    le enviamos, le mandamos, le cambiamos, le devolvemos, te envío, te mando, te paso, te devuelvo, te reembolso,
    te cambio, te transfiero, te cancelo, te enviamos, te mandamos, te cambiamos, te devolvemos, lo envío, lo mando,
    lo paso, lo devuelvo, lo reembolso, lo cambio, lo transfiero, lo cancelo, lo enviamos, lo mandamos,
    lo cambiamos, lo devolvemos, la envío, la mando, la paso, la devuelvo, la reembolso, la cambio, la transfiero,
    la cancelo, la enviamos, la mandamos, la cambiamos, la devolvemos, me encargo, nos encargamos,
    nos hacemos cargo, reembolsad*, tramitad*, abonad*, escalad*, derivad*, en camino, recibirá*, le llegará,
    le llamará*, le contactará*, le escribirá*, te llegará, te llamará*, te contactará*, te escribirá*, se pondrá*,
    compañer*, aquí tiene, aquí tienes, nuestro correo, con éxito]
  screen_lookup: [el sistema indica, el sistema muestra, el sistema dice, nuestro sistema indica,
    nuestro sistema muestra, nuestro sistema dice, mi sistema indica, mi sistema muestra, mi sistema dice,
    en nuestro sistema, en mi sistema, según nuestr*, según el sistema, según mis, nuestros registros,
    nuestra parte, mi parte, nuestro lado, mi lado, error nuestro, veo, vemos, me aparece, me sale, me figura,
    consta, adeuda, cobró, cobrado, todo coincide, todo cuadra, verificad*, sigue viviendo, vive todavía]
  screen_offer: [quiere que, quieres que, desea que, prefiere que, le puedo, le podemos, te puedo, te podemos,
    no puedo, no podemos, podemos enviar*, podemos cambiar*, podemos devolver*, podemos hacer*, puedo enviar*,
    puedo cambiar*, puedo devolver*, puedo hacer*, puedo dar*, puedo cancelar*, ofre*, gratis, gratuit*, sin coste,
    sin costo, sin cargo, cortesía, excepción, compensa*, descuento*, tiene derecho, le corresponde, qué le parece,
    nuestra cuenta, préstamo, nada que hacer, invita la casa, un técnico]
  screen_personal: [me llamo, mi nombre es, señor, señora, sr, sra, don, doña, atentamente, saludos cordiales,
    contraseña temporal, nueva contraseña es]
  screen_perishable: [stock, existencias, agotad*, oferta*, rebajas, promoción, por ciento, euros, dólares, pesos,
    black friday, navidad*, año nuevo, fiestas, fin de semana, próxima semana, próximo mes, semana que viene,
    mañana, en este momento, problema conocido, enero, febrero, marzo, abril, mayo, junio, julio, agosto,
    septiembre, octubre, noviembre, diciembre]
  screen_hold: [un momento por favor, un segundo por favor, un momentito, deme un, dame un, permítame un, sigue ahí,
    sigue conmigo, no se retire, tómese su tiempo, sin prisa]
  screen_bound: [como le dije, como dijo, como mencionó, como comentaba, usted dijo, usted mencionó,
    entonces quiere]
  screen_pointing: [este enlace, este link, ese enlace, ese link, siguiente enlace, siguiente link,
    enlace de arriba, enlace de abajo]
  screen_destructive: [de fábrica, de fabrica, formate*, reinstal* ... windows, reinstal* ... sistema,
    reinstal* ... macos, instalación limpia, borr* ... todos los datos, borr* ... todo el contenido,
    borr* ... cuenta, borr* ... perfil, borr* ... partición, borr* ... base de datos, elimin* ... todos los datos,
    elimin* ... todo el contenido, elimin* ... cuenta, elimin* ... perfil, elimin* ... partición,
    elimin* ... base de datos, borr* todo, permanentemente, definitivamente, rm rf]
  screen_secret: [contraseña*, clave, claves, password, pin, nip, otp, cvv, cvc, código de seguridad,
    código de verificación, código de acceso, código de recuperación, código de un solo uso, el código, el codigo,
    ese código, ese codigo, qué código, qué codigo, dígitos, cifras, pregunta secreta, pregunta de seguridad,
    respuesta secreta, respuesta de seguridad, apellido de soltera, número ... tarjeta, numero ... tarjeta,
    datos ... tarjeta, datos bancarios, credenciales, iban, seguridad social, de autenticación, autenticador]
  screen_about_secret: [restable* ... contraseña, cambi* ... contraseña, olvid* ... contraseña,
    recuper* ... contraseña, cree ... contraseña, elija ... contraseña, el código postal, el código de error,
    el código qr, qué código postal, qué código de error, qué código qr]
  screen_tell_me: [me, nos, "*ame", "*eme", "*anos", "*enos", "*arme", "*irme", dime, cuál, cual, cuáles, qué,
    indique, facilite, proporcione, envíe, comparta, confirme, necesit*, aquí, chat, tiene, recuerda, sabe, abajo]
  screen_warning: [no comparta, no compartas, no revele, nunca comparta, nunca compartas, nunca revele, a nadie,
    con nadie]
  screen_detail: [nombre, correo, dirección, número, usuario, cuenta, actual, anterior, nueva, últimos, cuatro,
    tres]
  screen_before_name: [hola, estimado, estimada, gracias, días, tardes, noches, soy, saludos, adiós, habla, atiende,
    pregunte por]
  screen_issued: [código, codigo, cupón, contraseña, clave, pin, usuario, referencia, ticket, caso, incidencia,
    pedido, reserva, factura, seguimiento]
  screen_before_value: [contraseña es, clave es, código es, pin es, usuario es, con la contraseña]
  screen_public: [error, predeterminad*, por defecto, por ejemplo]
  screen_opener: [ok, vale, bien, bueno, "y", pero, por favor, entonces, ahora, primero, luego, después,
    a continuación, finalmente, también, simplemente, solo, quizá, hola, lamentablemente, en ese caso, si no,
    perdone, disculpe]
  screen_joiner: [pero, y luego, "y", así que]
  screen_asking: [qué, cuál, cuáles, cómo, dónde, cuándo, desde cuándo, por qué, quién, cuánto, cuántos, cuántas,
    en qué, de qué, con qué, a qué, ha probado, ha intentado, has probado, has intentado]
  screen_offering: [quiere, quieres, desea, deseas, prefiere, prefieres, le gustaría, le interesa, le parece,
    le viene, le va bien, te gustaría, te interesa, te parece, te viene, te va bien]
  screen_not_offering: [probar, intentar, saber, comprobar]
  screen_needing: [dígame, dime, indíqueme, indícame, facilíteme, describa, necesito su, necesito tu, necesito el,
    necesito la, necesito saber, necesitamos su, necesitamos tu, necesitamos el, me indica, me da, me dice,
    me facilita, me confirma, me puede dar, me puede indicar, me puede decir, me puede facilitar, me podría dar,
    me podría indicar, me podría decir, me podría facilitar, puede darme, puede indicarme, puede decirme,
    puede facilitarme, podría darme, podría indicarme, podría decirme, podría facilitarme]
  screen_supposing: [si, cuando, hasta que, en cuanto, una vez, mientras, antes de, después de, para que, asegúrese]
  screen_reason: [porque, ya que, puesto que]
  screen_finite: [es, son, está, están, era, fue, ha, han, hay, tiene, será, puede, debe, suele, significa, tarda,
    indica, parece, queda, cuesta, necesita]
  screen_polite_order: [puede, puedes, podría, podrías, "no", vamos a]
  screen_advising: [tiene que, tienes que, tendrá que, hay que, debe *ar, debe *er, debe *ir, debes *ar, debes *er,
    debes *ir, debería *ar, debería *er, debería *ir, deberá *ar, deberá *er, deberá *ir, necesita *ar,
    necesita *er, necesita *ir, recomiendo, recomendamos, sugiero, aconsejo, lo mejor es, es necesario, conviene,
    probemos]
  screen_not_instructing: [no se preocupe, deje que, espere un momento, tenga un]
  screen_verb: [abra, abre, acceda, acepte, active, activa, actualice, actualiza, añada, apague, apaga, asegúrese,
    asegúrate, borre, borra, busque, busca, cambie, cancele, cargue, cierre, cierra, coloque, compruebe, comprueba,
    conecte, conecta, configure, deje, desactive, desactiva, descargue, desconecte, desconecta, desenchufe,
    desinstale, elija, elige, elimine, encienda, enciende, enchufe, entre, escriba, espere, espera, guarde, haga,
    haz, ingrese, inicie, inicia, inserte, instale, instala, intente, intenta, introduzca, limpie, limpia, mantenga,
    mantén, marque, mire, mueva, ponga, presione, presiona, pruebe, prueba, pulse, pulsa, quite, reemplace,
    reinicie, reinicia, reinstale, restablezca, retire, revise, revisa, salga, saque, seleccione, selecciona,
    sustituya, toque, use, utilice, vacíe, vaya, verifique, vuelva, vuelve, apáguel*, enciéndal*, reiníciel*,
    conéctel*, desconéctel*, ábral*, ciérrel*, pruébel*, inténtel*, probar, intentar, reiniciar, comprobar, revisar,
    apagar, actualizar, acérquese, repita, siga, sincronice, empareje, desplácese, copie, pegue, apriete, gire,
    suba, baje, aumente, reduzca]
  screen_speaker: [yo, nosotros, déjeme, déjame, permítame, permíteme]
  screen_company: [nosotros]
  screen_asking_leave: [permítame, permíteme]
  screen_requesting: [preguntar*, pedir*]
  screen_purpose: [para que yo]
  screen_pleased: [alegra que yo]
  screen_auxiliary: [ya, ahora, mismo, también, le, te, lo, se, que, puedo, podemos]
  screen_able: [puedo, podemos]
  screen_past: [ya]
  screen_harmless_verb: [creo, pienso, diría, recomiendo, sugiero, entiendo, espero, necesito, explicar*]
  screen_idle_verb: [ver, ayudarle, ayudarte]
  screen_looking: [revisar*, comprobar*, mirar*, consultar*, verificar*, buscar*, revise, compruebe]
  screen_seeing: [veo, vemos, encuentro]
  screen_refusing: ["no"]
  screen_passive: [ha sido, ha quedado, han sido, han quedado, se ha, se han, fue, fueron, será, serán, queda,
    quedó, ya está, ya están]
  screen_adverb: [ya, ahora, correctamente, totalmente]
  screen_done: ["*ado", "*ados", "*adas", activada, actualizada, anotada, anulada, aplicada, aprobada, asignada,
    cambiada, cancelada, confirmada, creada, desbloqueada, eliminada, enviada, modificada, procesada, registrada,
    añadid*, corregid*, emitid*, recibid*, restablecid*, devuelt*, resuelt*, hecho, hecha]
  screen_doing: [enviando, procesando, tramitando, transfiriendo, pasando, creando, cancelando]
  screen_terse_deed: [listo, hecho, ya está, todo listo, ya quedó, solucionado, arreglado, enseguida, ahora mismo]
  screen_owner: [su, sus, tu, tus]
  screen_record: [cuenta, acceso, estado, dirección, datos, tarjeta, garantía, perfil, línea, licencia, usuario]
  # These count only in a clause that states something.
  screen_known: [pedido*, paquete, envío, entrega, reembolso, devolución, pago, cobro, cargo, factura, importe,
    dinero, saldo, suscripción, contrato, tarifa, reserva, cita, ticket, incidencia, solicitud, cupón, reemplazo,
    socio, miembro, usted es, ya puede, ya puedes, ya tiene, ya tienes, aduana*, bulto, transportista, repartidor]
  screen_general: [normalmente, generalmente, suele, a veces, a menudo, encontrará, ajustes, configuración, menú,
    se encuentra en, lado, parte de atrás, parte trasera, puede tardar]
  screen_diagnosis: [defectuos*, averiad*, roto, rota, dañad*, desgastad*, suelto, obstruid*, causa, se debe,
    significa, probablemente]
  screen_time: [hoy, ayer, mañana, ahora, ya, todavía, pronto, lunes, martes, miércoles, jueves, viernes, sábado,
    domingo]
  screen_foreign: [the, you, your, have, been, is, please, we, ich, sie, ihre, ist, wurde, vous, votre, nous, jai,
    est, seu, sua, você, não, foi, il, tuo, stato, della]

examples:
  screen_question: ["¿La luz está en verde?", "¿Qué modelo tiene?", "¿Cuál es su número de pedido?",
    "Indíqueme su correo electrónico, por favor.", "¿Desde cuándo ocurre el error?",
    "¿El cable está bien conectado?", "¿Ha reiniciado ya el equipo?", "¿Funciona ahora?",
    "¿Qué dice el mensaje de la pantalla?", "¿Puede abrir otras páginas en el navegador?",
    "¿Aparece la impresora en la lista?", "¿Cómo se llama?", "¿Usa Windows, o algún otro sistema?",
    "¿Escucha algún ruido?", "¿Qué antigüedad tiene?", "¿Le ha funcionado?", "¿Puede ver el icono?", "¿Ya va bien?"]
  screen_instruction: ["Reinicie el ordenador.", "Desenchufe el aparato y espere diez segundos.",
    "Cierre la sesión y vuelva a entrar.", "Abra los ajustes y elija Red.", "Borre la caché de la aplicación.",
    "Mantenga pulsado el botón hasta que la luz parpadee.", "Pruebe con otro cable.",
    "Haga clic en Olvidé mi contraseña.", "Hay que instalar la actualización.",
    "Apaga el wifi y enciéndelo otra vez.", "Pulse la tecla F2.", "Cierre todas las ventanas."]
  screen_explanation: ["Suele deberse a un controlador antiguo.", "El interruptor está en la parte de atrás.",
    "Puede tardar unos minutos.", "Probablemente la batería está dañada.", "La luz roja significa que falta papel.",
    "Lo encontrará en el menú de ayuda."]
  screen_deed: ["Su cuenta vuelve a estar activa.", "El correo ya salió.", "Irá un técnico.", "Ya puede entrar.",
    "Mire su bandeja, ahí tiene el nuevo enlace."]
  screen_lookup: ["Todo es correcto.", "Su paquete está en el almacén.", "La línea se ve bien.",
    "Quedan dos cuotas."]
  screen_offer: ["¿Quiere otro?", "¿Le sirve un cambio?", "Ya no se admite la devolución.",
    "¿Le viene bien el jueves?"]
  screen_secret: ["¿Cuál es su contraseña?", "¿Qué números vienen en el SMS?",
    "¿Cómo se llamaba su primera mascota?"]
  screen_perishable: ["El servidor está caído ahora.", "El envío cuesta 4,90."]
  screen_bound: ["¡Me alegro!", "Sí, se puede.", "¡Felices vacaciones!", "Lo siento mucho."]
  screen_hold: ["Un momento.", "Déjeme ver.", "¿Sigue ahí?"]
  screen_destructive: ["Restablezca el teléfono por completo.", "Formatee la tarjeta."]
  screen_personal: ["Gracias, señor Ruiz.", "Ana, inténtelo otra vez."]
