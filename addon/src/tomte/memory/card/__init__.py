"""The Memory card: viewing, correcting, pinning and sharing."""
