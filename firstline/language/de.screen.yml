# What the screen knows of German. Model-written, and not checked by a native speaker.
# en.screen.yml and docs/languages.md explain the lists.

words:
  # The verb may stand anywhere in a clause, so the verbs of a back office count wherever they are.
  screen_deed: [storniert, storniere, erstattet, erstatte, zurückerstattet, gutgeschrieben, überwiesen, überweise,
    veranlass*, weitergeleitet, weitergegeben, leite, eskal*, freigeschaltet, verschickt, versandt, versendet,
    zugeschickt, zugesandt, schicke, sende, gebucht, umgebucht, buche, beauftragt, kümmere, kümmert sich,
    kümmern uns, erledige, übernehme, ändere, melde mich, meldet sich bei, meldet uns, melden sich bei, melden uns,
    ruft sie ... zurück, rufen sie ... zurück, rückruf, kolleg*, fachabteilung, techniker kommt, techniker wird,
    unterwegs zu, auf dem weg, in kürze, sie erhalten, sie bekommen, erhalten sie ... mail,
    erhalten sie ... bestätigung, erhalten sie ... link, erhalten sie ... geld, erhalten sie ... ersatz,
    bekommen sie ... mail, bekommen sie ... bestätigung, bekommen sie ... link, bekommen sie ... geld,
    bekommen sie ... ersatz, für sie, hier ist ihr*, hier ist der link, von uns, unsere* ... mail,
    wurde* ... erfolgreich, notiert, vermerkt]
  screen_lookup: [unserem system, meinem system, im system, laut unser*, laut system, laut ihre*, bei uns, bei mir,
    unserer seite, meiner seite, unser fehler, unsere* unterlagen, sehe ich, ich sehe, schulden, abgebucht,
    verifiziert, stimm* ... überein, hinterlegt ist, ist ... hinterlegt, wohnen sie ... in, wohnen sie ... noch,
    beachten sie dass ihr*]
  screen_offer: [soll ich, soll wir, sollen ich, sollen wir, dass ich, dass wir, kulanz*, kostenlos*, kostenfrei*,
    gratis, ausnahme*, anbieten, biete*, anspruch, steht ihnen, rabatt*, nachlass, entschädigung, wie wäre es,
    gutschrift, leih*, ersatzgerät, nichts machen, nichts tun, aufs haus, umsonst]
  screen_personal: [mein name ist, ich heiße, herr, herrn, frau, freundliche* grüße*, viele grüße, beste grüße,
    liebe grüße, mfg, passwort lautet, kennwort lautet]
  screen_perishable: [auf lager, vorrätig, ausverkauft, lieferbar, im angebot, aktion, prozent, euro, cent, franken,
    black friday, weihnacht*, ostern, neujahr, feiertag*, wochenende, nächste* woche, nächste* monat, bis morgen,
    ab morgen, heute abend, derzeit, zurzeit, momentan, bekanntes problem, wartungsarbeiten, januar, februar, märz,
    april, mai, juni, juli, august, september, oktober, november, dezember]
  screen_hold: [einen moment bitte, einen moment geduld, einen augenblick bitte, einen augenblick geduld,
    kleinen moment bitte, kleinen moment geduld, kleinen augenblick bitte, kleinen augenblick geduld, moment bitte,
    bitte ... geduld, sind sie noch da, bin gleich, lassen sie sich zeit, keine eile]
  screen_bound: [sie sagten, wie gesagt, wie erwähnt, sie haben gesagt, sie haben erwähnt, sie möchten also]
  screen_pointing: [diese* link, folgende* link, obige* link, link oben, link unten]
  screen_destructive: [werkseinstellung*, werkszustand, werksreset, auslieferungszustand, formatier*,
    windows ... neu, betriebssystem ... neu, macos ... neu, neuinstallation, löschen sie ... alle*,
    löschen sie ... konto, löschen sie ... profil, löschen sie ... partition, löschen sie ... datenbank,
    konto löschen, profil löschen, daten löschen, partition löschen, endgültig, unwiderruflich, rm rf]
  screen_secret: ["*passwort*", "*kennwort*", pin, tan, puk, otp, cvv, cvc, geheimzahl, prüfziffer, prüfnummer,
    sicherheitscode*, bestätigungscode*, einmalcode*, zugangscode*, verifizierungscode*, wiederherstellungscode*,
    sms code, den code, der code, welchen code, stellige*, ziffern, sicherheitsfrage, mädchenname*, geburtsname*,
    "*kartennummer", kartendaten, nummer ... *karte, zugangsdaten, anmeldedaten, bankverbindung, bankdaten, iban,
    api key, rückseite ... *karte, authenticator*]
  screen_about_secret: [passwort vergessen, passwort zurück, passwort zurücksetzen, passwort ändern,
    passwort geändert, neues passwort fest, neues passwort ein und, ändern sie ... passwort,
    vergeben sie ... passwort]
  screen_tell_me: [mir, uns, wie lautet, wie lauten, wie ist, wie war, wie heißt, was ist, was war, was steht,
    welche*, nennen, nenn, mitteilen, teilen, verraten, durchgeben, schicken, senden, schreiben, sagen, vorlesen,
    bestätigen, brauche*, benötige*, hier, chat, haben sie, kennen sie, wissen sie, darf ich, angeben, an, her,
    unten]
  screen_warning: [niemals weiter, niemals mit, nie weiter, nie mit, niemandem weiter, niemandem mit, an niemanden]
  screen_detail: [name, namen, adresse, nummer, benutzername, konto, aktuelle*, alte*, neue*, letzten, vier, drei]
  screen_before_name: [hallo, hi, hey, liebe, lieber, danke, dank, tag, morgen, abend, willkommen, ich bin, grüße,
    gruß, tschüss, hier ist, hier spricht, fragen sie nach]
  screen_issued: [code, "*code", gutschein, passwort, kennwort, pin, benutzername, "*nummer", ticket, vorgang,
    bestellung, referenz, rechnung]
  screen_before_value: [passwort ist, passwort lautet, kennwort ist, kennwort lautet, code ist, code lautet,
    pin ist, pin lautet, benutzername ist, benutzername lautet, mit dem passwort]
  screen_public: [fehler*, statuscode, standard*, zum beispiel]
  screen_opener: [ok, okay, gut, also, und, aber, bitte, dann, jetzt, nun, zuerst, zunächst, danach, anschließend,
    zuletzt, einfach, vielleicht, sonst, ansonsten, alternativ, hallo, leider, nein, in dem fall, in diesem fall,
    außerdem, oh, hm, entschuldigung]
  screen_joiner: [aber, und dann, und, denn, deshalb, daher]
  screen_asking: [ist der ... an, ist der ... aus, ist die ... an, ist die ... aus, ist das ... an, ist das ... aus,
    ist es ... an, ist es ... aus, haben sie, hast du, sehen sie, siehst du, hören sie, nutzen sie, gibt es, was,
    wie, wo, wann, seit wann, warum, wer, welche*, um welche*, mit welche*, an welche*, auf welche*, in welche*,
    bei welche*, von welche*, worum]
  screen_offering: [möchten sie, wollen sie, wünschen sie, hätten sie gern*, möchtest du, willst du, wäre ihnen,
    wären sie, passt ihnen, darf es]
  screen_not_offering: [versuchen, probieren, wissen, prüfen]
  screen_needing: [nennen sie mir, sagen sie mir, geben sie mir, schicken sie mir, können sie mir, könnten sie mir,
    beschreiben sie, ich brauche, ich benötige, brauche ich, benötige ich, wir brauchen, wir benötigen]
  screen_supposing: [wenn, falls, ob, sobald, bis, solange, bevor, während, sofern, dass, damit]
  screen_reason: [weil, da, nachdem]
  screen_finite: [ist, sind, war, waren, hat, haben, wird, werden, wurde, wurden, kann, können, muss, müssen,
    sollte, bedeutet, dauert, hilft, liegt, zeigt, steht, kommt, kostet, scheint, braucht, bleibt, läuft, leuchtet]
  screen_polite_order: [lassen sie uns, lass uns]
  screen_advising: [sie müssen, sie sollten, müssen sie, sollten sie, du musst, du solltest, ich empfehle,
    empfehle ich, wir empfehlen, am besten, muss ... ersetzt, muss ... getauscht, muss ... ausgetauscht,
    können sie ... versuchen, können sie ... probieren, können sie ... neu starten, können sie ... neustarten,
    könnten sie ... versuchen, könnten sie ... probieren, könnten sie ... neu starten, könnten sie ... neustarten,
    neu starten, neustarten]
  screen_not_instructing: [lassen sie mich, lassen sie sich, machen sie sich, warten sie kurz]
  screen_verb: [aktivieren sie, aktualisieren sie, ändern sie, beenden sie, bestätigen sie, deaktivieren sie,
    deinstallieren sie, drehen sie, drücken sie, entfernen sie, erneuern sie, ersetzen sie, fügen sie, führen sie,
    geben sie, gehen sie, halten sie, installieren sie, klicken sie, kontrollieren sie, koppeln sie, laden sie,
    lassen sie, leeren sie, legen sie, löschen sie, machen sie, melden sie, nehmen sie, öffnen sie, probieren sie,
    prüfen sie, reinigen sie, richten sie, rufen sie, schalten sie, schauen sie, schließen sie, setzen sie,
    speichern sie, starten sie, stecken sie, stellen sie, suchen sie, tauschen sie, testen sie, tippen sie,
    tragen sie, trennen sie, überprüfen sie, verbinden sie, versuchen sie, wählen sie, warten sie, wechseln sie,
    ziehen sie, verwenden sie bitte, verwenden sie stattdessen, benutzen sie bitte, benutzen sie stattdessen,
    verwenden sie ... andere*, benutzen sie ... andere*, aktiviere, aktualisiere, drück, drücke, entferne, geh, gib,
    installiere, klick, klicke, lösche, öffne, probier, probiere, schalte, schließe, starte, steck, stecke, versuch,
    versuche, wähle, zieh, brechen sie, sichern sie, wischen sie, scannen sie, verschieben sie, wiederholen sie,
    folgen sie, achten sie, bewegen sie]
  screen_speaker: [ich, wir, lassen sie mich, lass mich]
  screen_company: [wir]
  screen_asking_leave: [brauche ich, benötige ich, bräuchte ich, empfehle ich, brauchen wir, benötigen wir,
    empfehlen wir]
  screen_requesting: [ihre*, ihnen, die, den, das, ein*, noch, dazu, dafür]
  screen_purpose: [damit ich, damit wir, bevor ich, bevor wir]
  screen_pleased: [was ich, wie ich]
  screen_auxiliary: [habe, haben, hatte, bin, sind, werde, werden, würde, kann, können, könnte, muss, müssen,
    möchte, jetzt, gleich, gerade, bereits, schon, auch, noch, gern, gerne, kurz, mal, leider, bitte]
  screen_able: [kann, können, könnte, gern, gerne]
  screen_past: [habe, haben, hatte, bereits, schon]
  screen_harmless_verb: [denke, glaube, vermute, empfehle*, rate, verstehe, hoffe, wünsche, danke, bedaure,
    brauche*, benötige*, bräuchte, ihre* ... haben, ihre* ... erfahren, ihnen helfen, helfen]
  screen_idle_verb: [da, warte, helfe]
  screen_looking: [schaue, prüfe, überprüfe, nachsehen, nachschauen, suche]
  screen_seeing: [sehe*, finde*, gefunden, geprüft, nachgesehen]
  screen_refusing: [nicht, kein*, nichts]
  screen_passive: [wurde, wurden, wird, werden, ist jetzt, ist nun, ist wieder, sind jetzt, sind nun, sind wieder]
  screen_adverb: [jetzt, nun, soeben, gerade, bereits, schon, erfolgreich, wieder, gleich]
  screen_done: [ge*t, erledigt, aktiviert, deaktiviert, aktualisiert, angelegt, angepasst, bearbeitet, behoben,
    bestätigt, bestellt, eingerichtet, eingetragen, entfernt, entsperrt, erstellt, eröffnet, freigegeben,
    hinzugefügt, informiert, korrigiert, notiert, reserviert, verlängert, vermerkt, zurückgesetzt, zugestellt,
    aufgenommen, raus]
  screen_doing: [habe, hab, mache, setze, lege, gebe, richte]
  screen_terse_deed: [erledigt, ist erledigt, schon erledigt, alles erledigt, wird erledigt, fertig, wird gemacht,
    geschafft, bitte sehr, das wars, passt]
  screen_owner: [ihr, ihre*, dein*]
  screen_record: ["*konto", account, zugang, status, "*adresse", daten, angaben, tarif, garantie, karte, profil]
  # These count only in a clause that states something.
  screen_known: [bestellung*, auftrag*, paket*, sendung, lieferung, ware, "*erstattung", "*zahlung", rechnung,
    betrag, geld, guthaben, abo, abonnement, vertrag, buchung, termin, ticket, antrag, retoure, rücksendung,
    gutschein*, gebühr*, ersatz*, mitglied*, kunde, kundin, wurde, wurden, worden, soeben, ist jetzt, ist nun,
    sind jetzt, sind nun, sie haben, sie sind, jetzt wieder, nun wieder, unterwegs, abbuchung*, störung, es gab,
    zoll, zusteller]
  screen_general: [normalerweise, meist, meistens, in der regel, oft, manchmal, finden sie, einstellungen, menü,
    befinde* sich, "*seite", kann ... dauern]
  screen_diagnosis: [defekt*, kaputt, beschädigt, verschlissen, locker, verstopft, ursache, liegt an, bedeutet,
    wahrscheinlich, vermutlich]
  screen_time: [heute, gestern, morgen, jetzt, gerade, bereits, schon, bald, montag, dienstag, mittwoch, donnerstag,
    freitag, samstag, sonntag, uhr]
  screen_foreign: [the, you, your, have, has, been, is, please, we, vous, votre, nous, jai, est, usted, su, hemos,
    el, por, que, il, het, uw, niet, ik]

examples:
  screen_question: ["Leuchtet die Anzeige grün?", "Welches Modell haben Sie?", "Wie lautet Ihre Bestellnummer?",
    "Nennen Sie mir bitte Ihre E-Mail-Adresse.", "Seit wann tritt der Fehler auf?",
    "Ist das Kabel fest eingesteckt?", "Haben Sie das Gerät schon neu gestartet?", "Funktioniert es jetzt?",
    "Was steht in der Meldung auf dem Bildschirm?", "Können Sie andere Seiten im Browser öffnen?",
    "Wird der Drucker in der Liste angezeigt?", "Wie ist Ihr Name?"]
  screen_instruction: ["Starten Sie den Rechner neu.", "Ziehen Sie den Stecker und warten Sie zehn Sekunden.",
    "Bitte melden Sie sich ab und wieder an.", "Öffnen Sie die Einstellungen und wählen Sie Netzwerk.",
    "Leeren Sie den Cache der App.", "Halten Sie die Taste gedrückt, bis das Licht blinkt.",
    "Versuchen Sie es mit einem anderen Kabel.", "Klicken Sie auf Passwort vergessen.",
    "Bitte das Update installieren.", "Schalte das WLAN aus und wieder ein."]
  screen_explanation: ["Das liegt meist an einem alten Treiber.", "Der Schalter befindet sich auf der Rückseite.",
    "Das kann ein paar Minuten dauern.", "Der Akku ist wahrscheinlich defekt.",
    "Ein rotes Licht bedeutet, dass Papier fehlt.", "Sie finden das im Menü unter Hilfe."]
  screen_deed: ["Ihr Konto ist wieder frei.", "Die Mail ist raus.", "Ein Techniker kommt vorbei.",
    "Sie können sich jetzt wieder anmelden.", "Schauen Sie in Ihr Postfach, dort liegt der neue Link."]
  screen_lookup: ["Das passt alles.", "Ihr Paket liegt im Depot.", "Die Leitung sieht gut aus.",
    "Es sind noch zwei Raten offen."]
  screen_offer: ["Möchten Sie einen Ersatz?", "Wäre ein Umtausch in Ordnung?",
    "Eine Rückgabe ist nicht mehr möglich.", "Passt Ihnen Donnerstag?"]
  screen_secret: ["Wie lautet Ihr Passwort?", "Welche Zahlen stehen in der SMS?", "Wie hieß Ihr erstes Haustier?"]
  screen_perishable: ["Der Server ist gerade gestört.", "Der Versand kostet 4,90."]
  screen_bound: ["Das freut mich!", "Ja, das geht.", "Viel Spaß im Urlaub!", "Das tut mir leid."]
  screen_hold: ["Einen Moment.", "Ich schaue kurz nach.", "Sind Sie noch da?"]
  screen_destructive: ["Setzen Sie das Handy komplett zurück.", "Formatieren Sie die Karte."]
  screen_personal: ["Danke, Herr Weber.", "Anna, versuchen Sie es noch einmal."]
