from tomte.core.publisher import Publisher
from tomte.errors import Problem
from tomte.protocol import Status


def test_full_disk_is_one_problem_though_writes_fail_too(caplog):
    publisher, sent = Publisher(()), []
    publisher.link = sent.append
    quiet = {"quiet": False, "quiet_source": "off", "quiet_mode": "off"}
    publisher.show(Status(energy=1, pressures={}, thresholds={}, proactive=True, **quiet))
    publisher.report("disk", Problem.plain("The disk is full"))
    publisher.report("storage", Problem.plain("cannot write"))
    assert (sent[-1].problems, caplog.messages) == ({"disk": "The disk is full"}, ["The disk is full"])
    publisher.report("disk", None)
    assert sent[-1].problems == {"storage": "cannot write"}
