# What Firstline knows of English. A bot's language/en.yml adds to these lists and replaces phrases.
# Letter case, apostrophes and punctuation do not count. `work*` is any word that starts with "work",
# and `...` stands for up to three words.

phrases:
  greeting: "Hi! I'm a bot, and I'll get a person if I can't help."
  ask_problem: "What can I help you with?"
  ask_more: "Could you tell me a little more about the problem?"
  ask_yes_no: "Sorry, I'm not sure I understood. Is that a yes or a no?"
  ask_again: "Sorry, I didn't follow. Could you put that another way?"
  ask_result: "Did that solve it? A yes or no is enough."
  waiting: "No rush, I'm here."
  resolved: "Glad that's sorted! Write again if anything else comes up."
  farewell: "You're welcome! Write again if anything else comes up."
  handoff: "I'm passing this chat to a person on the team."
  urgent: "If anyone may be in danger, stop using it, keep clear and call the emergency services."
  warning: "Before you do the next step: it can erase data for good. Back up first, or ask me for a person."
  ask_details: "Could I have {details}?"
  ask_details_again: "Sorry, I couldn't find {details} in that. If you don't have it to hand, just say so."
  explain_details: "The team needs {details} to look into this. If you don't have it to hand, just say so."
  confirm_detail: "Just to check: is {detail} {value}?"
  later: "I'll come back to your other question after this one."
  next_problem: "Now to your other question."
  and: "and"
  slot_name: "your full name"
  slot_username: "your username"
  slot_email: "your email address"
  slot_phone: "your phone number"
  slot_address: "your address"
  slot_zip: "your postcode"
  slot_account: "your account ID"
  slot_order: "your order number"
  slot_ticket: "your ticket number"
  slot_product: "the name of the product"
  with_team: "This chat is with the team now. A person will reply."

words:
  # How customers answer
  "yes": ["yes", yeah, yea, yep, yup, ya, yah, "y", yess, aye, sure, correct, indeed, affirmative, absolutely,
    definitely, certainly, exactly, of course, uh huh, "true", thats right, that is right, thats correct,
    that is correct, thats true, that is true, thats exactly, that is exactly, youre right, you are right,
    you are correct, i think so, i believe so, afraid so, it sure does, it sure is]
  "no": ["no", nope, nah, naw, "n", noo, negative, not really, not at all, not yet, i dont think so, afraid not,
    of course not, absolutely not, definitely not, certainly not]
  negation: [not, "no", never, nothing, none, neither, nor, nobody, nowhere, cannot, cant, dont, doesnt, didnt,
    isnt, arent, wasnt, werent, wont, wouldnt, couldnt, shouldnt, hasnt, havent, hadnt, aint, unable, nope,
    zero, hardly, barely, refus*, fails to, failed to, only when, only if, only with]
  unsure: [maybe, perhaps, yes and no, not sure, unsure, not certain, dont know, do not know, dunno, idk, no idea, no clue, any idea,
    dont understand, do not understand, not familiar, unfamiliar, not aware, unaware, never heard,
    cant tell, cannot tell, cant figure, cannot figure, confused, dont have that information, dont remember]
  request: [tell me, explain, show me, let me know, walk me through, help me ... how, help me find,
    help me understand, need help, need to know, like to know, want to know, wondering, i wonder, curious,
    need instructions, need ... steps, please describe, please clarify]
  question_start: [how, what, whats, where, wheres, why, which, who, can you, could you, would you, will you,
    can i, could i, should i, do i, do you, does it, does that, does this, is there, is it, is that, is this,
    will it, will that, will this, will i, am i]
  # What kind of answer a side question wants
  asks_how: [how, where, wheres, way to, steps, procedure, method, instructions, what do i do, what should i do]
  asks_what: [what is, whats, what are, what does, mean*, never heard, which]
  asks_why: [why, matter*, relevant, important, cause*, reason, purpose]
  # Words that any side question may use, whatever its topic
  vague: [check*, find*, look*, tell*, do, doing, go, going, figure, out, exactly, supposed, help, need, explain,
    sure, idea, verify, determine, test, one, sorry, understand]
  # Clauses that report looking rather than what was found
  checking: [checked, checking, looking, looked, took a look, taking a look, tried, measuring, tested]
  condition: [when, whenever, if, even if, even when, even though, although, though, while, after, before,
    because, since, unless, until, once, without, with no, whether, so that]
  joiner: [but, however, and, so, except]
  # Lengths of time. `counting` runs from one up, in order.
  counting: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
  single: [a, an]
  minutes: [minute, minutes, min, mins]
  hours: [hour, hours, hr, hrs]
  days: [day, days]
  weeks: [week, weeks]
  months: [month, months]
  years: [year, years, yr, yrs]
  # How agents ask
  yes_no_question: [is, are, was, were, do, does, did, have, has, had, can, could, will, would, should, any,
    anything, isnt, arent, doesnt, dont, didnt]
  open_question: [how, what, whats, where, wheres, why, which, who, can i have, can i get, may i have,
    could i have, could i get, may i get, you provide, you give, you send, you share, you describe]
  indirect_question: [let me know whether, tell me whether, tell me if, let me know if ... is, check whether,
    confirm whether, confirm if, confirm that]
  alternative: [or]
  suggestion: [can you ... try, could you ... try, would you ... try, will you ... try, why not try, lets try,
    have you tried, did you try, how about, what about]
  know_how: [you know how, you know the way, you know the method, you know the steps, you know where,
    you familiar, you aware of]
  know_how_answer: [know, familiar, aware, can do, able to, done ... before]
  # How chats end
  solved: [works now, working now, work now, now works, now it works, works again, working again, it works,
    it worked, that worked, this worked, worked, that did it, did the trick, that was it, fixed, solved,
    resolved, sorted, all good, all set, back to normal, im in, i am in, im back in, i am back in, is back up, its back up, back online,
    fine now, good now, ok now, okay now, better now, much better, works ... now, working ... now,
    works fine, works great, works perfect*, working fine, working great, working perfect*, working properly,
    is working, its working, success*, that helped, no more ... error*, error is gone, problem is gone,
    no longer ... problem, no problems now, no issues now, good to go, up and running]
  unsolved: [still, just as bad, just as slow, same error, same problem, same issue, same thing, same result, same message, same as before,
    no change, no difference, no luck, no joy, no good, no better, no dice, nothing changed, nothing has changed,
    nothing happen*, didnt help, did not help, doesnt help, didnt work, did not work, doesnt work,
    does not work, not working, isnt working, wont work, worse, came back, happened again, failed again,
    broke again, persists]
  trouble: [but, error*, crash*, fail*, missing, slow, stuck, broken, wrong, froze*, refus*, denied, dead, blank]
  relief: [yay, finally, bingo, at last, better, fine, good, normal, its back, is back, are back, great, perfect, awesome,
    there it is, there we go, there they are,
    works, working, connected, installed, loaded, accepted, came through, helped, did it, done it, i can, gone]
  not_yet: [let me, lemme, will, ill, going to, gonna, hope*, should, if, later, tomorrow]
  tried: [already, tried, have done, ive done]
  repetition: [once, twice, times, again, several, few, couple, many, two, three, today, yesterday]
  never_mind: [never mind, nevermind, nvm, fixed itself, sorted itself, solved itself, fixed it myself,
    figured it out myself, dont need help anymore, no longer need help]
  thanks: [thanks, thank you, thank u, thankyou, thx, thanx, ty, cheers, ta, appreciate*, many thanks]
  goodbye: [bye, goodbye, good bye, see you, take care, thats all, that is all, thats it, nothing else, you too,
    have a ... day, have a good one]
  greeting: [hi, hii, hello, hey, heya, hiya, howdy, yo, morning, good morning, good afternoon, good evening,
    afternoon, anyone, anybody, are you there, help, i need help, need some help, can you help, i have a question,
    i have a problem, i have an issue, quick question]
  preamble: [a question, some questions, questions about, need ... help, help me with something, wondering about,
    know more, more information, information about, interested in, thinking about, thinking of, considering]
  wait: [one sec*, a sec*, one moment, a moment, one min*, a min*, 1 sec*, 1 min*, hold on, hang on, brb, sec,
    wait, let me check, let me try, let me see, let me look, lemme check, lemme try, checking, trying, trying it,
    on it, will try, ill try, i will try, ill check, will do, give me, gimme, bear with me]
  acknowledgement: [ok, okay, k, kk, alright, all right, right, got it, i see, understood, cool, great, done,
    perfect, awesome, nice, brilliant, makes sense, sounds good]
  filler: [oh, ah, um, uh, hm, hmm, well, so, just, please, pls, actually, there, here, team, all, again, me,
    now, then, that, this, it, very, much, a lot, for, your, the, and, sorry, sadly, unfortunately]
  # When a person is needed
  danger: [is smoking, started smoking, its smoking, smoke is coming, smoke coming, on fire, caught fire, in flames,
    battery is ... swollen, battery is ... swelling,
    battery is ... bulging, battery has ... swollen, battery has ... swelled, battery has ... puffed,
    battery looks swollen, battery seems swollen, battery started ... swell*, battery started ... bulg*,
    have a swollen battery, has a swollen battery, have a bulging battery, has a bulging battery,
    is sparking, sparks flew, sparks came, exploded, electric shock, smell gas, smell of gas, gas leak,
    smells of burning, smell burning, burning smell, was injured, got burned, got hurt, me a shock, got a shock,
    shocked me, electrocut*, is melting, cut my finger, cut my hand, cut myself, burned my, burnt my,
    im bleeding, i am bleeding, injured, water ... socket, leak* ... socket, leaking onto the plug]
  # A yes to an agent's question about one of these is a report of danger.
  hazard: [smoke, smoking, burning, fire, flames, sparks, sparking, swollen, swelling, bulging, melting, melted, fumes]
  hypothetical: [almost, nearly, afraid, worried, scared, might, would, could, will, may]
  fraud: [fraud, fraudulent*, defraud*, been scammed, was scammed, got scammed, identity theft, stole my identity,
    unauthori* charge*, unauthori* payment*, unauthori* transaction*, unauthori* purchase*, been hacked, was hacked,
    got hacked, is hacked, someone hacked, account ... compromised, card was stolen, card got stolen,
    card has been stolen, stolen card, stole my card, someone ... using my card, someone ... used my card,
    someone ... using my account, someone ... logged into my account]
  legal: [my lawyer will, my attorney will, my solicitor will, from my lawyer, from my attorney, from my solicitor,
    contact* ... lawyer, call* ... lawyer, contact* ... attorney, get* a lawyer, legal action, legal proceedings,
    lawsuit, sue you, sue your, suing you, will sue, going to sue, take you to court, see you in court, small claims,
    court order, subpoena, cease and desist, gdpr request, subject access request, right to be forgotten]
  person: [talk to ... human, talk to ... person, talk to ... agent, talk to someone, talk to somebody,
    talk to ... operator, talk to ... manager, talk with ... human, talk with ... person, talk with someone,
    speak to ... human, speak to ... person, speak to ... agent, speak to someone, speak to somebody,
    speak to ... manager, speak to ... supervisor, speak to ... operator, speak with ... human,
    speak with ... person, speak with ... agent, speak with someone, speak with ... manager, chat with ... human,
    chat with ... person, real person, real human, actual person, actual human, live agent, live person,
    human agent, human being, want a human, need a human, want a person, need a person, want an agent,
    get me ... human, get me ... person, get me someone, get me ... agent, give me ... human, give me ... person,
    transfer me, put me through, connect me ... human, connect me ... agent, connect me ... person,
    connect me ... someone, person now, human now, human please, person please, agent please, a representative]
  person_alone: [human, person, agent, operator, representative, a human, a person, an agent]
  frustration: [you are useless, youre useless, this is useless, useless bot, stupid bot, dumb bot, waste of time,
    wasting my time, waste of my time, this is ridiculous, youre not helping, you are not helping,
    this is not helping, this isnt helping, not listening, i already told you, i just told you, third time asking,
    how many times do i, fed up, i give up, wtf, ffs, fuck*, bullshit, shut up, going in circles]
  # What agents say that carries no step. A clause with a `courtesy` or a `closing` in it is dropped;
  # `small_talk` is dropped only where it stands alone.
  courtesy: [sorry to hear, sorry about, sorry for, sorry youre, i apologize, i apologise, apologies,
    happy to help, glad to help, here to help, i can help, can help with that, lets get ... sorted,
    lets get ... fixed, lets get you, lets sort, lets take a look, lets have a look, lets figure, thanks for,
    thank you for, i understand, good question, how annoying, thats annoying, how can i help, how may i help,
    what can i help, how can i assist, how may i assist, what can i do for you, bear with me, take your time,
    my name is, what seems to be]
  closing: [youre welcome, you are welcome, most welcome, very welcome, my pleasure, a pleasure, glad,
    happy to hear, good to hear, great to hear, happy i could, happy we could, happy that, happy you,
    anything else i can, anything else that i can, anything else we can, anything else you need,
    need anything else, anything else you needed, anything else today, anything else for you,
    help with anything else, help you with anything else, will that be all, is that all, any other question*, have a ... day, have a ... one, have a ... night,
    have a ... evening, have a ... weekend, enjoy your, enjoy the, take care, goodbye, bye, good luck,
    best of luck, closing this ticket, close this ticket, closing the ticket, close the ticket]
  small_talk: [no problem, no worries, not a problem, np, no rush, lets see, still there, are you still there,
    one moment, one sec*, a moment, give me a moment, give me a second, hold on, let me check, anything else,
    anytime, any time, sure, sure thing, of course, good, excellent, lovely, noted, gotcha, oh no, whats up]
  # What shows that a line filed under the agent is a customer's
  customer_voice: [for the help, for your help, for all ... help, for helping me, for the advice, for your advice,
    for the ... diagnosis, for figuring it out, my problem, my issue, fixed my, solved my]
  addressee: [you, your, youre, youll, please]
  # Products and details
  product_question: [which item*, which product*, what item*, what product*, which model, what model,
    name of the item, name of the product, what was the item, what is the item, what did you order,
    what did you buy, what did you purchase]
  product_filler: [pair, item*, product*, order*, bought, purchased, want*, like, wanted, buy, looking, one, ones,
    yes, brand, new, amount, price, good, great, nice]
  determiner: [the, your, a, an, this, that, these, those]
  correction: [oops, whoops, sorry, actually, i mean*, correction, typo, wrong, wait, mistake, should be, rather]
  meant: [i meant, i mean, meant to say]
  lacks: [dont have, do not have, cant find, cannot find, forgot, lost, dont remember, rather not, wont give,
    dont want to, havent got]
  another_topic: [also, another thing, another question, another problem, another issue, one more thing,
    by the way, btw, secondly, oh and, on top of that, separately, unrelated]
  stop: [a, an, the, i, im, ive, me, my, you, your, youre, it, its, is, are, was, were, be, been, being, am, do,
    does, did, have, has, had, can, could, will, would, should, to, of, in, at, for, with, from, by, as, and, or,
    that, this, there, these, those, they, them, we, our, any, some, please, just, now, then, so, if, when, what,
    how, able, tell, let, know, see, get, still, also, very, really, about, into, than]

# Model-written replies to advice. With a team's own chats they teach the bot results that `solved` and
# `unsolved` do not name.
examples:
  resolved: ["It works", "works!", "working, thanks", "That fixed it, thank you", "Connected now", "ok it's connected",
    "It turned on", "It's on now, thanks", "There it is!", "there we go", "Got it going", "It came back, cheers",
    "it's back", "I can log in again", "ok I got in", "Signed in, thank you", "It loads fine now",
    "It went through this time", "It started right up", "I can see it now", "I can hear them now",
    "Much faster now", "way better, thanks", "Runs like new", "The warning has gone", "The noise stopped",
    "That's done it", "Bingo, you were right", "That was the cause", "Found it, just what I needed",
    "Installed and running", "It arrived, thanks", "They are all showing again", "Success at last!",
    "yay it opened", "Everything is normal again", "I replaced it and all is well", "It's charging now",
    "Done, and it accepted it", "The cable was loose. Fine now", "It helped a lot, thank you",
    "No more trouble since", "I'm not getting the error any more", "It doesn't crash now, thanks",
    "finally, it's updating", "Your advice was spot on"]
  unresolved: ["Still broken", "thanks, but same error", "No change", "nope", "It didn't help", "did that, nothing",
    "Tried it and it made no difference", "It's doing it again", "It stopped again after a minute",
    "Just as slow as before", "just as bad", "It got worse", "It failed", "It won't let me", "I can't do that",
    "Now I get a different error", "It was already set that way", "I already did that", "That option isn't there",
    "The screen stays black", "It keeps crashing", "It timed out again", "It's stuck", "Restarted, no better",
    "It worked for a moment and then died", "Nothing shows up", "That's no help", "not helpful at all",
    "Forget it, I don't have time for this", "It says access denied", "The noise is the same",
    "It was right already and the problem remains", "ugh, locked out again", "Neither of those",
    "It's not that", "That wasn't it", "I checked and that is all fine, yet it does not start"]
  unknown: ["thanks", "Thank you for your help", "ok thanks", "ok", "done", "I see", "cheers", "hmm", "Good to know",
    "I'll try that later", "thanks, will do", "ok doing that", "Let me try", "I'll order a new one tomorrow",
    "I will take it to a repair shop", "Hopefully that will do it", "That should fix it", "It's restarting",
    "How long does that take?", "Where do I find that?", "Is that safe?", "Will I lose my files?", "That's a shame",
    "That sounds expensive", "I have to go now", "I'll get back to you", "Sorry, wrong chat", "ok I opened the menu",
    "I'm on the settings page", "I have clicked it", "My name is on the account", "What's the weather like?",
    "I like pizza", "asdf", "I appreciate your time", "bye"]

# An answer that uses a word from the other side than the question did means the opposite.
opposites:
  - [[same, match*, equal*, identical, correspond*], [differ*, mismatch*, unequal]]
  - [[fine, normal*, ok, okay, good, well, proper*, correct*, perfect*, regular, usual, healthy, intact,
      smooth*, comfortabl*],
     [problem*, trouble*, issue*, error*, wrong, bad*, broken, damage*, fault*, too, excessive*, unusual*,
      strange, odd, weird, abnormal*, defect*, worn, crack*, leak*, burn*, smok*]]
  - [[work*, function*, run*, start*], [dead, broken, stopped, fail*, stuck]]
  - [["on", enabled, active*, lit], ["off", disabled, inactive, deactivated, dark]]
  - [[hot, warm, heat*, overheat*], [cool, cold]]
  - [[fast*, quick*, rapid*], [slow*, normal*]]
  - [[high*, above], [low, lower, below]]
  - [[more, over, longer, older], [less, under, fewer, shorter, newer]]
  - [[old], [new, recent*]]
  - [[full], [empty]]
  - [[loose*, wobbl*], [tight*, secure*, firm*, snug]]
  - [[open, opened, unlocked], [closed, shut, locked]]
  - [[connected, plugged, attached, online], [disconnected, unplugged, detached, offline]]
  - [[steady, solid, stable, constant*, continuous*], [blink*, flash*, flicker*, intermittent*, unstable]]
  - [[always, constantly], [sometimes, occasionally, rarely, seldom]]
  - [[loud*, nois*, sound*], [quiet*, silent*, silence]]
  - [[clean, clear], [dirty, dusty, clogged, blocked]]
  - [[dry], [wet, damp]]
  - [[hard], [soft, easy]]
  - [[visible, present, show*, appear*, display*, listed], [missing, absent, gone, blank, hidden, invisible]]
  - [[valid], [invalid, expired]]
  - [[increas*, rise*, rising], [decreas*, drop*, fall*]]
