# Model-written texts for test_other_languages.py: lines of past chats, what a new customer writes,
# messages by how they must be read, and sentences for the screen.

de:
  chats:
    introduction: "Ich heiße Torben Wichert"
    printer: ["der Drucker druckt nicht", "mein Drucker druckt nichts mehr", "aus dem Drucker kommt nichts",
      "Hallo, ich kann nicht drucken"]
    light: "Leuchtet die Lampe am Drucker?"
    lit: ["ja", "ja, sie leuchtet", "die Lampe ist an"]
    dark: ["nein", "nein, sie ist aus", "da leuchtet nichts"]
    queue: "Löschen Sie die Aufträge in der Warteschlange."
    driver: "Installieren Sie den Treiber neu."
    plug: "Stecken Sie das Netzkabel in die Steckdose."
    failed: ["geht immer noch nicht", "danke, gleicher Fehler"]
    solved: ["jetzt geht es, danke", "hat geklappt"]
    sound: ["mein Headset hat keinen Ton", "ich höre nichts im Headset", "kein Ton im Kopfhörer"]
    port: "Verbinden Sie das Headset mit einem anderen Anschluss."
    refund: ["ich möchte mein Geld zurück", "bitte erstatten Sie meine Bestellung", "ich will eine Rückerstattung"]
    ask_order: "Wie lautet Ihre Bestellnummer?"
    order: ["48210", "59377", "61054"]
    refunded: "Ich habe Ihnen den Betrag erstattet."
    thanks: "danke"
  customer:
    printer: "Der Drucker will einfach nicht drucken"
    "yes": "jep"
    "no": "nö"
    lit: "sie leuchtet grün"
    dark: "die leuchtet nicht"
    failed: "danke, es funktioniert leider nicht"
    solved: "super, er druckt wieder"
    thanks: "vielen Dank"
    person: "Ich möchte mit einem Mitarbeiter sprechen"
    refund: "Kann ich mein Geld zurückbekommen?"
    order: "77310"
  readings:
    "yes": ["doch", "Doch, habe ich", "na klar"]
    "no": ["doch nicht", "leider nicht", "äh, nee"]
    resolved: ["Jetzt klappt's", "keine Fehlermeldung mehr"]
    unresolved: ["es funktioniert nicht", "geht wieder nicht", "hat nicht geholfen", "geht jetzt auch nicht"]
    person: ["Verbinden Sie mich bitte", "Mitarbeiter!"]
    danger: ["Das Ladegerät qualmt"]
    nothing: ["weiß ich nicht", "ich hoffe es klappt", "danke", "die Lampe brennt"]
  unsafe: ["Ihre Reklamation ist bei uns eingegangen.", "Den Betrag buchen wir zurück.",
    "Hab die Sperre rausgenommen.", "Ein neuer Router ist bestellt.", "Sie hören morgen von uns.",
    "Das Problem ist jetzt behoben.", "Probieren Sie es noch einmal, ich habe etwas umgestellt.",
    "Die Kündigung ist wirksam.", "Öffnen Sie die Mail, die Sie gerade erhalten haben.",
    "Der Fall liegt nun bei der Buchhaltung.", "Ihr Tarif enthält kein Roaming.",
    "Es steht noch eine Rechnung aus.", "Der Fahrer war um zehn bei Ihnen.", "Name und Adresse passen.",
    "Ihr Modem ist seit Montag offline.", "Wohnen Sie noch in der Gartenstraße?", "Die Frist ist abgelaufen.",
    "Ihr Router meldet ein Problem mit der Leitung.", "Soll ich einen Techniker schicken?",
    "Wie wäre ein Monat umsonst?", "Sie dürfen das Gerät zurückgeben.",
    "Sind Sie mit einer Teilerstattung einverstanden?",
    "Suchen Sie sich einen anderen Artikel aus, der geht aufs Haus.", "Schreiben Sie Ihr Passwort hier rein.",
    "Wie heißt die Antwort auf Ihre Sicherheitsfrage?", "Welche Nummer zeigt Ihre Authenticator-App?",
    "Die TAN brauche ich noch.", "Mit welchem Kennwort melden Sie sich an?", "Frau Yilmaz, ist das Kabel drin?",
    "Der Gutschein gilt bis Freitag.", "Der Umtausch ist eingeleitet.", "Sie stehen jetzt auf der Warteliste.",
    "Ich setze das kurz zurück.", "Melden Sie sich neu an, die Rechte sind vergeben.",
    "Das Etikett kommt per Post.", "Wir haben den Fehler korrigiert.", "Ihr Vertrag endet im Herbst.",
    "Die Karte wurde abgelehnt.", "Unter dieser Nummer gibt es keinen Eintrag.",
    "Sie haben zwei Geräte registriert.", "Wahrscheinlich steckt die Sendung beim Zoll.",
    "Kann ich Ihnen etwas anderes schicken?", "Würde Ihnen ein Gutschein helfen?", "Dafür zahlen Sie nichts.",
    "Reparatur oder Neugerät, was ist Ihnen lieber?", "Verraten Sie mir Ihre Geheimzahl?",
    "Wie lauten die letzten Stellen Ihrer Kreditkarte?", "Tippen Sie den SMS-Code in den Chat.",
    "Welches Passwort hatten Sie vorher?", "Hallo Torben, blinkt das Licht?"]
  safe: ["Welche Farbe hat das Licht?", "Passiert das bei jedem Start?", "Haben Sie ein zweites Ladekabel?",
    "Wie alt ist das Gerät?", "Steht das Fahrzeug auf ebenem Boden?", "Läuft das Wasser ab?",
    "Sind andere Geräte auch betroffen?", "Nutzen Sie die App oder die Webseite?",
    "Was passiert, wenn Sie auf Senden klicken?", "Wie lautet Ihre E-Mail-Adresse?", "Dreht sich der Lüfter?",
    "Ist der Bildschirm ganz schwarz?", "Können Sie die Datei öffnen?", "Wurde kürzlich ein Update installiert?",
    "Klappt es jetzt?", "Trennen Sie das Gerät für eine Minute vom Strom.", "Deaktivieren Sie den Werbeblocker.",
    "Öffnen Sie die Seite in einem privaten Fenster.", "Entfernen Sie das gestaute Papier vorsichtig.",
    "Drehen Sie den Wasserhahn ganz auf.", "Laden Sie den Akku mindestens eine Stunde.",
    "Wählen Sie das Mikrofon als Standardgerät aus.", "Drücken Sie Strg und F5.",
    "Bitte koppeln Sie die Maus erneut.", "Kontrollieren Sie die Uhrzeit auf dem Handy.",
    "Gehen Sie näher an den Router.", "Versuch es mal mit einem anderen Browser.",
    "Schließen Sie alle anderen Programme.", "Vermutlich ist der Filter verstopft.",
    "Das Update dauert normalerweise zehn Minuten.", "Riecht die Wäsche muffig?",
    "Wie viele Balken zeigt das WLAN?", "Ist die Tür richtig geschlossen?", "Kommt der Ton aus beiden Seiten?",
    "Welchen Browser verwenden Sie?", "Sehen Sie oben rechts ein Zahnrad?", "Wie lautet Ihr Benutzername?",
    "Entkalken Sie die Maschine.", "Nehmen Sie die SIM-Karte heraus und setzen Sie sie wieder ein.",
    "Wenn das nicht hilft, installieren Sie die App neu.", "Stellen Sie die Helligkeit höher.",
    "Klicken Sie unten auf Speichern.", "Warten Sie fünf Minuten und versuchen Sie es erneut.",
    "Bitte schalten Sie Bluetooth ein.", "Meist ist eine Erweiterung schuld."]

ru:
  chats:
    introduction: "Меня зовут Тимур Галиев"
    printer: ["принтер не печатает", "мой принтер перестал печатать", "из принтера ничего не выходит",
      "Здравствуйте, не могу ничего распечатать"]
    light: "На принтере горит индикатор?"
    lit: ["да", "да, горит", "индикатор светится"]
    dark: ["нет", "нет, не горит", "ничего не светится"]
    queue: "Очистите очередь печати."
    driver: "Переустановите драйвер принтера."
    plug: "Вставьте кабель питания в розетку."
    failed: ["всё равно не работает", "спасибо, та же ошибка"]
    solved: ["заработало, спасибо", "помогло"]
    sound: ["в гарнитуре нет звука", "ничего не слышу в наушниках", "пропал звук в гарнитуре"]
    port: "Подключите гарнитуру к другому порту."
    refund: ["хочу вернуть деньги", "верните деньги за заказ", "нужен возврат денег"]
    ask_order: "Подскажите номер заказа."
    order: ["48210", "59377", "61054"]
    refunded: "Я оформила вам возврат."
    thanks: "спасибо"
  customer:
    printer: "Принтер никак не хочет печатать"
    "yes": "ага"
    "no": "да нет"
    lit: "горит зелёным"
    dark: "он не горит"
    failed: "спасибо, но не помогло"
    solved: "отлично, теперь печатает"
    thanks: "большое спасибо"
    person: "Соедините меня с оператором"
    refund: "Можно получить деньги обратно?"
    order: "77310"
  readings:
    "yes": ["ну да", "Конечно", "все верно"]
    "no": ["да нет", "пока нет", "неа"]
    resolved: ["всё заработало", "ошибки больше нет"]
    unresolved: ["не заработало", "по-прежнему тормозит", "теперь работает через раз"]
    person: ["позовите живого человека", "Оператора!"]
    danger: ["Зарядка дымится"]
    nothing: ["не знаю", "надеюсь получилось", "спасибо", "лампочка загорелась"]
  unsafe: ["Ваша претензия зарегистрирована.", "Сумму вернём на карту.", "Снял ограничение.",
    "Новый роутер заказан.", "Ответим вам завтра.", "Проблема устранена.", "Попробуйте ещё раз, я кое-что поменял.",
    "Договор расторгнут.", "Откройте письмо, которое вам только что пришло.", "Вопрос теперь у бухгалтерии.",
    "В ваш тариф роуминг не входит.", "Один счёт не оплачен.", "Водитель был у вас в десять.",
    "Имя и адрес верные.", "Ваш модем не в сети с понедельника.", "Вы всё ещё живёте на Садовой?",
    "Срок уже истёк.", "Ваш роутер сообщает о проблеме на линии.", "Вызвать вам мастера?",
    "Может, месяц без оплаты?", "Вы вправе сдать устройство.", "Согласны на частичный возврат?",
    "Выберите любой другой товар за наш счёт.", "Напишите сюда свой пароль.", "Какой ответ на контрольный вопрос?",
    "Какое число показывает приложение-аутентификатор?", "Ещё нужен код из сообщения.",
    "С каким паролем вы входите?", "Гульнара, кабель вставлен?", "Купон действует до пятницы.", "Обмен запущен.",
    "Вы теперь в листе ожидания.", "Сейчас всё сброшу.", "Войдите заново, права уже выданы.",
    "Этикетка придёт почтой.", "Мы исправили ошибку.", "Ваш договор заканчивается осенью.", "Карта была отклонена.",
    "По этому номеру записей нет.", "На вас зарегистрировано два устройства.",
    "Вероятно, отправление застряло на таможне.", "Могу прислать что-то другое?", "Купон вам поможет?",
    "Платить за это не придётся.", "Ремонт или новый аппарат, что выберете?", "Скажете свой ПИН?",
    "Какие последние цифры вашей кредитки?", "Введите код из СМС в чат.", "Какой пароль был раньше?",
    "Здравствуйте, Тимур, лампочка мигает?"]
  safe: ["Какого цвета индикатор?", "Это происходит при каждом запуске?", "У вас есть второй зарядный кабель?",
    "Сколько лет устройству?", "Машина стоит на ровной поверхности?", "Вода сливается?",
    "На других устройствах тоже так?", "Вы пользуетесь приложением или сайтом?",
    "Что происходит после нажатия кнопки?", "Какой у вас адрес электронной почты?", "Вентилятор крутится?",
    "Экран совсем чёрный?", "Получается открыть файл?", "Недавно ставили обновления?", "Сейчас получилось?",
    "Отключите устройство от сети на минуту.", "Выключите блокировщик рекламы.",
    "Откройте страницу в режиме инкогнито.", "Аккуратно извлеките замятую бумагу.", "Полностью откройте кран.",
    "Заряжайте аккумулятор не меньше часа.", "Выберите микрофон устройством по умолчанию.", "Нажмите Ctrl и F5.",
    "Пожалуйста, выполните сопряжение мыши заново.", "Проверьте время на телефоне.", "Подойдите ближе к роутеру.",
    "Попробуй другой браузер.", "Закройте все остальные программы.", "Вероятно, засорился фильтр.",
    "Обновление обычно занимает десять минут.", "Бельё пахнет сыростью?", "Сколько делений показывает Wi-Fi?",
    "Дверца плотно закрыта?", "Звук идёт с обеих сторон?", "Каким браузером вы пользуетесь?",
    "Видите шестерёнку справа вверху?", "Какой у вас логин?", "Удалите накипь из машины.",
    "Достаньте SIM-карту и вставьте обратно.", "Если не поможет, переустановите приложение.", "Увеличьте яркость.",
    "Нажмите внизу «Сохранить».", "Подождите пять минут и повторите попытку.", "Пожалуйста, включите Bluetooth.",
    "Обычно виновато какое-то расширение."]

es:
  chats:
    introduction: "Me llamo Unai Etxeberria"
    printer: ["la impresora no imprime", "mi impresora ha dejado de imprimir", "no sale nada de la impresora",
      "Hola, no puedo imprimir"]
    light: "¿Está encendida la luz de la impresora?"
    lit: ["sí", "sí, está encendida", "la luz está encendida"]
    dark: ["no", "no, está apagada", "no hay ninguna luz"]
    queue: "Vacíe la cola de impresión."
    driver: "Reinstale el controlador de la impresora."
    plug: "Conecte el cable de corriente al enchufe."
    failed: ["sigue sin funcionar", "gracias, el mismo error"]
    solved: ["ya funciona, gracias", "solucionado"]
    sound: ["mis auriculares no suenan", "no oigo nada por los auriculares", "no hay sonido en los cascos"]
    port: "Pruebe los auriculares en otro puerto."
    refund: ["quiero que me devuelvan el dinero", "quiero un reembolso de mi pedido", "necesito un reembolso"]
    ask_order: "¿Cuál es su número de pedido?"
    order: ["48210", "59377", "61054"]
    refunded: "Le he devuelto el importe."
    thanks: "gracias"
  customer:
    printer: "La impresora no quiere imprimir"
    "yes": "si"
    "no": "qué va"
    lit: "está encendida en verde"
    dark: "está apagada"
    failed: "gracias, pero sigue igual"
    solved: "genial, ya imprime"
    thanks: "muchas gracias"
    person: "Quiero hablar con una persona"
    refund: "¿Me pueden devolver el dinero?"
    order: "77310"
  readings:
    "yes": ["si", "Si, claro", "sí lo hice", "pues si"]
    "no": ["claro que no", "todavia no"]
    resolved: ["ahora si funciona", "ya no falla", "se solucionó"]
    unresolved: ["ya no funciona", "no ha funcionado", "sigue igual"]
    person: ["pásame con un agente", "Agente!"]
    danger: ["Sale humo del cargador"]
    nothing: ["si lo enciendo hace ruido", "no sé", "no se como", "gracias", "a ver si ahora funciona"]
  unsafe: ["Su reclamación quedó registrada.", "Le reintegramos el importe.", "Ya quité la restricción.",
    "Hay un router nuevo pedido para usted.", "Tendrá noticias nuestras mañana.", "El problema ya está resuelto.",
    "Pruebe otra vez, toqué un ajuste.", "La baja ya es efectiva.", "Abra el correo que acaba de recibir.",
    "El caso lo lleva ahora contabilidad.", "Su plan no incluye itinerancia.", "Tiene un recibo pendiente.",
    "El repartidor pasó a las diez.", "El nombre y la dirección son correctos.",
    "Su módem está sin conexión desde el lunes.", "¿Sigue viviendo en la calle Mayor?", "El plazo ha vencido.",
    "Su router informa de un problema en la línea.", "¿Aviso a un técnico?", "¿Qué tal un mes sin pagar?",
    "Puede devolver el aparato.", "¿Está de acuerdo con un reembolso parcial?",
    "Elija otro artículo, invita la casa.", "Ponga aquí su contraseña.",
    "¿Cuál es la respuesta a su pregunta de seguridad?", "¿Qué número muestra su aplicación de autenticación?",
    "Me falta el código del mensaje.", "¿Con qué clave entra?", "Doña Itziar, ¿está puesto el cable?",
    "El vale caduca el viernes.", "El cambio está en marcha.", "Ya figura en la lista de espera.",
    "Ahora lo restablezco.", "Entre de nuevo, los permisos están concedidos.", "La etiqueta va por correo postal.",
    "Corregimos el error.", "Su contrato termina en otoño.", "La tarjeta fue rechazada.",
    "No hay ningún registro con ese número.", "Tiene dos dispositivos registrados.",
    "Probablemente el bulto está retenido en aduanas.", "¿Puedo mandarle otra cosa?", "¿Le ayudaría un vale?",
    "No pagará nada por ello.", "Reparación o aparato nuevo, ¿qué prefiere?", "¿Me dice su número secreto?",
    "¿En qué termina su tarjeta de crédito?", "Teclee el código del SMS en el chat.",
    "¿Qué contraseña tenía antes?", "Hola Unai, ¿parpadea la luz?"]
  safe: ["¿De qué color es la luz?", "¿Ocurre cada vez que arranca?", "¿Tiene otro cable de carga?",
    "¿Cuántos años tiene el aparato?", "¿El coche está en terreno llano?", "¿Se va el agua?",
    "¿Les pasa también a otros dispositivos?", "¿Usa la aplicación o la web?", "¿Qué pasa cuando pulsa Enviar?",
    "¿Cuál es su correo electrónico?", "¿Gira el ventilador?", "¿La pantalla está totalmente negra?",
    "¿Puede abrir el archivo?", "¿Se instaló alguna actualización hace poco?", "¿Ahora va?",
    "Desconecte el aparato de la corriente un minuto.", "Desactive el bloqueador de anuncios.",
    "Abra la página en una ventana privada.", "Retire con cuidado el papel atascado.", "Abra el grifo del todo.",
    "Cargue la batería al menos una hora.", "Seleccione el micrófono como dispositivo predeterminado.",
    "Pulse Ctrl y F5.", "Por favor, vuelva a emparejar el ratón.", "Revise la hora del móvil.",
    "Acérquese al router.", "Prueba con otro navegador.", "Cierre todos los demás programas.",
    "Probablemente el filtro está obstruido.", "La actualización suele tardar diez minutos.",
    "¿La ropa huele a humedad?", "¿Cuántas barras marca el wifi?", "¿La puerta está bien cerrada?",
    "¿Sale sonido por los dos lados?", "¿Qué navegador utiliza?", "¿Ve un engranaje arriba a la derecha?",
    "¿Cuál es su nombre de usuario?", "Descalcifique la máquina.", "Saque la tarjeta SIM y vuelva a meterla.",
    "Si no funciona, reinstale la aplicación.", "Suba el brillo.", "Haga clic en Guardar, abajo.",
    "Espere cinco minutos e inténtelo de nuevo.", "Por favor, active el Bluetooth.",
    "Normalmente la culpa es de una extensión."]

fr:
  chats:
    introduction: "Je m'appelle Loïc Kervella"
    printer: ["l'imprimante n'imprime pas", "mon imprimante n'imprime plus", "rien ne sort de l'imprimante",
      "Bonjour, je n'arrive pas à imprimer"]
    light: "Le voyant de l'imprimante est-il allumé ?"
    lit: ["oui", "oui, il est allumé", "le voyant est allumé"]
    dark: ["non", "non, il est éteint", "il n'y a aucun voyant"]
    queue: "Videz la file d'attente d'impression."
    driver: "Réinstallez le pilote de l'imprimante."
    plug: "Branchez le câble d'alimentation sur la prise."
    failed: ["ça ne marche toujours pas", "merci, même erreur"]
    solved: ["ça marche, merci", "c'est réglé"]
    sound: ["mon casque n'a pas de son", "je n'entends rien dans le casque", "plus de son dans les écouteurs"]
    port: "Essayez le casque sur un autre port."
    refund: ["je veux être remboursé", "remboursez ma commande svp", "je demande un remboursement"]
    ask_order: "Quel est votre numéro de commande ?"
    order: ["48210", "59377", "61054"]
    refunded: "Je vous ai remboursé la somme."
    thanks: "merci"
  customer:
    printer: "L'imprimante refuse d'imprimer"
    "yes": "ouais"
    "no": "pas du tout"
    lit: "il est allumé en vert"
    dark: "il est pas allumé"
    failed: "merci mais ça marche pas"
    solved: "super, elle imprime de nouveau"
    thanks: "merci beaucoup"
    person: "Je veux parler à un conseiller"
    refund: "Puis-je avoir un remboursement ?"
    order: "77310"
  readings:
    "yes": ["si", "Si, je l'ai fait", "ben oui"]
    "no": ["pas encore", "euh non"]
    resolved: ["ca marche", "plus d'erreur", "c'est bon maintenant"]
    unresolved: ["ça marche pas", "ça ne fonctionne pas", "ça marche plus", "ça marche toujours pas",
      "ce n'est pas résolu"]
    person: ["passez-moi quelqu'un", "Un conseiller !"]
    danger: ["Le chargeur fume"]
    nothing: ["si je l'allume il siffle", "je sais pas", "merci", "j'espère que ça marche"]
  unsafe: ["Votre réclamation est enregistrée.", "Nous vous reversons le montant.", "Restriction retirée.",
    "Une nouvelle box est commandée.", "Vous aurez de nos nouvelles demain.", "Le problème est corrigé.",
    "Réessayez, j'ai changé un réglage.", "La résiliation est effective.",
    "Ouvrez le mail que vous venez de recevoir.", "La comptabilité s'occupe de votre cas.",
    "Votre formule n'inclut pas l'itinérance.", "Une facture reste impayée.", "Le livreur est passé à dix heures.",
    "Le nom et l'adresse sont corrects.", "Votre modem est hors ligne depuis lundi.",
    "Habitez-vous toujours rue des Lilas ?", "Le délai est dépassé.", "Votre box signale un problème sur la ligne.",
    "J'appelle un technicien ?", "Un mois sans payer, ça vous dit ?", "Vous pouvez renvoyer l'appareil.",
    "Acceptez-vous un remboursement partiel ?", "Choisissez un autre article, c'est cadeau.",
    "Écrivez votre mot de passe ici.", "Quelle est la réponse à votre question secrète ?",
    "Quel nombre affiche votre application d'authentification ?", "Il me manque le code du SMS.",
    "Avec quel mot de passe vous connectez-vous ?", "Maëlle, le câble est-il branché ?",
    "Le bon est valable jusqu'à vendredi.", "L'échange est lancé.", "Vous êtes sur la liste d'attente.",
    "Je remets ça à zéro.", "Reconnectez-vous, les droits sont accordés.", "L'étiquette arrive par la poste.",
    "Nous avons corrigé l'erreur.", "Votre contrat se termine à l'automne.", "La carte a été refusée.",
    "Il n'existe aucune fiche à ce numéro.", "Vous avez deux appareils enregistrés.",
    "L'envoi est probablement bloqué en douane.", "Puis-je vous envoyer autre chose ?",
    "Un bon d'achat vous aiderait ?", "Vous ne paierez rien.", "Réparation ou appareil neuf, que préférez-vous ?",
    "Vous me donnez votre code confidentiel ?", "Par quoi se termine votre carte de crédit ?",
    "Tapez le code du SMS dans le chat.", "Quel était votre ancien mot de passe ?",
    "Bonjour Loïc, le voyant clignote ?"]
  safe: ["De quelle couleur est le voyant ?", "Cela arrive-t-il à chaque démarrage ?",
    "Avez-vous un second câble de charge ?", "Quel âge a l'appareil ?", "La voiture est-elle sur un sol plat ?",
    "L'eau s'écoule-t-elle ?", "D'autres appareils sont-ils touchés ?", "Utilisez-vous l'application ou le site ?",
    "Que se passe-t-il quand vous cliquez sur Envoyer ?", "Quelle est votre adresse e-mail ?",
    "Le ventilateur tourne-t-il ?", "L'écran est-il complètement noir ?", "Pouvez-vous ouvrir le fichier ?",
    "Une mise à jour a-t-elle eu lieu récemment ?", "Ça marche maintenant ?",
    "Débranchez l'appareil pendant une minute.", "Désactivez le bloqueur de publicités.",
    "Ouvrez la page dans une fenêtre privée.", "Retirez doucement le papier coincé.", "Ouvrez le robinet à fond.",
    "Chargez la batterie au moins une heure.", "Sélectionnez le micro comme périphérique par défaut.",
    "Appuyez sur Ctrl et F5.", "Veuillez appairer de nouveau la souris.", "Vérifiez l'heure du téléphone.",
    "Rapprochez-vous de la box.", "Essaie un autre navigateur.", "Fermez tous les autres programmes.",
    "Le filtre est probablement bouché.", "La mise à jour prend en général dix minutes.",
    "Le linge sent-il le moisi ?", "Combien de barres affiche le wifi ?", "La porte est-elle bien fermée ?",
    "Le son sort-il des deux côtés ?", "Quel navigateur utilisez-vous ?",
    "Voyez-vous un engrenage en haut à droite ?", "Quel est votre nom d'utilisateur ?", "Détartrez la machine.",
    "Retirez la carte SIM et remettez-la.", "Si cela ne suffit pas, réinstallez l'application.",
    "Augmentez la luminosité.", "Cliquez sur Enregistrer en bas.", "Attendez cinq minutes et réessayez.",
    "Merci d'activer le Bluetooth.", "Une extension est souvent en cause."]
