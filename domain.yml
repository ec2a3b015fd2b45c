version: "3.1"

intents:
  # ScenarioPolicy answers these itself.
  - greet
  - thanks
  - goodbye
  - affirm
  - deny
  - request_person
  - frustration
  # These have rules in data/rules.yml.
  - ask_if_bot
  - ask_abilities

responses:
  utter_i_am_a_bot:
    - text: "I'm a bot. You can ask for a person at any time."
  utter_abilities:
    - text: "I help with problems that our support team has solved before, and pass the rest on to them."

session_config:
  # After this many quiet minutes, the next message starts a new chat, also after a handoff.
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
