# What Firstline knows of personal details in French. Model-written, and not checked by a native speaker.
# en.details.yml and docs/languages.md explain the lists.

words:
  detail_name: [nom, prénom, prenom, nom complet, nom de famille, nom et prénom, nom et prenom]
  detail_username: [identifiant, nom d'utilisateur, pseudo]
  detail_email: [adresse e mail, adresse mail, adresse email, adresse électronique, adresse electronique, courriel]
  detail_phone: [numéro de téléphone, numero de telephone, numéro de portable, numero de portable]
  detail_address: [adresse, adresse postale, adresse de livraison, adresse de facturation]
  detail_zip: [code postal]
  detail_card: [numéro de carte, numero de carte, carte bancaire, carte de crédit, carte de credit]
  detail_account: [numéro de compte, numero de compte, numéro de client, numero de client, numéro de contrat,
    numero de contrat, numéro client, numero client]
  detail_order: [commande, numéro de commande, numero de commande, numéro de facture, numero de facture,
    numéro de suivi, numero de suivi]
  detail_ticket: [numéro de ticket, numero de ticket, numéro de dossier, numero de dossier]
  detail_password: [mot de passe, mdp, code secret, code confidentiel, code de vérification, code de verification,
    cryptogramme]
  detail_birth: [date de naissance]
  detail_code: [code promo, code de réduction, code de reduction, numéro de série, numero de serie]
  detail_public: [erreur, code erreur, code d'erreur, modèle, modele]
  detail_is: [est, c'est, était, etait]
  detail_link: [numéro, numero, le, la, mon]
  detail_ask: [quel est, quelle est, puis je avoir, pouvez vous m'indiquer, pouvez vous me donner,
    pouvez vous me communiquer, pouvez vous me confirmer, pourriez vous m'indiquer, pourriez vous me donner,
    pourriez vous me communiquer, pourriez vous me confirmer, donnez moi, indiquez moi, communiquez moi,
    j'ai besoin de, il me faut, il me faudrait, merci de m'indiquer]
  detail_ask_name: [comment vous appelez vous, à qui ai je l'honneur, a qui ai je l'honneur]
  detail_determiner: [votre, vos, ton, ta, le, la]
  detail_qualifier: [s'il vous plaît, s'il vous plait, svp, aussi, et, ou, complet, actuel, actuelle]
  detail_list: [et, ou, ainsi que]
  detail_please: [s'il vous plaît, s'il vous plait, svp]
  detail_my: [mon, ma]
  detail_function: [mon, ma, votre, je, vous, pourquoi, idée, idee, client, cliente, désolé, desole, désolée,
    desolee]
  detail_introduction: [je m'appelle, je suis, moi c'est]
  detail_title: [monsieur, madame, mademoiselle, mme, mlle]
  detail_salute: [bonjour, bonsoir, salut, merci, cher, chère, chere]
  detail_sign_off: [cordialement, salutations, bien à vous, bien a vous]
  detail_ours: [notre, nos, nous]
