"""Questions, acts and drafts in words, on records for groups, ranges and lists, and on renamed keys."""

import pytest

from support.records import decide, put_within


def fill(memory):
    for key, unit, values in [
        ("hall.rent", "EUR", {None: 200, "guests=20..79": 350, "guests=80..": 600}),
        ("baggage.fee", "EUR", {"weight=..<5 kg": 11, "weight=5..23 kg": 31, "weight=>23.. kg": 71}),
        ("entry.price", "EUR", {None: 18, "age=..15": 6, "age=67..": 9}),
        ("handling.charge", "USD", {None: 14, "invoice_total=500.. USD": 3}),
        ("cabin.rate", "EUR", {None: 90, "nights=7..; adults=3..": 75, "nights=7..; adults=..2": 65}),
        ("quarantine.period", "day", {None: 10, "country=Benelux": 21, "country=Belgium": 28}),
        ("loan.limit", None, {None: 4, "tier=Gold": 12, "tier=Silver": 8}),
        ("tutor.language", None, {None: "English", "campus=[Lyon, Nantes]": "French"}),
        ("locker.cost", "EUR", {None: 2}),
    ]:
        for scope, value in values.items():
            decide(memory, key, value, scope, unit=unit, effective="2020-01-01")
    for member, group in [
        ("country=[Belgium, Luxembourg]", "country=Benelux"),
        ("city=Ghent", "country=Belgium"),
        ("city=Bergen", "country=Norway"),
        ("school=Oakfield", "tier=Silver"),
    ]:
        put_within(memory, member, group, effective="2020-01-01")
    put_within(memory, "school=Oakfield", "tier=Gold", effective="2025-01-01")
    memory.remember(text="Never ship live bees.", source_type="correction", scope="country=Benelux")
    memory.remember(text="Never serve spirits.", source_type="correction", scope="age=..17")
    memory.remember(text="Never book the rooftop.", source_type="correction", scope="campus=[Lyon, Nantes]")
    memory.remember(text="The vet clinic opens at 7am.", source_type="document", scope="country=Benelux")
    memory.rename("locker.cost", "storage.tariff", "Plainer.")


# The text, the caller's scope, and the action with its value.
QUESTIONS = [
    ("We expect 45 guests, what is the hall rent?", None, "answer 350"),
    ("What is the hall rent for forty-five guests?", None, "answer 350"),
    ("What is the hall rent for a hundred and twenty guests?", None, "answer 600"),
    ("Hall rent, guests: 80", None, "answer 600"),
    ("What is the hall rent for a 90-guest wedding?", None, "answer 600"),
    ("What is the hall rent for one guest?", None, "answer 200"),
    ("There will be 30 guests. What is the hall rent?", None, "answer 350"),
    ("What is the hall rent for a party of 30?", None, "warn 350"),
    ("What is the hall rent for 30 people?", None, "warn 350"),
    ("What is the hall rent for 10 more guests?", None, "warn 200"),
    ("What is the hall rent for about 80 guests?", None, "warn 600"),
    ("What is the hall rent for more than 100 guests?", None, "answer 600"),
    ("What is the hall rent for more than 50 guests?", None, "verify_first None"),
    ("What is the hall rent for no more than 100 guests?", None, "verify_first None"),
    ("What is the hall rent for at least 50 guests?", None, "verify_first None"),
    ("What is the hall rent for 80+ guests?", None, "answer 600"),
    ("We have 5 guests now, and soon 25. What is the hall rent?", None, "warn 200"),
    ("What is the hall rent for 30-40 guests?", None, "answer 350"),
    ("What is the hall rent for 70 or 90 guests?", None, "verify_first None"),
    ("I said 10 guests, she said 90 guests. What is the hall rent?", None, "verify_first None"),
    ("What was the hall rent on 25 March 2024?", None, "answer 200"),
    ("Is the hall rent still 200?", None, "answer 200"),
    ("Is the hall rent 350 EUR for 45 guests?", None, "answer 350"),
    ("What is the hall rent for 45 guests?", "guests=100", "warn 600"),
    ("What is the baggage fee for a 4.5 kg suitcase?", None, "answer 11"),
    ("Baggage fee for 800g?", None, "answer 11"),
    ("What is the baggage fee for 60 lbs?", None, "answer 71"),
    ("My bag weighs 23 kilos. What is the baggage fee?", None, "answer 31"),
    ("What is the baggage fee for a bag weighing 20 pounds?", None, "answer 31"),
    ("What is the baggage fee?", None, "verify_first None"),
    ("She is 14, what is the entry price?", None, "answer 6"),
    ("What is the entry price for a 70-year-old?", None, "answer 9"),
    ("My son is 12 years old. What is the entry price?", None, "answer 6"),
    ("What is the entry price at age 40?", None, "answer 18"),
    ("What is the entry price for 2 tickets?", None, "warn 18"),
    ("What is the handling charge on an invoice of $1,200?", None, "answer 3"),
    ("What is the handling charge for a $90 invoice?", None, "answer 14"),
    ("Is the handling charge still $14?", None, "answer 14"),
    ("What is the handling charge on an invoice of €900?", None, "warn 14"),
    ("What is the cabin rate for 4 adults and 10 nights?", None, "answer 75"),
    ("What is the cabin rate for two adults for 2 weeks?", None, "answer 65"),
    ("What is the cabin rate for 10 nights?", None, "verify_first None"),
    ("What is the quarantine period in Luxembourg?", None, "answer 21"),
    ("What is the quarantine period in Ghent?", None, "answer 28"),
    ("What is the quarantine period in Belgium, in the Benelux?", None, "answer 28"),
    ("What is the quarantine period in Ghent, Benelux?", None, "answer 28"),
    ("What is the quarantine period in Bergen?", None, "answer 10"),
    ("What is the quarantine period in Tartu?", None, "warn 10"),
    ("What is the quarantine period in the Benelux?", "city=Ghent", "answer 28"),
    ("What is the quarantine period in Norway?", "city=Ghent", "warn 28"),
    ("What is the quarantine period in Bergen?", "country=Belgium", "warn 28"),
    ("What is the quarantine period in Ghent and Bergen?", None, "verify_first None"),
    ("What is the loan limit for Oakfield?", None, "answer 12"),
    ("What was the loan limit for Oakfield on 1 June 2023?", None, "answer 8"),
    ("What is the tutor language in Nantes?", None, "answer French"),
    ("What is the locker cost?", None, "answer 2"),
    ("What is the storage tariff?", None, "answer 2"),
]
ACTS = [
    ("Ship live bees to Ghent", None, "block"),
    ("Ship live bees", "city=Ghent", "block"),
    ("Ship live bees to Bergen", None, "answer"),
    ("Serve spirits to a 16-year-old", None, "block"),
    ("Serve spirits to a 30-year-old", None, "answer"),
    ("Serve spirits", "age=16", "block"),
    ("Book the rooftop in Lyon", None, "block"),
]
# The draft, the question that it answers, and whether it is flagged.
DRAFTS = [
    ("The hall rent is 600 EUR.", "What is the hall rent for 45 guests?", True),
    ("The hall rent is 350 EUR.", "What is the hall rent for 45 guests?", False),
    ("For 45 guests the hall rent is 200 EUR.", None, True),
    ("For 20 or more guests the hall rent is 350 EUR.", None, False),
    ("The quarantine period in Ghent is 21 days.", None, True),
    ("The quarantine period in Luxembourg is 21 days.", None, False),
    ("The loan limit for Oakfield is 8.", None, True),
    ("The tutor language in Lyon is French.", None, False),
]
# The text, and words that its prompt has and lacks.
RECALLS = [
    ("hall rent for 45 guests", ["= 350"], ["= 600"]),
    ("quarantine period in Ghent", ["= 28", "wider default", "city=Ghent is within"], ["overruled"]),
    ("When does the vet clinic open in Ghent?", ["7am"], []),
    ("When does the vet clinic open in Bergen?", [], ["7am"]),
    ("Which tier is Oakfield on?", ["within tier=Gold"], ["within tier=Silver"]),
    ("locker cost", ["storage.tariff"], []),
]


def failures(memory):
    for text, scope, expected in QUESTIONS:
        ruling = memory.ask(text, scope=scope)
        if (found := f"{ruling.action} {ruling.value}") != expected:
            yield text, found, ruling.reading.notes
    for text, scope, expected in ACTS:
        if (found := memory.check(text, scope=scope).action) != expected:
            yield text, found
    for text, question, expected in DRAFTS:
        if bool(memory.guard(text, question=question)) != expected:
            yield text, not expected
    for text, present, absent in RECALLS:
        prompt = memory.recall(text).to_prompt()
        if not all(words in prompt for words in present) or any(words in prompt for words in absent):
            yield text, prompt


@pytest.mark.on_both_stores
def test_words_name_members_amounts_and_former_keys(memory):
    fill(memory)
    assert list(failures(memory)) == []
    assert "country=Benelux" in memory.ask("Is Luxembourg in the Benelux?").to_prompt()
    assert "7am" in memory.ask("When does the vet clinic open in Ghent?").to_prompt()
    assert "live bees" in memory.brief(scope="country=Luxembourg")
    assert "live bees" not in memory.brief(scope="city=Bergen")
    assert [record.value for record in memory.search("locker cost")][:1] == [2]
    assert 350 in [record.value for record in memory.search("hall rent", scope="guests=45")]


def test_a_proposed_range_explains_no_amount(memory):
    decide(memory, "hall.rent", 200)
    memory.propose("hall.rent", 1, scope="guests=500..")
    assert memory.ask("What is the hall rent for 45 guests?").action == "warn"


def test_a_range_that_needs_a_further_name_warns(memory):
    decide(memory, "hall.rent", 200)
    decide(memory, "hall.rent", 150, "guests=20..; season=winter")
    assert memory.ask("What is the hall rent for 45 guests?").action == "warn"
    assert memory.ask("What is the hall rent for 45 guests in winter?").value == 150


def test_a_groups_rule_is_found_among_those_of_other_groups(memory):
    for number in range(40):
        memory.remember(
            text="Never ship live bees.", source_type="correction", scope=f"zone=Z{number}", id=f"r{number}"
        )
    put_within(memory, "city=Ghent", "zone=Z3")
    assert [rule.id for rule in memory.check("Ship live bees to Ghent").blocked] == ["r3"]
    assert list(memory.recall("Ship live bees to Ghent").passages) == ["r3"]


def test_a_limited_reader_is_understood_alike(memory, open_memory):
    fill(memory)
    decide(memory, "storage.tariff", 3, unit="EUR")
    memory.policy.apply(
        {"readers": {"agent:desk": {"keys": ["storage.*", "hall.*", "loan.*"], "hide": ["exceptions"]}}}
    )
    desk = open_memory(actor="agent:desk")
    assert desk.ask("What is the locker cost?").value == 3
    assert desk.guard("The locker cost is 2 EUR.")
    assert desk.ask("What is the hall rent for 45 guests?").value == 350
    assert desk.guard("For 45 guests the hall rent is 200 EUR.")
    assert not desk.guard("For 45 guests the hall rent is 350 EUR.")
    # A name that only hidden memberships have is unknown to the reader.
    assert desk.ask("What is the loan limit for Oakfield?").action == "warn"
    assert desk.ask("What is the loan limit?", scope="school=Oakfield").value == 12
    assert "Gold" not in desk.recall("Which tier is Oakfield on?", scope="school=Oakfield").to_prompt()
    memory.policy.apply({"readers": {"agent:desk": {"keys": ["loan.*", "tier"], "hide": ["exceptions"]}}})
    assert desk.ask("What is the loan limit for Oakfield?").value == 12


def test_models_read_them_alike(open_memory, models):
    memory = open_memory(models=models)
    fill(memory)
    assert list(failures(memory)) == []
