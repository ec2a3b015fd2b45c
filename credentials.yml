# POST /webhooks/rest/webhook. It is on when FIRSTLINE_API_TOKEN is set, and takes that as a bearer token.
firstline.components.rest.RestChannel:
  messages_per_minute: 120
