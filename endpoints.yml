# Required: it sends the replies that ScenarioPolicy chooses, and ordinary responses as usual.
nlg:
  type: firstline.components.nlg.FirstlineNLG

# Chats live in memory and end with the process. Any of Rasa's own stores works here too.
tracker_store:
  type: firstline.components.tracker_store.WindowTrackerStore
  turns: 5
  chats: 10000

lock_store:
  type: firstline.components.lock_store.AsyncioLockStore
