"""What the scripts, the tests and the benchmarks share: the toolchain and real services on loopback."""
