"""The weeks before the demo opens: a generated life, lived by the real runtime with no model."""
