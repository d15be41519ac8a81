import pytest

from monorail.controls import ButtonLabel
from monorail.gfx.fonts import display_font
from monorail.view.hud.briefing_text import TITLE_WIDTH, fit_intro
from monorail.view.hud.button_prompts import ACTIONS, prompt_size, render_prompt
from monorail.workshop.check import check_level
from tests.tiled.maps import FLOOR, Draft, give


@pytest.fixture
def causes(tmp_path):
    def check(sign=None, y=FLOOR, name="train.tmx", visible=1, **on_map):
        draft = Draft()
        give(draft.root, on_map)
        wanted = sign and int(draft.put("sign", 80, y, {"text": sign}, visible=visible).get("id"))
        problems = check_level(draft.save(tmp_path, name))
        assert {(each.severity, each.object_id) for each in problems} <= {("warning", wanted)}
        return [problem.cause for problem in problems]

    return check


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("{jmp}", "jump"),
        ("{ Shot }", "shoot"),
        ("{rigth}", "right"),
        ("{up", "up"),
        ("{{jump}}", "jump"),
        ("{jump!}", "jump"),
        ("{left/right}", "right"),
    ],
)
def test_a_mistyped_placeholder_gets_the_nearest(typed, meant, causes):
    (cause,) = causes(f"Press {typed} or {typed} or {{down}}")
    assert cause == f'The placeholder "{typed}" is unknown: did you mean {{{meant}}}?'


def test_a_placeholder_that_was_never_opened_is_found(causes):
    assert causes("Press {down} and jump}") == [
        'The placeholder "jump}" is unknown: did you mean {jump}?'
    ]


def test_a_placeholder_like_no_other_gets_no_guess(causes):
    assert causes("{xyzzy}") == [
        'The placeholder "{xyzzy}" is unknown, and is shown as it is typed.'
    ]


def test_every_real_placeholder_and_other_braces_are_silent(causes):
    assert causes(" ".join(f"{{{action}}}" for action in ACTIONS) + " { JUMP } {} :-{ {!}") == []


@pytest.mark.parametrize("where", ["title", "intro"])
def test_only_a_sign_has_placeholders(where, causes):
    assert causes(**{where: "Press {jump}"}) == [f'The {where} shows "{{jump}}" as it is typed.']


@pytest.mark.parametrize("where", ["title", "intro", "sign"])
def test_only_characters_that_would_be_drawn_as_boxes_are_named(where, causes):
    fine = "Łódź Ночь e\N{COMBINING ACUTE ACCENT}\N{ZERO WIDTH SPACE}\N{EM SPACE}…\nend"
    assert causes(**{where: fine}) == []
    (cause,) = causes(**{where: fine + "月🚂月"})
    assert cause.endswith("lacks: 月 (U+6708), 🚂 (U+1F682).")


def test_each_text_is_held_to_its_own_font(causes):
    assert causes(intro="Ω") == []
    assert "Ω" in causes(title="Ω")[0]


def test_a_files_name_and_a_hidden_sign_are_not_checked(causes):
    assert causes("{jmp} 月", visible=0, name="月.tmx") == []


def test_a_title_is_warned_of_from_just_where_it_is_shortened(causes):
    titles = ("W" * count for count in range(200))
    title = next(each for each in titles if display_font().shorten(each, TITLE_WIDTH) != each)
    assert "The title will not fit" in causes(title=title)[0]
    assert causes(title=title[1:]) == []


def test_an_intro_is_warned_of_from_just_where_it_is_shortened(causes):
    intros = ("WWWWW " * count + "W" for count in range(160))
    intro = next(each for each in intros if fit_intro(each)[-1].endswith("…"))
    assert "takes 13 lines" in causes(intro=intro)[0]
    assert causes(intro=intro[12:]) == []
    assert causes(intro="It fits\n" * 30) == []


def test_a_sign_is_warned_of_if_it_is_cut_short_or_leaves_the_screen(causes):
    assert causes("will " * 79 + "still") == []
    assert "only the first 400" in causes("will " * 80 + "I")[0]
    assert "px wide" in causes("W" * 120)[0]
    assert causes("A\n" * 19 + "A") == []
    assert "301 px high, and the screen shows 288" in causes("A\n" * 20 + "A")[0]
    assert "shows 0 px" in causes("Up in the sky", y=-300)[0]


def test_a_prompt_is_measured_as_it_is_drawn():
    def labels(action):
        return ButtonLabel(action, is_key=True)

    text = "Hold {jump} to go higher,\nand {shoot} to be rid of whoever is up there "
    assert prompt_size(text, labels, 150) == render_prompt(text, labels, width=150).size
