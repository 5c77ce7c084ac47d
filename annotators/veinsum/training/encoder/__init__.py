"""The shared encoder: its network, its distillation, and its fine-tuning on all tasks together."""
