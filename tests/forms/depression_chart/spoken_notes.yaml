# Conversations, and notes typed in haste.
- note: |
    Doctor: Have you been feeling down or hopeless at all?
    Patient: No, not at all.
  symptoms: no
- note: |
    Doctor: Have you been feeling depressed?
    Patient: Yes, for about a month.
  symptoms: yes
- note: |
    [doctor] any thoughts of hurting yourself ?
    [patient] um , no .
    [doctor] and does anyone in the family have depression ?
    [patient] my aunt does .
  symptoms: no
- note: |
    Doctor: Do you want me to refer you to psychiatry?
    Patient: I'd have to think about it.
  referral: "?"
- note: |
    Doctor: How is your depression these days?
    Patient: Better. I take the Lexapro for my depression every morning.
  diagnosis: yes
  drug: yes
- note: |
    Patient: My son has been really depressed and I worry about him. I'm fine though.
- note: |
    Patient: I'm not depressed, I just can't sleep with this shoulder.
  symptoms: no
- note: |
    Patient: I do n't feel sad or anything like that .
  symptoms: no
- note: |
    Doctor: Are you taking any antidepressants?
    Patient: No.
  drug: no
- note: pt c/o feeling depressed since layoff, denies SI/HI/AVH. will trial zoloft 25 for mood. psych referral placed
  symptoms: yes
  referral: yes
  drug: yes
- note: "ROS: +depressed mood, +anhedonia, -SI"
  symptoms: yes
- note: "ROS: -depression, -anxiety, -SI, +cough"
  diagnosis: no
  symptoms: no
- note: 52M w/ HTN, HLD, MDD (on bupropion), p/w ankle pain
  diagnosis: yes
  drug: yes
- note: "Anxiety/depression- stable, cont celexa 20"
  diagnosis: yes
  drug: yes
- note: "Impression: ?depression. Recheck 2 wks."
- note: Likely MDD, awaiting collateral.
- note: "Depression ruled out. Sx better explained by OSA."
  diagnosis: no
  symptoms: no
- note: phq-9 was 11 today, gad-7 was 4, phq-2 was 3
  score: 11
- note: PHQ9 15 (prev 9)
  score: 15
- note: PHQ-9/GAD-7 = 12/8
  score: "?"
- note: PHQ-9 down 6 points, to 10. Recheck PHQ-9 in 4 weeks.
  score: 10
- note: Pt does not meet criteria for major depressive disorder.
  diagnosis: no
- note: Not a candidate for SSRIs due to hyponatremia.
  drug: no
- note: Stop Paxil, start Trintellix 10 mg for MDD.
  diagnosis: yes
  drug: yes
- note: Cymbalta helps with her neuropathic pain.
  drug: no
- note: "PTSD - sertraline 150. Nightmares better."
  drug: no
- note: Takes mirtazapine for appetite stimulation and sertraline.
  drug: unverified
- note: Hx of postpartum depression in 2019, resolved.
  diagnosis: no
  symptoms: no
- note: Adjustment disorder with depressed mood.
  symptoms: yes
- note: Mom w/ hx of MDD on fluoxetine. Pt w/o psych hx.
- note: No SI. Tearful throughout visit, states "I just feel empty."
  symptoms: yes
- note: Denies CP, SOB. Mood has been low.
  symptoms: yes
- note: Denies any current symptoms of depression; hx of MDD.
  diagnosis: yes
  symptoms: no
- note: Depression not well controlled. Increase fluoxetine to 40 mg.
  diagnosis: yes
  drug: yes
- note: Referred to cardiology. Psychiatry was not consulted.
  referral: no
- note: Referred to nutrition and psychiatry.
  referral: yes
- note: Counseled on diet. Endorses anhedonia and low mood.
  symptoms: yes
- note: Screened for depression with PHQ-9, score 2.
  score: 2
