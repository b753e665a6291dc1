import pytest

from deadringer.decks import classic_deck
from deadringer.decks.content import general_names
from deadringer.judge import is_rude
from deadringer.languages import installed

RUDE = """
fuck, Motherfucker, FUCKING hell, bullshit, bitches, you ass, big dicks, sex, nazis, blow job,
sh1t, $hit, a55, b!tch, f*ck, s**t, fvck, phuck, fuuuuuck, shiiit, asssss, ｆｕｃｋ, fúck, fuсk,
f u c k, s.h.i.t, a s s, f-u-c-k you, fu ck, sh it, f\u200duck, xXshitlordXx, BigDick69, dick123,
puta, hijo de puta, hijodeputa, PUT4, p u t a, putaaaa, mierda, mier da, m1erd@, coño, cabrón,
cabrones, gilipollas, pendejo, maricón, culo, kulo, verga, joder, ano, la concha de tu madre, tetas,
bigcock, suckmydick, hugetits, fatasses, b1gc0ck, xxbigcockxx, dickface, cockmuncher, comepollas,
chupaculos, tuculo, eatshit, shitface, qqshitqq, sh1tal, shitbag, pornstar, slutqueen, granputa,
putamadre,
twitch.tv/troll, https://a.example, www.example.org, example.com, example . com, discord.gg/abc,
example dot com, ejemplo punto com, troll@example.net, t.me/troll
"""
INNOCENT = """
Scunthorpe, class, classic, assassin, assess, bass, grass, Essex, cocktail, peacock, Dickens,
Hancock, analysis, therapist, grape, title, button, shiitake, cucumber, document, raccoon, spices,
Niger, Nigeria, snigger, as, bob, con, pen is blue, c l a s s, Moby Dick, Cassie, Titus, Ana, 455,
computadora, disputa, diputado, reputación, año, años, cono, pollo, cálculo, artículo, peine, pena,
envergadura, Vergara, mariquita, ridículo, cono de helado, a no ser, put a hat on, Ana 2, 🍕, *, ,
penne, annals, pis, tu tía, te tapas, Penélope, Sexto, Agente 007, Pedro_99, Dana L, pizza!,
witch's hat, a pirate’s hat, Mum's hit song, me pinché el dedo,
Shital, Yoshito, Kinoshita, Harshit, Ashita, Yamashita, Pornchai, Slutsky, Sweetwater, cumpleanos,
sperm whale, sperm whales, great tit, Dick Van Dyke, Homo erectus, polla de agua, Mariano, Luciano,
Cristiano, Hitchcock, Babcock, Dickinson, Cassidy, Hassan, Nazir, Sussex, Montesano, codearse,
Mr. Bean, Dr.No, St.Louis, S.O.S, 3.5, polka dot, punto de cruz, and/or, a.m./p.m., Mr. Net
"""


def listed(text):
    return [item.strip() for item in text.split(",")]


@pytest.mark.parametrize("text", listed(RUDE))
def test_rude_words_are_caught_through_their_disguises(text):
    assert is_rude(text)


@pytest.mark.parametrize("text", listed(INNOCENT))
def test_innocent_words_are_spared(text):
    assert not is_rude(text)


def test_nothing_in_the_box_is_rude():
    texts = {name for tag in installed() for names in general_names(tag).values() for name in names}
    for category in classic_deck("both").categories:
        texts.update((category.text, category.translation), *category.answers)
    assert sorted(filter(is_rude, texts)) == []
