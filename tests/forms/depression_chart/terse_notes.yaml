# Clinic shorthand. An answer that is left out is no_info; "?" takes judgement; "!" waits for review.
- note: |
    S: 44F here for f/u. Feels down most days x 2 mo, poor sleep. No SI/HI.
    O: PHQ-9 = 16, GAD-7 = 9
    A/P:
    1. MDD, recurrent, moderate - start escitalopram 10 mg qd. Refer to psychiatry.
    2. HTN - cont lisinopril
  diagnosis: yes
  symptoms: yes
  referral: yes
  drug: yes
  score: 16
- note: |
    PMH: T2DM, HTN, depression, OSA
    Meds: metformin 1000 mg BID, sertraline 50 mg daily, lisinopril 10 mg
    Allergies: NKDA
    Here for A1c check. Doing well.
  diagnosis: yes
  drug: unverified
- note: |
    CC: chest pain. ECG with 1 mm ST depression in V4-V6. Echo: moderately depressed LV systolic function, EF 35%.
    Plan: heparin, cath in AM.
- note: |
    CT head: depressed left parietal skull fracture with 6 mm depression. Neurosurgery consulted.
    Watch for respiratory depression on opioids.
- note: |
    ROS: neg for fever, chills, depression, anxiety.
    Meds: duloxetine 60 mg daily for diabetic neuropathy.
  diagnosis: no
  symptoms: no
  drug: no
- note: |
    On Ozempic 1 mg weekly. Down 14 lb. Reports decreased appetite and some fatigue. Continue.
- note: |
    FHx: mother - depression, father - CAD
    SHx: never smoker
    Assessment: well adult.
- note: Depression screen negative (PHQ-2 = 0).
  diagnosis: no
  symptoms: no
- note: PHQ 18/27. GAD-7 21/21.
  score: 18
- note: PHQ-2 score 4; GAD-7 score 15. PHQ-9 not completed.
- note: "PHQ-9: 14 at check-in. Repeated with interpreter, PHQ-9: 8."
  score: 8
- note: PHQ-9 today 7 (was 19 on 11/02/2030).
  score: 7
- note: PHQ-9 of 21 on 02/01/2031, now 12.
  score: 21
- note: PHQ-9 in the moderately severe range.
- note: "Assessment: fatigue, r/o depression vs hypothyroidism. Check TSH."
  symptoms: "?"
- note: Pt at risk for depression given recent stroke. Will monitor.
- note: Offered referral to psychiatry; pt declined.
  referral: no
- note: Will consider psychiatry referral if no better in 6 weeks.
- note: |
    Allergies: penicillin (rash), Zoloft (hives), Paxil
    Medications: atorvastatin 20 mg
- note: Amitriptyline 25 mg qhs for migraine prophylaxis. Trazodone 50 mg prn sleep.
  drug: no
- note: Cont. Lexapro 10 mg for GAD.
  drug: no
- note: Wellbutrin XL 150 mg started for smoking cessation.
  drug: no
- note: |
    #Depression: stable on Wellbutrin
    #GERD: omeprazole
  diagnosis: yes
  drug: yes
- note: |
    DISCHARGE INSTRUCTIONS
    Take all medicines as directed. Call 988 if you feel depressed or have thoughts of suicide.
    Depression is common after a heart attack.
- note: Seek care right away if you develop worsening depression, hopelessness or suicidal thoughts.
- note: Pt denies depressed mood, anhedonia, or SI. Not on any antidepressants.
  symptoms: no
  drug: no
- note: "MSE: Mood: depressed. Affect: tearful. Thought content: no SI."
  symptoms: yes
- note: "Psych: euthymic, normal affect."
  symptoms: no
- note: No h/o depression. Sister takes Prozac for depression.
  diagnosis: no
  symptoms: no
- note: "Dx: F33.1"
  diagnosis: yes
- note: Tender over left SI joint. Refer to physical therapy.
- note: No side effects from sertraline, which she takes for depression.
  diagnosis: yes
  drug: yes
- note: Psychiatry referral not indicated at this time.
  referral: no
- note: "PHQ9:12"
  score: 12
- note: "Goal PHQ-9 <5. PHQ-9 item 9 score 0."
- note: |
    Patient: Odile Varga   DOB: 07/09/1988   MRN 00417
    Visit Date: 02/20/2031
    Last seen 12/01/2030. RTC 05/20/2031.
  day: 2031-02-20
- note: |
    Odile Varga, born 07/09/1988
    Had surgery on 02/02/2031. Follow-up on 06/01/2031.
  day: "?"
- note: |
    PROGRESS NOTE - March 9, 2031
    Knee is better since the injection of 01/02/2031.
  day: 2031-03-09
- note: |
    Date: 01/15/2031
    Major depressive disorder.
  day: out
- note: |
    DISCHARGE SUMMARY
    Admit date: 01/12/2031
    Discharge date: 01/19/2031
    Follow-up date: 02/02/2031
  day: 2031-01-19
