# What record systems print: templates, lists, flow sheets and questionnaires.
- note: |
    Patient Active Problem List
    Diagnosis
    • Essential hypertension
    • Depression
    • Obesity (BMI 34)

    Current Outpatient Medications
    Medication | Sig
    • buPROPion (WELLBUTRIN XL) 300 MG 24 hr tablet | Take 1 tablet by mouth daily.
    • amLODIPine (NORVASC) 5 MG tablet | Take 1 tablet by mouth daily.
  diagnosis: yes
  drug: unverified
- note: |
    Family History
    Problem          Relation
    Depression       Mother
    Stroke           Father

    Social History
    Tobacco: never
- note: |
    Review of Systems
    Constitutional: Negative for fatigue and fever.
    Psychiatric/Behavioral: Positive for dysphoric mood and sleep disturbance. Negative for suicidal ideas.
  symptoms: yes
- note: |
    Review of Systems
    Psychiatric/Behavioral: Negative for depression and suicidal ideas. The patient is not nervous/anxious.
  diagnosis: no
  symptoms: no
- note: |
    PHQ-9 Depression Scale
    Little interest or pleasure in doing things: 0
    Feeling down, depressed, or hopeless: 0
    Trouble falling or staying asleep: 1
    Feeling tired or having little energy: 0
    Thoughts that you would be better off dead: 0
    PHQ-9 Total Score: 1
  symptoms: no
  score: 1
- note: |
    PHQ-9
    1. Little interest or pleasure in doing things - More than half the days
    2. Feeling down, depressed, or hopeless - Nearly every day
    Total score: 15
  symptoms: yes
  score: 15
- note: "Flowsheet\t12/10/2030\t02/02/2031\t03/04/2031\nPHQ-2 Score\t6\t3\t2\nPHQ-9 Score\t23\t14\t6\nGAD-7 Score\t18\t17\t16"
  score: 14
- note: |
    | Date | GAD-7 | PHQ-9 |
    |---|---|---|
    | 10/01/2030 | 12 | 24 |
    | 03/04/2031 | 19 | 11 |
  score: 11
- note: |
    PHQ-9 history:
      09/14/2030: 22
      02/10/2031: 10
      03/04/2031: 4
  score: 10
- note: "PHQ-9: 18 (carried forward from 12/20/2030)"
- note: "Last PHQ-9 Score: 17 (12/20/2030)\nPHQ-9 Score today: 3"
  score: 3
- note: "PHQ-9 Total Score: 12 (5-9 mild, 10-14 moderate, 15-19 moderately severe)"
  score: 12
- note: "PHQ-9 scoring: 0-4 none, 5-9 mild, 10-14 moderate. A score of 10 or more needs follow-up. PHQ-9: declined"
- note: |
    Visit Diagnoses
    1. Moderate episode of recurrent major depressive disorder (HCC) F33.1
       - sertraline (ZOLOFT) 100 MG tablet; Take 1 tablet daily. Dispense: 90
       - Ambulatory referral to Psychiatry
    2. Primary insomnia
       - traZODone (DESYREL) 50 MG tablet
  diagnosis: yes
  referral: yes
  drug: yes
- note: |
    Assessment & Plan
    1. Fibromyalgia
       - DULoxetine (CYMBALTA) 30 MG capsule
    2. Encounter for screening for depression (Z13.31)
       - negative
  drug: no
- note: |
    Orders Placed This Encounter
    AMB REFERRAL TO PSYCHIATRY
    CBC WITH DIFFERENTIAL
  referral: yes
- note: |
    Medication: escitalopram 10 mg tablet
    Indication: major depressive disorder
  diagnosis: yes
  drug: yes
- note: |
    MEDICATIONS
    fluoxetine 40 mg daily (OCD)
    prazosin 2 mg nightly (PTSD)
  drug: no
- note: |
    Allergies
    Allergen        Reaction
    Sertraline      Rash
    Latex           Hives

    Medications
    None
- note: "Allergies: NKDA\nStarted citalopram 20 mg for depression."
  diagnosis: yes
  drug: yes
- note: "Past Medical History: [x] Asthma  [ ] Depression  [ ] Diabetes"
  diagnosis: no
  symptoms: no
- note: "Depression: No\nAnxiety: Yes"
  diagnosis: no
  symptoms: no
- note: "Depression Screening: Positive\nFall risk: low"
  symptoms: "?"
- note: |
    After Visit Summary
    Call your doctor right away if you have:
    - new or worse depression
    - thoughts of suicide
    - trouble breathing
- note: |
    Know the signs. Feeling sad, hopeless or worthless for more than two weeks can be a sign of depression.
    If you or someone you know is in crisis, call the Suicide and Crisis Lifeline.
- note: |
    Health Maintenance
    Depression screening due 06/2031
    Colonoscopy up to date
- note: |
    Discontinued Medications
    - PARoxetine (PAXIL) 20 MG tablet
  drug: no!
- note: "Encounter Date\tProvider\tDOB\n02/25/2031\tInes Kaplan, MD\t06/02/1960\n\nPrinted on 09/09/2031"
  day: 2031-02-25
- note: |
    Printed: 09/09/2031 10:14
    Brandt, Tomas (MRN 5521) DOB: 6/2/1960
    Office Visit 3/3/2031
    Ines Kaplan, MD
  day: 2031-03-03
- note: |
    **Date/Time:** 2031-04-02 14:35
    **Author:** RN Pell
  day: 2031-04-02
- note: |
    Telephone Encounter by Pell, Ada, RN at 5/6/2031 9:40 AM
    Refill sent.
  day: 2031-05-06
- note: |
    DATE OF BIRTH
    06/02/1960

    DATE OF SERVICE
    02/03/2031
  day: 2031-02-03
- note: |
    Brandt, Tomas   06/02/1960   M
    Blood pressure check only.
  day: "?"
