from tests.daemon.talk.conftest import home, plain

__all__ = ["home", "plain"]
