"""Who goes first at a model server, and how long each waits."""

from dataclasses import dataclass

PERSON, OWN_WORDS, WATCHING, BACKGROUND = range(4)
# An answer that comes later is of no use. Nobody waits for the background, which goes on while it gets on.
SECONDS = {PERSON: 120, OWN_WORDS: 25, WATCHING: 180}
CONNECT_SECONDS = 5
ABOUT_SECONDS = 20
LOADING_SECONDS = 600
STALL_SECONDS = 120
STALL_TOKENS = 60
BUSY_FACTOR = 2  # a host may be this much slower than when it was measured
SLOWEST_TOKENS_PER_SECOND = 0.5


@dataclass
class Speed:
    """How fast a model writes on its server. Until that is measured, it is taken to be a small board."""

    tokens_per_second: float = 3

    def learn(self, measured: float) -> None:
        """A slower answer counts at once, and a faster one by half."""
        mean = (self.tokens_per_second + measured) / 2
        self.tokens_per_second = max(min(measured, mean), SLOWEST_TOKENS_PER_SECOND)

    def first_piece_seconds(self, prompt_tokens: int) -> float:
        """A server is silent while it loads the model and reads the prompt.

        Reading a token takes no longer than writing one. Its own timing is flattered by any cache hit.
        """
        return LOADING_SECONDS + BUSY_FACTOR * prompt_tokens / self.tokens_per_second

    @property
    def next_piece_seconds(self) -> float:
        return max(STALL_SECONDS, BUSY_FACTOR * STALL_TOKENS / self.tokens_per_second)
