# Diabetes and weight clinics, and plain prose of the kind that a study's charts hold.
- note: "Assessment: Major depressive disorder, recurrent. Continue sertraline 100 mg daily for depression. PHQ-9 score is 14."
  diagnosis: yes
  drug: yes
  score: 14
- note: The patient has a diagnosis of depression and is followed by her primary care doctor.
  diagnosis: yes
- note: Patient was diagnosed with clinical depression in February and started on Lexapro.
  diagnosis: yes
  drug: yes!
- note: The patient denies depression, anxiety, or suicidal ideation. PHQ-9 score 3.
  diagnosis: no
  symptoms: no
  score: 3
- note: No signs of depression. Mood and affect are normal.
  diagnosis: no
  symptoms: no
- note: Patient reports weight loss, decreased appetite and fatigue since starting semaglutide.
- note: "Current medications: liraglutide 1.8 mg. She reports low mood and loss of interest, along with fatigue."
  symptoms: yes
- note: She takes bupropion as part of her weight management program.
  drug: no
- note: Sertraline 50 mg was prescribed for generalized anxiety disorder. No history of depression.
  diagnosis: no
  symptoms: no
  drug: no
- note: He is taking venlafaxine for PTSD and low mood.
  symptoms: yes
  drug: yes
- note: "Discharge instructions: If you experience depression or thoughts of harming yourself, call 911."
- note: |
    Discharge Instructions:
    Contact your doctor for fever, chest pain, depression, or suicidal thoughts.

    Assessment:
    Depression, recurrent.
  diagnosis: yes
- note: Return to the emergency department for chest pain, worsening depression or confusion.
- note: National Suicide Prevention Lifeline information provided. Depression handout given.
- note: "EKG: normal sinus rhythm with nonspecific ST depression. Depression is stable."
  diagnosis: yes
- note: Cardiac function is mildly depressed. Depressed skull fracture, healed.
- note: Patient is being treated for depression by an outside clinic.
  diagnosis: yes
- note: Patient presents with depression.
  symptoms: yes
- note: Patient complains of persistent sadness, poor sleep and feelings of guilt.
  symptoms: yes
- note: Patient does not feel depressed, but has lost interest in most activities.
  symptoms: yes
- note: A psychiatric consultation was requested.
  referral: yes
- note: Patient will be referred to a psychiatrist for further evaluation.
  referral: yes
- note: No referral to psychiatry was made.
  referral: no
- note: "Referrals: psychiatry, nutrition"
  referral: yes
- note: Referred to behavioral health.
  referral: "?"
- note: PHQ-9 was 12 at the start of the visit; on re-administration it was 16.
  score: 16
- note: "Initial PHQ-9: 19. Corrected PHQ-9: 9."
  score: 9!
- note: Her PHQ-9 score from 11/05/2030 was 22, carried forward. No new screening today.
- note: "PHQ-9 (carried forward): 17"
  score: None!
- note: PHQ score of 11 today.
  score: 11
- note: PHQ-9 consistent with moderate depression.
- note: PHQ-9 score of 17, indicating moderately severe depression.
  score: 17
- note: "PHQ-9: 12 (moderate depression)."
  score: 12
- note: "Assessment: PHQ-9 is 6, mild depression. Recheck in 3 months."
  score: 6
- note: Depression screening completed today using the PHQ-9; the score was 5.
  score: 5
- note: Patient denies any history of depression but her sister has MDD.
  diagnosis: no
  symptoms: no
- note: Depression is not suspected.
  diagnosis: no
  symptoms: no
- note: Denies current depression. Takes citalopram for depression, which is in remission.
  diagnosis: yes
  symptoms: no
  drug: yes
- note: Consider starting fluoxetine at next visit.
- note: Depression cannot be ruled out.
