"""Words that may stand for one another. In a group, `/` separates the choices."""

import re

from engine.correction import lexicon as lex


def _groups(text: str) -> list[frozenset[str]]:
    return [frozenset(" ".join(p.split()) for p in group.split("/")) for group in text.split(",")]


REGIONAL = _groups("""
    lift/elevator, flat/apartment, holiday/vacation, film/movie, shop/store,
    cinema/movies/movie theater/theater, queue/line, bill/check, cheque/check, taxi/cab,
    sweets/candy, underground/subway/tube/metro, toilet/restroom/bathroom/loo/washroom,
    petrol/gas/gasoline, football/soccer, autumn/fall, biscuit/cookie,
    chips/fries/french fries/crisps, trousers/pants, rubbish/trash/garbage, lorry/truck,
    mobile/cell/cellphone/mobile phone/cell phone/phone, post/mail, mum/mom/mummy/mommy/mother,
    dad/daddy/father, maths/math/mathematics, car park/parking lot, pavement/sidewalk,
    jumper/sweater, trainers/sneakers, chemist/pharmacy/drugstore, garden/yard,
    takeaway/takeout/take away/to go, luggage/baggage, torch/flashlight, rubber/eraser,
    tap/faucet, return/round trip, single/one way, timetable/schedule, motorway/highway/freeway,
    got/gotten, grey/gray, tyre/tire, programme/program, pyjamas/pajamas,
    aeroplane/airplane/plane, whilst/while, jewellery/jewelry, practise/practice, storey/story,
    cosy/cozy, aluminium/aluminum, kerb/curb, doughnut/donut, yoghurt/yogurt, omelette/omelet,
    enquire/inquire, enquiry/inquiry, amongst/among, toward/towards, forward/forwards,
    backward/backwards, afterward/afterwards, anyway/anyways, round/around, ill/sick,
    ring/call/phone, hire/rent, shall/will/should, have got/have, has got/has
""")
SYNONYMS = _groups("""
    big/large/huge, small/little/tiny, begin/start, buy/purchase, kid/child,
    good/nice/great/fine/excellent/wonderful/lovely, like/love/enjoy, want/would like/need/wish,
    happy/glad/pleased, hard/difficult/tough, maybe/perhaps/probably, photo/picture/photograph,
    bike/bicycle, tv/television, someone/somebody, anyone/anybody, everyone/everybody,
    no one/nobody, till/until, though/although, about/around/approximately, just/only,
    quickly/fast, choose/pick, book/reserve, booking/reservation, delicious/tasty,
    usually/normally/generally, close/shut, can/could/may, may/might,
    must/have to/need to/have got to, must/has to/needs to, whom/who, if/whether,
    because/since/as, near/close to/near to, a lot of/lots of/plenty of/many, bit/little,
    beautiful/pretty, cheap/inexpensive, fix/repair/mend, also/too/as well, seem/appear,
    each/every, stay/remain, get/receive, help/assist, finish/end/complete, right/correct,
    sure/certain, clever/smart, bad/terrible/awful, on/upon, in/inside, next to/beside,
    once/one time, twice/two times, trip/journey, gift/present, fridge/refrigerator, eat/have,
    very/really/so/quite/pretty/extremely
""")
INFORMAL = _groups("""
    yes/yeah/yep/yup/sure/ya, no/nope/nah, ok/okay/alright/all right, hi/hello/hey,
    thanks/thank you/thx/cheers, bye/goodbye/bye bye, gonna/going to, wanna/want to/want a, u/you,
    gotta/got to/have to/have got to, kinda/kind of, cause/because/cos/coz/cuz, dunno/do not know,
    gimme/give me, lemme/let me, til/till/until, pls/plz/please, less/fewer, like/as if/such as
""")
FILLERS = lex.words(
    "please well oh um uh er so then just really actually also too very quite now yes yeah ok okay "
    "thanks sorry maybe right still even and but"
)
SPELLINGS = [
    (re.compile(british), american)
    for british, american in (
        (r"(?<=\w\w[^aeiou])our|(?<=avi)our|(?<=od)our", "or"),
        (r"(?<=\w\w[iy])s(?=e$|e[sdr]$|ing$|ations?$)", "z"),
        (r"(?<=\w[tb])re(?=s?$)", "er"),
        (r"(?<=\w\w\w[ea])ll(?=ed$|ing$|ers?$|ors?$|ous$)", "l"),
        (r"(?<=[cf])ence(?=s?$)", "ense"),
        (r"(?<=\w\w\wl)ogue", "og"),
    )
]
SOUND_ALIKE = _groups("""
    there/their/they are, your/you are, its/it is, its/it, its/is, to/too/two, than/then,
    whose/who is, hear/here, know/no, buy/by/bye, write/right, weather/whether, quiet/quite,
    of/off, were/where/wear, lose/loose, desert/dessert, deserts/desserts, meat/meet, week/weak,
    sea/see, form/from, peace/piece, hour/our, new/knew, for/four, wait/weight, break/brake,
    diary/dairy, sometime/sometimes, beside/besides, though/thought/through, accept/except,
    advice/advise
""")
# Either is grammatical where the other is, though the meaning changes.
CHOICES = _groups("""
    i/you/we/they, i/you/we/he/she, me/you/us/them, me/you/us/him/her, them/him/her, here/there,
    my/your/his/her/our/their/the/a/an/this/that, it/this/that, and/but/so/or, yes/yeah/no,
    can/could/will/would/should/may/might/must, always/usually/often/sometimes/seldom/never
""")
EITHER_ENDING = lex.words("learn dream burn spell smell spill spoil lean leap")
EITHER_WAY = lex.words("simple quiet clever common narrow polite friendly gentle pleasant likely")
SERVINGS = lex.words(
    "water coke coffee tea beer wine juice soda salad soup pizza chocolate dessert "
    "cake pie chicken fish steak duck curry fruit melon watermelon lemonade yogurt yoghurt"
)
HAVE_OR_TAKE = lex.words("shower bath look break rest nap seat walk")
HAVE_GOT = [
    {("got", "have", pronoun), ("do", "have", pronoun)} for pronoun in ("you", "they", "we")
] + [{("got", "have", "not"), ("do", "have", "not")}]
