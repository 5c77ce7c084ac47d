"""Email: one message or a mailbox."""
