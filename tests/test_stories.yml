version: "3.1"

stories:
  - story: A rule answers, then the policy greets
    steps:
      - user: |
          are you a real person?
        intent: ask_if_bot
      - action: utter_i_am_a_bot
      - user: |
          hello there
        intent: greet
      - action: utter_firstline_reply
