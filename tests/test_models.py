"""Models as settings: functions in their place, stored vectors, folders, and doing without."""

import threading

import pytest

from inforce import InvalidArgument, ModelError, Models

NOTE, QUESTION = "The kiln fires on Mondays.", "When does the kiln fire?"


class Letters:
    """An embedder that counts letters, and remembers what it was given."""

    def __init__(self, alphabet="abcdefghijklmnopqrstuvwxyz"):
        self.alphabet, self.seen = alphabet, []

    def __call__(self, texts):
        self.seen += texts
        return [[text.lower().count(letter) for letter in self.alphabet] for text in texts]


def only(embed):
    return Models(embed=embed, read=None, entail=None)


def test_a_write_embeds_nothing_and_the_next_question_all_that_is_outstanding(open_memory):
    memory = open_memory(models=only(embed := Letters()))
    memory.remember(text=NOTE)
    assert embed.seen == []
    assert memory.search("klin fries")[0].text == NOTE
    open_memory().remember(text="Glaze dries overnight.")
    assert memory.search("galze dires overnihgt")[0].text == "Glaze dries overnight."
    assert embed.seen.count(NOTE) == 1


def test_a_question_that_names_a_key_loads_no_model(open_memory):
    memory = open_memory(models=only(embed := Letters()))
    memory.remember("kiln.temperature", 1200)
    memory.remember(text=NOTE)
    ruling = memory.ask("What is the kiln temperature?")
    assert (ruling.value, embed.seen, "matching" in ruling.to_prompt()) == (1200, [], False)


def test_vectors_are_kept_until_the_embedder_changes(open_memory):
    open_memory().remember(text=NOTE)
    embedders = [Letters(), Letters(), Letters("zyxwvutsrqponmlkjihgfedcba"), Letters("aeiouklnfr")]
    for embed in embedders:
        assert open_memory(models=only(embed)).search("klin fries on mondyas")[0].text == NOTE
    assert [NOTE in embed.seen for embed in embedders] == [True, False, True, True]


def test_a_writer_does_not_wait_for_an_embedder(open_memory):
    writer = open_memory()
    writer.remember(text=NOTE)

    def embed(texts):
        thread = threading.Thread(target=lambda: writer.remember(text="Clay arrives on Fridays."))
        thread.start()
        thread.join(10)
        assert not thread.is_alive()
        return Letters()(texts)

    def while_indexing(texts):
        return embed(texts) if NOTE in texts else Letters()(texts)

    assert open_memory(models=only(while_indexing)).ask(QUESTION).text == NOTE
    assert len(writer.records()) == 2


@pytest.mark.parametrize(("margin", "entails", "action"), [(9, 0.99, "answer"), (-12, 0.01, "verify_first")])
def test_a_callers_functions_judge(open_memory, margin, entails, action):
    models = Models(
        embed=Letters(),
        read=lambda pairs: [("Mondays", margin)] * len(pairs),
        entail=lambda pairs: [(entails, 0.0)] * len(pairs),
    )
    memory = open_memory(models=models)
    memory.remember(text=NOTE)
    ruling = memory.ask("When does the kiln's firing run on?")
    assert (ruling.action, ruling.reading.method) == (action, "models")


@pytest.mark.parametrize("embed", [lambda texts: [], lambda texts: ["x"] * len(texts), lambda texts: None])
def test_a_function_that_returns_nonsense_is_named(open_memory, embed):
    memory = open_memory(models=only(embed))
    memory.remember(text=NOTE)
    with pytest.raises(ModelError, match="`embed` must return"):
        memory.ask(QUESTION)


def test_wrong_settings_are_refused(open_memory):
    with pytest.raises(InvalidArgument, match="`read`"):
        Models(read=3)
    with pytest.raises(InvalidArgument, match="`models`"):
        open_memory(models="small")


def test_without_the_models_it_matches_by_words_and_says_why(open_memory, tmp_path):
    memory = open_memory(models=Models(folder=tmp_path / "empty", download=False))
    memory.remember(text=NOTE)
    ruling = memory.ask(QUESTION)
    assert (ruling.text, ruling.reading.method) == (NOTE, "words")
    assert "`inforce models pull`" in ruling.reading.notes[-1]
    assert "matching: matched by words alone" in ruling.to_prompt()


def test_a_damaged_model_is_named_and_done_without(open_memory, tmp_path):
    (place := tmp_path / "models" / "some--model").mkdir(parents=True)
    for name in ("model.onnx", "tokenizer.json", "config.json"):
        (place / name).write_text("{")
    memory = open_memory(models=Models(embed="some/model", folder=place.parent, download=False))
    memory.remember(text=NOTE)
    ruling = memory.ask(QUESTION)
    assert (ruling.text, "is damaged" in ruling.reading.notes[-1]) == (NOTE, True)


def test_a_pulled_folder_serves_without_a_network(inforce, open_memory, models, monkeypatch, tmp_path):
    monkeypatch.delenv("INFORCE_MODELS")
    monkeypatch.setenv("INFORCE_READ_MODEL", "off")
    monkeypatch.setenv("INFORCE_ENTAIL_MODEL", "off")
    assert "(23 MB)" in inforce("models pull --folder carried").stderr
    monkeypatch.setenv("INFORCE_MODEL_FOLDER", str(tmp_path / "carried"))
    monkeypatch.setenv("INFORCE_MODEL_DOWNLOAD", "off")
    memory = open_memory()
    memory.remember(text=NOTE)
    assert memory.search("When is the pottery oven lit?")[0].text == NOTE


def test_pull_refuses_a_path_for_a_name(inforce, monkeypatch):
    monkeypatch.delenv("INFORCE_MODELS")
    monkeypatch.setenv("INFORCE_EMBED_MODEL", "../elsewhere")
    outcome = inforce("models pull --folder carried")
    assert (outcome.exit_code, "not the name of a model" in outcome.stderr) == (1, True)
