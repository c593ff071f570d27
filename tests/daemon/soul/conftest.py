from tests.daemon.conversation.conftest import home, plain

__all__ = ["home", "plain"]
