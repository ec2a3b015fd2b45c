# Model-written examples. Problems need no intent: they are learned from data/transcripts.
version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey
      - hey there
      - hello there
      - hi there
      - good morning
      - good afternoon
      - good evening
      - morning!
      - hiya
      - hi team
      - hello, anyone there?
      - anyone?
      - is anybody there
      - hi, how are you?
      - hello, I need some help
      - hi, can you help me?
      - hey, quick question
      - greetings
      - yo
      - helo

  - intent: thanks
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - thank you so much
      - many thanks
      - thx
      - ty
      - cheers
      - much appreciated
      - I appreciate it
      - thanks for your help
      - thank you for the quick reply
      - great, thanks
      - ok thanks
      - perfect, thank you
      - you've been very helpful
      - that's kind of you
      - awesome, thanks a bunch
      - thanks anyway
      - ok, thank you very much

  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - bye bye
      - see you
      - see you later
      - have a nice day
      - have a good one
      - good night
      - take care
      - talk to you later
      - I have to go now
      - gotta go
      - that's all for today
      - that's all, bye
      - nothing else, goodbye
      - I'm done here
      - cya
      - until next time

  - intent: affirm
    examples: |
      - yes
      - yeah
      - yep
      - yup
      - y
      - yes please
      - sure
      - of course
      - correct
      - that's right
      - exactly
      - absolutely
      - indeed
      - yes it is
      - yes it does
      - yes I did
      - yes I have
      - I think so
      - ok
      - okay
      - alright
      - sounds good

  - intent: deny
    examples: |
      - no
      - nope
      - nah
      - n
      - no thanks
      - not really
      - not at all
      - never
      - no it isn't
      - no it doesn't
      - no I didn't
      - no I haven't
      - I don't think so
      - not yet
      - that's not right
      - that's not it
      - negative
      - no way
      - afraid not
      - definitely not

  - intent: request_person
    examples: |
      - I want to talk to a person
      - let me talk to a human
      - human please
      - agent
      - operator
      - live agent
      - real person please
      - can I speak to someone
      - can I talk to a real person?
      - connect me to an agent
      - transfer me to a human
      - put me through to support staff
      - get me a person now
      - I'd like to speak with a representative
      - I need a human, not a bot
      - stop the bot and get me someone
      - is there someone I can talk to?
      - I want to speak to your manager
      - please escalate this to a person
      - pass this on to the team
      - could a colleague take over this chat
      - have somebody call me
      - third time asking, person, now
      - customer service representative

  - intent: frustration
    examples: |
      - this is useless
      - you are useless
      - you're not helping
      - you're not listening to me
      - you don't understand anything
      - this is ridiculous
      - what a waste of time
      - I'm fed up with this
      - I've had enough
      - I'm so sick of this
      - stupid bot
      - worst support ever
      - terrible service
      - this is a joke
      - are you kidding me
      - stop asking me the same thing
      - I already told you that
      - how many times do I have to say it
      - we're going in circles
      - I give up
      - this chat is a complete mess

  - intent: ask_if_bot
    examples: |
      - are you a bot?
      - are you a robot
      - are you human?
      - are you a real person?
      - am I talking to a bot?
      - am I chatting with a human or a machine?
      - is this a bot
      - is this an automated chat?
      - is this a real person typing?
      - are you an AI?
      - are you real
      - bot or human?
      - who am I talking to?
      - who are you?
      - what are you
      - is this a chatbot?

  - intent: ask_abilities
    examples: |
      - what can you do?
      - what can you help me with?
      - what do you do
      - what can I ask you?
      - what kind of problems do you handle?
      - what topics do you cover?
      - what are you for?
      - how can you help me?
      - what are you able to do
      - tell me what you can do
      - which questions can you answer?
      - how does this chat work?
      - what is this chat for?
      - what sort of things do you know about?
