# Several matters in one note, and more ways to date one.
- note: |
    SUBJECTIVE: 58 y/o male returns for hypertension. Sleeping fine. States his mood has been "in the gutter"
    since retirement, doesn't enjoy fishing anymore.
    OBJECTIVE: BP 142/88. PHQ-9 15.
    ASSESSMENT: 1) HTN 2) New onset depression
    PLAN: Begin sertraline 25 mg for depression; increase amlodipine.
  diagnosis: yes
  symptoms: yes
  drug: yes
  score: 15
- note: |
    PAST MEDICAL HISTORY:
    Hypothyroidism.
    Depression.
    Migraines.

    FAMILY HISTORY:
    Father with alcoholism.

    MEDICATIONS:
    Synthroid, Pristiq, sumatriptan.
  diagnosis: yes
  drug: unverified
- note: |
    Family history: depression (mother).
    Social history: lives alone, feels lonely and hopeless.
  symptoms: yes
- note: She was advised that semaglutide may be associated with depression or suicidal thoughts.
- note: He worries that he might become depressed like his father.
- note: Previously felt hopeless but this has resolved.
  symptoms: no
- note: Depressive symptoms have improved but are still present.
  symptoms: yes
- note: There were no depressive symptoms elicited on interview. PHQ-9 = 2/27.
  symptoms: no
  score: 2
- note: Negative depression screening.
  diagnosis: no
  symptoms: no
- note: Persistent depressive disorder (dysthymia), on vortioxetine.
  diagnosis: yes
  drug: yes
- note: Elavil 10 mg at bedtime - chronic pelvic pain
  drug: no
- note: Sertraline was started because she has panic attacks.
  drug: no
- note: Fluoxetine 20 mg, not currently taking.
  drug: no
- note: Patient refused to start an antidepressant.
  drug: no
- note: Allergic to Wellbutrin (seizure) and codeine.
- note: We agreed to defer the psychiatry referral for now.
  referral: no
- note: Psychiatry referral pending; appointment next month.
  referral: yes
- note: "Total PHQ-9 score: 21 out of 27"
  score: 21
- note: "PHQ-9 Score\n13"
  score: 13
- note: "Scores today: GAD-7 13, PHQ-9 8, AUDIT-C 2."
  score: 8
- note: PHQ-9 of 9, unchanged from 9 on 02/01/2031.
  score: 9
- note: PHQ-9 was not administered; pain score 7.
- note: "Note Date: 2031-02-09\nDOB: 1975-01-30"
  day: 2031-02-09
- note: "Clinic visit on 14 March 2031\nShe was born on 2 May 1966."
  day: 2031-03-14
- note: "2031-05-01 Primary care\nBP check. Last A1c 2030-12-01."
  day: 2031-05-01
- note: "Patient: Ada Pell | MRN: 77 | Date: 04/04/2031 | Provider: Dr. Voss"
  day: 2031-04-04
- note: "Follow-up visit: 03/30/2031\nDoing well."
  day: 2031-03-30
- note: "Ada Pell\nFollow-up: 09/30/2031\nDoing well."
  day: "?"
- note: "Date of consultation: Feb 3, 2031\nReferral date: Jan 2, 2031"
  day: 2031-02-03
- note: "Note 2 (06/15/2031)\nDoing well."
  day: 2031-06-15
