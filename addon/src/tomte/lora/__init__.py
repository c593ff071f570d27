"""The tuned model: its seeds, training, and use. Only `training` needs the `lora` extra."""
