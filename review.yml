# The team's decisions on what the bot may say. Edit them here or with `firstline review`.
# A running bot follows a change from its next message on.
version: 1
approved_only: false
actions:
  # Where agents escalate, the bot opens a ticket. A person goes on from there, so it still hands off.
  - action: action_open_ticket
    wordings:
      - I'm passing this to our second-line team, who will look at your account and contact you.
      - I am passing this to our second-line network team, who will examine the connection logs and contact you.
      - Passing this to the network team in second line. They'll contact you.
      - I'll pass this to second line so a technician can visit. Please use another printer for now.
      - I'm passing this to our second-line mail team, who will trace the messages and contact you.
      - Passing this to the mail team in second line. Use webmail meanwhile.
      - I am passing this to our second-line team, as the headset may need replacing.
      - I am passing this to our second-line network team. Please use a network cable in the meantime.
      - I'm passing this to our second-line security team, who will check your identity and reset MFA with you.
      - I'm passing this to our second-line storage team, who will contact you.
      - I am passing this to our second-line team for a hardware check. They will contact you.
    needs: [email]
    fills: [ticket]
    results:
      opened:
        say: "{wording} Your ticket number is {ticket}."
        then: handoff

  - action: action_look_up_ticket
    wordings:
      - I have looked up the ticket. It is open and waiting for a technician.
    needs: [ticket, email]
    fills: [status]
    results:
      found:
        say: "I've looked up ticket {ticket}. It is {status}."
        then: end
      not_found:
        say: "I can't find a ticket {ticket} for {email}."
        then: ask_again
