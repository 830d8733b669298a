"""The words of a note that cannot turn a mention's meaning, or whose effect on it is weighed elsewhere.

A word is added only if no note could use it to take a finding back or to give it to someone else.
"""

from citebox.text.negation_cues import phrases

_GRAMMAR = r"""
    a an the this that these those it its her his their my your our him them me she he they i we you herself himself
    myself patient pt client s t d m re ve ll n is are was were am be been being has have had having do does did will of
    to for with w in on at by as per and or also both either any some all other own there here such out up which who mr
    mrs ms dr doctor yes yeah well um uh okay oh just like please
"""
_NEGATING = r"""
    no not never neither nor none nil without o deny denies denied denying longer don doesn didn isn wasn hasn haven
    free needs? needed necessary indicated warranted required wants? think evidence planned
"""
_TELLING = r"""
    shares? shared relates? relays? verbaliz\w+ disclos(?:es|ed) indicat(?:es|ing) reveal(?:s|ed) recorded evident
    apparent characteri[sz]ed marked manifest\w* satisf(?:y|ies|ied) fulfill?(?:s|ed)? battl\w+ living lives coping
    affect(?:s|ing) causing interfering attributed tells? told got gets? getting came report(?:s|ed|ing)? endors\w+
    complain\w* c admit(?:s|ted)? describ(?:e|es|ed) stat(?:e|es|ed|ing) says? said not(?:es|ed) mentions acknowledges
    express(?:es|ed) voic(?:es|ed) present(?:s|ed|ing)? p feel(?:s|ing|ings)? felt appear(?:s|ed|ing)? seem(?:s|ed)?
    looks? show(?:s|ed)? exhibits? displays? demonstrates? experienc\w+ observed suffer(?:s|ed|ing)? struggl\w+ dealing
    carries meets? met confirm(?:s|ed)? diagnos(?:is|es|ed|tic) dx documented established known found identified
    elicited made given includ(?:e|es|ing) significant notable remarkable pertinent positive believe remain(?:s|ed)?
    continu\w+ cont persist\w* develop(?:s|ed)? became become began seen comes? returns? returned follow(?:s|ed|ing)?
    followup f u fu lists? listed criteria dsm icd code iv v processed
"""
_DEGREE = r"""
    pervasive deep intense extreme substantial considerable prominent sustained prolonged longtime lifelong early late
    definite definitive actual specific true refractory resistant episodic situational related based mild(?:ly)?
    moderate(?:ly)? severe(?:ly)? marked(?:ly)? profound(?:ly)? very quite really pretty somewhat so more most much
    mostly often sometimes always frequent(?:ly)? occasional(?:ly)? intermittent(?:ly)? constant(?:ly)?
    persistent(?:ly)? chronic(?:ally)? acute(?:ly)? recurrent recurring ongoing active(?:ly)? passive current(?:ly)? new
    newly onset longstanding long standing term single episodes? unspecified partial(?:ly)? full remission relapse
    stable unchanged improv\w+ better worse worsen\w+ increas\w+ decreas\w+ controlled uncontrolled poorly poor good
    fine great normal appropriate overall general(?:ly)? visibly clinical(?:ly)? formal(?:ly)? primary secondary
    principal main major comorbid underlying untreated features? type overt obvious clear(?:ly)? bit little nearly
    almost further doing down low flat anxious anxiety
"""
_TIME = r"""
    today now still again recent(?:ly)? prev lately daily nightly weekly every each times? days? nights? mornings?
    evenings? weeks? wks? months? mos? years? yrs? past last next prior previous(?:ly)? ever yet anymore already then
    first once twice second one two three four five six several few many half than throughout during bedtime
    spring summer fall autumn winter seasonal pattern
"""
_CHART = r"""
    final admitting established updated reviewed consultation progress telephone intake triage case data item items
    level category comments? details? interval update provider physician pcp nurse nursing team specialist management
    medicine neuro neurologic(?:al)? constitutional hcc specifier distress emotional history hx h pmh pmhx pph medical
    surgical psychiatric psych psychological behaviou?ral mental health social personal assessment assessed impression
    plan problems? conditions? comorbidities issues? chief cc hpi illness subjective objective review systems ros
    exam(?:ination)? physical status mse interview visit encounter appointment admission discharge hospital course
    clinic office outpatient inpatient ambulatory amb home care symptoms? sx signs? findings? mood affect thoughts?
    content ideations? ideas intent screen(?:s|ed|ing)? results? scor(?:e|es|ed) total disorder activities hobbies
    things usual reason indication section summary note additional associated
    background homicidal md self pre op preop preoperative approved appreciate recs capacity
"""
_TREATING = r"""
    incr decr ref taper put puts make making initiation continuation adjust(?:ed)? lower(?:ed)? fill(?:s|ed)? supply
    needed directed
    monotherapy benefit response respond(?:s|ed|ing) working works control relief assistance input expedited electronic
    e issued generated written faxed booked set tak(?:e|es|en|ing) took us(?:e|es|ed|ing) start(?:s|ed|ing)? begin begun
    initiat\w+ commenc\w+ restart(?:ed)? resum(?:e|ed) add(?:s|ed)? prescri\w+ rx refill(?:s|ed)? renew(?:ed)? titrat\w+
    uptitrat\w+ rais(?:e|ed) reduc(?:e|ed) switch(?:ed)? chang(?:e|ed) maintain(?:s|ed)? keep stay trial try tolerat\w+
    receiv(?:e|es|ed|ing) treat\w* manag\w+ therapy medications? medicines? meds? regimen dose dosage tablets? tabs?
    capsules? caps? mg mcg xl xr er sr cr hcl hr oral(?:ly)? mouth po q[dh]s? q[ap]m [bt]id prn sig extended delayed
    release compliant adherent chosen hold held effective helps? helping helped refer\w* consult\w* plac(?:e|ed|ing)
    order(?:s|ed|ing)? sent send request(?:s|ed)? submitted entered provided recommend(?:s|ed)? arrang(?:e|ed) scheduled
    pending urgent(?:ly)? routine agree(?:s|d)? agreeable accept(?:s|ed) evaluation eval services? see going go ahead
    completed administered performed done obtained repeat(?:ed)? prophylaxis prevention
"""
_ADVERB = (
    r"(?!(?:initial|original|former|alleged|supposed|purported|ostensib|seeming|apparent|false|hard|bare|scarce|rare"
    r"|possib|probab|like|unlike|presumab|presumptive|potential|tentative|provisional|questionab|arguab|conceivab"
    r"|theoretical|eventual|ideal|hopeful|joking|inadvertent|fami|on|mere)ly)\w{3,}ly"
)

PLAIN = phrases(
    *(_GRAMMAR + _NEGATING + _TELLING + _DEGREE + _TIME + _CHART + _TREATING).split(),
    r"x?\d\w*",
    "when (?:asked|repeated)",
    _ADVERB,
)
DENYING = (
    "negative|negatives|neg|absent|excluded|ruled|decline|declines|declined|refuse|refuses|refused|unlikely|resolved",
    "defer|deferred|avoid|contraindicated|candidate|interested|wanted|suspected|offered|suggested|considered",
)
"""Known only beside a mention that was read as denied. Beside any other, they are a denial that was missed."""
RETRACTING = phrases(
    r"erroneous\w*|in error|an error|by accident|accidental\w*|mistake\w*|incorrect\w*|inaccurate\w*",
    r"wrong\w*|mis(?:diagnos|label|cod|enter)\w+",
    r"doubt\w*|dispute\w*|disagree\w*|unconvinc\w+|retract\w+|rescind\w+|revised|removed|deleted|struck|disregard",
    r"cancel\w+|withdrew|(?:was|been|is) withdrawn|premature|unnecessary|unfounded",
    r"unsupported|unconfirmed|hypothetical|(?:another|different|other) patient",
    r"no longer (?:applies|accurate|valid)|turned out|no-?show\w*",
)
"""Words that may take back what the same note states plainly elsewhere."""
