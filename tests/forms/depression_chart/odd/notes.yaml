# Wordings that no rule reads, with their true answers. "/" parts answers that are as good, and "-" is no_info.
- note: "She says life feels pointless and she can't get out of bed most mornings."
  symptoms: yes
- note: "He no longer finds any satisfaction in his woodworking and spends the day on the sofa."
  symptoms: yes
- note: "Spirits are low."
  symptoms: yes
- note: "Reports being bummed out nearly every day."
  symptoms: yes
- note: "MDD was erroneously entered on the problem list and has been removed."
  diagnosis: "no/-"
- note: "The diagnosis of major depression made elsewhere is doubtful."
- note: "Falls short of the criteria for a major depressive episode."
  diagnosis: no
- note: "Symptoms are insufficient for a diagnosis of MDD."
  diagnosis: no
- note: "Enrolled as a healthy control in a study of major depressive disorder."
- note: "She works as a nurse on a unit for patients with major depression."
- note: "Psych eval requested; they will see him tomorrow."
  referral: yes
- note: "We will get her plugged in with a psychiatric NP."
  referral: yes
- note: "Referral to psychiatry is premature."
  referral: "no/-"
- note: "Psychiatry referral would be overkill here."
  referral: "no/-"
- note: "On the nine-item depression questionnaire he totalled 17."
  score: 17
- note: "PHQ-9 completed in the waiting room while her son translated, and it came to 14."
  score: 14
- note: "PHQ-9 administered. She was cooperative throughout. Result: 19."
  score: 19
- note: "She ran out of Lexapro six months back and has been off it since."
  drug: "no/-"
- note: "Sertaline 50 mg daily for depression."
  diagnosis: "yes/-"
  drug: yes
- note: "Mirtazapine at night to stimulate appetite."
  drug: no
- note: "We reviewed how SSRIs work."
- note: "Maj. dep. d/o, recurrent."
  diagnosis: yes
- note: "Gone are the crying spells and the low mood."
  symptoms: "no/-"
- note: "Tearful when the needle went in, otherwise cheerful."
  symptoms: "-/no"
- note: "Far from depressed, he is enjoying retirement."
  symptoms: no
- note: "Suicidal ideation screen: low risk."
  symptoms: "-/no"
- note: "The tongue was depressed with a blade."
- note: "She wishes she would not wake up in the morning."
  symptoms: yes
- note: "Weight gain is likely from mirtazapine."
  drug: unverified
- note: "Her daughter brought in her bottle of sertraline."
  drug: unverified
- note: "Nothing has helped her depression."
  diagnosis: yes
  symptoms: "-/yes"
- note: "She has never felt so depressed."
  symptoms: yes
- note: "He takes nothing for his depression."
  diagnosis: yes
  drug: "-/no"
- note: "Everything seems grey to him and he sits alone for hours."
  symptoms: yes
- note: "She has been in a dark mood."
  symptoms: yes
- note: "States \"I'm just a waste of space.\""
  symptoms: yes
- note: "Feels numb and disconnected from everything."
  symptoms: yes
- note: "Billing code F32.9 was attached to this chart by accident."
- note: "Problem list: major depression. That entry belongs to her twin."
- note: "Bipolar disorder, previously mislabeled as MDD."
  diagnosis: "no/-"
- note: "Insurance requires a diagnosis of MDD for coverage."
- note: "Read an article on major depressive disorder and had questions."
- note: "Exclusion criteria:\n- Major depressive disorder\n- Pregnancy"
- note: "Lexapro was too expensive so she went without."
  drug: "no/-"
- note: "Interested in learning more about Wellbutrin."
- note: "Paroxetine keeps her panic attacks at bay."
  drug: no
- note: "Doxepin 10 mg (hives)."
  drug: no
- note: "Holding off on a psychiatry referral."
  referral: "no/-"
- note: "PHQ-9 was 19 at her old practice."
- note: "PHQ-9: 6. On reflection she changed several answers, bringing it to 12."
  score: 12
- note: "Trial entry requires PHQ-9 of 15."
- note: "Reports depresed mood."
  symptoms: yes
- note: "Hx of major depresion."
  diagnosis: yes
- note: "He doesn't see much reason to keep going."
  symptoms: yes
- note: "The color has drained out of her life since the move, she tells me."
  symptoms: yes
- note: "Has stopped showering and answering the phone, and sleeps 14 hours a day."
  symptoms: yes
- note: "Describes a heavy cloud that will not lift."
  symptoms: yes
- note: "Old records mention MDD, but I see nothing to support it."
  diagnosis: "no/-"
- note: "MDD is off the table now that the TSH is back."
  diagnosis: no
- note: "Her symptoms mimic major depression."
  symptoms: "-/yes"
- note: "Major depression: doubt."
- note: "Attended a lecture on dysthymia for her degree."
- note: "The neighbour she cares for takes Paxil."
- note: "Threw away the Prozac."
  drug: "no/-"
- note: "Sertraline is on the formulary should we need it."
- note: "Venlafaxine, originally for hot flashes, is now mainly for her depression."
  drug: yes
  diagnosis: "yes/-"
- note: "Cymbalta 60 mg - knee OA."
  drug: no
- note: "Finished her course of escitalopram last spring."
  drug: "no/-"
- note: "We weighed a psychiatry referral and decided against it."
  referral: no
- note: "Nurse recorded 16 for the PHQ-9."
  score: 16
- note: "PHQ-9 16, but that was her husband's form."
- note: "He feels like he is drowning and nothing is worth the effort."
  symptoms: yes
- note: "Has been in the doldrums all winter."
  symptoms: yes
- note: "Wonders what the point of living is."
  symptoms: yes
- note: "I am reluctant to call this major depression."
  diagnosis: "-/no"
- note: "Referral letter queries a depressive disorder."
- note: "Hypothyroidism masquerading as major depression."
  diagnosis: "-/no"
- note: "A label of MDD would be a stretch."
  diagnosis: "-/no"
- note: "Chart says MDD; patient is adamant that this was never true."
  diagnosis: "-/no"
- note: "Sertraline made her ill, so it was abandoned."
  drug: "no/-"
- note: "Mirtazapine 7.5 mg, mainly so that he eats."
  drug: no
- note: "A psychiatry referral is the next step should therapy fail."
- note: "Her worst ever PHQ-9 was 26."
- note: "PHQ-9 of 18 was a typo; the true figure is 8."
  score: 8
- note: "PHQ-9 ..... 13"
  score: 13
- note: "Target is a PHQ-9 of 4."
- note: "She says that most days she would rather not exist."
  symptoms: yes
- note: "Feeling rotten about himself."
  symptoms: yes
- note: "Broke down in tears twice during the visit."
  symptoms: yes
- note: "It would be a mistake to diagnose major depression on one visit."
  diagnosis: "-/no"
- note: "Dementia, initially taken for major depression."
  diagnosis: "-/no"
- note: "The form asks us to certify major depressive disorder, which I cannot do."
  diagnosis: "-/no"
- note: "Teaches a course on major depression."
- note: "Too early to say whether this is MDD."
- note: "Testing argues against a depressive disorder."
  diagnosis: "-/no"
- note: "Pharmacy dispensed sertraline to the wrong patient."
- note: "Amitriptyline has cut her migraines in half."
  drug: no
- note: "Genetic testing predicts poor response to citalopram."
- note: "Psychiatry referral deferred until after surgery."
  referral: "no/-"
- note: "We can skip the psychiatry referral."
  referral: no
- note: "Eligible patients have a PHQ-9 of 10."
- note: "Everything she once loved now leaves her cold."
  symptoms: yes
- note: "He told the nurse he is tired of living."
  symptoms: yes
- note: "Has shut herself away from her friends."
  symptoms: yes
- note: "Reports that he is feeling lower than ever."
  symptoms: yes
- note: "She sat slumped, spoke slowly and could not name one good thing."
  symptoms: yes
- note: "Sleep apnea is a better fit than major depression."
  diagnosis: "-/no"
- note: "He fears being labelled with major depressive disorder."
- note: "The code F33.0 was auto-populated by the template."
- note: "Jury is out on MDD."
- note: "Screening tool is validated for major depression."
- note: "Flushed her remaining Zoloft last month."
  drug: "no/-"
- note: "Effexor is meant to ease her menopausal flushes."
  drug: no
- note: "Compared the costs of sertraline and fluoxetine."
- note: "No-showed to last year's psychiatry consult."
  referral: "-"
- note: "A referral to psychiatry seems excessive."
  referral: "no/-"
- note: "Sent to the mental health clinic to see a prescriber."
  referral: yes
- note: "Back in college her PHQ-9 reached 23."
- note: "We hope for a PHQ-9 of 5 by summer."
- note: "The clinic average PHQ-9 is 7."
- note: "PHQ 15."
  score: 15
- note: "She has been depressed since her hip fracture."
  symptoms: yes
- note: "Depressed mood is affecting her function at work."
  symptoms: yes
