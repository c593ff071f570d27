import pytest

from tomte.llm.speakable import Speakable


def spoken(*pieces):
    speech = Speakable()
    return [sentence for piece in pieces for sentence in speech.feed(piece)] + speech.finish()


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("<think>hm. Let me see. Yes.</think>Done", ["Done"]),
        ("Hello. <think>They want. Something", ["Hello."]),
        ("hm</think>Fine.", ["Fine."]),
        ("**Tuesday**, -3 °C", ["Tuesday, -3 °C"]),
        ("# Today\n- rain\n-3 °C at night 🙂", ["Today", "rain", "-3 °C at night"]),
        (
            "It is 3.5 °C. Dr. Berg says so! See [this](http://x).",
            ["It is 3.5 °C.", "Dr. Berg says so!", "See this."],
        ),
        ("Привет. Как дела?", ["Привет.", "Как дела?"]),
        ("Under 5 is < 6. Yes.", ["Under 5 is < 6.", "Yes."]),
        ('One moment. {"name": "control"}', ["One moment."]),
        ("<tool_call>control", []),
        ('control(name="lamp")', []),
    ],
)
def test_whole_or_letter_by_letter(text, sentences):
    assert spoken(text) == spoken(*text) == sentences


def test_sentence_comes_as_soon_as_the_next_begins():
    assert Speakable().feed("Good morning. H") == ["Good morning."]
