form: trial
title: Trial extraction
locale: en-US
uses: trial
report: report.html.j2
guidance: >-
  The paper reports one randomised trial, or a further analysis of one. Take only that trial's facts, never those of
  studies that it cites. A further analysis of some of its participants stands for those alone.
fields:
  country:
    ask: Where were participants recruited? Give the country or countries, as one passage lists them. Not the authors' addresses.
    says:
      terms:
        country: [
          "the? USA|US|U.S.|U.S.A.|UK|U.K.|England|Scotland|Wales|Turkey|Korea|Netherlands|Philippines|Gambia",
          "the? United States of America", "the? United States|Kingdom", "the? Czech Republic", "the? Republic of Korea|Ireland",
          Northern Ireland, Viet Nam, "@countries",
        ]
        site: [
          "site*|centre*|center*|hospital*|clinic|clinics|practices|schools|villages|units|wards|communities|homes",
          "universit*|district*|department*|facilities|institutions|conducted|performed|recruited|enrolled|undertaken",
          carried out, took place, trial|study,
        ]
      sure:
        - "<site> ...8 in|across|from|throughout ...3 {: <country>+ }"
        - "in|across|from {: # countries }"
        - "setting|settings :? ...20 {: <country>+ }"
        - "<site> ...12 ,|( {: <country>+ } )? $"
      unsure: ["<site> ...12 , {: <country>+ }", "in {: <country>+ }", "in|at|from ...8 ,|( {: <country>+ }"]
      unless: [
        approved in|for, manufactur*, licen*, supplied, software, Inc|Ltd|GmbH, guideline*, laborator*, funded, version,
        printed|published,
      ]
      within: &within [
        abstract|summary, method|methods|methodology, results|findings, design|setting|participants|patients|subjects,
        "materials|material|patients|subjects|participants and|& method*", methods and results|findings|materials,
        "design , setting ,? and participants|patients", research design and methods, study|trial design|population,
      ]
      outside: &outside [
        introduction|background|context|importance|rationale, discussion|comment|conclusion|conclusions|interpretation,
        conclusions and relevance, discussion and conclusion*, references|bibliography, acknowledg*, research in context,
      ]
  design:
    ask: What kind of study is this? Give the design in the paper's own words, such as "multicentre, double-blind, parallel-group randomised trial". Give the fullest one only.
    says:
      terms:
        trait: [
          "randomised|randomized|cluster-randomi*|individually|cluster|controlled|placebo-controlled|active-controlled",
          "sham-controlled|double-blind*|single-blind*|triple-blind*|assessor-blind*|observer-blind*|blinded|unblinded",
          "masked|double-masked|double-dummy|open-label|open|parallel-group*|parallel-arm|parallel|cross-over|factorial",
          "multi-centre|multi-center|multi-site|single-centre|single-center|multi-national|international|prospective",
          "three|two|four arm*|group", "# x|× #", "pragmatic|pilot|feasibility|non-inferiority|superiority|equivalence|adaptive|stepped-wedge|clinical",
          "two-arm*|three-arm*|four-arm*|two-group|two-period|investigator-initiated|event-driven|dose-ranging",
          "phase I|II|III|IV|IIa|IIb|IIIb|2a|2b|3a|3b|#", "# - arm|week|month",
        ]
        kind: [trial|study|RCT|design]
      needs: [random*, cluster-randomi*, RCT, factorial, parallel*, cross-over]
      sure:
        - "a|an|this|:|design|participants {: <trait> ,? <trait> ,? <trait> ,? <trait>+ <kind> }"
        - "a|an|this|:|design|participants {: <trait> ,? <trait>+ <kind> }"
        - "a|an|this|: {: cluster-randomi* trial|study }"
        - "a|an|this|: {: <trait>+ RCT }"
        - "design : {: <trait>+ ...4 trial|study }"
      unsure: ["{: <trait>+ ...3 <kind> }"]
      unless: [et al, previous*, prior trial*|stud*]
      within: *within
      outside: *outside
  n_randomised:
    title: Number randomised
    type: int
    range: [2, null]
    ask: How many participants were randomised? Count all arms together.
    rules:
      - Not those screened, eligible, planned, treated or analysed, not one arm or subgroup, and not clusters.
      - Give each place that states it (abstract, results, flow diagram), above all where they differ.
    exclude: [References, Bibliography]
    says:
      terms:
        people: &people [
          "patients|participants|subjects|individuals|people|persons|adults|volunteers|women|men|children|infants",
          "neonates|newborns|babies|adolescents|students|residents|outpatients|inpatients|smokers|survivors|veterans",
          "mothers|parents|caregivers|carers|workers|employees|nurses|athletes|girls|boys|males|females|youths|cases",
          "pupils|schoolchildren|teenagers|toddlers|seniors|elders|employees|physicians|doctors|teachers|players|runners",
          "cyclists|soldiers|recruits|drinkers|users|clients|donors|recipients|parturients|respondents|fathers",
        ]
        randomised: &randomised [
          "randomised|randomized and? assigned|allocated?", randomly|centrally assigned|allocated|divided|distributed|randomi*,
          assigned|allocated|divided randomly, assigned|allocated at random, underwent|completed randomisation|randomization,
          underwent random assignment|allocation, randomly and equally assigned|allocated|divided,
        ]
        # What follows the verb when the number is the whole, and not one arm's.
        whole: [
          $, ":|;|,|(|[|#|and|in|into|at|between|from|across|over|during|by|using|with|equally|before|after|within|of",
          "to ...25 or|either|versus|vs", "to # of", "to the? # ...3 groups|arms|conditions|treatments|sequences",
          "to ...20 groups|arms", "to ...8 ( ...6 ) ,? or|and", "to the trial|study", to treatment $, "to ...8 ( # <people> ) ,? or",
        ]
        share: ["( ...6 )", "[ ...6 ]"]
      needs: [random*, enrol*, recruit*, included, participated, took part, participants|patients|subjects]
      anywhere:
        - "^ <people>? <randomised> <people>? (|:|,? n = {}"
        - "^ randomisation|randomization (|:? n = {}"
        - "^ {} <people>? were? <randomised> $"
      sure:
        - "{} <share>? were|was then|subsequently|finally|successfully? <randomised> <whole>"
        - "{} ...4 <people> ...30 were|been|and then|subsequently|finally|successfully? <randomised> <whole>"
        - "of|among|all|the|with {} ...4 <people> <share>? <randomised> <whole>"
        - "{} <share>? were? eligible|enrolled|included|recruited|consented|agreed|met|gave|provided ...8 and were? <randomised> <whole>"
        - "{} <share>? underwent randomisation|randomization"
        - "{} ...4 <people> ...20 underwent randomisation|randomization"
        - "we|and|trial|study|investigators <randomised> a? total? of? {} ...4 <people>"
        - "we <randomised> {}"
        - "we ...8 and <randomised> {}"
        - "we screened|assessed|approached|invited|enrolled # <people> ...4 and <randomised> {}"
        - "randomi* ...30 trial ...15 we assigned|allocated {} ...4 <people>"
        - "{} ...4 <people> ...12 assigned|allocated in random order"
        - "{} <people>? remained for randomisation|randomization"
        - "{} randomised|randomized <people> in total|all"
        - "randomi* # ...2 ( {} <people> ) to ...25 or"
        - "we allocated|assigned|divided {} ...4 <people> at random"
        - "leaving {} <people>? to be <randomised>"
        - "of|among|all|the|with|included {} randomised|randomized <people>"
        - "of|among|all|the|with|included {} randomly assigned|allocated <people>"
        - "<people> ...8 ( n = {} ...10 ) ...8 were <randomised> <whole>"
        - "<people> were? <randomised> ( n = {} )"
        - "number|total of? <people>? <randomised> :|was|= {}"
      unsure:
        - "after|following randomisation|randomization ,? {} ...3 <people>"
        - "randomi* ...12 in|of|involving|including|among|with {} ...3 <people>"
        - "{} ...4 <people> ...12 were enrolled|recruited|included"
        - "we|trial|study enrolled|recruited|included a? total? of? {} ...4 <people>"
        - "{} ...4 <people> participated"
        - "{} ...4 <people> took part"
        - "randomi* ...12 carried|conducted|performed out? on {} ...3 <people>"
        - "^ participants|patients|subjects :? {} ...4 <people>"
        - "{} ...4 *s were <randomised> <whole>"
        - "{} ...4 <people> <share>? <randomised> <whole>"
        - "{} randomised|randomized <people>"
        - "of {} <people>? <randomised>"
      never:
        - "{} ...12 <randomised> to|into|in ...12 and|,|; and? # <people>? <share>? were? <randomised>? to|into|in"
        - "and|,|;|: {} <people>? <share>? were? <randomised> to|into|in ...8 group|arm"
        - "{} ...8 <randomised> <people>? in|into|to|from ...5 group|arm"
        - "{} ...8 <randomised> to|into|in each"
        - "{} ...2 <randomised> <people>? who|with"
        - "{} ...8 per|each group|arm|site|centre|center|cluster"
        - "{} ...1 years|months|weeks|days|hours|sites|centres|centers|hospitals|countries|groups|arms|trials|studies"
        - "{} ...1 clusters|practices|schools|villages|clinics|wards|communities|homes|districts|facilities|units"
        - "type|phase|stage|grade|class|aged|age|figure|fig.|table|week|day|first|last|least|every|blocks of? {}"
        - "January|February|March|April|May|June|July|August|September|October|November|December #? ,? {: # } ,|and|to|-"
        - "in|between|and|to|from|until|during {} , #"
        - "we screened|assessed|approached|invited {}"
        - "{} of ...2 #"
        - "# :|- {}"
        - "{} :|- #"
        - "{} ...6 not|never|before|without ...2 randomi*"
        - "{} ...6 <randomised> in error|twice"
      stops: [
        "# <people>", "# <share>? were|was|underwent|met|consented|agreed", "of whom|which|these", ";", screened, assessed,
        approached, invited, excluded, declined, withdrew, died, not,
      ]
      unless: [
        power|powered, sample size, planned|aimed|intended|anticipated|expected to|that|total|number,
        target of|sample|number|was, estimated|calculated that, would|will|should,
        "needed|required to? be", et al, previous* ...2 trial*|stud*, meta-analys*, systematic review,
      ]
      doubts: [
        clusters|cluster-randomi*|practices|schools|villages|households|dyads|eyes, interim|until, subgroup|substudy|subset,
        re-randomi*, second randomi*, mistakenly|erroneously|inadvertently|incorrectly,
        "missing|unavailable|available|lacking for|in #", "^ at|in|from the? ...2 site|centre|center|stratum|cohort|region ,",
        "another|additional|further|remaining #",
      ]
      within: *within
      outside: *outside
  population:
    ask: Who took part? Give them as one passage describes them (condition, age, setting).
    says:
      terms: {people: *people, randomised: *randomised}
      sure:
        - "^ participants|patients|subjects|population : {}"
        - "^ eligible <people> were|included|had {}"
        - "<people> were eligible ...6 if they {}"
        - "inclusion|eligibility criteria were|included :? {}"
      unsure:
        - "{: <people> with|aged|who|undergoing|admitted|scheduled ...40 } were <randomised>"
        - "we enrolled|recruited|included|studied #? {: ...3 <people> with|aged|who|undergoing ...40 } $"
        - "{: <people> with|aged|who|undergoing ...40 } were enrolled|recruited|included|eligible"
        - "trial|study ...12 in|of|among #? {: <people> with|aged|undergoing ...30 } $"
      within: *within
      outside: *outside
  arms:
    ask: The groups in the trial. Give each arm as randomised, and not subgroups, pooled arms or the total.
    key: [name]
    exclude: [References, Bibliography]
    columns:
      name:
        title: Arm
        ask: The arm's shortest name, the same each time.
        labels: [arm, study arm, trial arm, treatment arm, treatment group, study group, group, allocation]
      n:
        title: Randomised
        type: int
        ask: How many were randomised to it? Not how many were treated or analysed.
        labels: [
          randomised, randomized, number randomised, number randomized, allocated, number of patients, no. of patients,
          number of participants, no. of participants, number of subjects,
        ]
    says:
      terms:
        people: *people
        randomised: *randomised
        to: ["to|into receive|undergo? either? treatment? with? the|a|an?"]
        share: ["( ...6 )", "[ ...6 ]"]
        control: [placebo|control|controls|sham|usual|standard|intervention|waitlist|wait-list]
        count: ["(|[|,? n ="]
        unit: [",? n|no.|mean|median ( ...2 )"]
        end: [$, ",|;|)|(|:|and|group|arm|while|whereas"]
      needs: [random*, allocated, assigned, group|arm ( n =]
      anywhere:
        - "^ allocated|assigned|randomised|randomized <to> {name} group|arm? (|:|,? n = {n}"
        - "^ {n} <people>? were? allocated|assigned|randomised|randomized <to> {name} group|arm? $"
      sure:
        - "<to> {name} group|arm? (|[ n = {n}"
        - "<to> {name} group|arm? ( {n} <people>? <share>? )"
        - "<to> {name} group|arm? ( ...3 , n = {n}"
        - "<to> {name} group|arm? ( # ...1 , {n} <people> )"
        - ") ,? or|and to? the|a|an? {name} group|arm? ( # ...1 , {n} <people> )"
        - "the {name} group|arm ( n = {n} ) received|underwent"
        - ")|]|: ,|;? or|and|versus|vs? to? the|a|an? {name} group|arm? (|[ n = {n}"
        - ") ,? or|and to? the|a|an? {name} group|arm? ( {n} <people>? <share>? )"
        - "(|:|,|;|and|^ {n} <people>? <share>? were? <randomised>? assigned|allocated? <to> {name} <end>"
        - "^ {n} <people>? <share>? were <randomised> <to> {name} group|arm? and|, #"
        - "(|:|,|;|and|with|placed {n} <people>? in the {name} group|arm"
        - "assigned|allocated|randomised|randomized {n} <people> <to> {name} and|, #"
        - "(|; {name} group|arm? ,|: n = {n} ;|)"
      heads:
        - "^ {name: ...2 <control> ...2 } group|arm? <count>? {n} )|]? <unit>? $"
        - "^ {name} group|arm? (|[|,? n = {n}"
        - "^ {name} group|arm? ( {n} <people> )"
        - "^ {name} group|arm? {n} $"
      never:
        - "{n} <people>? <share>? were? <randomised> <to> ...12 or|versus|vs"
        - "^ total|all|overall|both|pooled|combined|whole|entire ...4 n = {n}"
        - "^ total|all|overall|both|pooled|combined|whole|entire <people>? {n} $"
      doubts:
        - "table ...25 safety|adverse|per-protocol|completers|completed|treated|modified|subgroup*|stratified|subset|responders"
      stops: [to|or|either|versus|vs|were|receive|groups|arms, "and #", "and the", <people>]
      unless: [
        power|powered, sample size, planned, et al, occurred|died|withdrew|discontinued|lost|analysed|analyzed,
      ]
      within: *within
      outside: *outside
  treatments:
    ask: What each arm was given, and how many of it were analysed. One row for each arm.
    key: [arm]
    exclude: [References, Bibliography]
    says: {}
    columns:
      arm: {looks_like: opening, ask: "The arm's shortest name, as in arms."}
      dose: {looks_like: opening, ask: "What was it given? One passage with the dose, route, frequency and duration."}
      analysed: {type: int, ask: "How many of it were in the analysis of the primary outcome?"}
  primary_outcome:
    ask: What was the primary outcome? Give it as the paper defines it.
    rules: [Give only the first if there are several. Give its fullest definition and no other wording of it.]
    says:
      terms:
        outcome: ["outcome|outcomes|end-point|end-points measure|measures?"]
      needs: [primary|co-primary|main]
      sure:
        - "the|our primary|co-primary|main efficacy|study|composite? <outcome> ...4 was|were|:|is defined? as? {}"
        - "^ main|primary <outcome> and? measures? : {}"
      stops: [", and the|a|it|we"]
      unless: [analysed|analyzed|assessed|compared|tested|met|reached|similar|observed|occurred, "p =|<"]
      within: *within
      outside: *outside
  other_primary_outcomes:
    many: true
    absent: []
    ask: What was the second primary outcome? Give each further one once, such as a primary safety outcome.
    says:
      terms:
        outcome: ["outcome|outcomes|end-point|end-points measure|measures?"]
      needs: [primary|co-primary]
      sure:
        - "the|our second|third|other primary|co-primary efficacy? <outcome> was|:|is defined? as? {}"
      unsure:
        - "the|our primary safety <outcome> was|were|:|is defined? as? {}"
      stops: [", and the|a|it|we"]
      unless: [analysed|analyzed|assessed|compared|tested|met|reached|similar|observed|occurred, "p =|<"]
      within: *within
      outside: *outside
  stopped_early:
    type: bool
    ask: Was the trial stopped early?
    exclude: [References, Bibliography]
  why_stopped:
    looks_like: opening
    ask: Why was the trial stopped early? Give one passage, and only if it was.
    says:
      needs: [early|prematurely]
      unsure:
        - "trial|study|recruitment|enrolment|enrollment was stopped|terminated|halted|discontinued early|prematurely {: because|for|owing|due|after|when|on ...30 } $"
      outside: [references|bibliography]
    exclude: [References, Bibliography]
  registration:
    type: id
    many: true
    ask: What is this trial's registration number? Such as an NCT, ISRCTN or EudraCT number.
    labels: [trial registration, clinical trial registration, registration, trial registry, ClinicalTrials.gov]
    exclude: [References, Bibliography]
    says:
      sure:
        - "trial|study registration|registry|registered ...10 {: NCT0*|ISRCTN*|ACTRN*|ChiCTR*|DRKS*|UMIN0*|PACTR*|IRCT2*|KCT0*|NTR* }"
        - "ClinicalTrials.gov ...4 {: NCT0* }"
      unsure: ["{: NCT0*|ISRCTN*|ACTRN* }"]
      outside: [references|bibliography]
  funding:
    ask: Who funded the study? Give the funders as one passage lists them.
    labels: [funding, funding information, financial support]
    exclude: [References, Bibliography]
    says:
      needs: [funded|supported|sponsored|financed|funding]
      sure:
        - "this|the|our study|trial|work|research|project was|is financially? funded|supported|sponsored|financed in? part? by {}"
        - "^ funding : {}"
      unsure: ["funded by {}"]
      outside: [references|bibliography]
  outcomes:
    ask: >-
      The primary outcome and each main secondary and safety outcome, with its result. One row for each outcome, time
      point, comparison and statistic. Not baseline characteristics or subgroups.
    rules:
      - Take a row from a table where one has it, with the arms' names from its headings, and otherwise from one sentence.
      - Give each result once, from the place that gives it most fully.
    key: [outcome, timepoint, comparison, comparator, statistic]
    exclude: [References, Bibliography]
    says: {}
    columns:
      outcome: {looks_like: opening, ask: "What was measured?"}
      timepoint: {title: Time point, looks_like: opening, ask: "When was it measured? Only if the paper says."}
      statistic:
        ask: Which statistic is given for each arm? Leave it out for a count or a percentage of participants.
        options:
          mean_sd: [mean ... SD, mean ... standard deviation]
          mean_se: [mean ... SE|SEM, mean ... standard error]
          mean: []
          median: []
          rate: [person-years|patient-years]
      unit:
        looks_like: opening
        ask: In what unit or on what scale is it measured? Not for a count or a percentage of participants.
        when: given(statistic)
      comparison: {title: Intervention arm, looks_like: opening, ask: "Which arm is compared with the control?"}
      intervention:
        looks_like: figures
        under: comparison
        ask: "What was the result in the intervention arm? As printed, such as 12/80 (15%), 12 (15) or 4.1 (1.3)."
      intervention_n:
        title: Analysed in the intervention arm
        type: int
        under: comparison
        ask: How many in the intervention arm were analysed? The denominator of this very result, even if it is within it.
      comparator: {title: Control arm, looks_like: opening, ask: "Which arm is the control?"}
      control: {looks_like: figures, under: comparator, ask: "What was the result in the control arm? As printed."}
      control_n:
        title: Analysed in the control arm
        type: int
        under: comparator
        ask: How many in the control arm were analysed? Likewise.
      measure:
        ask: Which measure of effect is given? Quote its confidence level too, if that stands beside it.
        options:
          risk_ratio: [risk ratio, relative risk, RR]
          odds_ratio: [odds ratio, aOR]
          hazard_ratio: [hazard ratio, HR]
          rate_ratio: [rate ratio, IRR]
          difference: [difference, MD]
          standardised_difference: [standardised|standardized mean difference, SMD, effect size]
        when: given(effect)
      effect:
        looks_like: figures
        under: measure
        ask: "What was the effect estimate? With its confidence interval as printed, such as 0.75 (95% CI 0.52 to 1.08)."
      p_value: {title: P value, looks_like: figures, labels: [P value, P], ask: "What was the P value? As printed, with any < sign."}
  meta_analysis:
    title: Figures for meta-analysis
    working: true
    ask: Each row of the outcomes, with its printed figures parted into numbers.
    compute: pooling_rows(outcomes)
    columns:
      outcome: {}
      timepoint: {title: Time point}
      intervention_arm: {}
      control_arm: {}
      data_type: {}
      unit: {when: 'data_type not in ["events", "percentage", "effect_only"]'}
      intervention_events: &counted {type: int, when: 'data_type == "events"'}
      intervention_mean: &averaged {type: number, when: 'data_type == "mean"'}
      intervention_sd: {<<: *averaged, title: Intervention SD}
      intervention_total: {type: int}
      control_events: *counted
      control_mean: *averaged
      control_sd: {<<: *averaged, title: Control SD}
      control_total: {type: int}
      measure: {when: given(estimate)}
      estimate: {type: number}
      ci_low: &interval {title: CI from, type: number, when: given(estimate)}
      ci_high: {<<: *interval, title: CI to}
      ci_level: {<<: *interval, title: CI level}
      p_value: {title: P value}
      note: {}
checks:
  - name: arms_add_up
    title: The arms add up
    assert: sum(arms.n) == n_randomised
    say: The arms add up to {sum(arms.n)}, but {n_randomised} were randomised.
    say_passed: The arms add up to the {n_randomised} randomised.
  - name: arms_compared
    title: There are arms to compare
    assert: count(arms.n) >= 2 or count(arms.name) >= 2
    say: Fewer than two arms were found, and a trial compares two or more.
    say_passed: There are two or more arms.
  - name: results_agree
    title: Each result's figures agree with one another
    assert: figures_agree(outcomes)
