"""Words that a rule of grammar singles out. A word that is not listed gets no exact reason."""

from engine.correction.lexicon import words


def _pairs(**heads: str) -> frozenset[tuple[str, str]]:
    return frozenset(
        (word, preposition.rstrip("_"))
        for preposition in heads
        for word in words(heads[preposition])
    )


_DAYS = words("monday tuesday wednesday thursday friday saturday sunday")
DAYS = _DAYS | {day + "s" for day in _DAYS} | words("birthday weekday weekdays")
MONTHS = words(
    "january february march april may june july august september october november december"
)
SEASONS = words("spring summer autumn fall winter")
DAY_PARTS = words("morning afternoon evening mornings afternoons evenings")
_UNITS = words("second minute hour day night week month year")
DURATIONS = _UNITS | {unit + "s" for unit in _UNITS} | words("time while ages")
TIMES = DAYS | MONTHS | SEASONS | DAY_PARTS | _UNITS | words("weekend time term semester holiday")
FREQUENCIES = words("always usually often sometimes never seldom rarely normally")
ORDINALS = words("first second third fourth fifth sixth seventh eighth ninth tenth")

UNCOUNTABLE = words(
    "information advice homework housework furniture luggage baggage equipment money music news "
    "weather traffic knowledge bread rice research progress fun luck jewellery jewelry software "
    "hardware feedback evidence scenery rubbish garbage trash stuff clothing cash transportation "
    "pollution electricity health happiness sunshine beef pork milk butter flour salt popcorn "
    "spaghetti pasta toast vocabulary slang nutrition wildlife"
)
# Their plurals exist with another meaning, so they are only named when the -s or `a` is removed.
OFTEN_UNCOUNTABLE = UNCOUNTABLE | words(
    "help food fruit water coffee tea juice sugar cheese chocolate soup hair work time paper mail "
    "staff experience exercise entertainment accommodation damage trouble stress grammar meat "
    "rain snow"
)
PLURAL_ONLY = words(
    "trousers pants jeans shorts glasses sunglasses scissors clothes pyjamas pajamas people police"
)
SINGULAR_IN_S = words("news maths mathematics physics economics politics series")
GROUPS = words(
    "staff team family government class band company crew audience couple group club committee "
    "council jury public management board choir orchestra"
)
JOBS = words(
    "doctor teacher student nurse engineer driver farmer worker lawyer cook chef waiter waitress "
    "manager dentist artist singer actor actress writer pilot programmer designer scientist "
    "housewife businessman policeman officer accountant musician clerk assistant vet pupil"
)
UNIQUE = words("sun moon sky world earth internet sea ocean weather environment")
EVERYDAY_PLACES = words(
    "cinema movies theatre theater bank doctor dentist gym beach park library supermarket station "
    "airport toilet bathroom restroom countryside mountains radio phone police bus train subway "
    "office zoo left right future past morning afternoon evening way end"
)
INSTRUMENTS = words("piano guitar violin drums flute cello trumpet saxophone")
MEALS = words("breakfast lunch dinner supper")
GAMES = words(
    "football soccer basketball baseball tennis badminton volleyball golf chess cards rugby "
    "cricket hockey table ping"
)
SUBJECTS_AT_SCHOOL = words(
    "english chinese japanese french spanish german korean maths math history physics chemistry"
)
ROUTINE_PLACES = words("bed school work home church college university class")
VEHICLES = words("bus train car taxi bike bicycle plane air subway metro boat ship tram ferry")
PAYMENTS = words("card cheque check phone email mail post")
SURFACES = words("table desk wall floor shelf ground roof ceiling grass sofa bench board page")
MEDIA = words("tv television internet radio phone website computer screen youtube")
CONTAINERS = words(
    "room bedroom kitchen bathroom classroom living bag box pocket city town country village "
    "garden park car world sky water sea river pool picture photo house apartment flat building "
    "area"
)
POINTS = words(
    "home work school station airport stop door entrance gate desk party university college "
    "restaurant hotel reception office corner shop store cafe bar"
)

MOTION = words("go come walk drive fly travel move return run get ride hurry commute")
STATES = words("know like want need believe understand belong prefer own mean seem hate cost agree")
NEVER_PASSIVE = words("happen die arrive occur appear disappear come go fall exist")
FEELINGS = words(
    "bore interest excite tire surprise confuse disappoint embarrass frighten amaze annoy relax "
    "shock worry frustrate satisfy amuse exhaust scare terrify depress fascinate move touch"
)
DESCRIBING = words("married closed finished crowded used lost broken gone")
LINKING = words("be feel look sound smell taste seem become get stay keep")
TAKES_TO = words(
    "ask want need decide hope plan promise learn agree refuse try like love hate prefer forget "
    "remember expect offer choose manage afford wish start begin seem intend have ought use fail"
)
TAKES_OBJECT_TO = words("want ask tell need like allow advise invite teach expect remind encourage")
TAKES_ING = words(
    "enjoy finish mind avoid suggest practise practice keep consider miss imagine stop quit "
    "recommend like love hate start begin dislike"
)
TAKES_EITHER = words("like love hate prefer start begin continue")
NEEDS_OBJECT = words(
    "like love enjoy want need buy take bring put make find get use have recommend hate give tell "
    "send keep wear prefer see show thank watch visit meet"
)
TAKES_NO_PREPOSITION = _pairs(
    about="discuss mention consider describe explain",
    with_="marry contact",
    to="call phone visit answer ask tell attend reach marry contact enter join approach thank",
    into="enter",
    in_="enter join attend visit",
    at="reach attend visit",
    for_="request order",
    of="lack",
)
VERB_PREPOSITIONS = _pairs(
    to="listen belong talk speak reply explain write apologise apologize happen say refer "
    "introduce lend give send invite forward",
    for_="wait look pay ask apply search prepare care thank leave apologise apologize vote",
    at="look laugh smile shout stare point",
    on="depend rely concentrate focus spend insist knock congratulate",
    about="think talk worry complain dream care know hear learn speak forget ask tell",
    of="think dream consist remind die care hear",
    with_="agree disagree argue deal play talk chat share help compare communicate",
    in_="believe succeed participate major specialise specialize part",
    from_="graduate suffer borrow come recover escape protect",
    after="look",
)
ADJECTIVE_PREPOSITIONS = _pairs(
    at="good bad better best terrible surprised",
    in_="interested",
    of="afraid proud full tired scared fond aware jealous made sick",
    to="married similar kind nice polite rude close next allergic used friendly",
    for_="famous late ready responsible sorry good bad suitable known",
    with_="angry happy satisfied pleased busy bored popular crowded familiar filled wrong strict",
    about="worried excited sorry nervous angry sure curious crazy",
    from_="different far absent made",
    on="keen",
    as_="same",
)
FLAT_ADVERBS = words("slow quick loud real safe cheap wrong tight direct")
