version: "3.1"

rules:
  - rule: Say that this is a bot
    steps:
      - intent: ask_if_bot
      - action: utter_i_am_a_bot

  - rule: Say what the bot can do
    steps:
      - intent: ask_abilities
      - action: utter_abilities
