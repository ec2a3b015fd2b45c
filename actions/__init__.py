"""The demo's rasa-sdk actions. review.yml binds them to steps."""
