"""Mining steps, scenarios, branches and asides from unlabelled transcripts."""
