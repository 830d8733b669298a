# Hospital, nursing and specialist notes.
- note: |
    HOSPITAL COURSE BY PROBLEM
    # Acute on chronic HFrEF: diuresed. EF depressed at 25%.
    # Depression. Home venlafaxine was continued.
    # Gout. Allopurinol held.
  diagnosis: yes
  drug: yes
- note: |
    DISCHARGE DIAGNOSES:
    Primary: community-acquired pneumonia
    Secondary: COPD, depression, GERD

    DISCHARGE MEDICATIONS:
    1. Azithromycin 250 mg PO daily for pneumonia
    2. Sertraline 100 mg PO daily
    3. Gabapentin 300 mg PO TID for pain
  diagnosis: yes
  drug: unverified
- note: "Home meds: sertraline 50 mg daily, ibuprofen 400 mg for pain, albuterol for asthma."
  drug: unverified
- note: Continue Prozac and take Tylenol for pain.
  drug: unverified
- note: Psychiatry consulted for depressed mood and passive SI; recs pending.
  symptoms: yes
  referral: yes
- note: Stress test with 2 mm horizontal ST-segment depression inferolaterally. Lateral ST and T wave depression.
- note: Narcan given for CNS and respiratory depression. Depressed mental status on arrival, GCS 9.
- note: Newborn with perinatal depression, Apgars 4 and 7.
  diagnosis: "?"
- note: Pt resting. Denies pain, nausea, SOB. Appears sad, crying at times. Chaplain notified.
  symptoms: yes
- note: "Suicide risk screen: negative. Depression screening was performed and was negative."
  diagnosis: no
  symptoms: no
- note: There is no evidence of a major depressive episode. Sadness is appropriate to her prognosis.
  diagnosis: no
  symptoms: yes
- note: |
    Mood: "okay"
    Affect: full range
    Suicidal ideation: denied
    Hopelessness: absent
  symptoms: no
- note: Patient was educated on signs and symptoms of postpartum depression. Verbalized understanding.
- note: "Risk factors for suicide include depression, male sex and age; none apply beyond age."
- note: Her husband's depression has been a strain. His psychiatrist started Lexapro.
- note: Strong family history of depression and suicide. She has hypertension and depression herself.
  diagnosis: yes
- note: Depression in mother and maternal aunt.
- note: Lives with her mother and has been depressed since the stroke.
  symptoms: yes
- note: Avoid SSRIs given GI bleed. Would avoid bupropion because of seizures.
  drug: no
- note: Hold escitalopram while on linezolid (home med for depression).
  diagnosis: yes!
  drug: yes
- note: Tramadol interacts with SSRIs; she takes none.
- note: Duloxetine 30 mg for chemotherapy-induced neuropathy, not for depression.
  diagnosis: no
  symptoms: no
  drug: no
- note: Takes fluoxetine 20 mg, indication unknown.
  drug: unverified
- note: Has been on Paxil for 10 years.
  drug: unverified
- note: Imipramine 25 mg for overactive bladder.
  drug: no
- note: "PHQ-9 score: 0"
  score: 0
- note: "PHQ-9 = 27/27 (severe), item 9 = 3."
  score: 27
- note: "PHQ-9 was 8 in January 2031 and 16 in February 2031."
  score: 16
- note: "PHQ-9 trend: 22 -> 15 -> 9"
  score: 9
- note: "PHQ-9 (02/14/2031): 17"
  score: 17
- note: "Per outside records from 08/01/2030, PHQ-9 19."
- note: "PHQ9 - 14, GAD7 - 11"
  score: 14
- note: "PHQ-2 positive, so PHQ-9 done: 10."
  score: 10
- note: Her daughter's PHQ-9 was 20.
- note: Wegovy 2.4 mg. Complains of fatigue. Appetite is poor. 30 lb weight loss. Denies low mood.
  symptoms: no
- note: No longer meets criteria for MDD.
  diagnosis: no
- note: Patient denies feeling down, depressed or hopeless, and denies little interest or pleasure in doing things.
  symptoms: no
- note: Denies chest pain and reports depressed mood.
  symptoms: yes
- note: Referred by psychiatry for lithium-related tremor.
  referral: "?"
- note: Will refer to Dr. Amari in psychiatry.
  referral: yes
- note: Declines psychiatry referral and antidepressants.
  referral: no
  drug: no
- note: Not depressed. Not suicidal.
  symptoms: no
- note: Neither depressed nor anxious.
  symptoms: no
- note: "Assessment: depressive symptoms, likely situational. No diagnosis of MDD is made."
  diagnosis: no
  symptoms: yes
