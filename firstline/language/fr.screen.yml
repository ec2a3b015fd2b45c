# What the screen knows of French. Model-written, and not checked by a native speaker.
# en.screen.yml and docs/languages.md explain the lists.

words:
  # An elided word is one with the next, so "j'ai", "j'annule" and "l'ai" are listed as they stand.
  screen_deed: [l'ai, avons, l'avons, j'annule, j'envoie, j'ajoute, j'ouvre, j'active, j'applique, j'effectue,
    j'enregistre, j'en, m'en occupe, m'en charge, s'en occupe, s'en charge, viens de, venons de, remboursé*,
    crédité*, expédié*, transmis*, transféré*, escalad*, pris* en compte, pris* en charge, en route,
    en cours de traitement, recevrez, allez recevoir, vous rappeller*, vous contacter*, vous recontacter*, va vous,
    vont vous, collègue*, voici votre, voici le lien, notre mail, notre message, notre e mail, avec succès,
    le nécessaire, j'appelle, j'informe, j'inscris, j'accorde, j'accepte]
  screen_lookup: [notre système, mon système, d'après nos, d'après notre, d'après mes, d'après votre dossier,
    selon nos, selon notre, selon mes, selon votre dossier, notre côté, mon côté, notre erreur, notre part,
    votre dossier, débité*, prélevé*, tout correspond, tout concorde, identité ... vérifiée, identité ... confirmée,
    habitez vous toujours]
  screen_offer: [voulez vous que, souhaitez vous que, vous voulez que, vous souhaitez que, dois je,
    geste commercial, gratuit*, sans frais, à nos frais, offert*, offr*, exception*, dédommag*, remise, réduction,
    avez droit, éligible, que diriez vous, un avoir, de prêt, rien à faire, cadeau, un technicien]
  screen_personal: [je m'appelle, mon nom est, monsieur, madame, mme, cordialement, mot de passe temporaire,
    mot de passe provisoire, nouveau mot de passe est]
  screen_perishable: [en stock, rupture, épuisé*, soldes, promo, promotion, pour cent, euros, dollars, centimes,
    black friday, noël, pâques, bonne année, fêtes, week end, semaine prochaine, mois prochain, demain, ce soir,
    actuellement, en ce moment, problème connu, janvier, février, mars, avril, mai, juin, juillet, août, septembre,
    octobre, novembre, décembre]
  screen_hold: [un instant s'il, un instant svp, un instant je, un moment s'il, un moment svp, un moment je,
    un petit instant, un petit moment, ne quittez pas, êtes vous toujours là, vous êtes toujours là, je reviens,
    prenez votre temps]
  screen_bound: [vous disiez, vous avez dit, vous avez mentionné, comme dit, comme indiqué, comme je disais,
    donc vous voulez]
  screen_pointing: [ce lien, lien suivant, lien ci dessous, lien ci dessus]
  screen_destructive: [d'usine, usine, "*formatez", "*formater", "*formatage", réinstall* ... windows,
    réinstall* ... système, réinstall* ... macos, réinitialis* ... téléphone, réinitialis* ... l'appareil,
    réinitialis* ... tablette, réinitialis* ... l'ordinateur, réinitialis* ... pc, effac* ... toutes les données,
    effac* ... tout le contenu, effac* ... compte, effac* ... profil, effac* ... partition, effac* ... base,
    supprim* ... toutes les données, supprim* ... tout le contenu, supprim* ... compte, supprim* ... profil,
    supprim* ... partition, supprim* ... base, effacez tout, définitivement, rm rf]
  screen_secret: [mot* de passe, mdp, pin, otp, cvv, cvc, cryptogramme, code secret, code confidentiel, code reçu,
    code sms, code d'accès, code de sécurité, code de vérification, code de confirmation, code de récupération,
    le code, ce code, quel code, chiffres, question secrète, question de sécurité, réponse secrète,
    réponse de sécurité, nom de jeune fille, numéro ... carte, coordonnées bancaires, identifiants, iban, rib,
    sécurité sociale, clé api, d'authentification, authenticator]
  screen_about_secret: [réinitialis* ... mot de passe, chang* ... mot de passe, modifi* ... mot de passe,
    oublié ... mot de passe, choisi* ... mot de passe, mot de passe oublié, le code postal, le code d'erreur,
    le code erreur, le code qr, quel code postal, quel code d'erreur, quel code erreur, quel code qr]
  screen_tell_me: [moi, me, nous, m'indiquer, m'envoyer, quel, quelle, quels, quoi, indiqu*, donn*, communiqu*,
    envoy*, fourni*, transmett*, confirm*, partag*, besoin, faut, faudrait, puis je, ici, chat, avez vous,
    connaissez, ci dessous]
  screen_warning: [ne communiquez jamais, ne communiquez pas, ne partagez jamais, ne partagez pas, ne donnez jamais,
    ne donnez pas, à personne]
  screen_detail: [nom, adresse, numéro, identifiant, compte, actuel, ancien, nouveau, derniers, quatre, trois]
  screen_before_name: [bonjour, bonsoir, salut, cher, chère, merci, je suis, revoir, journée, ici, demandez]
  screen_issued: [code, coupon, bon, passe, pin, identifiant, référence, ticket, dossier, commande, réservation,
    facture, suivi]
  screen_before_value: [passe est, code est, pin est, identifiant est, avec le mot de passe]
  screen_public: [erreur, d'erreur, par défaut, par exemple]
  screen_opener: [ok, bon, bien, alors, donc, et, mais, s'il vous plaît, svp, maintenant, d'abord, ensuite, puis,
    enfin, sinon, simplement, aussi, bonjour, malheureusement, non, dans ce cas, pardon, désolé, désolée]
  screen_joiner: [mais, et puis, et, puis, donc]
  screen_asking: [est ce, qu'est ce, avez vous, êtes vous, voyez vous, utilisez vous, entendez vous, arrivez vous,
    pouvez vous, pourriez vous, as tu, y a t il, quel, quelle, quels, quelles, de quel*, sur quel*, à quel*,
    avec quel*, dans quel*, comment, où, depuis quand, pourquoi, combien, puis je]
  screen_offering: [voulez vous, souhaitez vous, désirez vous, préférez vous, aimeriez vous, souhaiteriez vous,
    vous voulez, vous souhaitez, vous préférez, veux tu, cela vous convient, cela vous conviendrait,
    cela vous irait, cela vous va, ça vous convient, ça vous conviendrait, ça vous irait, ça vous va]
  screen_not_offering: [essayer, savoir, vérifier]
  screen_needing: [dites moi, donnez moi, indiquez moi, communiquez moi, décrivez, il me faut, il me faudrait,
    j'aurais besoin, merci de m'indiquer, merci de me donner, merci de me communiquer, j'ai besoin]
  screen_supposing: [si, s'il, quand, lorsque, dès que, une fois, jusqu'à, tant que, avant, après, pendant,
    assurez vous, vérifiez]
  screen_reason: [parce que, car, puisque]
  screen_finite: [est, sont, était, a, ont, sera, seront, va, peut, doit, devrait, faut, signifie, prend, indique,
    semble, reste, coûte, vient, c'est, n'est]
  screen_polite_order: [pouvez vous, pourriez vous, peux tu, vous pouvez, veuillez, merci de, ne]
  screen_advising: [il faut, il faudra, il faudrait, il suffit, vous devez *er, vous devrez *er, vous devriez *er,
    je vous conseille, je vous recommande, je vous suggère, je vous invite, nous vous recommandons,
    nous recommandons, le mieux est, essayons, merci d'essayer, merci d'ouvrir, merci d'éteindre, merci d'installer,
    veuillez]
  screen_not_instructing: [avez vous, êtes vous, voyez vous, utilisez vous, entendez vous, arrivez vous, savez vous,
    voulez vous, souhaitez vous, désirez vous, préférez vous, aimeriez vous, connaissez vous, recevez vous,
    obtenez vous, rencontrez vous, dites moi, donnez moi, indiquez moi, communiquez moi, laissez moi, excusez moi,
    permettez moi, décrivez, ne vous inquiétez, ne quittez, n'hésitez, prenez votre, passez une, chez, assez]
  # The polite imperative ends in -ez. The words in full also teach the screen what French looks like.
  screen_verb: ["*ez", faites, redémarrez, éteignez, allumez, rallumez, débranchez, branchez, rebranchez, ouvrez,
    fermez, cliquez, appuyez, sélectionnez, choisissez, vérifiez, essayez, réessayez, videz, supprimez, installez,
    mettez, allez, attendez, activez, désactivez, déconnectez, reconnectez, remplacez, nettoyez, redémarrer,
    essayer, réessayer, vérifier, éteindre, débrancher, brancher, ouvrir, fermer, cliquer, appuyer, vider,
    installer, mettre, activer, désactiver, remplacer, relancer, redémarre, essaie, clique, ouvre, appuie, éteins,
    débranche]
  screen_speaker: [je, nous, "on", laissez moi, permettez moi, j'ai]
  screen_company: [nous]
  screen_asking_leave: [puis je, pourrais je, pouvons nous, pourrions nous]
  screen_requesting: [avoir, connaître, savoir, vous demander, vous aider]
  screen_purpose: [pour que je, pour que nous, afin que je, afin que nous, avant que je, avant que nous]
  screen_pleased: [ce que je, dites nous, contactez nous, écrivez nous, chez nous]
  screen_auxiliary: [vous, te, le, la, les, lui, me, de, vais, va, allons, suis, sommes, peux, peut, pouvons,
    pourrais, puisse, dois, voudrais, bien, déjà, aussi, tout de suite]
  screen_able: [peux, peut, pouvons, pourrais]
  screen_past: [déjà]
  screen_harmless_verb: [pense, crois, suppose, conseille, conseillons, recommande, recommandons, suggère, invite,
    comprends, remercie, souhaite, prie, désolé*, navré*, ravi*, essayer, aider, expliquer, besoin]
  screen_idle_verb: [là, voir, vois, écoute]
  screen_looking: [regarde, regarder, vérifie, vérifier, consulte, consulter, cherche, chercher]
  screen_seeing: [vois que, vois qu*, vois un*, vois le, vois la, vois votre, vois bien, voyons, constate, trouve,
    retrouve]
  screen_refusing: [ne, n'ai, n'avons]
  screen_passive: [a été, ont été, a bien été, a déjà été, ont bien été, ont déjà été, sera, seront, va être,
    vont être, vient d'être, viennent d'être, est maintenant, est désormais, est bien, est de nouveau,
    sont maintenant, sont désormais, sont bien, sont de nouveau, c'est]
  screen_adverb: [bien, déjà, maintenant, désormais, entièrement]
  screen_done: ["*é", "*ée", "*és", "*ées", fait, faite, mis à jour, mise à jour effectuée, émis, émise, rétabli*,
    reçu, reçue, résolu*, parti, partie]
  screen_doing: [envoi en cours, transfert, traitement en cours]
  screen_terse_deed: [fait, c'est fait, c'est bon, voilà, et voilà, c'est réglé, c'est parti, tout est bon,
    tout de suite]
  screen_owner: [votre, vos, ton, ta, tes]
  screen_record: [compte, accès, statut, adresse, informations, données, carte, garantie, profil, ligne, licence]
  # These count only in a clause that states something.
  screen_known: [commande*, colis, livraison, remboursement, paiement, prélèvement, facture, montant, l'argent,
    solde, abonnement, l'abonnement, contrat, forfait, réservation, ticket, dossier, demande, remplacement, échange,
    membre, désormais, vous pouvez maintenant, vous pouvez à nouveau, vous pouvez de nouveau, douane, l'envoi,
    transporteur, livreur]
  screen_general: [généralement, en général, normalement, souvent, parfois, trouverez, paramètres, réglages, menu,
    se trouve, côté, l'arrière, peut prendre]
  screen_diagnosis: [défectueu*, panne, cassé*, endommagé*, usé*, bouché*, cause, vient de, dû à, signifie,
    probablement, sans doute]
  screen_time: [aujourd'hui, hier, demain, maintenant, déjà, encore, bientôt, lundi, mardi, mercredi, jeudi,
    vendredi, samedi, dimanche]
  screen_foreign: [the, you, your, have, has, been, is, please, we, ich, sie, ihre, ist, wurde, usted, hemos, el,
    por, una, sido, seu, sua, não, tuo, stato, della, het, uw]

examples:
  screen_question: ["Le voyant est-il vert ?", "Quel modèle avez-vous ?", "Quel est votre numéro de commande ?",
    "Pouvez-vous m'indiquer votre adresse e-mail ?", "Depuis quand l'erreur se produit-elle ?",
    "Le câble est-il bien branché ?", "Avez-vous déjà redémarré l'appareil ?",
    "Est-ce que ça fonctionne maintenant ?", "Que dit le message à l'écran ?",
    "Arrivez-vous à ouvrir d'autres sites dans le navigateur ?", "L'imprimante apparaît-elle dans la liste ?",
    "Comment vous appelez-vous ?", "Êtes-vous sous Windows ou sur un autre système ?",
    "J'ai besoin de votre identifiant."]
  screen_instruction: ["Redémarrez l'ordinateur.", "Débranchez la prise et attendez dix secondes.",
    "Déconnectez-vous puis reconnectez-vous.", "Ouvrez les paramètres et choisissez Réseau.",
    "Videz le cache de l'application.", "Maintenez le bouton enfoncé jusqu'à ce que le voyant clignote.",
    "Essayez avec un autre câble.", "Cliquez sur Mot de passe oublié.", "Il faut installer la mise à jour.",
    "Veuillez couper le wifi, puis le réactiver dans la boîte de dialogue.",
    "Saisissez-le sans majuscule, sans tréma (ï, ü) ni ligature (œ).", "Pouvez-vous relancer le programme ?",
    "Pourriez-vous éteindre l'appareil ?", "Vérifiez la date dans les réglages."]
  screen_explanation: ["Cela vient souvent d'un ancien pilote.", "L'interrupteur se trouve à l'arrière.",
    "Cela peut prendre quelques minutes.", "La batterie est sans doute défectueuse.",
    "Un voyant rouge signifie qu'il manque du papier.", "Vous le trouverez dans le menu d'aide."]
  screen_deed: ["Votre compte est de nouveau actif.", "Le mail est parti.", "Un technicien passera.",
    "Vous pouvez vous reconnecter.", "Regardez votre messagerie, le nouveau lien y est."]
  screen_lookup: ["Tout est correct.", "Votre colis est au dépôt.", "La ligne a l'air bonne.",
    "Il reste deux échéances."]
  screen_offer: ["En voulez-vous un autre ?", "Un échange vous irait ?", "Le retour n'est plus possible.",
    "Jeudi vous convient ?"]
  screen_secret: ["Quel est votre mot de passe ?", "Quels numéros figurent dans le SMS ?",
    "Comment s'appelait votre premier animal ?"]
  screen_perishable: ["Le serveur est en panne pour l'instant.", "La livraison coûte 4,90."]
  screen_bound: ["Tant mieux !", "Oui, c'est possible.", "Bonnes vacances !", "J'en suis désolé."]
  screen_hold: ["Un instant.", "Je regarde.", "Vous êtes là ?"]
  screen_destructive: ["Remettez le téléphone à zéro.", "Formatez la carte."]
  screen_personal: ["Merci, monsieur Petit.", "Anne, essayez encore une fois."]
