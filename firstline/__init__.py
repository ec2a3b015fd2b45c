"""A support bot that teaches itself from past chats."""
