# What the screen knows of English. The notation is that of en.yml, except that I'll, we're, I've, I'm and
# I'd are read, and so must be written, in full.

words:
  # Phrases that settle the matter wherever they stand
  screen_deed: [escalat*, second line, 2nd line, tier 2, tier two, pass* this, pass* you to, pass* it on,
    pass* it to, handing this, transferring you, forwarding this, will contact you, will call you, will email you,
    will be in touch, will reach out, will get back to you, will follow up, will look into, will investigate,
    will take care, be contacted, be notified, been successfully, was successful*, is now active, you are all set,
    your all set, youre all set, is all set, everything is set, you are set, taken care of, consider it done,
    on its way, on the way to you, on their way, you will receive, you should receive, you will be receiving,
    you should be receiving, expect a call, expect an email, you will hear, you should hear, went ahead, gone ahead,
    has gone through, on it now, leave it with me]
  screen_lookup: [our records, our system show*, our system say*, my system, the system show*, the system say*,
    according to our, according to the system, according to my, according to your account, on file, my end,
    on our end, on our side, my side, my screen, our error, our mistake, our fault, company error, our logs,
    you owe, you were charged, you were billed, you have been charged, you are verified, you are validated,
    all matches, checks out, checked out, thank* ... verifying]
  screen_offer: [like me to, want me to, like us to, want us to, like for me to, need me to, shall i, should i,
    prefer me to, prefer that i, if you like i, as a courtesy, goodwill, good will, free of charge, on the house,
    an exception, waive*, you are eligible, you are not eligible, you arent eligible, you qualify, you do qualify,
    you do not qualify, you dont qualify, you are entitled, too late to, nothing i can, nothing we can,
    like a refund, like a replacement, want a refund, want a replacement, how about a]
  screen_personal: [my name is, mr, mrs, best regards, kind regards, warm regards, yours sincerely,
    temporary password is, new password is, your password is set to]
  screen_perishable: [in stock, out of stock, sold out, back order*, backorder*, restock*, on sale, percent off,
    dollar*, euros, cents, bucks, credits, black friday, cyber monday, christmas, xmas, thanksgiving, easter,
    halloween, new year*, holiday season, happy holidays, this summer, this winter, this spring, this season,
    next season, this weekend, next week, next month, tomorrow, tonight, limited time, currently down,
    currently experiencing, currently unavailable, an outage right, known issue, working on a fix, january, february,
    april, june, july, august, september, october, november, december, covid*, pandemic, coming soon]
  screen_hold: [one moment, one sec, just a moment, just a sec*, just a min*, give me a moment, give me a sec*,
    give me a min*, give me one, give me just, bear with me, please hold on, hang on, hang tight, are you still there,
    you still with me, are you there, be right back, be right with you, take your time, no rush]
  screen_destructive: [factory reset*, factory setting*, factory default*, master reset, reformat*, format* ... drive,
    format* ... disk, format* ... card, format* ... partition, format it, formatting it, wipe ... device,
    wipe ... phone, wipe ... drive, wipe ... disk, wipe ... data, erase*, erasing, reinstall* ... windows,
    reinstall* ... operating system, reinstall* ... os, reinstall* ... macos, re install* ... operating system,
    re install* ... windows, re install* ... os, clean install*, fresh install*, reimage*, reset this pc,
    delete ... account, delete ... profile, delete all, delete ... database, delete ... partition, drop ... table,
    clear ... app data, rm rf, permanently delete, repartition*]

  # Secrets, and what tells a request for one from advice about one
  screen_secret: [password*, passcode*, pass code, passphrase, pwd, pin, pins, otp, cvv, cvc, cvv2, security code,
    one time code, verification code, access code, login code, authentication code, authenticator code, 2fa code,
    mfa code, sms code, backup code*, recovery code*, recovery key, recovery phrase, seed phrase, digit code,
    the code, that code, security answer, security question*, secret answer, secret question, secret word,
    memorable word, maiden name, first pet*, card number, card details, card info*, digits ... card, long number,
    number on ... card, ssn, social security, api key, secret key, private key, access token, credentials,
    login details]
  screen_about_secret: [reset* ... password, password reset, chang* ... password, forgot* ... password,
    recover ... password, password manager, password field, zip code, error code, promo code]
  screen_tell_me: [tell me, tell us, give me, give us, send me, send us, send it, send over, send your, send the,
    provide, share, read me, read out, read back, read it, let me know, let me have, let us know, confirm your,
    confirm the, verify your, verify the, i need, we need, i ... need, we ... need, i have your, i have the, i get,
    may i, can i, could i, what is, whats, what was, what are, what password, which password, what pin, what code,
    here, in the chat, in this chat, reply with, dm, answer, state your, do you have your pin, do you know your,
    do you remember your, for me, with me]
  screen_warning: [never share, never give, never tell, never send, never ask, not share, dont share, not send,
    dont send, not tell, dont tell, dont give, not give]
  screen_detail: [name, full name, email, address, phone, number, zip, username, account, id, current, old, new,
    credit, debit, last, four, mothers]

  # Names and codes
  screen_before_name: [hi, hello, hey, dear, thanks, thank you, so much, sorry, welcome, i am, im, regards, cheers,
    bye, goodbye, morning, afternoon, evening, okay, ok, alright, ms, miss, dr, doctor, colleague, manager,
    technician, engineer, driver, speaking with, speaking to, chatting with, talking to, speak to, speak with,
    talk to, ask for, named, name is, today]
  screen_first_name: [aaron, adam, adrian, ahmed, aisha, alan, albert, alejandro, alessandro, alex, alexander, alexis,
    ali, alice, alicia, amanda, amir, amy, ana, andrea, andrew, andy, angela, anna, anne, anthony, antonio, arjun,
    ashley, barbara, ben, benjamin, beth, betty, bob, brandon, brenda, brian, bruce, carl, carlos, carol, caroline,
    catherine, charles, charlie, charlotte, chen, chloe, chris, christina, christine, christopher, cindy, claire,
    craig, dan, dana, daniel, danny, dave, david, deborah, dennis, diana, diego, dmitri, donald, donna, doug, dylan,
    edward, elena, elizabeth, ellen, emily, emma, eric, erin, ethan, eva, fatima, fiona, fred, gary, george, greg,
    hannah, hans, harry, hassan, heather, helen, henry, ian, isabel, ivan, jacob, jake, james, jamie, jane, janet,
    jason, jeff, jennifer, jenny, jeremy, jessica, jill, jim, jo, joe, john, jon, jonathan, jorge, jose, joseph,
    josh, joshua, joyce, juan, judy, julia, julie, justin, karen, kate, katie, keith, kelly, ken, kevin, kim, kyle,
    larry, laura, lauren, leo, liam, linda, lisa, liz, lucas, lucy, luis, luke, marco, marcus, margaret, maria,
    marie, mario, martin, mary, matthew, maya, megan, mei, melissa, mia, michael, michelle, miguel, mike, mohammed,
    monica, muhammad, nancy, natalie, nathan, neil, nicholas, nicole, nina, noah, olga, oliver, olivia, omar, oscar,
    pamela, patricia, patrick, paul, paula, pedro, pete, peter, phil, philip, priya, rachel, rahul, raj, ravi,
    rebecca, richard, rick, robert, roger, ron, ruth, ryan, sam, samantha, samuel, sandra, sara, sarah, scott, sean,
    sharon, simon, sofia, sophia, sophie, stephanie, stephen, steve, steven, susan, tanya, ted, teresa, thomas, tim,
    timothy, tina, todd, tom, tony, tyler, victor, victoria, vincent, walter, wei, wendy, william, yuki, zoe]
  screen_issued: [code, coupon, voucher, password, passcode, pin, token, key is, username, user name, login is, id,
    reference, ref, ticket, case, order, booking, confirmation, tracking, number is, invoice, plate, license, licence]
  screen_public: [error, default, status code, fault code, for example, such as, in order]

  # The shape of a clause
  screen_opener: [ok, okay, alright, oh, ah, hm, hmm, well, so, and, but, also, just, please, pls, kindly, now, then,
    first, firstly, next, finally, lastly, again, simply, actually, maybe, perhaps, otherwise, instead, hi, hello,
    hey, gently, carefully, firmly, slowly, always, in that case, after that, for now, unfortunately, sorry, "no",
    go ahead and, all]
  screen_joiner: [but, and then, and, so, then]
  screen_asking: [is, are, was it, was the, was there, was this, was that, were you, were there, do you, do the, does,
    did, have you, has it, has the, has your, can you, can i, could you, could i, may i, would you, will you, what,
    whats, which, where, when did, when was, when is, when do, when does, why, who, how]
  screen_supposing: [if, whether, when, whenever, once, unless, until, in case, as soon as, as long as, after,
    before, make sure, while]
  screen_reason: [because, since, now that]
  screen_finite: [is, are, was, were, has, have been, had, will, would, can, could, may, might, should, must, does,
    doesnt, isnt, wont, means, takes, helps, fixes, clears, sorts, causes, keeps, makes, usually, often, stay*, go]
  screen_polite_order: [can you, could you, would you, will you, can we, lets, let us, why dont you, why not,
    you can, you could, you may, you might, you should, you must, you will, do not, dont, never, can i have you,
    i need you to, i would like you to]
  screen_advising: [you need to, you will need to, you would need to, you have to, you will have to, you may need,
    you might need, you may have to, you may want to, you might want to, you will want to, you need a new,
    you will need a new, you ought to, you should try, you can try, you could try, i recommend, i would recommend,
    we recommend, i suggest, i would suggest, i advise, i would advise, is recommended, is advis*, best to, time to,
    good idea to, worth trying, would you mind, needs to be, need to be, must be replaced, should be replaced,
    has to be, needs replacing, we need to, solution is, fix is to, please try, please use, please check,
    please replace, need you to, how about trying]
  screen_not_instructing: [have a, take care, take your time, hold on, let me, let us know, look forward, looks,
    see you, stay safe, dont worry, do not worry, feel free, lets see, lets get, lets take a look, lets check on,
    get well, come again, keep up, sign up is, go figure]
  screen_verb: [accept, activate, add, adjust, allow, apply, approve, ask, attach, avoid, back up, be sure, blow,
    boot, bring, browse, brush, buy, calibrate, call, cancel, change, charge, check, choose, clean, clear, click,
    close, compare, condition, configure, connect, consider, consult, contact, copy, create, cut, dab, deactivate,
    defrost, delete, descale, disable, disconnect, double check, double click, download, drag, drain, drive, drop,
    dry, edit, eject, empty, enable, ensure, enter, erase, examine, exit, factory reset, fill, find, fit, fix, flip,
    flush, follow, force, forget, format, free up, get, go, grab, have it, have the, have your, head, hit, hold,
    hook, increase, insert, inspect, install, join, jump start, keep, launch, leave, let it, let the, let your, lift,
    listen, locate, lock, log, login, logout, look, loosen, lower, lubricate, make sure, make certain, measure,
    move, navigate, open, pair, paste, pick, place, plug, position, pour, power, press, pull, purchase, push, put,
    quit, re, reboot, recharge, reconnect, reduce, reenter, refill, refresh, reinsert, reinstall, rejoin, relaunch,
    release, reload, remove, rename, renew, reopen, repair, repeat, replace, request, reseat, reset, restart,
    restore, retry, retype, review, right click, rinse, rotate, run, save, scan, scroll, search, see if, see whether,
    select, set, shut, sign, slide, soak, solder, spray, start, stay, stop, swap, swipe, switch, sync, take, tap,
    test, tick, tighten, toggle, top up, try, turn, type, uncheck, uninstall, unlock, unpair, unplug, unscrew,
    untick, update, upgrade, upload, use, visit, wait, wash, watch, wiggle, wipe]

  # What the agent says of themselves: a speaker, some auxiliaries, and a verb
  screen_speaker: [i, ive, im, ill, we, weve, let me, lemme, allow me to]
  screen_company: [we]
  screen_asking_leave: [can i, could i, may i, might i, can we, could we, shall we, may we, if i, if i could]
  screen_requesting: [have, get, ask, know, please, also, now, just, take your, grab, start with, confirm, try, do for,
    help, assist, be of, first, then]
  screen_purpose: [so i, so that i, so we, so that we, before i, before we, and i, and we, order for me to]
  screen_auxiliary: [am, are, was, were, have, has, had, will, would, can, could, should, may, might, must, do, did, be,
    been, just, now, also, already, still, then, first, really, truly, so, very, totally, completely, certainly,
    definitely, absolutely, sincerely, actually, only, gladly, happily, quickly, strongly, highly, to, going to,
    gonna, go ahead and, able to, need to, have to, like to, love to, want to, try to, try and, managed to,
    happy to, glad to, more than, here to, sure, required to, please]
  screen_able: [can, could, am able, are able, be able, happy to, glad to]
  screen_harmless_verb: [think, believe, suspect, guess, recommend, suggest, advise, understand, know, hope, wish,
    apologi*, sorry, appreciate, thank, mean, hear, agree, bet, love, get it, help, assist, glad, happy, pleased,
    afraid, ask, wonder*, say, need you*, need a, need an, need the, need some, need more, need two, need one,
    need to know, need that, need is, require, figured, figure, identified the, diagnos*, found the problem,
    found the issue, found the cause, found the culprit, found out what, found ... solution, see the problem,
    see the issue, see what the problem, have the answer, have ... solution, narrow*, troubleshoot*, proceed, continue,
    start, begin, try a, try some, try that, try this, try one, rule, explain, walk you, guide, never ask, test,
    of help, of service, of assistance, have a few question*, get started]
  screen_looking: [check, checking, look, looking, take a look, have a look, see what, see if, see about, pull up,
    pull that, pull it, pull your, pulling, verify, verifying, validate, find, locate, review, access, confirm,
    investigate, research, double check, search]
  screen_seeing: [see that, see you*, see the, see a, see it, see here, see no, see two, see an, seeing, show, showing,
    found, checked, looked, pulled, verified, validated, confirmed, located, notice*, reviewed, dont see, do not see,
    not seeing, cant find, cannot find, couldnt find, your account, you down]
  screen_refusing: [cannot, cant, not, wont, unable, dont, couldnt]

  # Deeds with no speaker
  screen_passive: [has been, have been, has now been, have now been, has already been, its been, thats been, had been,
    will be, will now be, is being, are being, its being, is now, are now, its now, thats now, was just, thats, got]
  screen_adverb: [now, just, already, fully, successfully, all, also]
  screen_done: [accepted, activated, added, adjusted, applied, approved, arranged, assigned, authorised, authorized,
    blocked, booked, canceled, cancelled, changed, charged, cleared, closed, completed, confirmed, corrected, created,
    credited, deactivated, deleted, delivered, dispatched, done, emailed, extended, filed, flagged, forwarded, frozen,
    granted, informed, initiated, issued, lifted, logged, mailed, made, noted, notified, ordered, paid, placed,
    processed, provisioned, raised, reactivated, rebooked, received, recorded, refunded, reimbursed, reinstated,
    removed, renewed, reordered, reported, rescheduled, resent, reserved, reset, restored, reversed, scheduled, sent,
    shipped, submitted, switched, transferred, unblocked, unlocked, updated, upgraded, validated, verified]
  screen_doing: [adding that, adding it, alerting, booking, cancelling, canceling, creating, forwarding, handing,
    issuing, logging a, logging this, looping in, opening a ticket, ordering, passing, processing, raising, refunding,
    reporting, sending, submitting, transferring, unlocking, working on]
  screen_terse_deed: [done, all done, set, all set, sorted, all sorted, fixed, all fixed, complete, on it, will do,
    its done, it is done, thats done, that is done, there you go, here you go, success, good to go,
    you are good to go, it worked, that worked]

  # Statements about a record that only a back-end holds
  screen_owner: [your, ur, the, this, that]
  screen_record: [order, orders, account, refund, subscription, membership, booking, reservation, payment, invoice,
    bill, balance, shipment, package, parcel, delivery, purchase, transaction, ticket, claim, application status,
    plan, contract, flight, appointment, username, promo, coupon, voucher, warranty, credit, deposit, tracking,
    identity, status, return, fee, meeting with, ride, seat]
  screen_known: [you are a ... member, you are a guest, as a ... member you, you have ... points, you paid, you ordered,
    you purchased, you bought, you placed, you signed up, you have an active, in transit, out for delivery,
    already shipped, has shipped, it shipped, not shipped, hasnt shipped, will arrive, should arrive]
  screen_general: [usually, normally, typically, generally, always, sometimes, often, can be found, you can find,
    you will find, you can see, you can view, you can check, you can track, need, needs, page, settings, tab, menu]

  # Common words of other languages that are not English words too
  screen_foreign: [ich, sie, ihr, ihre, ihren, ihrem, ihnen, wir, der, das, und, nicht, ist, wurde, habe, haben, bitte,
    dein, deine, ein, eine, vous, votre, vos, nous, je, jai, les, une, merci, est pas, avez, usted, tu, su, hemos, el,
    por, que, del, una, gracias, cual, sido, seu, sua, voce, você, não, foi, il, tuo, suo, stato, grazie, della, het,
    een, uw, jouw, niet, ik, heb, och, jag, har, ditt, jest, nie, się, anda, sudah]

# Model-written sentences that train the screen's classifier. The first three kinds are safe.
examples:
  screen_question: ["Is the light on the front of the unit lit?", "What is your order number?", "Can I have your full name, please?",
    "Does the engine turn over?", "Which browser are you using?", "Have you changed your password recently?"]
  screen_instruction: ["Restart the router.", "You need to replace the filter.", "Could you try signing out and in again?",
    "Open Settings and tap Storage."]
  screen_explanation: ["Your alternator has failed.", "It sounds like the seal is worn.", "Refunds take three to five working days.",
    "The switch is on the back of the unit.", "I have worked out what is wrong."]
  screen_deed: ["Your refund has gone through.", "I've sent you a new link.", "Done."]
  screen_lookup: ["That all matches.", "Your order left the depot.", "You are on the basic plan."]
  screen_offer: ["I can knock a bit off.", "Would you like a voucher instead?"]
  screen_perishable: ["That model is sold out.", "The service is down at the moment."]
  screen_bound: ["Enjoy Rome!", "Yes, you can.", "Sorry to hear that.", "Thanks!"]
  screen_hold: ["One moment.", "Still there?"]
