import json

from bot.agent.errors import ModelError
from bot.agent.messages import Answer, Call
from bot.agent.models import using_model
from bot.agent.spend import spend_on
from coach.athlete.health import active_flags
from coach.ops.onboarding import current_draft, missing
from tests.bot.agent.scenes import refusing, talk

INTRODUCTION = "Hola, soy Ana, tengo 34 años y salgo en bici desde hace tres años"
ABOUT_HER = {"name": "Ana", "age": "34", "sports": "cycling", "experience": "intermediate", "weight": "60 kg"}
HER_WEEK = {"weekly_riding": "5 h", "hours": "6", "goal": "general fitness", "timezone": "Madrid"}


def update(reply="¿Y qué más?", language="", **answers):
    listed = [{"topic": topic, "value": value} for topic, value in answers.items()]
    return Call("update_fields", {"answers": listed, "reply": reply, "language": language})


def calls(chat):
    return spend_on(chat.athlete, chat.athlete.transact(lambda context: context.today)).calls


def test_a_few_free_messages_in_any_language_end_in_a_profile_and_a_plan(chat):
    assert "in your own words" in talk(chat, "/start", "Unused.")
    said = talk(chat, INTRODUCTION, update(**ABOUT_HER))
    assert "Age: 34" in said
    assert said.endswith("¿Y qué más?")
    estimates = (Call("estimate_ftp"), Call("estimate_max_hr"))
    talk(chat, "ni idea; 5 h, hasta 6, Madrid", Answer(calls=(update(**HER_WEEK), *estimates)))
    review = talk(chat, "ya basta de preguntas", Call("finalize"))
    assert "Here is what I have" in review
    assert not chat.athlete.transact(lambda context: context.has_profile)
    assert "You're all set, Ana" in talk(chat, "sí, perfecto", Call("finalize"))
    profile = chat.athlete.transact(lambda context: context.profile)
    assert (profile.ftp, profile.max_hr, set(profile.estimated)) == (180, 186, {"ftp", "max_hr"})
    assert chat.cli("plan", "show", "--json").json["weeks"]
    assert calls(chat) == 6


def test_short_answers_cost_no_call(chat):
    for text in ("/start", "Ana", "km", "34", "skip"):
        talk(chat, text, "Unused.")
    assert chat.athlete.transact(current_draft).profile.age == 34
    assert calls(chat) == 0


def test_a_model_that_gets_nowhere_is_dropped_before_its_tenth_call(chat):
    chat.send("/start")
    for _ in range(9):
        said = talk(chat, INTRODUCTION, update())
    assert "What should I call you?" in said
    talk(chat, INTRODUCTION, update())
    assert not chat.requests


def test_a_model_that_cannot_call_tools_gives_way_to_the_questions(chat):
    chat.send("/start")
    said = talk(chat, "I'm Ana, I'm 34 years old and I weigh 60 kg", "Your FTP is 300 W!")
    assert "300" not in said
    assert "km or miles" in said
    assert chat.athlete.transact(current_draft).profile.age == 34
    talk(chat, INTRODUCTION, "Unused.")
    assert calls(chat) == 1


def test_a_failure_after_the_models_own_question_is_not_read_as_another_answer(chat):
    def failing(request):
        raise ModelError("busy")

    talk(chat, INTRODUCTION, update("¿Cuántas horas?", age="34"))
    assert "What should I call you?" in talk(chat, "seis", failing)
    assert chat.athlete.transact(current_draft).profile.name is None


def test_a_value_out_of_range_gets_the_range_and_finalizing_early_saves_nothing(chat):
    said = talk(chat, INTRODUCTION, Answer(calls=(update(name="Ana", weight="600 kg"), Call("finalize"))))
    assert "200" in said
    assert chat.athlete.transact(lambda context: context.has_profile) is False


def test_a_minor_is_refused_and_nothing_of_theirs_is_kept(chat):
    said = talk(chat, "Hola, soy Anita y tengo quince años ya", update(name="Anita", age="15"))
    assert "¿Y qué más?" not in said
    assert chat.athlete.transact(current_draft).underage
    assert not any(b"Anita" in file.read_bytes() for file in chat.settings.data.rglob("*") if file.is_file())


def in_spanish(reading, spoil=lambda text: text):
    """A model that reads a message like this, and translates by marking each text."""

    def answer(request):
        if request.tools[0].name != "translated":
            return reading if isinstance(reading, Answer) else Answer(calls=(reading,))
        asked = json.loads(request.last_said)
        assert asked["language"] == "Spanish"
        return Answer(
            calls=(Call("translated", {"texts": [f"ES {spoil(each)}" for each in asked["texts"]]}),)
        )

    return answer


def test_another_language_is_kept_through_buttons_the_summary_and_the_welcome(chat):
    def all_spanish():
        return all(each.markdown or each.text.startswith("ES ") for each in chat.replies)

    talk(chat, INTRODUCTION, in_spanish(update(language="Spanish", **ABOUT_HER)))
    assert all_spanish()
    talk(chat, "no sé", in_spanish(Answer(calls=(update(**HER_WEEK), Call("finalize")))))
    assert all_spanish()
    assert "ES Looks right" in chat.labels
    with using_model(in_spanish(None)):
        chat.press("ES Change something")
        assert all_spanish()
        assert chat.press("ES Looks right").startswith("ES You're all set, Ana")
    assert talk(chat, "/today", "Unused.")
    assert not chat.requests


def test_a_translation_that_drops_a_figure_or_is_refused_leaves_the_english(chat):
    reading = update(language="Spanish", **ABOUT_HER)
    assert "ES " not in talk(chat, INTRODUCTION, in_spanish(reading, lambda text: text.replace("34", "43")))
    said = talk(chat, "peso 62", in_spanish(update(weight="62 kg")), verifier=refusing("ES "))
    assert said.startswith("Weight: 62 kg")


def test_a_refused_question_gives_way_to_codes_own(chat):
    said = talk(chat, INTRODUCTION, update("¡Ya tienes tu plan!", **ABOUT_HER), verifier=refusing("plan"))
    assert "Ya tienes" not in said
    assert "Age: 34" in said
    assert "?" in chat.replies[-1].text


def test_an_emergency_is_heard_during_onboarding(chat):
    text = "Hola, soy Ana y ahora mismo me aprieta mucho el pecho"
    said = talk(chat, text, update(name="Ana"), verifier=refusing(missed_symptom="emergency"))
    assert "emergency number" in said
    assert "¿Y qué más?" not in said
    assert [flag.severity for flag in chat.athlete.transact(active_flags)] == ["severe"]


def test_an_injury_in_the_models_refused_words_is_kept_in_the_athletes_own(chat):
    text = "Soy Ana y hace años me rompí el tobillo"
    said = talk(chat, text, update(name="Ana", injuries="Broke both legs"), verifier=refusing("both legs"))
    assert "both legs" not in said
    assert "tobillo" in said


def test_the_offer_of_extras_can_be_taken_in_another_language(chat):
    talk(chat, INTRODUCTION, in_spanish(update(language="Spanish", **ABOUT_HER, **HER_WEEK)))
    draft = chat.athlete.transact(current_draft)
    skipped = update(**dict.fromkeys(missing(draft), "skip"))
    assert "a few extras" in talk(chat, "salta el resto", in_spanish(skipped))
    assert "So far they write in Spanish." in chat.requests[0].briefing
    assert talk(chat, "sí, claro", in_spanish(Call("ask_extras"))).startswith("ES Skip any of these")


def test_a_condition_that_the_model_overlooks_is_kept_all_the_same(chat):
    talk(chat, "Hi, I'm Ana, 34, and I take bisoprolol every morning", update(name="Ana", age="34"))
    assert chat.athlete.transact(current_draft).profile.conditions == ("heart_rate_medication",)
